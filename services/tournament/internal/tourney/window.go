package tourney

import (
	"slices"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// readyFor is how long a player's word holds that they are there. Without an end, one who
// came on Monday would find their clock running on Thursday.
const readyFor = 15 * time.Minute

// waits reports whether a game's match is made only once both players are ready.
func waits(g *stored.Game) bool { return g.Wait != nil && g.Corrected == undecided }

func (t *Tournament) windowOpen() bool {
	return t.underWay() && slices.ContainsFunc(t.last().Games, waits)
}

// openWindow has the games of the round that is beginning wait for their players.
func (t *Tournament) openWindow() {
	if t.Terms.StartWindow == nil {
		return
	}
	round := t.last()
	round.WindowEndTime = t.now + t.Terms.StartWindow.AsDuration().Milliseconds()
	for _, g := range round.Games {
		if !g.Arranged {
			g.Wait = &stored.Wait{}
		}
	}
}

// extendWindow gives an open window the length that the terms now say, if that is longer.
func (t *Tournament) extendWindow() {
	round := t.last()
	if end := round.GetStartTime() + t.Terms.StartWindow.AsDuration().Milliseconds(); t.windowOpen() && end > round.WindowEndTime {
		round.WindowEndTime = end
		for _, g := range round.Games {
			if waits(g) {
				t.tellOfWindow(g)
			}
		}
	}
}

func (t *Tournament) tellOfWindow(g *stored.Game) {
	t.tellBoth(g, roundItem, &item{
		Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_PAIRED, Round: int32(len(t.Rounds)), EndTime: timestamp(t.last().WindowEndTime),
	})
}

// SetReady notes that a player has come to their game of a round, or has left it.
func (t *Tournament) SetReady(accountID string, round int, leave bool) error {
	if err := t.Advance(); err != nil {
		return err
	}
	player := int32(t.indexOf(accountID))
	var g *stored.Game
	if t.underWay() && round == len(t.Rounds) {
		_, board := opponentIn(t.last(), player)
		g = t.game(round, board+1)
	}
	switch {
	case g == nil || g.OverTheBoard || outcome(g) != undecided:
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.noGameWaits", "No game of round {.round} is waiting for you.", "round", round)
	case g.Wait == nil:
		return nil // It has started.
	}
	own, other := &g.Wait.Black, g.Wait.White
	if player == g.White {
		own, other = &g.Wait.White, g.Wait.Black
	}
	switch {
	case leave && *own != nil:
		(*own).Until = min((*own).Until, t.now)
	case leave:
	case other.GetUntil() > t.now:
		g.Wait = nil
		t.tellPlayer(g.Black, roundItem, &item{})
		t.tellPlayer(g.White, roundItem, &item{})
	default:
		*own = t.arrive(g, player, (*own).GetToldUntil())
	}
	return nil
}

// arrive returns the presence of a player whose opponent is not there. The opponent hears
// of it unless they were just told, so that coming and going cannot pester them.
func (t *Tournament) arrive(g *stored.Game, player int32, toldUntil int64) *stored.Presence {
	until := min(t.now+readyFor.Milliseconds(), t.last().WindowEndTime)
	if toldUntil <= t.now {
		toldUntil = until
		t.tellOfGame(g, g.Black+g.White-player, roundItem, &item{
			Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_OPPONENT_READY, Round: int32(len(t.Rounds)), EndTime: timestamp(until),
		})
	}
	return &stored.Presence{Until: until, ToldUntil: toldUntil}
}

// closeWindow decides the games that have not started, by who ever came to them.
func (t *Tournament) closeWindow() {
	for _, g := range t.last().Games {
		if waits(g) {
			g.Missed = true
			t.decideUnstarted(g, g.Wait.Black != nil, g.Wait.White != nil)
			t.tellOfMiss(g)
		}
	}
}

// tellOfMiss tells each player who got no point for a game that did not start in its window.
func (t *Tournament) tellOfMiss(g *stored.Game) {
	winner, won := libraryGame(g).Winner()
	for _, player := range []int32{g.Black, g.White} {
		if !won || int32(winner) != player {
			t.tellPlayer(player, roundItem, &item{})
			t.tellOfGame(g, player, resultItem, &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_GAME_MISSED, Round: int32(len(t.Rounds))})
		}
	}
}

// forfeitWaiting has a player who withdraws lose a game that has not started.
func (t *Tournament) forfeitWaiting(player int32) {
	if !t.underWay() {
		return
	}
	_, board := opponentIn(t.last(), player)
	if g := t.game(len(t.Rounds), board+1); g.GetWait() != nil {
		t.decideUnstarted(g, g.Black != player, g.White != player)
	}
}

func (t *Tournament) decideUnstarted(g *stored.Game, blackCame, whiteCame bool) {
	switch {
	case blackCame == whiteCame:
		g.Played = noResult
	case blackCame:
		g.Played = blackWins
	default:
		g.Played = whiteWins
	}
	g.Wait, g.Arranged, g.ByDefault = nil, true, !blackCame || !whiteCame
	t.tellOfDefault(g)
}
