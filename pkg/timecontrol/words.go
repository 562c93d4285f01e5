package timecontrol

import (
	"fmt"
	"strconv"
	"time"
)

// String describes the control in English, as in "5 minutes a turn".
func (c Control) String() string {
	switch c.System {
	case PerTurn:
		return words(c.Main) + " a turn"
	case Absolute:
		return words(c.Main) + " for the game"
	case Fischer:
		text := fmt.Sprintf("%s, plus %s a move", words(c.Main), words(c.Increment))
		if c.Max != 0 {
			text += ", up to " + words(c.Max)
		}
		return text
	case Byoyomi:
		return fmt.Sprintf("%s%s of %s", mainFirst(c.Main), count(float64(c.Periods), "period"), words(c.Period))
	case Canadian:
		return fmt.Sprintf("%s%s in every %s", mainFirst(c.Main), count(float64(c.Stones), "move"), words(c.Period))
	default:
		return "no clock"
	}
}

func mainFirst(main time.Duration) string {
	if main == 0 {
		return ""
	}
	return words(main) + ", then "
}

// words gives d in the largest unit that it is a whole number of.
func words(d time.Duration) string {
	for _, unit := range []struct {
		size time.Duration
		name string
	}{{day, "day"}, {time.Hour, "hour"}, {time.Minute, "minute"}} {
		if d >= unit.size && d%unit.size == 0 {
			return count(float64(d/unit.size), unit.name)
		}
	}
	return count(d.Seconds(), "second")
}

func count(n float64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.FormatFloat(n, 'f', -1, 64) + " " + noun
}
