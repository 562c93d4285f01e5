package game

import (
	"bytes"
	"slices"

	"google.golang.org/protobuf/proto"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// forfeitOutcome returns what the side's failure to play would give the opponent.
func (g *Game) forfeitOutcome(c Color) matchv1.ClaimOutcome {
	switch _, passed := g.LastMove(c); {
	case g.playedOut(c):
		return matchv1.ClaimOutcome_CLAIM_OUTCOME_JUDGEMENT
	case passed:
		return matchv1.ClaimOutcome_CLAIM_OUTCOME_JUDGEMENT_IF_SETTLED
	case g.abortable():
		return matchv1.ClaimOutcome_CLAIM_OUTCOME_ABORT
	default:
		return matchv1.ClaimOutcome_CLAIM_OUTCOME_WIN
	}
}

// abortable reports that there has been no game to lose. An arranged one cannot be dodged so.
func (g *Game) abortable() bool { return !g.bothMoved() && g.Arrangement == nil }

// LastMove returns the number of the side's last move since play began or resumed, or 0,
// and whether that was a pass.
func (g *Game) LastMove(c Color) (number int32, passed bool) {
	for i, move := range slices.Backward(g.RecentMoves) {
		if move.GetColor() == c {
			return g.Position.MoveCount - int32(len(g.RecentMoves)-1-i), move.GetPoint() == Pass
		}
	}
	return 0, false
}

// forfeit deals with a side's failure to play. A game that they had played to its end is
// counted, and one that they may have waits for [Game.PassJudged].
func (g *Game) forfeit(c Color, reason matchv1.ResultReason) {
	switch outcome := g.forfeitOutcome(c); {
	case g.PendingForfeit != nil:
	case outcome == matchv1.ClaimOutcome_CLAIM_OUTCOME_JUDGEMENT:
		g.settleByJudgement()
	case outcome == matchv1.ClaimOutcome_CLAIM_OUTCOME_JUDGEMENT_IF_SETTLED:
		g.PendingForfeit, g.BotRetryTime = &stored.Forfeit{Color: c, Reason: reason}, 0
		g.Turn++
		g.stopClock()
		g.announceWithClocks(&stored.Event{Color: c, Kind: &stored.Event_JudgingPass{}})
	default:
		g.forfeitUnfinished(c, reason)
	}
}

func (g *Game) forfeitUnfinished(c Color, reason matchv1.ResultReason) {
	switch timeout := reason == matchv1.ResultReason_RESULT_REASON_TIMEOUT; {
	case timeout && g.cpuStandsIn(g.seat(c).Timeouts):
		g.standIn(c)
	case g.abortable():
		g.void(matchv1.ResultReason_RESULT_REASON_ABORTED)
	case g.Arrangement != nil && g.seat(c).Awaited:
		g.noShow(c)
	case timeout:
		g.lose(c, "T", reason)
	default:
		g.lose(c, "F", reason)
	}
}

// AtPass returns a copy of the game as it was after a pass, to ask questions about.
func (g *Game) AtPass(position *stored.Position) *Game {
	then := &Game{Match: proto.CloneOf(g.Match)}
	then.RecentMoves = then.RecentMoves[:len(g.RecentMoves)-int(g.Position.MoveCount-position.MoveCount)]
	then.Position = position
	return then
}

// PassJudged ends the wait for the judgement of the position after a side's last pass.
// That is counted if it was counted before or is settled, and a stone played since is
// taken back. Otherwise the pass was made in mid-game, and saves no one.
func (g *Game) PassJudged(position *stored.Position, judgement Proposal) {
	forfeit := g.PendingForfeit
	g.PendingForfeit = nil
	countedBefore := slices.ContainsFunc(g.Counted, func(p *stored.Position) bool { return bytes.Equal(p.Stones, position.Stones) })
	if !countedBefore && !judgement.Settled {
		g.forfeitUnfinished(forfeit.Color, forfeit.Reason)
		return
	}
	g.goBackTo(position)
	g.settleNow(newCounting(judgement))
}
