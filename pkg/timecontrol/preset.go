package timecontrol

import "time"

const day = 24 * time.Hour

// Preset is a time control with a stable name.
type Preset struct {
	ID      string
	Control Control
}

// Presets returns the named time controls, from fastest to slowest.
func Presets() []Preset {
	return []Preset{
		{"blitz-absolute", Control{System: Absolute, Main: 10 * time.Minute}},
		{"blitz-fischer", Control{System: Fischer, Main: 3 * time.Minute, Increment: 5 * time.Second}},
		{"blitz-byoyomi", Control{System: Byoyomi, Main: time.Minute, Periods: 3, Period: 10 * time.Second}},
		{"live-fischer", Control{System: Fischer, Main: 10 * time.Minute, Increment: 15 * time.Second}},
		{"live-canadian", Control{System: Canadian, Main: 15 * time.Minute, Stones: 20, Period: 5 * time.Minute}},
		{"live-byoyomi", Control{System: Byoyomi, Main: 20 * time.Minute, Periods: 5, Period: 30 * time.Second}},
		{"live-per-turn", Online()},
		{"correspondence-fischer", Control{System: Fischer, Main: 3 * day, Increment: day, Max: 7 * day}},
		{"correspondence-per-turn", Control{System: PerTurn, Main: 3 * day}},
		{"untimed", Control{}},
	}
}

// Online returns the control of an online match that names none.
func Online() Control { return Control{System: PerTurn, Main: 5 * time.Minute} }
