package sgf

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// readGIB reads Tygem's format: a header of \[NAME=value\] rows, and then a row
// for each move.
func (t *translation) readGIB() error {
	next, ended, facts := goban.Black, false, map[string]string{}
	for row := range t.rows() {
		var err error
		switch fields := strings.Fields(row); {
		case len(fields) == 0:
		case t.brokenOff() && fields[0] != `\GE`:
			// Half a row may pass for another move: "15 1" for "15 16".
		case strings.HasPrefix(row, `\[`):
			name, value, _ := strings.Cut(strings.TrimSuffix(row[2:], `\]`), "=")
			t.readGIBHeader(name, value, facts)
		case fields[0] == "INI" && len(fields) > 3:
			t.set("HA", fields[3])
			stones, _ := strconv.Atoi(fields[3]) // The reader refuses what is no number.
			next = usualFirst(stones)
		case fields[0] == "STO":
			var turn, x, down int
			if _, bad := fmt.Sscan(strings.Join(fields[1:], " "), new(int), &turn, &next, &x, &down); bad != nil || next != goban.Black && next != goban.White {
				return t.fail(t.at, notMove(row, "STO 0 2 1 15 3"))
			}
			err, next = t.move(next, letters(x, down)), next.Opponent()
		case fields[0] == "SKI":
			err, next = t.move(next, ""), next.Opponent()
		case fields[0] == `\GE`:
			ended = true
		}
		if err != nil {
			return err
		} else if ended {
			break // What follows is commentary, whose diagrams have rows of moves too.
		}
	}
	t.readGIBFallbacks(facts)
	if !ended {
		t.warn(endsBefore(`\GE`))
	}
	return nil
}

var (
	gibPlayer = regexp.MustCompile(`^(.+?)\s*\(([^()]*)\)$`)
	gibDay    = regexp.MustCompile(`^(\d{4})\D+(\d\d?)\D+(\d\d?)`)
	gibClock  = regexp.MustCompile(`^(\d+)-(\d+)-(\d+)$`)
	// gibResults are by the header's GRLT. The first two take a margin.
	gibResults = map[string]string{"0": "B+", "1": "W+", "3": "B+R", "4": "W+R", "7": "B+T", "8": "W+T"}
)

func (t *translation) readGIBHeader(name, value string, facts map[string]string) {
	switch name {
	case "GAMEBLACKNAME", "GAMEWHITENAME":
		side := name[len("GAME"):][:1]
		if parts := gibPlayer.FindStringSubmatch(value); parts != nil {
			value = parts[1]
			t.set(side+"R", parts[2])
		}
		t.set("P"+side, value)
	case "GAMEDATE":
		t.readGIBDay(value)
	case "GAMEGONGJE":
		t.set("KM", tenths(value))
	case "GAMECOMMENT":
		t.set("C", value)
	case "GAMEINFOMAIN", "GAMEINFOSUB", "BUSERINFO", "WUSERINFO":
		for fact := range strings.SplitSeq(value, ",") {
			key, text, _ := strings.Cut(fact, ":")
			facts[key] = text
		}
		if name == "GAMEINFOMAIN" {
			t.readGIBFacts(facts)
		}
	}
}

func (t *translation) readGIBDay(text string) {
	if parts := gibDay.FindStringSubmatch(text); parts != nil {
		t.set("DT", strings.Join(parts[1:], "-"))
	}
}

// readGIBFallbacks fills in what a short header has only among its lists of facts.
func (t *translation) readGIBFallbacks(facts map[string]string) {
	t.readGIBDay(facts["GDATE"])
	for _, side := range []string{"B", "W"} {
		t.set("P"+side, cmp.Or(facts[side+"ID"], facts[side+"NICK"]))
		t.set(side+"R", gibRank(facts[side+"LV"]))
	}
}

// gibRank names a level, which counts up from 0 for 18k.
func gibRank(text string) string {
	const firstDan, firstPro, highest = 18, 27, 35
	switch level, err := strconv.Atoi(strings.TrimSpace(text)); {
	case err != nil || level < 0 || level > highest:
		return ""
	case level < firstDan:
		return fmt.Sprintf("%dk", firstDan-level)
	case level < firstPro:
		return fmt.Sprintf("%dd", level-firstDan+1)
	default:
		return fmt.Sprintf("%dp", level-firstPro+1)
	}
}

func (t *translation) readGIBFacts(facts map[string]string) {
	t.set("KM", tenths(facts["GONGJE"]))
	result := gibResults[facts["GRLT"]]
	if strings.HasSuffix(result, "+") {
		result += tenths(facts["ZIPSU"])
	}
	t.set("RE", result)
	if clock := gibClock.FindStringSubmatch(facts["GTIME"]); clock != nil {
		t.set("TM", clock[1])
		t.set("OT", clock[3]+"x"+clock[2]+" byo-yomi")
	}
	if extra := facts["DUM"]; extra != "" && extra != "0" {
		t.warn(words.Error("sgf.extraPoints",
			"DUM gives {.points} extra {if one .points}point{else}points{end} without saying to whom, so {if one .points}it is{else}they are{end} not in the komi",
			"points", words.Clip(extra, 8)))
	}
}

// tenths respells a number of tenths as a decimal, and leaves other text alone.
func tenths(text string) string {
	if n, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
		return formatNumber(float64(n) / 10)
	}
	return text
}
