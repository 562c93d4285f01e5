package tournament

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/limit"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/tournament/internal/edition"
)

const (
	// leastPause is the time between two readings of a tournament: results come in bursts.
	leastPause = 500 * time.Millisecond
	// namesEvery is how often the names in a watched tournament are checked.
	namesEvery = time.Second
	// How many bytes of snapshots a replica sends each second for one audience: to
	// watchers who arrive, and to those who get a whole one after each change. With
	// more of them, each waits longer and then gets the latest.
	firstSnapshotRate, laterSnapshotRate = 32 << 20, 4 << 20
	// sendRate spreads a change's sends out in time, so that no move waits behind them all.
	sendRate, sendBurst = 2000, 8
)

// audience is those who see the same of a tournament.
type audience struct {
	id        string
	directors bool
	language  words.Language
}

// wall is what an audience shares on this replica.
type wall struct {
	latest              atomic.Pointer[edition.Edition]
	first, later, sends *rate.Limiter
}

// errOtherAudience is for a watcher who has become a co-director, or is one no longer.
var errOtherAudience = errors.New("the watcher belongs to another audience")

func (h *handlers) WatchTournament(req *tournamentv1.WatchTournamentRequest, stream tournamentv1.TournamentService_WatchTournamentServer) error {
	for {
		if err := h.watch(req, stream); !errors.Is(err, errOtherAudience) {
			return err
		}
	}
}

// watch sends a snapshot and what follows it, for as long as the caller is of one audience.
func (h *handlers) watch(req *tournamentv1.WatchTournamentRequest, stream tournamentv1.TournamentService_WatchTournamentServer) error {
	ctx, leave := context.WithCancel(stream.Context())
	defer leave()
	t, err := h.tournaments.Read(ctx, req.Id)
	if err != nil {
		return err
	}
	// The wall may be a moment behind what the caller has already been told.
	caller, least := auth.From(ctx), t.Version
	who, listed := audience{req.Id, t.DirectedBy(caller), rpc.Language(ctx)}, caller.ID != "" && t.RunBy(caller)
	mayRead := func(e *edition.Edition) bool { return e.DirectedBy(caller.ID) == listed }
	reader, err := h.watched.Join(ctx, who, func(ctx context.Context, ready func(), publish func(*wall)) error {
		return h.follow(ctx, who, ready, publish)
	})
	for sent := int32(0); err == nil; {
		var w *wall
		if w, err = reader.Next(ctx); err == nil && w.latest.Load().Version() >= least && w.latest.Load().Number() > sent {
			sent, err = w.send(stream, sent, req.Changes, mayRead)
		}
	}
	return err
}

// send waits for a watcher's turn, sends what is then the latest, and returns its number.
func (w *wall) send(stream tournamentv1.TournamentService_WatchTournamentServer, sent int32, changes bool, mayRead func(*edition.Edition) bool) (int32, error) {
	since, snapshots := int32(0), w.later
	switch {
	case sent == 0:
		snapshots = w.first
	case changes:
		since, snapshots = sent, nil
	}
	size, err := w.latest.Load().Size(since)
	if err == nil {
		err = rpc.AwaitTurn(stream.Context(), size)
	}
	if err == nil && snapshots != nil {
		err = limit.Wait(stream.Context(), snapshots, size)
	}
	if err == nil {
		err = limit.Wait(stream.Context(), w.sends, 1)
	}
	if err != nil {
		return 0, err
	}
	latest := w.latest.Load()
	if !mayRead(latest) {
		return 0, errOtherAudience
	}
	event, err := latest.Event(since)
	if err != nil {
		return 0, err
	}
	return latest.Number(), stream.Send(event)
}

// follow reads a tournament now and after each change, once for a whole audience.
func (h *handlers) follow(ctx context.Context, who audience, ready func(), publish func(*wall)) error {
	changes, err := h.tournaments.Watch(ctx, tournamentinfo.Key(who.id))
	if err != nil {
		return err
	}
	ready()
	w := &wall{
		first: rate.NewLimiter(firstSnapshotRate, laterSnapshotRate), later: rate.NewLimiter(laterSnapshotRate, laterSnapshotRate),
		sends: rate.NewLimiter(sendRate, sendBurst),
	}
	for {
		t, err := h.tournaments.Read(ctx, who.id)
		if err != nil {
			return err
		}
		// A service sees what a director does.
		view := t.View(auth.Caller{Service: who.directors}, who.language)
		if err := h.config.Names.Fill(ctx, view); err != nil {
			return err
		}
		w.latest.Store(edition.After(w.latest.Load(), view))
		publish(w)
		select {
		case <-time.After(leastPause):
		case <-ctx.Done():
		}
		if err := h.awaitChange(ctx, changes, view); err != nil {
			return err
		}
	}
}

// awaitChange returns once the tournament has changed, or a name in its view has.
func (h *handlers) awaitChange(ctx context.Context, changes <-chan store.Change, view *tournamentv1.Tournament) error {
	for {
		select {
		case _, open := <-changes:
			if !open {
				return cmp.Or(ctx.Err(), store.ErrClosed)
			}
			return nil
		case <-time.After(namesEvery):
			if named, err := h.config.Names.Filled(ctx, view); err != nil || named != view {
				return err
			}
		}
	}
}
