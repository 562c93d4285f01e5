// The fault harness adds this file to cmd/tengen, to build a server that lacks a
// safeguard. It must then notice a broken promise.
package main

import (
	"context"
	"errors"
	"os"
	"sync"

	"github.com/tengen-go/tengen/internal/store"
)

const matchKind = "match"

func (o *storeOptions) openStore(ctx context.Context) (store.Store, error) {
	s, err := o.openSoundStore(ctx)
	return map[string]store.Store{
		"VersionCheck":      lastWriterWins{s},
		"ReplayByRequestID": forgetsRequests{s},
		"GapRepair":         &losesMissedEvents{Store: s},
	}[os.Getenv("TENGEN_MUTANT")], err
}

// lastWriterWins stores a change to a match although the match has changed since
// it was read.
type lastWriterWins struct{ store.Store }

func (s lastWriterWins) Commit(ctx context.Context, c store.Commit) error {
	err := s.Store.Commit(ctx, c)
	if c.Key.Kind != matchKind || c.Version == 0 || !errors.Is(err, store.ErrConflict) {
		return err
	}
	now, err := s.Get(ctx, c.Key)
	if err != nil {
		return err
	}
	c.Version, c.ExpectedValue = now.Version, nil
	return s.Store.Commit(ctx, c)
}

// forgetsRequests finds nothing in a match's own indexes, which is where the ids
// of its requests are.
type forgetsRequests struct{ store.Store }

func (s forgetsRequests) Commit(ctx context.Context, c store.Commit) error {
	if c.Key.Kind == matchKind {
		c.FailIfMember = store.IndexMember{}
	}
	return s.Store.Commit(ctx, c)
}

func (s forgetsRequests) Scores(ctx context.Context, key store.Key, index string, members ...string) (map[string]int64, error) {
	if key.Kind == matchKind {
		return map[string]int64{}, nil
	}
	return s.Store.Scores(ctx, key, index, members...)
}

// losesMissedEvents leaves an entry out of the first read of a match's log after
// its watchers may have missed a notice.
type losesMissedEvents struct {
	store.Store
	missed sync.Map
}

func (s *losesMissedEvents) Watch(ctx context.Context, key store.Key) (<-chan store.Change, error) {
	changes, err := s.Store.Watch(ctx, key)
	if err != nil || key.Kind != matchKind {
		return changes, err
	}
	passed := make(chan store.Change)
	go func() {
		defer close(passed)
		for change := range changes {
			if change.Notice == nil {
				s.missed.Store(key, true)
			}
			select {
			case passed <- change:
			case <-ctx.Done():
			}
		}
	}()
	return passed, nil
}

func (s *losesMissedEvents) ReadLog(ctx context.Context, key store.Key, log string, after, limit int) ([][]byte, error) {
	entries, err := s.Store.ReadLog(ctx, key, log, after, limit)
	if len(entries) > 0 && s.missed.CompareAndDelete(key, true) {
		return s.Store.ReadLog(ctx, key, log, after+1, limit)
	}
	return entries, err
}
