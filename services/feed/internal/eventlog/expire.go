package eventlog

import (
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/store"
)

// Expire takes a step toward forgetting the events added before a time, and
// reports whether there may be more to do. An event can no longer be read by a cursor
// from then on. It leaves the store with the rest of its segment, in [Log.Purge].
func (l *Log) Expire(ctx context.Context, before time.Time) (more bool, err error) {
	s, err := l.outermost(ctx, false)
	switch {
	case err != nil:
		return false, err
	case s.start != s.end:
		more, err = l.advanceStart(ctx, s, before)
	case s.room() == 0:
		more, err = l.retire(ctx, s)
	}
	if errors.Is(err, store.ErrConflict) {
		return true, nil
	}
	return more, err
}

func (l *Log) advanceStart(ctx context.Context, s segment, before time.Time) (more bool, err error) {
	// The oldest event alone nearly always shows that there is nothing to do.
	entries, err := l.entries(ctx, s.start.Position, 1)
	if err != nil || len(entries) == 0 || entries[0].addTime >= before.UnixMilli() {
		return false, err
	}
	if entries, err = l.entries(ctx, s.start.Position, int(s.end.Position-s.start.Position)); err != nil {
		return false, err
	}
	for _, entry := range entries {
		if entry.addTime >= before.UnixMilli() {
			break
		}
		s.start = entry.Place
	}
	commit, err := s.commit()
	if err != nil {
		return false, err
	}
	return s.start == s.end, l.store.Commit(ctx, commit)
}

// retire keeps the last segment, since only it knows where the feed ends.
func (l *Log) retire(ctx context.Context, s segment) (retired bool, err error) {
	if last, err := l.last(ctx); err != nil || last.number == s.number {
		return false, err
	}
	if err := l.updateBuckets(ctx, s.number, true); err != nil {
		return false, err
	}
	commit, err := s.commit()
	if err != nil {
		return false, err
	}
	commit.Shared = []store.IndexChange{{Index: segmentsIndex, Remove: true}, {Index: expiredIndex, Score: s.number}}
	return true, l.store.Commit(ctx, commit)
}

// Purge deletes the oldest expired segment, and reports whether it did. It first asks
// whether any event up to the segment's last position is still needed.
func (l *Log) Purge(ctx context.Context, needed func(ctx context.Context, position int64) (bool, error)) (more bool, err error) {
	oldest, err := l.store.Page(ctx, store.Query{Index: expiredIndex, Limit: 1})
	if err != nil || len(oldest) == 0 {
		return false, err
	}
	if keep, err := needed(ctx, (oldest[0].Score+1)*segmentSize); err != nil || keep {
		return false, err
	}
	return store.Update(ctx, l.store, segmentKey(oldest[0].Score), func(store.Entity) (*store.Commit, bool, error) {
		return &store.Commit{Delete: true, Shared: []store.IndexChange{{Index: expiredIndex, Remove: true}}}, true, nil
	})
}
