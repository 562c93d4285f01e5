package wire

import (
	"errors"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/pkg/words"
)

// ReadTimeControl returns the control that m describes. A fault names the bad
// field under "timeControl", which is what every request calls it.
func ReadTimeControl(m *clockv1.TimeControl) (timecontrol.Control, error) {
	var c timecontrol.Control
	var name string
	switch system := m.GetSystem().(type) {
	case *clockv1.TimeControl_None:
	case *clockv1.TimeControl_PerTurn:
		name, c = "perTurn", timecontrol.Control{System: timecontrol.PerTurn, Main: read(system.PerTurn.GetLimit())}
	case *clockv1.TimeControl_Absolute:
		name, c = "absolute", timecontrol.Control{System: timecontrol.Absolute, Main: read(system.Absolute.GetMain())}
	case *clockv1.TimeControl_Fischer:
		f := system.Fischer
		name, c = "fischer", timecontrol.Control{
			System: timecontrol.Fischer, Main: read(f.GetMain()), Increment: read(f.GetIncrement()), Max: read(f.GetMax()),
		}
	case *clockv1.TimeControl_Byoyomi:
		b := system.Byoyomi
		name, c = "byoyomi", timecontrol.Control{
			System: timecontrol.Byoyomi, Main: read(b.GetMain()), Periods: int(b.GetPeriods()), Period: read(b.GetPeriod()),
		}
	case *clockv1.TimeControl_Canadian:
		a := system.Canadian
		name, c = "canadian", timecontrol.Control{
			System: timecontrol.Canadian, Main: read(a.GetMain()), Stones: int(a.GetStones()), Period: read(a.GetPeriod()),
		}
	default:
		return c, fault.BadField("timeControl", "clock.noSystem", "must hold one of none, perTurn, absolute, fischer, byoyomi and canadian")
	}
	if bad, ok := errors.AsType[*timecontrol.FieldError](c.Validate()); ok {
		if c.System == timecontrol.PerTurn {
			bad.Field = "limit"
		}
		return c, fault.OfFields(apiv1.Reason_INVALID_ARGUMENT, fault.Field{Path: "timeControl." + name + "." + bad.Field, Wording: bad.Wording})
	}
	return c, nil
}

// read drops what is finer than a millisecond, the unit in which clocks are kept.
func read(d *durationpb.Duration) time.Duration { return d.AsDuration().Truncate(time.Millisecond) }

// TimeControl is the inverse of [ReadTimeControl].
func TimeControl(c timecontrol.Control) *clockv1.TimeControl {
	main, period := durationpb.New(c.Main), durationpb.New(c.Period)
	m := &clockv1.TimeControl{}
	switch c.System {
	case timecontrol.PerTurn:
		m.System = &clockv1.TimeControl_PerTurn{PerTurn: &clockv1.PerTurn{Limit: main}}
	case timecontrol.Absolute:
		m.System = &clockv1.TimeControl_Absolute{Absolute: &clockv1.Absolute{Main: main}}
	case timecontrol.Fischer:
		f := &clockv1.Fischer{Main: main, Increment: durationpb.New(c.Increment)}
		if c.Max != 0 {
			f.Max = durationpb.New(c.Max)
		}
		m.System = &clockv1.TimeControl_Fischer{Fischer: f}
	case timecontrol.Byoyomi:
		m.System = &clockv1.TimeControl_Byoyomi{Byoyomi: &clockv1.Byoyomi{Main: main, Periods: int32(c.Periods), Period: period}}
	case timecontrol.Canadian:
		m.System = &clockv1.TimeControl_Canadian{Canadian: &clockv1.Canadian{Main: main, Stones: int32(c.Stones), Period: period}}
	default:
		m.System = &clockv1.TimeControl_None{None: &clockv1.NoLimit{}}
	}
	return m
}

// TimeLeft returns the message for what a player has left.
func TimeLeft(left timecontrol.Left) *clockv1.TimeLeft {
	return &clockv1.TimeLeft{
		Main: durationpb.New(left.Main), Period: durationpb.New(left.Period),
		Periods: int32(left.Periods), Stones: int32(left.Stones),
	}
}

// Speed returns the API's name for a pace.
func Speed(s timecontrol.Speed) clockv1.Speed {
	switch s {
	case timecontrol.Blitz:
		return clockv1.Speed_SPEED_BLITZ
	case timecontrol.Live:
		return clockv1.Speed_SPEED_LIVE
	case timecontrol.Correspondence:
		return clockv1.Speed_SPEED_CORRESPONDENCE
	default:
		return clockv1.Speed_SPEED_UNTIMED
	}
}

// Presets returns the named time controls, from fastest to slowest.
func Presets(language words.Language) []*clockv1.Preset {
	var presets []*clockv1.Preset
	for _, p := range timecontrol.Presets() {
		presets = append(presets, &clockv1.Preset{
			Id: p.ID, Description: language.Say(p.Control.Wording()), Speed: Speed(p.Control.Speed()), TimeControl: TimeControl(p.Control),
		})
	}
	return presets
}
