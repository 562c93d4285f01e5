package timecontrol

import "github.com/tengen-go/tengen/pkg/words"

// String describes the control in English, as in "5 minutes a turn".
func (c Control) String() string { return c.Wording().String() }

// Wording describes the control for any language.
func (c Control) Wording() *words.Message {
	switch c.System {
	case PerTurn:
		return words.New("clock.perTurn", "{duration .main} a turn", "main", c.Main)
	case Absolute:
		return words.New("clock.absolute", "{duration .main} for the game", "main", c.Main)
	case Fischer:
		return words.New("clock.fischer", `{duration .main}, plus {duration .increment} a move{if ne .max "0"}, up to {duration .max}{end}`,
			"main", c.Main, "increment", c.Increment, "max", c.Max)
	case Byoyomi:
		return words.New("clock.byoyomi",
			`{if ne .main "0"}{duration .main}, then {end}{.periods} {if one .periods}period{else}periods{end} of {duration .period}`,
			"main", c.Main, "periods", c.Periods, "period", c.Period)
	case Canadian:
		return words.New("clock.canadian",
			`{if ne .main "0"}{duration .main}, then {end}{.stones} {if one .stones}move{else}moves{end} in every {duration .period}`,
			"main", c.Main, "stones", c.Stones, "period", c.Period)
	default:
		return words.New("clock.none", "no clock")
	}
}
