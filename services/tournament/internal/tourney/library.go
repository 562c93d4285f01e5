package tourney

import (
	"cmp"
	"slices"

	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/wire"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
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

func byDefault(g *stored.Game) bool {
	return g.CorrectedByDefault || g.ByDefault && outcome(g) == g.Played
}

// stayedAway reports whether a player did not come to a game, whatever it now counts as.
func stayedAway(g *stored.Game, player int32) bool {
	return g.ByDefault && (player == g.Black && g.Played != blackWins || player == g.White && g.Played != whiteWins)
}

// readRank reads a rank that a request's field gives.
func readRank(field, text string) (tournament.Rank, error) {
	rank, err := tournament.ParseRank(text)
	if err != nil {
		return rank, fault.BadField(field, "tournament.badRank", "must be a rank from 30k to 9d")
	}
	return rank, nil
}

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
		FixedHandicap: int(t.Options.GetHandicap()), Double: terms.DoubleRoundRobin, ClubsApart: int(terms.ClubsApartRounds),
	}
	// The library counts in ranks. On a small board a stone is worth several, so the
	// ceiling is applied once they have become stones.
	if size := t.Options.GetBoardSize(); rule != nil && size != 0 && size <= 13 {
		whole.Handicap.Ceiling = int(tournament.Strongest)
	}
	for _, p := range t.Players {
		whole.Players = append(whole.Players, tournament.Player{
			Name: p.Entry.Name, Rank: rankOf(p.Entry.Rank), Rating: float64(p.Rating), Club: p.Details.GetClub(),
			GivenName: p.Details.GetGivenName(), FamilyName: p.Details.GetFamilyName(), Country: p.Details.GetCountry(), PIN: p.Details.GetEgfPin(),
		})
	}
	for _, r := range rounds {
		round := tournament.Round{Games: make([]tournament.Game, len(r.Games))}
		for i, g := range r.Games {
			round.Games[i] = libraryGame(g)
		}
		for _, player := range r.Byes {
			round.Byes = append(round.Byes, int(player))
		}
		whole.Rounds = append(whole.Rounds, round)
	}
	return whole
}

func libraryGame(g *stored.Game) tournament.Game {
	barred := func(player int32) bool { return stayedAway(g, player) || slices.Contains(g.Suspended, player) }
	return tournament.Game{
		Black: int(g.Black), White: int(g.White), Handicap: int(g.Handicap), Result: tournament.Result(outcome(g)), ByDefault: byDefault(g),
		Unplayed:    g.NoMoves || g.MatchId == "" && !g.OverTheBoard && outcome(g) != undecided,
		BlackBarred: barred(g.Black), WhiteBarred: barred(g.White),
	}
}

// storedGame gives a game that the library has paired the terms that suit its difference in ranks.
func (t *Tournament) storedGame(g tournament.Game) *stored.Game {
	game := &stored.Game{
		Black: int32(g.Black), White: int32(g.White), Played: tournamentv1.Outcome(g.Result), ByDefault: g.ByDefault, Arranged: g.ByDefault,
	}
	if g.Handicap > 0 {
		fair := options.Fair(t.Options, g.Handicap, int(t.Terms.HandicapRule.GetCeiling()))
		game.Handicap, game.Komi = fair.Handicap, fair.Komi
	}
	return game
}

// komi returns that of a game, or for nil that of one to which no rule gave a handicap.
func (t *Tournament) komi(g *stored.Game) float32 {
	rules, _ := wire.ReadRules(t.Options.GetRules())
	switch {
	case g != nil && g.Komi != nil:
		return g.GetKomi()
	case g.GetHandicap() == 0 && t.Options.Komi != nil:
		return t.Options.GetKomi()
	case g.GetHandicap() > 0 || t.Options.GetHandicap() > 0:
		return float32(rules.HandicapKomi)
	default:
		return float32(rules.Komi)
	}
}

// control returns the games' time control, which was checked when it was stored.
func (t *Tournament) control() timecontrol.Control {
	if t.Options.GetTimeControl() == nil {
		return timecontrol.Online()
	}
	control, _ := wire.ReadTimeControl(t.Options.GetTimeControl())
	return control
}
