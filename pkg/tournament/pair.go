package tournament

import (
	"errors"
	"fmt"
	"slices"
)

// Pair returns the next round, with the leaders' games first, for all but the
// absent players. In a round robin or a knockout an absent player's game is
// already lost by default.
func (t *Tournament) Pair(absent ...int) (Round, error) {
	if err := t.checkNextRound(); err != nil {
		return Round{}, fmt.Errorf("tournament: %w", err)
	}
	cards, away := t.cards(), make([]bool, len(t.Players))
	for _, player := range absent {
		if player < 0 || player >= len(away) {
			return Round{}, fmt.Errorf("tournament: there is no player %d", player)
		}
		away[player] = true
	}
	var pairs []pair
	switch t.System {
	case RoundRobin:
		pairs = roundRobinPairs(cards, len(t.Rounds))
	case Knockout:
		pairs = t.knockoutPairs(cards)
	default:
		pairs = t.pairByScore(slices.DeleteFunc(cards, func(c *card) bool { return away[c.player] }))
	}
	var round Round
	for _, p := range pairs {
		if p.b == nil {
			round.Byes = append(round.Byes, p.a.player)
			continue
		}
		g := t.game(p.a, p.b)
		if t.System == RoundRobin && g.Handicap == 0 {
			g.Black, g.White = p.b.player, p.a.player
		}
		g.Result = byDefault(away[g.Black], away[g.White])
		g.ByDefault = g.Result != Undecided
		round.Games = append(round.Games, g)
	}
	return round, nil
}

// pair is two players who are to meet, or one, a, who has a bye.
type pair struct{ a, b *card }

func byDefault(blackAway, whiteAway bool) Result {
	switch {
	case blackAway && whiteAway:
		return NoResult
	case blackAway:
		return WhiteWins
	case whiteAway:
		return BlackWins
	default:
		return Undecided
	}
}

func (t *Tournament) checkNextRound() error {
	// One round is the least that any system can be asked for.
	rounds := 1
	if !t.System.ByScore() {
		rounds = t.RoundsFor(len(t.Players))
	}
	if err := t.Check(rounds); err != nil {
		return err
	}
	if len(t.Rounds) >= MaxRounds || !t.System.ByScore() && len(t.Rounds) >= rounds {
		return errors.New("every round is paired")
	}
	for r, round := range t.Rounds {
		seen := map[int]bool{}
		players := slices.Clone(round.Byes)
		for _, g := range round.Games {
			if g.Result == Undecided && t.System == Knockout {
				return fmt.Errorf("round %d has an undecided game", r+1)
			}
			players = append(players, g.Black, g.White)
		}
		for _, player := range players {
			if player < 0 || player >= len(t.Players) || seen[player] {
				return fmt.Errorf("round %d has player %d twice, or there is no such player", r+1, player)
			}
			seen[player] = true
		}
	}
	return nil
}
