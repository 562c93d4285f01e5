package archive

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
)

const (
	upkeepEvery   = 2 * time.Second
	deletionBatch = 100
	startPatience = 10 * time.Second
	// migrationTimeout is long, since a migration may go through every row.
	migrationTimeout = time.Hour
)

// Upkeep is the background work for a store, which need not have an archive. Any
// number of replicas may do it.
type Upkeep struct {
	Store store.Store
	// Retention is how long a finished entity is kept. Zero keeps it for ever.
	Retention time.Duration
	Logger    *slog.Logger
	// Ready fails until the first tier has the current format. Nothing moves before.
	Ready func(context.Context) error
}

// Run works until ctx ends. On a store that lacks its archive it gives [ErrMissing].
// It fails too if the database is the wrong one from the start, or its user lacks rights.
func (u Upkeep) Run(ctx context.Context) error {
	s, tiered := u.Store.(*Store)
	if !tiered {
		return u.watchForArchive(ctx)
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var after *store.Entry
	worker.Run(ctx, u.Logger,
		u.checking(s, stop),
		worker.Job{Name: "archive games", Every: upkeepEvery, Step: func(ctx context.Context) (_ bool, err error) {
			if err := u.Ready(ctx); err != nil {
				return false, err
			}
			after, err = s.moveSome(ctx, after, s.stay)
			return after != nil, err
		}},
		worker.Job{Name: "update archived names", Every: upkeepEvery, Step: (&nameFollower{store: s}).step},
		worker.Job{Name: "delete archived games", Every: upkeepEvery, Step: func(ctx context.Context) (bool, error) {
			return s.deleteOld(ctx, u.Retention)
		}},
	)
	if err := context.Cause(ctx); wrongSetUp(err) {
		return err
	}
	return nil
}

// Check is for the start, before anything is served. It fails if the database is the wrong
// one or its user lacks rights. One that does not answer soon is left to [Upkeep.Run].
func (s *Store) Check(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, startPatience)
	defer cancel()
	if err := s.db.verify(ctx); wrongSetUp(err) {
		return err
	}
	return nil
}

func wrongSetUp(err error) bool { return errors.Is(err, errMismatch) || errors.Is(err, errNoRight) }

// checking returns the work of preparing the database, and of watching it afterwards.
// Once it has worked no fault of it stops the server, since games need no archive.
func (u Upkeep) checking(s *Store, stop func(error)) worker.Job {
	alarm := worker.Alarm{Logger: u.Logger, Message: "no game is archived, and backups fail", Gauge: metrics.ArchiveUnfit}
	worked := false
	return worker.Job{Name: "check the archive", Every: upkeepEvery, AtOnce: true, Timeout: migrationTimeout, Step: func(ctx context.Context) (bool, error) {
		switch err := s.db.verify(ctx); {
		case err == nil:
			worked = true
			alarm.Clear(ctx)
		case wrongSetUp(err) && !worked:
			stop(err)
		case wrongSetUp(err), errors.Is(err, store.ErrLost):
			alarm.Raise(ctx, err)
		default:
			return false, err
		}
		return false, nil
	}}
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
