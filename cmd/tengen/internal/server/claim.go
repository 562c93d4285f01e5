package server

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"github.com/tengen-go/tengen/internal/backup"
	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/migrate"
	"github.com/tengen-go/tengen/internal/samesecret"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
)

const (
	pingStoreEvery = time.Second
	leaveTimeout   = time.Second
	// claimTimeout is long, since a migration may go through the whole store.
	claimTimeout = 24 * time.Hour
)

// claimedStore reads nothing, takes no commit and passes no health check until the
// store has been found fit for this process, and migrated. That cannot always be
// settled at the start, since Redis may come up later.
type claimedStore struct {
	store.Store
	// member is nil unless other processes can use the store.
	member *samesecret.Member
	logger *slog.Logger
	// refuse is told why the store cannot be used.
	refuse func(error)
	// scan reads the first tier, for a migration.
	scan     migrate.Scan
	claiming worker.Shared
	claimed  atomic.Bool
}

// unfit reports an error of a claim that no waiting would mend.
func unfit(err error) bool {
	causes := []error{store.ErrNewerFormat, store.ErrUnsafe, store.ErrLost, backup.ErrHalfRestored, samesecret.ErrOtherSecret}
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
}

func (s *claimedStore) claim(ctx context.Context) error {
	if s.claimed.Load() {
		return nil
	}
	return s.claiming.Do(ctx, claimTimeout, s.claimNow)
}

func (s *claimedStore) claimNow(ctx context.Context) error {
	err := backup.Claim(ctx, s.Store)
	if err == nil {
		err = migrate.Store(ctx, s.Store, s.scan, func(count int) {
			s.logger.InfoContext(ctx, "upgrading what an earlier release stored; the server is ready after that", "items", count)
		})
	}
	if err == nil && s.member != nil {
		err = s.member.Join(ctx)
	}
	if err == nil {
		s.claimed.Store(true)
	} else if unfit(err) {
		s.refuse(err)
	}
	return err
}

func (s *claimedStore) Get(ctx context.Context, key store.Key) (store.Entity, error) {
	if err := s.claim(ctx); err != nil {
		return store.Entity{}, err
	}
	return s.Store.Get(ctx, key)
}

func (s *claimedStore) Page(ctx context.Context, q store.Query) ([]store.Entry, error) {
	if err := s.claim(ctx); err != nil {
		return nil, err
	}
	return s.Store.Page(ctx, q)
}

func (s *claimedStore) Commit(ctx context.Context, c store.Commit) error {
	if err := s.claim(ctx); err != nil {
		return err
	}
	return s.Store.Commit(ctx, c)
}

func (s *claimedStore) Ping(ctx context.Context) error {
	if err := s.claim(ctx); err != nil {
		return err
	}
	return s.Store.Ping(ctx)
}

// Run keeps the claim until ctx ends.
func (s *claimedStore) Run(ctx context.Context) error {
	if s.member == nil {
		s.watch().Run(ctx, s.logger)
		return nil
	}
	worker.Run(ctx, s.logger, s.watch(), s.member.Job(s.claimed.Load))
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), leaveTimeout)
	defer cancel()
	// An entry that is left behind lapses.
	_ = s.member.Leave(ctx)
	return nil
}

// watch returns the work of telling the operator when a claimed store becomes unfit. The
// process stays up: after a restart it would take an emptied store for a new one.
func (s *claimedStore) watch() worker.Job {
	alarm := worker.Alarm{Logger: s.logger, Message: "the store takes no changes", Gauge: metrics.StoreUnfit}
	return worker.Job{Name: "watch the store", Every: pingStoreEvery, Timeout: time.Minute, Step: func(ctx context.Context) (bool, error) {
		if err := s.Ping(ctx); err == nil {
			alarm.Clear(ctx)
		} else if s.claimed.Load() && unfit(err) {
			alarm.Raise(ctx, err)
		}
		return false, nil
	}}
}
