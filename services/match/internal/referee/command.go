package referee

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Command is one thing to do to a match. With no Prepare it only reads.
type Command struct {
	ID string
	// Caller is the account that gives the command, if one does, and Direct is set
	// if its call came through no gateway.
	Caller string
	Direct bool
	// Request makes a retry of the command change nothing.
	Request *receipt.Receipt
	// Admit, if set, refuses a caller before anything is done for them.
	Admit func(*stored.Match) error
	// Create, if set, makes the match when there is none.
	Create  func(context.Context) (*game.Game, error)
	Prepare Prepare
	// Refused, if set, may note in the match that the command was refused.
	Refused func(*game.Game, *fault.Error)
	// Optimistic tries the command on the cached match first, and skips the lookup
	// of its requestId. It pays for a command that nearly always changes the match.
	Optimistic bool
	// Idle marks a command that has no purpose but to let time pass, as a read has.
	Idle bool
	// woken marks the command that answers a wake-up.
	woken bool
}

// Prepare is the part of a command that may do I/O. It looks at the game without
// changing it, asks the rules service, the bot or the store what it must, and
// returns the decision that uses the answers. It runs again after a lost race.
type Prepare func(context.Context, *game.Game) (Decision, error)

// Decision is the part of a command that changes the game. It does no I/O.
type Decision func(*game.Game) error

// Decide returns the Prepare of a command that has nothing to ask.
func Decide(decision Decision) Prepare {
	return func(context.Context, *game.Game) (Decision, error) { return decision, nil }
}

// Change returns the Decision for a change that cannot be refused.
func Change(change func(*game.Game)) Decision {
	return func(g *game.Game) error {
		change(g)
		return nil
	}
}

func (c Command) run(ctx context.Context, g *game.Game) error {
	if c.Prepare == nil {
		return nil
	}
	decision, err := c.Prepare(ctx, g)
	if err != nil || decision == nil {
		return err
	}
	g.Advance(time.Now())
	return decision(g)
}
