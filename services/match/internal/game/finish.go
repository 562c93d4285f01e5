package game

import (
	"fmt"
	"strings"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Resign gives the game to the opponent.
func (g *Game) Resign(c Color) error {
	if !g.UnderWay() {
		return g.wrongPhase()
	}
	g.lose(c, "R", matchv1.ResultReason_RESULT_REASON_RESIGNATION)
	return nil
}

func (g *Game) lose(c Color, letter string, reason matchv1.ResultReason) {
	g.Counting = nil
	g.finish(win(Opponent(c), letter, reason))
}

func (g *Game) void(reason matchv1.ResultReason) {
	g.Counting = nil
	g.finish(&stored.Result{Text: "Void", Reason: reason})
}

func (g *Game) finishByCount(reason matchv1.ResultReason) {
	g.Counting.Judgement, g.Counting.Change = nil, nil
	switch margin := lead(g.Counting.Marking, Black); {
	case margin > 0:
		g.finish(win(Black, fmt.Sprint(margin), reason))
	case margin < 0:
		g.finish(win(White, fmt.Sprint(-margin), reason))
	default:
		g.finish(&stored.Result{Text: "Draw", Reason: reason})
	}
}

func win(c Color, by string, reason matchv1.ResultReason) *stored.Result {
	return &stored.Result{Winner: c, Text: Name(c)[:1] + "+" + by, Reason: reason}
}

func (g *Game) finish(result *stored.Result) {
	g.Phase, g.Result, g.FinishTime, g.RecentMoves = Finished, result, g.now, nil
	g.RecentHashes, g.Counted, g.Interrupted, g.PendingForfeit = nil, nil, nil, nil
	g.endTurn()
	g.stopClock()
	for _, seat := range g.seats() {
		seat.Streams, seat.LeaveTime, seat.Away, seat.VacationEnd = nil, 0, false, 0
	}
	g.announceWithClocks(&stored.Event{Kind: &stored.Event_Finished{}})
	g.report()
}

// Outcome tells a result in a sentence.
func Outcome(r *stored.Result) string {
	winner, loser := Name(r.GetWinner()), Name(Opponent(r.GetWinner()))
	switch r.GetReason() {
	case matchv1.ResultReason_RESULT_REASON_RESIGNATION:
		return fmt.Sprintf("%s resigned, and %s wins (%s).", loser, winner, r.GetText())
	case matchv1.ResultReason_RESULT_REASON_TIMEOUT:
		return fmt.Sprintf("%s ran out of time, and %s wins (%s).", loser, winner, r.GetText())
	case matchv1.ResultReason_RESULT_REASON_ABSENCE:
		return fmt.Sprintf("%s left, and %s wins (%s).", loser, winner, r.GetText())
	case matchv1.ResultReason_RESULT_REASON_ABORTED:
		return "It was aborted with no result, before each side had moved."
	case matchv1.ResultReason_RESULT_REASON_CANCELLED:
		return "It was cancelled before it began."
	case matchv1.ResultReason_RESULT_REASON_EXPIRED:
		return "Nobody joined in time."
	case matchv1.ResultReason_RESULT_REASON_CYCLE:
		return "The same position came for the third time, so there is no result."
	case matchv1.ResultReason_RESULT_REASON_ABANDONED:
		return "No move was made for 30 days, so there is no result."
	case matchv1.ResultReason_RESULT_REASON_MODERATOR:
		if r.GetWinner() == Nobody {
			return "A moderator ended it with no result."
		}
		return fmt.Sprintf("By a moderator's decision, %s wins (%s).", winner, r.GetText())
	case matchv1.ResultReason_RESULT_REASON_NO_SHOW:
		if r.GetWinner() == Nobody {
			return "Neither player came, so there is no result."
		}
		return fmt.Sprintf("%s did not come, and %s wins (%s).", loser, winner, r.GetText())
	}
	text := "The game is a draw"
	if _, margin, won := strings.Cut(r.GetText(), "+"); won {
		text = fmt.Sprintf("%s wins by %s (%s)", winner, margin, r.GetText())
	}
	if r.GetReason() == matchv1.ResultReason_RESULT_REASON_ADJUDICATED {
		text += ", as adjudicated by the server"
	}
	return text + "."
}
