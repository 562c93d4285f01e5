// Package archive puts PostgreSQL behind a store, as a second tier for entities that
// are done with. An entity moves there whole, is read from there, and comes back to
// the first tier if it is written. Whoever uses the store sees no difference.
//
// Where both tiers have an entity, the first is right. So a move is a copy and,
// minutes later, a deletion, and a crash between them loses nothing. The first tier also keeps a
// few bytes of each archived ID, so that nothing else waits on PostgreSQL.
package archive

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/tengen-go/tengen/internal/store"
)

// Policy says what is archived.
type Policy struct {
	// Kind is that of the entities that move.
	Kind string
	// Queue is the shared index that lists the first tier's finished entities, by the
	// Unix millisecond at which they finished. A move takes an entity out of it.
	Queue string
	// Describe returns nil for an entity that must not move yet.
	Describe func(store.Entity) (*Description, error)
	// Delete deletes an entity that has outlived its retention.
	Delete func(ctx context.Context, s store.Store, id string) error
}

// Description is what SQL can see of an entity.
type Description struct {
	FinishTime time.Time
	// Result, unless it is nil, is stored as JSON and gives a row of the view "results".
	// The view names the accounts whose ids it has as "black_id" and "white_id".
	Result map[string]any
}

// FirstTier is what the archive needs of a driver.
type FirstTier interface {
	store.Store
	store.Exporter
	store.Snapshotter
}

// Config is what an archive needs.
type Config struct {
	// URL is PostgreSQL's.
	URL    string
	Policy Policy
	// After is how long a finished entity stays in the first tier.
	After time.Duration
}

// Store is a [store.Store] of two tiers. Its Ping asks only the first, since games
// can be played without the second.
type Store struct {
	FirstTier
	policy Policy
	after  time.Duration
	// stay is how long an entity that has been copied is kept in the first tier too.
	stay time.Duration
	// staying has the time at which each such entity may go, by its ID. It only spares
	// this replica the work of finding that out again.
	staying sync.Map
	ids     idSet
	db      *database
}

var _ store.Snapshotter = (*Store)(nil)

// Open puts an archive behind a store, which it closes when it is closed. It
// connects to nothing, so PostgreSQL need not be up yet.
func Open(ctx context.Context, first FirstTier, config Config) (*Store, error) {
	db, err := openDatabase(ctx, config.URL, first)
	if err != nil {
		return nil, fmt.Errorf("archive: %w", err)
	}
	stay := min(max(config.After, minStay), usualStay)
	return &Store{FirstTier: first, policy: config.Policy, after: config.After, stay: stay, ids: idSet{store: first}, db: db}, nil
}

// Close implements [store.Store].
func (s *Store) Close() error {
	s.db.pool.Close()
	return s.FirstTier.Close()
}

// Reach fails while PostgreSQL takes no connection.
func (s *Store) Reach(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	return s.db.failure(s.db.pool.Ping(ctx))
}

func (s *Store) covers(key store.Key) bool { return key.Kind == s.policy.Kind }

// movedVersion is set in the version of an entity once it has been archived. So a
// commit that rests on reads from before a move is a conflict, and an entity without
// it is known to have been in the first tier all along.
const movedVersion = 1 << 40

// load returns the archive's copy of an entity, or [store.ErrNotFound].
func (s *Store) load(ctx context.Context, key store.Key) (row, error) {
	if archived, err := s.ids.has(ctx, key.ID); err != nil {
		return row{}, err
	} else if !archived {
		return row{}, store.ErrNotFound
	}
	return s.db.get(ctx, key)
}

func found(err error) (bool, error) {
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}
