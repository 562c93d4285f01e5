// Package referee carries commands out on matches. It reads a match, puts the
// questions of a command to the rules service and the bot, lets package game
// decide, and stores the outcome in one commit before anyone hears of it.
package referee

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/recent"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/records"
	"github.com/tengen-go/tengen/services/match/internal/stored"
	"github.com/tengen-go/tengen/services/match/internal/uptime"
	"github.com/tengen-go/tengen/services/match/internal/view"
)

// Referee is the only writer of matches. It is safe for concurrent use, and any
// number of them may share a store.
type Referee struct {
	Records *records.Records
	Rules   rulesv1.RulesServiceClient
	Bot     botv1.BotServiceClient
	Uptime  *uptime.Ledger
	Logger  *slog.Logger

	chores chores
	// latest holds the games in play as this replica last stored them.
	latest recent.Map[string, store.Record]
}

// Command is one thing to do to a match.
type Command struct {
	ID string
	// Request makes a retry of the command change nothing.
	Request records.Request
	// Admit, if set, refuses a caller before anything is done for them.
	Admit func(*stored.Match) error
	// Apply, if set, makes the change. It runs again after a lost race.
	Apply func(*game.Game) error
	// Refused, if set, may note in the match that Apply refused.
	Refused func(*game.Game, *fault.Error)
	// Guess saves reads, for a command whose Apply refuses or changes the match. If
	// it has a Request, it must refuse in a finished match, whose archive a commit
	// cannot check.
	Guess bool

	// arrived is when the command came in, if that was before Do was called.
	arrived time.Time
}

// outcome is what one attempt at a command came to.
type outcome struct {
	game    *game.Game
	refusal error
	chore   bool
	// commit is nil if nothing changed.
	commit *store.Commit
}

var errRepeated = errors.New("the request was already carried out")

// Do carries a command out, and returns the match as it then stands. What time
// alone has brought about is stored even if the command is refused.
func (r *Referee) Do(ctx context.Context, command Command) (*stored.Match, error) {
	if command.arrived.IsZero() {
		command.arrived = time.Now()
	}
	out, err := outcome{}, errBadGuess
	if command.Guess {
		out, err = r.guess(ctx, command)
	}
	if errors.Is(err, errBadGuess) {
		out, err = store.Update(ctx, r.Records.Store, records.Key(command.ID), func(record store.Record) (*store.Commit, outcome, error) {
			return r.attempt(ctx, command, record)
		})
	}
	if errors.Is(err, errRepeated) {
		// The first try may have been stored after this one read the match.
		return r.Do(ctx, Command{ID: command.ID})
	} else if err != nil {
		return nil, err
	}
	r.followUp(ctx, out)
	return out.game.Match, out.refusal
}

// followUp does what has to wait until an outcome is stored.
func (r *Referee) followUp(ctx context.Context, out outcome) {
	if out.commit != nil {
		r.remember(out)
	}
	if out.game.Overdue != nil {
		metrics.TimeoutLateness.Observe(out.game.Overdue.Seconds())
	}
	if out.chore {
		r.startChore(ctx, out.game)
	}
}

func (r *Referee) attempt(ctx context.Context, command Command, record store.Record) (*store.Commit, outcome, error) {
	g, before, err := r.open(ctx, command, record)
	if err != nil {
		return nil, outcome{}, err
	}
	if done, err := r.Records.Done(ctx, g.Match, command.Request); err != nil {
		return nil, outcome{}, err
	} else if done {
		return nil, outcome{}, errRepeated
	}
	out := outcome{game: g}
	if command.Apply != nil {
		out.refusal = command.Apply(g)
	}
	if out.refusal != nil {
		why, refused := refusal(out.refusal)
		if !refused {
			return nil, out, out.refusal
		}
		// The command may have been half done.
		if out.game, _, err = r.open(ctx, command, record); err != nil {
			return nil, out, err
		}
		if command.Request = (records.Request{}); command.Refused != nil {
			command.Refused(out.game, why)
		}
	}
	out.chore = out.game.TakeChore()
	// A request that changed nothing is stored too, or its retry might.
	if !out.game.Changed() && command.Request == (records.Request{}) {
		return nil, out, nil
	}
	out.commit, err = records.Commit(ctx, out.game, record.Version, before, command.Request)
	return out.commit, out, err
}

// open starts a change to the match in a record, with what was due already done.
func (r *Referee) open(ctx context.Context, command Command, record store.Record) (*game.Game, records.Standing, error) {
	m, err := records.Decode(record)
	switch {
	case err != nil:
	case m == nil:
		_, err = view.Of(nil, "", "")
	case command.Admit != nil:
		err = command.Admit(m)
	}
	if err != nil {
		return nil, records.Standing{}, err
	}
	downtime, err := r.Uptime.Downtime(ctx)
	if err != nil {
		return nil, records.Standing{}, err
	}
	g := game.Resume(m, command.arrived, time.Now())
	before := records.StandingOf(g)
	g.CatchUp(downtime)
	return g, before, nil
}

// refusal tells a "no" from a failure to decide.
func refusal(err error) (*fault.Error, bool) {
	why := fault.From(err)
	return why, why.Reason != apiv1.Reason_INTERNAL && why.Reason != apiv1.Reason_UNAVAILABLE
}

// Wake lets a match do whatever is due, and sets its next wake-up.
func (r *Referee) Wake(ctx context.Context, id string) error {
	_, err := r.Do(ctx, Command{ID: id, Guess: true, Apply: func(g *game.Game) error {
		if g.Touch(); g.MustPack() {
			return r.Records.Pack(ctx, g)
		}
		return nil
	}})
	if fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
		return r.Records.DropWakeup(ctx, id)
	}
	return err
}
