package server

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/tengen-go/tengen/internal/backup"
	"github.com/tengen-go/tengen/pkg/store"
)

// claimedStore takes no commit and passes no health check until the store has
// been found fit for this release. That cannot always be settled at the start,
// since Redis may come up later.
type claimedStore struct {
	store.Store
	// unfit is told why the store cannot be used.
	unfit   func(error)
	claimed atomic.Bool
}

func (s *claimedStore) claim(ctx context.Context) error {
	if s.claimed.Load() {
		return nil
	}
	err := backup.Claim(ctx, s.Store)
	if err == nil {
		s.claimed.Store(true)
	} else if errors.Is(err, store.ErrNewerFormat) || errors.Is(err, backup.ErrHalfRestored) {
		s.unfit(err)
	}
	return err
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
