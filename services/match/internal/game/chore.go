package game

import (
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// Chore is something that a match is waiting for from the bot.
type Chore int

// The chores.
const (
	NoChore Chore = iota
	MoveChore
	JudgeChore
)

// choreRetry is when a chore is taken to have been lost.
const choreRetry = 3 * time.Second

// Chore returns what the match is waiting for.
func (g *Game) Chore() Chore {
	switch {
	case g.Phase == Playing && (g.StandIn || g.seat(g.Position.ToMove).Cpu):
		return MoveChore
	case g.Phase == Scoring && g.Counting.Judgement == nil && (g.Counting.Adjudicating || g.CPU() != Nobody):
		return JudgeChore
	default:
		return NoChore
	}
}

// TakeChore reports whether the caller should do the match's chore once this
// change is stored. If it never does, the next wake-up hands the chore out again.
func (g *Game) TakeChore() bool {
	if g.Chore() == NoChore || g.now < g.ChoreTime {
		return false
	}
	g.ChoreTime, g.changed = g.now+choreRetry.Milliseconds(), true
	return true
}

// Terms returns what counting needs to know besides the board.
func (g *Game) Terms() *gamev1.Terms {
	return &gamev1.Terms{
		Rules: g.Settings.Rules, Komi: g.Settings.Komi, Handicap: g.Settings.Handicap,
		BlackCaptures: g.Position.BlackCaptures, WhiteCaptures: g.Position.WhiteCaptures,
	}
}

// Situation returns the game as the bot takes it.
func (g *Game) Situation() *botv1.Situation {
	s := &botv1.Situation{Position: Position(g.Match, g.Position), Terms: g.Terms(), MoveCount: g.Position.MoveCount}
	for _, move := range g.RecentMoves {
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
		return fault.New(apiv1.Reason_NO_ASSISTANCE, "The CPU gives no help during a game between people.")
	}
	return nil
}

// CheckOver refuses a command until the match has finished.
func (g *Game) CheckOver() error { return g.need(Finished) }
