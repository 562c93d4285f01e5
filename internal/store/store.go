// Package store is the one interface through which Tengen's services keep
// state. Its drivers, redisstore and boltstore, both pass the suite in
// storetest.
//
// The unit of atomicity is an entity: a versioned value together with its
// numbered logs, its own sorted indexes, and its entries in the shared indexes
// that list entities of a kind. Nothing spans two entities, which is what lets a
// driver spread them over a cluster. A change that must reach a second entity
// leaves a marker in a shared index for a worker to [Store.Lease].
package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

var (
	// ErrNotFound reports that no entity has the key.
	ErrNotFound = errors.New("store: entity not found")
	// ErrConflict reports that a commit changed nothing, because the entity is
	// no longer as it was read.
	ErrConflict = errors.New("store: entity changed since it was read")
	// ErrClosed reports a call to a store that was closed.
	ErrClosed = errors.New("store: closed")
	// ErrUnavailable reports that the store's server or disk could not be reached
	// or would not take the call. The same call may succeed later.
	ErrUnavailable = errors.New("store: unavailable")
	// ErrUnsafe is the [ErrUnavailable] of a store that is set up so that it could
	// lose a commit.
	ErrUnsafe = fmt.Errorf("%w, as it could lose data", ErrUnavailable)
	// ErrLost is the [ErrUnavailable] of a store that no longer has all that was
	// committed to it: it was emptied, or another or an older one took its place.
	ErrLost = fmt.Errorf("%w, as it has lost data", ErrUnavailable)
)

// Store keeps entities. It is safe for concurrent use. After any error from
// Commit other than [ErrConflict], the commit may or may not have been stored.
type Store interface {
	// Get reads an entity, or returns [ErrNotFound].
	Get(ctx context.Context, key Key) (Entity, error)

	// Commit stores all of c or none of it, durably, and then tells the
	// entity's watchers. The entity's new version is c.Version+c.Skip+1.
	Commit(ctx context.Context, c Commit) error

	// ReadLog returns up to limit entries of one of an entity's logs, starting
	// with number after+1. A log's first entry is number 1. A log that was
	// never written is empty.
	ReadLog(ctx context.Context, key Key, log string, after, limit int) ([][]byte, error)

	// Scores looks members up in one of an entity's own indexes. Those that are
	// not in it are left out of the answer.
	Scores(ctx context.Context, key Key, index string, members ...string) (map[string]int64, error)

	// Page returns a run of an index's entries, ordered by score and then by
	// member. Its cost follows the size of the page, not of the index.
	Page(ctx context.Context, q Query) ([]Entry, error)

	// Count returns how many entries a shared index has.
	Count(ctx context.Context, index string) (int, error)

	// Lease takes up to limit entries of a shared index whose scores, read as
	// Unix milliseconds, are at or before now. It moves each to until, so that
	// no other caller gets it before then, and returns them with their former
	// scores. A commit that sets or removes the entry ends the lease.
	Lease(ctx context.Context, index string, now, until time.Time, limit int) ([]Entry, error)

	// Watch tells of an entity's commits until ctx ends, and then closes the
	// channel. The entity need not exist. Every commit that starts after Watch
	// returns is followed by a Change, but changes that a slow reader has not
	// taken, or that fall in a reconnection, are merged into one without a
	// notice. A watcher never delays a commit.
	Watch(ctx context.Context, key Key) (<-chan Change, error)

	// Dump yields commits that would give an empty store the same contents,
	// versions aside, in an order that depends on those contents alone. It stops
	// at yield's first error, and returns it. A store that changes meanwhile may
	// be dumped partly as it was and partly as it became.
	Dump(ctx context.Context, yield func(Commit) error) error

	// Ping reports whether all of the store can be reached, and has room for a
	// commit as far as the driver can tell.
	Ping(ctx context.Context) error

	// Close releases the store and closes the channels of its watchers.
	Close() error
}

// Exporter is a store that can give one entity whole.
type Exporter interface {
	// Export returns an entity with its logs and own indexes, as one commit left
	// them, or [ErrNotFound]. The commit's Version is the entity's.
	Export(ctx context.Context, key Key) (Commit, error)
}

// Shrinker is a store that keeps the room of what was deleted until it is asked.
type Shrinker interface {
	// Shrink gives that room back to the system, if there is much of it. The store
	// stays in use meanwhile.
	Shrink(ctx context.Context) error
}

// Snapshotter is a store that can be copied while it is in use.
type Snapshotter interface {
	// Snapshot fixes the contents as they are at one moment during the call. It
	// may wait until an earlier snapshot is closed.
	Snapshot(ctx context.Context) (Snapshot, error)
}

// Snapshot is what a crash at one moment would have left of a store, except that
// it may show leases that were taken later.
type Snapshot interface {
	// Dump yields commits that would give an empty store these contents. An entity
	// comes before its entries in shared indexes. It may be called once.
	Dump(ctx context.Context, yield func(Commit) error) error
	// Close releases the snapshot.
	Close() error
}

// MaxName is the most bytes that a commit accepts in a kind, an ID, a member,
// or the name of a log or an index. Any bytes may appear in them.
const MaxName = 1024

// Key names an entity.
type Key struct {
	// Kind is a short lower-case word, such as "match".
	Kind string
	// ID is any text that is not empty.
	ID string
}

// Entity is a value as one commit left it.
type Entity struct {
	// Version counts the entity's commits, from 1.
	Version int64
	Value   []byte
}

// Commit is one atomic change to an entity.
type Commit struct {
	Key Key
	// Version is the version that was read, or 0 to create the entity.
	Version int64
	// Skip is added to the new version. With it, an entity that was deleted can be
	// made again without reusing its versions.
	Skip int64
	// ExpectedValue, unless it is empty, is the value that was read. A version alone can
	// come twice, in a store that lost its last commits; that matters to a caller
	// who has kept the entity for a while.
	ExpectedValue []byte
	// FailIfMember, if it names an index, makes the commit a conflict when that own
	// index has the member.
	FailIfMember IndexMember
	// Value replaces the entity's value.
	Value []byte
	// Delete removes the entity with its logs and own indexes instead, so its
	// version is 0 again. Its entries in shared indexes go only if Shared
	// removes them. Deleting at version 0 changes just those entries.
	Delete bool
	// DropLogs and DropIndexes empty those of the entity's logs and own indexes,
	// before anything is added to them.
	DropLogs, DropIndexes []string
	// Appends adds entries to the entity's logs.
	Appends []Append
	// Own changes the indexes that belong to this entity, in order.
	Own []IndexChange
	// Shared changes this entity's entries in shared indexes. There the member
	// is always Key.ID, and IndexChange.Member is ignored.
	Shared []IndexChange
	// MakesRoom marks a small commit that must come before a deletion. A store that
	// is out of memory takes it, as it takes deletions and leases.
	MakesRoom bool
	// Notice is handed to watchers and not stored. A driver withholds it if they
	// would hear it before the change is as safe as Commit promises.
	Notice []byte
	// Decoded, if set, is what Notice encodes. The embedded store hands it to watchers
	// too, so nobody may change it after the commit.
	Decoded any
}

// IndexMember names a member of one of an entity's own indexes.
type IndexMember struct{ Index, Member string }

// SharedEntry returns the commit that sets an entry of a shared index, and
// touches no entity.
func SharedEntry(index string, e Entry) Commit {
	// No entity has this kind, and a shared index knows only the ID.
	return Commit{Key: Key{Kind: "-", ID: e.Member}, Delete: true, Shared: []IndexChange{{Index: index, Score: e.Score}}}
}

// DueSoon is how far ahead an entry may be due and still reach the watchers of its index.
const DueSoon = 3 * time.Second

// IndexKey returns a key that has no entity, and may be given to [Store.Watch]. Its
// watchers hear after a commit that makes an entry of the shared index due within
// [DueSoon]. That is only a hint to [Store.Lease], and a crash may lose it.
func IndexKey(index string) Key { return Key{Kind: "-index", ID: index} }

// Append adds entries to the end of a log.
type Append struct {
	Log     string
	Entries [][]byte
}

// MaxScore bounds the magnitude of a score: Redis keeps scores as float64.
const MaxScore = 1<<53 - 1

// IndexChange sets or removes one member of a sorted index.
type IndexChange struct {
	Index  string
	Member string
	Score  int64
	Remove bool
}

// Entry is one member of a sorted index.
type Entry struct {
	Member string
	Score  int64
}

// Query selects a page of an index.
type Query struct {
	// Owner is the entity whose own index is read. The zero Key reads the
	// shared index of that name.
	Owner Key
	Index string
	// After is the entry that the page follows, which need not be in the index
	// any more. Nil starts at the beginning.
	After *Entry
	// Descending reverses the order.
	Descending bool
	Limit      int
}

// Change tells a watcher that an entity may have changed.
type Change struct {
	// Notice is the commit's notice. When it is nil, any number of commits may
	// have been missed, and the watcher must read the entity to know. Watchers
	// share the bytes, and must not change them.
	Notice []byte
	// Decoded may be set beside Notice, to what the commit gave.
	Decoded any
}
