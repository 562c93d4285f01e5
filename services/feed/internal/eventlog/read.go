package eventlog

import (
	"cmp"
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

// ErrExpired reports a place from which the feed cannot go on without a gap.
var ErrExpired = errors.New("the feed no longer has the events after this place")

// Entry is an event, with its cursor set, and the place just after it.
type Entry struct {
	Place   Place
	Event   *feedv1.FeedEvent
	addTime int64
}

// Read returns up to limit events after a place. A limit of 0 only checks the place.
func (l *Log) Read(ctx context.Context, after Place, limit int) ([]Entry, error) {
	entries, err := l.readSegment(ctx, after, limit)
	for some := entries; err == nil && len(some) > 0 && len(entries) < limit; {
		if after = some[len(some)-1].Place; after.Position%segmentSize != 0 {
			break
		}
		some, err = l.readSegment(ctx, after, limit-len(entries))
		entries = append(entries, some...)
	}
	return entries, err
}

func (l *Log) readSegment(ctx context.Context, after Place, limit int) ([]Entry, error) {
	s, err := l.segmentAt(ctx, after)
	switch {
	case err != nil || after == s.end:
		return nil, err
	case after == s.start:
		return l.entries(ctx, after.Position, limit)
	case after.Position <= s.start.Position || after.Position >= s.end.Position:
		return nil, ErrExpired
	}
	// The event before the place shows whether the place is one of this feed's.
	entries, err := l.entries(ctx, after.Position-1, limit+1)
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 || entries[0].Place != after {
		return nil, ErrExpired
	}
	return entries[1:], nil
}

// segmentAt returns the segment of the event after a place, or the last segment
// if that one is not begun.
func (l *Log) segmentAt(ctx context.Context, place Place) (segment, error) {
	number := place.Position / segmentSize
	s, err := l.segment(ctx, number)
	if !errors.Is(err, store.ErrNotFound) {
		return s, err
	}
	if s, err = l.last(ctx); err != nil || s.number <= number {
		return s, err
	}
	// It is deleted, unless it was begun and filled since the first read.
	if s, err = l.segment(ctx, number); errors.Is(err, store.ErrNotFound) {
		err = ErrExpired
	}
	return s, err
}

// entries reads what follows a position, as far as the end of its segment.
func (l *Log) entries(ctx context.Context, position int64, limit int) ([]Entry, error) {
	values, err := l.store.ReadLog(ctx, segmentKey(position/segmentSize), entriesLog, int(position%segmentSize), limit)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(values))
	for i, value := range values {
		var entry stored.Entry
		if err := store.Unmarshal(value, &entry); err != nil {
			return nil, err
		}
		entries[i] = Entry{PlaceOf(entry.GetPlace()), entry.GetEvent(), entry.GetAddTime()}
		entries[i].Event.Cursor = entries[i].Place.Cursor()
		if err := l.addNames(ctx, entries[i].Event); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

// addNames gives an event the present names and external ids of its accounts.
func (l *Log) addNames(ctx context.Context, event *feedv1.FeedEvent) error {
	labels, err := l.names.Of(ctx, append(account.Mentioned(event), event.GetAccountId())...)
	if err != nil {
		return err
	}
	event.ExternalIds = map[string]string{}
	for id, label := range labels {
		if label.ExternalID != "" {
			event.ExternalIds[id] = label.ExternalID
		}
	}
	return l.names.Fill(ctx, event)
}

// ReadStored returns up to limit events after a place, expired or not, and the place
// after them. Where their segment is deleted it returns none, and that segment's end.
func (l *Log) ReadStored(ctx context.Context, after Place, limit int) (entries []Entry, next Place, err error) {
	last, err := l.last(ctx)
	if err != nil || after.Position >= last.end.Position {
		return nil, after, err
	}
	if entries, err = l.entries(ctx, after.Position, limit); len(entries) == 0 {
		return nil, Place{Position: (after.Position/segmentSize + 1) * segmentSize}, err
	}
	return entries, entries[len(entries)-1].Place, nil
}

// At returns the event just before a position, or [ErrExpired] if it is deleted.
func (l *Log) At(ctx context.Context, position int64) (Entry, error) {
	entries, err := l.entries(ctx, position-1, 1)
	if err != nil {
		return Entry{}, err
	}
	if len(entries) == 0 {
		return Entry{}, ErrExpired
	}
	return entries[0], nil
}

// followBatch bounds what a follower that does not read makes the server hold.
const followBatch = 100

// Follow sends every event after a place, until ctx ends or send fails.
func (l *Log) Follow(ctx context.Context, after Place, send func(*feedv1.FeedEvent) error) (err error) {
	for err == nil {
		after, err = l.followSegment(ctx, after, send)
	}
	return err
}

// followSegment follows the feed until it has left the segment of a place.
func (l *Log) followSegment(ctx context.Context, after Place, send func(*feedv1.FeedEvent) error) (Place, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	number := after.Position / segmentSize
	changes, err := l.store.Watch(ctx, segmentKey(number))
	if err != nil {
		return after, err
	}
	for {
		entries, err := l.readSegment(ctx, after, followBatch)
		if err != nil {
			return after, err
		}
		for _, entry := range entries {
			if err := send(entry.Event); err != nil {
				return after, err
			}
			after = entry.Place
		}
		if after.Position/segmentSize != number {
			return after, nil
		}
		if len(entries) < followBatch && !awaitChange(changes) {
			return after, cmp.Or(ctx.Err(), store.ErrClosed)
		}
	}
}

// awaitChange takes all the changes that have come, since one read covers them.
func awaitChange(changes <-chan store.Change) bool {
	_, open := <-changes
	for range len(changes) {
		<-changes
	}
	return open
}
