package game

import (
	"fmt"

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
	g.dropPlans()
	g.endTurn()
	g.stopClock()
	for _, seat := range g.seats() {
		seat.Streams, seat.LeaveTime, seat.Away, seat.VacationEnd = nil, 0, false, 0
	}
	g.announceWithClocks(&stored.Event{Kind: &stored.Event_Finished{}})
	g.report()
}
