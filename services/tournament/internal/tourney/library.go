package tourney

import (
	"cmp"
	"time"

	"github.com/tengen-go/tengen/internal/wire"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/pkg/tournament"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// The API's systems and outcomes have the numbers of the library's.

func (t *Tournament) system() tournament.System { return tournament.System(t.System) }

// outcome returns what a game counts as.
func outcome(g *stored.Game) tournamentv1.Outcome {
	if g.Annulled {
		return cmp.Or(g.Corrected, noResult)
	}
	return cmp.Or(g.Corrected, g.Played)
}

func byDefault(g *stored.Game) bool { return g.ByDefault && outcome(g) == g.Played }

// rankOf reads a rank that was checked when it was stored.
func rankOf(text string) tournament.Rank {
	rank, _ := tournament.ParseRank(text)
	return rank
}

// library returns the tournament with some of its rounds, in the library's terms.
func (t *Tournament) library(rounds []*stored.Round) *tournament.Tournament {
	terms, rule := t.Terms, t.Terms.GetHandicapRule()
	whole := &tournament.Tournament{
		System: t.system(), Bar: rankOf(terms.Bar), Floor: rankOf(terms.Floor),
		ByePoints: float64(terms.ByePoints), AbsentPoints: float64(terms.AbsentPoints), RoundDown: true,
		Handicap: tournament.HandicapRule{
			Threshold: rankOf(rule.GetThreshold()), Correction: int(rule.GetCorrection()), Ceiling: int(rule.GetCeiling()), ByScore: rule.GetByScore(),
		},
	}
	for _, p := range t.Players {
		whole.Players = append(whole.Players, tournament.Player{Name: p.Entry.Name, Rank: rankOf(p.Entry.Rank), Rating: float64(p.Rating)})
	}
	for _, r := range rounds {
		var round tournament.Round
		for _, g := range r.Games {
			round.Games = append(round.Games, tournament.Game{
				Black: int(g.Black), White: int(g.White), Handicap: int(g.Handicap), Result: tournament.Result(outcome(g)), ByDefault: byDefault(g),
			})
		}
		for _, player := range r.Byes {
			round.Byes = append(round.Byes, int(player))
		}
		whole.Rounds = append(whole.Rounds, round)
	}
	return whole
}

func storedGame(g tournament.Game) *stored.Game {
	return &stored.Game{
		Black: int32(g.Black), White: int32(g.White), Handicap: int32(g.Handicap),
		Played: tournamentv1.Outcome(g.Result), ByDefault: g.ByDefault, Arranged: g.ByDefault,
	}
}

// CSV returns the wall list for a spreadsheet.
func (t *Tournament) CSV() []byte { return t.library(t.announced()).CSV() }

// EGF returns the wall list as the European Go Federation's table.
func (t *Tournament) EGF() []byte {
	event := tournament.Event{Name: t.Name, Time: adjustedTime(t.control())}
	if rules, ok := wire.ReadRules(t.Options.GetRules()); ok {
		event.Komi = rules.Komi
	}
	if t.Options.Komi != nil {
		event.Komi = float64(t.Options.GetKomi())
	}
	rounds := t.announced()
	if len(rounds) > 0 {
		event.First, event.Last = time.UnixMilli(rounds[0].StartTime).UTC(), time.UnixMilli(cmp.Or(t.FinishTime, t.now)).UTC()
	}
	return t.library(rounds).EGF(event)
}

// control returns the games' time control, which was checked when it was stored.
func (t *Tournament) control() timecontrol.Control {
	if t.Options.GetTimeControl() == nil {
		return timecontrol.Online()
	}
	control, _ := wire.ReadTimeControl(t.Options.GetTimeControl())
	return control
}

// adjustedTime is the federation's measure of a time control: the main time, and
// what 45 moves take in byo-yomi, 60 in Canadian overtime, or 120 with an increment.
func adjustedTime(c timecontrol.Control) time.Duration {
	switch c.System {
	case timecontrol.PerTurn:
		return 45 * c.Main
	case timecontrol.Byoyomi:
		return c.Main + 45*c.Period
	case timecontrol.Canadian:
		return c.Main + 60*c.Period/time.Duration(c.Stones)
	default:
		return c.Main + 120*c.Increment
	}
}
