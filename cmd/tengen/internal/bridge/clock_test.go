package bridge

import (
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
)

func TestTheEngineIsToldASecondLessThanItHas(t *testing.T) {
	const s = time.Second
	byoyomi := timecontrol.Control{System: timecontrol.Byoyomi, Main: 60 * s, Periods: 3, Period: 30 * s}
	canadian := timecontrol.Control{System: timecontrol.Canadian, Main: 60 * s, Stones: 10, Period: 100 * s}
	for _, c := range []struct {
		control timecontrol.Control
		spent   time.Duration
		want    string
	}{
		{timecontrol.Control{}, 0, ", "},
		{timecontrol.Control{System: timecontrol.PerTurn, Main: 300 * s}, 10 * s, "time_settings 0 299 1, time_left white 289 1"},
		{timecontrol.Control{System: timecontrol.PerTurn, Main: s}, 0, "time_settings 0 1 1, time_left white 1 1"},
		{timecontrol.Control{System: timecontrol.Absolute, Main: 60 * s}, 10 * s, "time_settings 60 0 0, time_left white 49 0"},
		{timecontrol.Control{System: timecontrol.Fischer, Main: 60 * s, Increment: 5 * s}, 0, "time_settings 60 0 0, time_left white 59 0"},
		{byoyomi, 10 * s, "time_settings 60 29 1, time_left white 49 0"},
		{byoyomi, 70 * s, "time_settings 60 29 1, time_left white 29 1"},
		{byoyomi, 140 * s, "time_settings 60 29 1, time_left white 9 1"},
		{canadian, 70 * s, "time_settings 60 99 10, time_left white 89 10"},
	} {
		start, left := time.Unix(1e9, 0), c.control.Start()
		m := &matchv1.Match{ToMove: gamev1.Color_COLOR_WHITE, TimeControl: wire.TimeControl(c.control), Clock: &matchv1.Clock{
			White: wire.TimeLeft(left), StartTime: timestamppb.New(start),
			ServerTime: timestamppb.New(start.Add(c.spent / 2)), Deadline: timestamppb.New(start.Add(c.control.Allowance(left))),
		}}
		if got := timeSettings(m.GetTimeControl()) + ", " + timeLeft(m, c.spent/2); got != c.want {
			t.Errorf("%v after %v: got %q, want %q", c.control, c.spent, got, c.want)
		}
	}
}
