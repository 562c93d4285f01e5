package bridge

import (
	"fmt"
	"time"

	"github.com/tengen-go/tengen/internal/wire"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
)

// lag is kept back from the engine, for its move to reach the server.
const lag = time.Second

// asCanadian gives a control in the only terms that GTP has, never with more
// time than there is: byo-yomi as its last period, and Fischer as absolute time
// that each time_left tops up. It reports false for no clock.
func asCanadian(m *clockv1.TimeControl) (timecontrol.Control, bool) {
	c, err := wire.ReadTimeControl(m)
	switch c.System {
	case timecontrol.PerTurn:
		c.Main, c.Period, c.Stones = 0, c.Main, 1
	case timecontrol.Byoyomi:
		c.Stones = 1
	}
	return c, err == nil && c.System != timecontrol.None
}

// wholeSeconds is at least 1, because some engines take 0 for no limit.
func wholeSeconds(d time.Duration) int { return max(1, int(d/time.Second)) }

// timeSettings returns the command that describes a time control, if any.
func timeSettings(m *clockv1.TimeControl) string {
	c, timed := asCanadian(m)
	switch {
	case !timed:
		return ""
	case c.Stones == 0:
		return fmt.Sprintf("time_settings %d 0 0", wholeSeconds(c.Main))
	default:
		return fmt.Sprintf("time_settings %d %d %d", c.Main/time.Second, wholeSeconds(c.Period-lag), c.Stones)
	}
}

// timeLeft returns the command that gives the mover's time, if any, when m is
// of some age.
func timeLeft(m *matchv1.Match, age time.Duration) string {
	c, timed := asCanadian(m.GetTimeControl())
	if !timed {
		return ""
	}
	clock := m.GetClock()
	left := clock.GetBlack()
	if m.GetToMove() == gamev1.Color_COLOR_WHITE {
		left = clock.GetWhite()
	}
	now := clock.GetServerTime().AsTime().Add(age)
	seconds, stones := left.GetMain().AsDuration()-now.Sub(clock.GetStartTime().AsTime()), 0
	if c.Stones > 0 && (c.Main == 0 || seconds <= lag) {
		seconds, stones = min(c.Period, clock.GetDeadline().AsTime().Sub(now)), max(1, int(left.GetStones()))
	}
	return fmt.Sprintf("time_left %v %d %d", wire.ReadColor(m.GetToMove()), wholeSeconds(seconds-lag), stones)
}
