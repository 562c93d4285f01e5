package archive

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/pkg/store"
)

const (
	upkeepEvery   = 2 * time.Second
	deletionBatch = 100
	// migrationTimeout is long, since a migration may go through every row.
	migrationTimeout = time.Hour
)

// Upkeep is the background work for a store, which need not have an archive. Any
// number of replicas may do it.
type Upkeep struct {
	Store store.Store
	// Retention is how long a finished record is kept. Zero keeps it for ever.
	Retention time.Duration
	Logger    *slog.Logger
}

// Run works until ctx ends. On a store that lacks its archive it gives [ErrMissing].
// It fails too if it is given the wrong database, as no waiting would mend that.
func (u Upkeep) Run(ctx context.Context) error {
	s, tiered := u.Store.(*Store)
	if !tiered {
		return u.watchForArchive(ctx)
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var after *store.Entry
	worker.Run(ctx, u.Logger,
		worker.Job{Name: "prepare the archive", Every: upkeepEvery, AtOnce: true, Timeout: migrationTimeout, Step: func(ctx context.Context) (bool, error) {
			err := s.db.prepare(ctx)
			if errors.Is(err, errMismatch) {
				stop(err)
			}
			return false, err
		}},
		worker.Job{Name: "archive games", Every: upkeepEvery, Step: func(ctx context.Context) (_ bool, err error) {
			after, err = s.moveSome(ctx, after)
			return after != nil, err
		}},
		worker.Job{Name: "delete archived games", Every: upkeepEvery, Step: func(ctx context.Context) (bool, error) {
			return s.deleteOld(ctx, u.Retention)
		}},
	)
	if err := context.Cause(ctx); errors.Is(err, errMismatch) {
		return err
	}
	return nil
}

// watchForArchive goes on looking, since another replica may be given an archive.
func (u Upkeep) watchForArchive(ctx context.Context) error {
	for !errors.Is(CheckNone(ctx, u.Store), ErrMissing) {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(5 * upkeepEvery):
		}
	}
	return ErrMissing
}

func (s *Store) deleteOld(ctx context.Context, retention time.Duration) (more bool, err error) {
	if retention == 0 {
		return false, nil
	}
	ids, err := s.db.finishedBefore(ctx, time.Now().Add(-retention), deletionBatch)
	if err != nil {
		return false, err
	}
	err = worker.Each(ids, 1, func(id string) error { return s.policy.Delete(ctx, s, id) })
	return err == nil && len(ids) == deletionBatch, err
}
