package eventlog

import (
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

const writeTimeout = 10 * time.Second

type appendCall struct {
	events []*feedv1.FeedEvent
	done   chan error
}

// Append adds the events whose ids the feed lacks, in order. Calls that arrive
// during one write share the next.
func (l *Log) Append(ctx context.Context, events []*feedv1.FeedEvent) error {
	call := &appendCall{events, make(chan error, 1)}
	l.mu.Lock()
	l.waiting = append(l.waiting, call)
	l.mu.Unlock()
	select {
	case err := <-call.done:
		return err
	case l.writing <- struct{}{}:
		l.writeWaiting(ctx)
		return <-call.done
	}
}

func (l *Log) writeWaiting(ctx context.Context) {
	defer func() { <-l.writing }()
	l.mu.Lock()
	calls := l.waiting
	l.waiting = nil
	l.mu.Unlock()
	var events []*feedv1.FeedEvent
	for _, call := range calls {
		events = append(events, call.events...)
	}
	// The write is for the other callers too, so it outlasts this one's patience.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	err := worker.Recover(func() error { return l.write(ctx, events) })
	for _, call := range calls {
		call.done <- err
	}
}

func (l *Log) write(ctx context.Context, events []*feedv1.FeedEvent) error {
	for len(events) > 0 {
		s, err := l.writable(ctx)
		if err != nil {
			return err
		}
		some := events[:min(len(events), s.room())]
		// After a conflict another replica has written, so all of them get on.
		if err := l.add(ctx, s, some); err == nil {
			events = events[len(some):]
		} else if !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
	return nil
}

// writable returns the segment that takes the next event. The ids of all the
// segments before it are in the buckets.
func (l *Log) writable(ctx context.Context) (segment, error) {
	s, err := l.last(ctx)
	if err != nil || s.room() > 0 {
		return s, err
	}
	return segment{number: s.number + 1, start: s.end, end: s.end}, l.updateBuckets(ctx, s.number, false)
}

func (l *Log) add(ctx context.Context, s segment, events []*feedv1.FeedEvent) error {
	ids := make([]string, len(events))
	for i, event := range events {
		ids[i] = event.GetId()
	}
	known, err := l.positions(ctx, s.number, ids)
	if err != nil {
		return err
	}
	var entries [][]byte
	var added []store.IndexChange
	for _, event := range events {
		if _, repeat := known[event.GetId()]; repeat {
			continue
		}
		s.end = s.end.next(event.GetId())
		known[event.GetId()] = s.end.Position
		entry, err := store.Marshal(&stored.Entry{Place: s.end.Stored(), AddTime: time.Now().UnixMilli(), Event: event})
		if err != nil {
			return err
		}
		entries = append(entries, entry)
		added = append(added, store.IndexChange{Index: idsIndex, Member: event.GetId(), Score: s.end.Position})
	}
	commit, err := s.commit()
	if err != nil || len(entries) == 0 {
		return err
	}
	commit.Appends, commit.Own = []store.Append{{Log: entriesLog, Entries: entries}}, added
	if s.version == 0 {
		commit.Shared = []store.IndexChange{{Index: segmentsIndex, Score: s.number}}
	}
	if err = l.store.Commit(ctx, commit); err == nil {
		metrics.FeedEvents.Add(float64(len(entries)))
	}
	return err
}
