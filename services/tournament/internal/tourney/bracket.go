package tourney

import (
	"slices"

	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/tournament"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// addBracket gives the view of a knockout its seeds and slots, and who goes on from each game.
func (t *Tournament) addBracket(v *tournamentv1.Tournament, whole *tournament.Tournament) {
	seats := map[string]tournament.Seat{}
	for i, seat := range whole.Bracket() {
		seats[t.Players[i].Entry.AccountId] = seat
	}
	slot := func(id string, round int32) int32 { return int32(seats[id].Line>>round) + 1 }
	for _, s := range v.Standings {
		s.Seed = int32(seats[s.AccountId].Seed) + 1
	}
	// reached has the last round that each player is in.
	reached := map[string]int32{}
	for _, b := range v.Byes {
		b.Slot, reached[b.AccountId] = slot(b.AccountId, b.Round), b.Round
	}
	for _, p := range slices.Concat(v.Pairings, v.NextPairings) {
		p.Slot, reached[p.BlackId], reached[p.WhiteId] = slot(p.BlackId, p.Round), max(reached[p.BlackId], p.Round), max(reached[p.WhiteId], p.Round)
	}
	for _, p := range v.Pairings {
		p.GoesOnId, p.Advancement = t.advancement(whole, t.game(int(p.Round), int(p.Board)))
		for _, id := range []string{p.BlackId, p.WhiteId} {
			if reached[id] > p.Round && id != p.GoesOnId {
				p.GoesOnId, p.Advancement = id, tournamentv1.Advancement_ADVANCEMENT_ALREADY_THROUGH
			}
		}
	}
}

// advancement returns who goes on from a game by its result, and why.
func (t *Tournament) advancement(whole *tournament.Tournament, g *stored.Game) (string, tournamentv1.Advancement) {
	game := libraryGame(g)
	player, ok := whole.GoesOn(game)
	id, opponent := t.Players[player].Entry.AccountId, g.Black+g.White-int32(player)
	switch _, won := game.Winner(); {
	case game.Result == tournament.Undecided:
		return "", tournamentv1.Advancement_ADVANCEMENT_UNSPECIFIED
	case !ok:
		return "", tournamentv1.Advancement_ADVANCEMENT_NEITHER
	case won:
		return id, tournamentv1.Advancement_ADVANCEMENT_WON
	case slices.Contains(g.Suspended, opponent):
		return id, tournamentv1.Advancement_ADVANCEMENT_OPPONENT_SUSPENDED
	case stayedAway(g, opponent):
		return id, tournamentv1.Advancement_ADVANCEMENT_OPPONENT_ABSENT
	default:
		return id, tournamentv1.Advancement_ADVANCEMENT_BETTER_SEED
	}
}
