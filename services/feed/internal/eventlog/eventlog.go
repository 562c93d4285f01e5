// Package eventlog keeps the feed: one sequence of events, in which each id
// stands once.
//
// The sequence is cut into segments of a fixed size. Each is an entity, so none
// grows without bound and Redis Cluster can spread them. Only the last is added
// to, and its version puts the writers of all replicas in one order.
package eventlog

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

// Stored data depends on these.
const (
	segmentSize = 1000
	segmentKind = "feed"
	// segmentsIndex is the shared index of the segments, by number.
	segmentsIndex = "feed-segments"
	// expiredIndex takes its place for a segment whose events have all expired.
	expiredIndex = "feed-expired"
	entriesLog   = "entries"
)

// Log is the feed in a store. It is safe for concurrent use.
type Log struct {
	names *account.Names
	store store.Store
	// lastSeen is the number of the last segment when this replica last looked.
	lastSeen atomic.Int64

	// writing is held by the caller who writes for all those waiting.
	writing chan struct{}
	mu      sync.Mutex
	waiting []*appendCall
}

// New returns the feed that a store holds.
func New(s store.Store, names *account.Names) *Log {
	return &Log{store: s, names: names, writing: make(chan struct{}, 1)}
}

// segment is an entity as it was read. One that is not stored yet has version 0.
type segment struct {
	number, version int64
	start, end      Place
}

func segmentKey(number int64) store.Key {
	return store.Key{Kind: segmentKind, ID: strconv.FormatInt(number, 10)}
}

// room returns how many more events the segment takes.
func (s segment) room() int { return int((s.number+1)*segmentSize - s.end.Position) }

// commit returns the commit that stores the segment's value.
func (s segment) commit() (store.Commit, error) {
	value, err := store.Marshal(&stored.Segment{Start: s.start.Stored(), End: s.end.Stored()})
	return store.Commit{Key: segmentKey(s.number), Version: s.version, Value: value}, err
}

func (l *Log) segment(ctx context.Context, number int64) (segment, error) {
	entity, err := l.store.Get(ctx, segmentKey(number))
	if err != nil {
		return segment{}, err
	}
	var value stored.Segment
	err = store.Unmarshal(entity.Value, &value)
	return segment{number, entity.Version, PlaceOf(value.GetStart()), PlaceOf(value.GetEnd())}, err
}

// outermost returns the first or the last segment. In an empty feed that is the
// zero segment.
func (l *Log) outermost(ctx context.Context, last bool) (segment, error) {
	// The first segment may be deleted between the two reads, but hardly twice.
	for tries := 1; ; tries++ {
		found, err := l.store.Page(ctx, store.Query{Index: segmentsIndex, Descending: last, Limit: 1})
		if err != nil || len(found) == 0 {
			return segment{}, err
		}
		if s, err := l.segment(ctx, found[0].Score); !errors.Is(err, store.ErrNotFound) || tries == 3 {
			return s, err
		}
	}
}

// last returns the last segment. A segment with room is the last, which nearly
// always spares the read of the shared index.
func (l *Log) last(ctx context.Context) (segment, error) {
	s, err := l.segment(ctx, l.lastSeen.Load())
	if errors.Is(err, store.ErrNotFound) || err == nil && s.room() == 0 {
		s, err = l.outermost(ctx, true)
		l.lastSeen.Store(s.number)
	}
	return s, err
}

// Start returns the place before the oldest event kept.
func (l *Log) Start(ctx context.Context) (Place, error) {
	s, err := l.outermost(ctx, false)
	return s.start, err
}

// End returns the place after the newest event.
func (l *Log) End(ctx context.Context) (Place, error) {
	s, err := l.last(ctx)
	return s.end, err
}
