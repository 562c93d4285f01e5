// Package referee carries commands out on matches. Every command takes the same
// loop: load the match, ask the rules service and the bot, let package game
// decide without I/O, and store the outcome in one commit before anyone hears of it.
package referee

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/livegames"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
	"github.com/tengen-go/tengen/services/match/internal/stored"
	"github.com/tengen-go/tengen/services/match/internal/uptime"
	"github.com/tengen-go/tengen/services/match/internal/view"
)

// Referee is the only writer of matches. It is safe for concurrent use, and any
// number of them may share a store.
type Referee struct {
	Matches *matchstore.Matches
	Rules   rulesv1.RulesServiceClient
	Bot     botv1.BotServiceClient
	Uptime  *uptime.Ledger
	Logger  *slog.Logger
	// Live is asked before the bot helps anyone with a position.
	Live *livegames.Guard

	tasks botTasks
	// cache holds the games in play as this replica last stored them.
	cache *lru.Cache[string, loaded]
}

// loaded is a match as it is stored. One from the cache has been decoded too.
type loaded struct {
	store.Entity
	decoded *stored.Match
}

// match returns a copy that the caller may change, or nil if there is no match.
func (l loaded) match() (*stored.Match, error) {
	if l.decoded != nil {
		return proto.CloneOf(l.decoded), nil
	}
	return matchstore.Decode(l.Entity)
}

// cachedGames is the most games that a replica keeps in memory.
const cachedGames = 1 << 16

// New returns a referee with an empty cache.
func New(matches *matchstore.Matches, rules rulesv1.RulesServiceClient, bot botv1.BotServiceClient, ledger *uptime.Ledger, logger *slog.Logger) *Referee {
	cache, _ := lru.New[string, loaded](cachedGames) // It refuses only a size below 1.
	return &Referee{Matches: matches, Rules: rules, Bot: bot, Uptime: ledger, Logger: logger, Live: livegames.New(matches), cache: cache}
}

// shortcut is a read that an attempt at a command may skip. The commit checks
// what was assumed instead, so an attempt that took a shortcut counts only if it
// is stored; otherwise the next attempt takes one fewer.
type shortcut int

const (
	noShortcut shortcut = iota
	// assumeNewRequest skips looking up the requestId.
	assumeNewRequest
	// trustCache also takes the match to be as this replica left it.
	trustCache
)

// outcome is what one attempt at a command came to.
type outcome struct {
	game    *game.Game
	refusal error
	// repeated is set if the request had already been carried out.
	repeated bool
	botTask  bool
	// commit is nil if there is nothing to store.
	commit *store.Commit
}

// Do carries a command out, and returns the match as it then stands, which nobody may
// change. What time alone has brought about is stored even if the command is refused.
func (r *Referee) Do(ctx context.Context, command Command) (*stored.Match, error) {
	arrived, skip, backoff := time.Now(), noShortcut, store.Backoff{}
	if command.Optimistic {
		skip = trustCache
	}
	for {
		entity, taken, err := r.load(ctx, command.ID, skip)
		if err != nil {
			return nil, err
		}
		out, err := r.attempt(ctx, command, entity, arrived, taken)
		if err == nil && out.commit != nil {
			err = r.Matches.Store.Commit(ctx, *out.commit)
		}
		switch lostRace := errors.Is(err, store.ErrConflict); {
		case err != nil && !lostRace:
			return nil, err
		case taken != noShortcut && (lostRace || out.commit == nil):
			skip = taken - 1
		case lostRace:
			if err := backoff.Wait(ctx); err != nil {
				return nil, fmt.Errorf("other writers kept changing the match: %w", err)
			}
		case out.repeated:
			// The first try may have been stored after this one read the match.
			command = Command{ID: command.ID, Idle: true}
		default:
			r.followUp(ctx, out)
			return out.game.Match, out.refusal
		}
	}
}

// load returns a match's entity, and the shortcut that is still being taken.
func (r *Referee) load(ctx context.Context, id string, skip shortcut) (loaded, shortcut, error) {
	if skip == trustCache {
		if entity, ok := r.cache.Get(id); ok {
			return entity, trustCache, nil
		}
	}
	entity, err := r.Matches.Store.Get(ctx, matchstore.Key(id))
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return loaded{Entity: entity}, min(skip, assumeNewRequest), err
}

// attempt works out what a command does to the match in an entity.
func (r *Referee) attempt(ctx context.Context, command Command, entity loaded, arrived time.Time, skip shortcut) (out outcome, err error) {
	var before matchstore.IndexState
	if out.game, before, err = r.open(ctx, command, entity, arrived); errors.Is(err, errFrozen) {
		return out, nil
	} else if err != nil {
		return out, err
	}
	// A commit cannot check the requests that a finished match has packed.
	if skip == noShortcut || out.game.Phase == game.Finished {
		if out.repeated, err = r.Matches.Done(ctx, out.game.Match, command.Request); err != nil || out.repeated {
			return out, err
		}
	}
	request := command.Request
	if out.refusal = command.run(ctx, out.game); out.refusal != nil {
		why, refused := refusal(out.refusal)
		if !refused {
			return out, out.refusal
		} else if skip != noShortcut {
			return out, nil
		}
		// The command may have been half done.
		if out.game, _, err = r.open(ctx, command, entity, arrived); err != nil {
			return out, err
		}
		if request = nil; command.Refused != nil {
			command.Refused(out.game, why)
		}
	}
	out.botTask = out.game.TakeBotTask()
	// A request that changed nothing is stored too, or its retry might.
	if request != nil && !out.game.RemembersRequest(command.Caller) {
		request = nil
	}
	if out.game.Changed() || request != nil {
		out.commit, err = matchstore.Commit(ctx, out.game, entity.Version, before, request)
		if err == nil && skip != noShortcut {
			out.commit.ExpectedValue, out.commit.FailIfMember = entity.Value, matchstore.RequestEntry(request)
		}
	}
	return out, err
}

// open starts a change to the match in an entity, with what was due already done.
func (r *Referee) open(ctx context.Context, command Command, entity loaded, arrived time.Time) (*game.Game, matchstore.IndexState, error) {
	m, err := entity.match()
	switch {
	case err != nil:
	case m == nil && command.Create != nil:
		g, err := command.Create(ctx)
		return g, matchstore.IndexState{}, err
	case m == nil:
		_, err = view.Of(nil, "", "")
	case command.Admit != nil:
		err = command.Admit(m)
	}
	if err != nil {
		return nil, matchstore.IndexState{}, err
	}
	g := game.Resume(m, arrived, time.Now())
	before := matchstore.IndexStateOf(g)
	if command.woken {
		before.Woken()
	}
	return g, before, r.catchUp(ctx, g, command)
}

// followUp does what has to wait until an outcome is stored.
func (r *Referee) followUp(ctx context.Context, out outcome) {
	switch {
	case out.commit == nil:
	case out.game.Phase == game.Playing:
		r.cache.Add(out.game.Id, loaded{store.Entity{Version: out.commit.Version + 1, Value: out.commit.Value}, out.game.Match})
	default:
		r.cache.Remove(out.game.Id)
	}
	if out.game.Overdue != nil {
		metrics.TimeoutLateness.Observe(out.game.Overdue.Seconds())
	}
	if out.botTask {
		r.startBotTask(ctx, out.game)
	}
}

// refusal tells a "no" from a failure to decide.
func refusal(err error) (*fault.Error, bool) {
	why := fault.From(err)
	return why, why.Reason != apiv1.Reason_INTERNAL && why.Reason != apiv1.Reason_UNAVAILABLE
}
