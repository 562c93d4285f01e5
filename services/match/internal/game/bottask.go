package game

import (
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// BotTask is something that a match is waiting for from the bot.
type BotTask int

// The tasks.
const (
	NoTask BotTask = iota
	MoveTask
	JudgeTask
	JudgePassTask
)

// taskRetry is when a task is taken to have been lost.
const taskRetry = 3 * time.Second

// BotTask returns what the match is waiting for.
func (g *Game) BotTask() BotTask {
	switch {
	case g.PendingForfeit != nil:
		return JudgePassTask
	case g.Phase == Playing && !g.paused() && (g.StandIn || g.seat(g.Position.ToMove).Cpu):
		return MoveTask
	case g.Phase == Scoring && !g.Counting.Judged:
		return JudgeTask
	default:
		return NoTask
	}
}

// TakeBotTask reports whether the caller should do the match's task once this
// change is stored. If it never does, the next wake-up hands the task out again.
func (g *Game) TakeBotTask() bool {
	if g.BotTask() == NoTask || g.now < g.BotRetryTime {
		return false
	}
	g.BotRetryTime, g.changed = g.now+taskRetry.Milliseconds(), true
	return true
}

// Terms returns what counting needs to know besides the board.
func (g *Game) Terms() *gamev1.Terms {
	return &gamev1.Terms{
		Rules: g.Options.Rules, Komi: g.Options.GetKomi(), Handicap: g.Options.Handicap,
		BlackCaptures: g.Position.BlackCaptures, WhiteCaptures: g.Position.WhiteCaptures,
	}
}

// Situation returns the game as the bot takes it.
func (g *Game) Situation() *botv1.Situation {
	s := &botv1.Situation{Position: Position(g.Match, g.Position), Terms: g.Terms(), MoveCount: g.Position.MoveCount}
	// Handicap stones are not moves to the bot.
	played := min(len(g.RecentMoves), int(max(0, g.Position.MoveCount-placements(g.Match))))
	for _, move := range g.RecentMoves[len(g.RecentMoves)-played:] {
		s.RecentMoves = append(s.RecentMoves, &gamev1.Move{Color: move.GetColor(), Point: move.GetPoint()})
	}
	return s
}

// CheckAssistance refuses the bot's help during a game between people.
func (g *Game) CheckAssistance() error {
	if g.Phase == Open {
		return g.wrongPhase()
	}
	if g.Phase != Finished && g.CPU() == Nobody {
		return fault.Refused(apiv1.Reason_NO_ASSISTANCE, "assist.betweenPeople", "The CPU gives no help during a game between people.")
	}
	return nil
}

// CheckOver refuses a command until the match has finished.
func (g *Game) CheckOver() error { return g.need(Finished) }
