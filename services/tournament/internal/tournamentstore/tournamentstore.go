// Package tournamentstore keeps tournaments in the store. Each is one entity, so a change
// to it, its entries in the indexes, its events and its notices are one commit.
package tournamentstore

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

// DueIndex has each tournament that needs attention, by when it does.
const DueIndex = "tournaments.due"

// StateIndex lists the tournaments in a state by when they were made. With no
// state, it lists all but the cancelled.
func StateIndex(state tournamentv1.State) string { return "tournaments." + state.String() }

// AccountIndex lists the tournaments that an account has a part in.
func AccountIndex(accountID string) string { return "tournaments.of/" + accountID }

// DirectorIndex lists the unfinished tournaments that an account directs.
func DirectorIndex(accountID string) string { return "tournaments.directed/" + accountID }

// Tournaments reads and writes tournaments.
type Tournaments struct{ store.Store }

func decode(entity store.Entity, now time.Time) (*tourney.Tournament, error) {
	if entity.Version == 0 {
		return nil, fault.Refused(apiv1.Reason_NOT_FOUND, "tournament.notFound", "There is no such tournament.")
	}
	t := &stored.Tournament{}
	return tourney.At(t, now), store.Unmarshal(entity.Value, t)
}

// Read returns a tournament, or NOT_FOUND.
func (r Tournaments) Read(ctx context.Context, id string) (*tourney.Tournament, error) {
	entity, err := r.Get(ctx, tournamentinfo.Key(id))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	return decode(entity, time.Now())
}

// Create stores a new tournament, or returns the one that has its id.
func (r Tournaments) Create(ctx context.Context, t *tourney.Tournament) (*tourney.Tournament, error) {
	return store.Update(ctx, r.Store, tournamentinfo.Key(t.Id), func(entity store.Entity) (*store.Commit, *tourney.Tournament, error) {
		if entity.Version != 0 {
			existing, err := decode(entity, time.Now())
			return nil, existing, err
		}
		t.Version = 1
		commit, err := commitOf(t, listings{}, tournamentinfo.Info{})
		return commit, t, err
	})
}

// Update stores a change, if it is one. change may run many times.
func (r Tournaments) Update(ctx context.Context, id string, change func(*tourney.Tournament) error) (*tourney.Tournament, error) {
	return store.Update(ctx, r.Store, tournamentinfo.Key(id), func(entity store.Entity) (*store.Commit, *tourney.Tournament, error) {
		t, err := decode(entity, time.Now())
		if err != nil {
			return nil, nil, err
		}
		listed, info := listingsOf(t), tournamentinfo.Info{}
		if t.HasInfo {
			info = t.Info()
		}
		if changed, err := t.ChangedBy(func() error { return change(t) }); !changed {
			return nil, t, err
		}
		t.Version++
		commit, err := commitOf(t, listed, info)
		return commit, t, err
	})
}

// listings is the indexes that list a tournament by when it was made.
type listings struct {
	indexes []string
	// accounts stand for their indexes, which are too many to spell at each change.
	accounts []string
}

func listingsOf(t *tourney.Tournament) listings {
	l := listings{indexes: []string{StateIndex(t.State)}, accounts: t.Accounts()}
	if t.State != tourney.Cancelled {
		l.indexes = append(l.indexes, StateIndex(tournamentv1.State_STATE_UNSPECIFIED))
	}
	if t.DirectorId != "" && !t.Over() {
		l.indexes = append(l.indexes, DirectorIndex(t.DirectorId))
	}
	return l
}

// without returns the indexes that l has and other lacks.
func (l listings) without(other listings) []string {
	indexes := missing(l.indexes, other.indexes)
	for _, id := range missing(l.accounts, other.accounts) {
		indexes = append(indexes, AccountIndex(id))
	}
	return indexes
}

// missing returns, once each, the names that are not among others.
func missing(names, others []string) (found []string) {
	if len(names) <= len(others) && slices.Equal(names, others[:len(names)]) {
		return nil
	}
	known := make(map[string]bool, len(names))
	for _, name := range others {
		known[name] = true
	}
	for _, name := range names {
		if !known[name] {
			known[name], found = true, append(found, name)
		}
	}
	return found
}

func commitOf(t *tourney.Tournament, before listings, info tournamentinfo.Info) (*store.Commit, error) {
	t.HasInfo = true
	value, err := store.Marshal(t.Tournament)
	commit := &store.Commit{Value: value, Shared: []store.IndexChange{{Index: DueIndex, Remove: true}}}
	if at, ok := t.Due(); ok {
		commit.Shared[0] = store.IndexChange{Index: DueIndex, Score: at.UnixMilli()}
	}
	after := listingsOf(t)
	for _, index := range after.without(before) {
		commit.Shared = append(commit.Shared, store.IndexChange{Index: index, Score: t.CreateTime})
	}
	for _, index := range before.without(after) {
		commit.Shared = append(commit.Shared, store.IndexChange{Index: index, Remove: true})
	}
	return commit, cmp.Or(err, t.Info().AddChanges(commit, info))
}
