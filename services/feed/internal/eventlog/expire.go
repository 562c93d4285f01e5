package eventlog

import (
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/pkg/store"
)

// Expire takes a step toward forgetting the events added before a time, and
// reports whether there may be more to do. An event can no longer be read from
// then on, and leaves the store with the rest of its segment.
func (l *Log) Expire(ctx context.Context, before time.Time) (more bool, err error) {
	s, err := l.outermost(ctx, false)
	switch {
	case err != nil:
		return false, err
	case s.start != s.end:
		more, err = l.advanceStart(ctx, s, before)
	case s.room() == 0:
		more, err = l.deleteSegment(ctx, s)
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

// deleteSegment keeps the last segment, since only it knows where the feed ends.
func (l *Log) deleteSegment(ctx context.Context, s segment) (deleted bool, err error) {
	if last, err := l.last(ctx); err != nil || last.number == s.number {
		return false, err
	}
	if err := l.updateBuckets(ctx, s.number, true); err != nil {
		return false, err
	}
	return true, l.store.Commit(ctx, store.Commit{
		Key: segmentKey(s.number), Version: s.version, Delete: true,
		Shared: []store.IndexChange{{Index: segmentsIndex, Remove: true}},
	})
}
