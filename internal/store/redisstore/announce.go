package redisstore

import (
	"context"
	"sync"
	"time"

	"github.com/tengen-go/tengen/internal/store"
)

// announceEvery bounds what the hints cost a busy Redis.
const announceEvery = 20 * time.Millisecond

// announcements holds the indexes whose watchers have yet to be told of a due entry.
// A commit's script cannot tell them, since their channel is in another slot.
type announcements struct {
	mu sync.Mutex
	// waiting is nil unless a goroutine is sending.
	waiting map[store.Key]bool
}

// announce does not wait for Redis.
func (s *Store) announce(keys []store.Key) {
	if len(keys) == 0 {
		return
	}
	a := &s.announcements
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.waiting == nil {
		a.waiting = map[store.Key]bool{}
		go s.sendAnnouncements()
	}
	for _, key := range keys {
		a.waiting[key] = true
	}
}

func (s *Store) sendAnnouncements() {
	for keys := s.announcements.take(); len(keys) > 0; keys = s.announcements.take() {
		// A watcher that misses a hint finds the entry at its next look.
		_ = s.call(s.open, "announce", func(ctx context.Context) error {
			pipe := s.client.Pipeline()
			for key := range keys {
				pipe.SPublish(ctx, s.channel(entityKey(key)), "")
			}
			_, err := pipe.Exec(ctx)
			return err
		})
		time.Sleep(announceEvery)
	}
}

// take returns what is waiting. If that is nothing, the sender must end.
func (a *announcements) take() map[store.Key]bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	keys := a.waiting
	if a.waiting = nil; len(keys) > 0 {
		a.waiting = map[store.Key]bool{}
	}
	return keys
}
