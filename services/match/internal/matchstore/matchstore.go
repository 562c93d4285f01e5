// Package matchstore lays matches out in the store: one entity a match, with its
// logs, the requests and positions it remembers, and its places in the lists.
package matchstore

import (
	"context"
	"errors"
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/broadcast"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/wakeup"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// A match's own indexes.
const (
	requestIndex  = "requests"
	positionIndex = "positions"
)

// The shared indexes of all matches that are under way, and of those that are
// over, by when they finished.
const (
	underWayIndex = "match-under-way"
	finishedIndex = "match-finished"
)

// Matches reads and writes matches. It is safe for concurrent use.
type Matches struct {
	Store         store.Store
	subscriptions broadcast.Hub[string, *Update]
}

// Key returns the key of a match's entity.
func Key(id string) store.Key { return store.Key{Kind: "match", ID: id} }

// Decode returns the match in an entity, or nil for the zero Entity.
func Decode(entity store.Entity) (*stored.Match, error) {
	var m *stored.Match
	if entity.Version == 0 {
		return m, nil
	}
	m = &stored.Match{}
	return m, store.Unmarshal(entity.Value, m)
}

// Get returns a match, or nil if there is none.
func (r *Matches) Get(ctx context.Context, id string) (*stored.Match, error) {
	entity, err := r.Store.Get(ctx, Key(id))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	return Decode(entity)
}

// CountLive returns how many matches are being played or counted.
func (r *Matches) CountLive(ctx context.Context) (int, error) {
	return r.Store.Count(ctx, underWayIndex)
}

// AnyLive reports whether a match is being played or counted.
func (r *Matches) AnyLive(ctx context.Context) (bool, error) {
	first, err := r.Store.Page(ctx, store.Query{Index: underWayIndex, Limit: 1})
	return len(first) > 0, err
}

// IndexState is where a match is in the shared indexes.
type IndexState struct {
	list                      string
	wakes, underWay, finished bool
	unreported                int32
}

// IndexStateOf returns that of a match, to be taken before it is changed.
func IndexStateOf(g *game.Game) IndexState {
	_, wakes := g.NextWake()
	return IndexState{list: listOf(g.Match), wakes: wakes, underWay: g.UnderWay(), finished: g.Phase == game.Finished, unreported: g.UnreportedSeq}
}

// Woken notes that the match has a wake-up, even if nothing in it calls for one.
func (s *IndexState) Woken() { s.wakes = true }

// Commit returns the commit that stores a change to an entity of that version.
func Commit(ctx context.Context, g *game.Game, version int64, before IndexState, request *receipt.Receipt) (*store.Commit, error) {
	commit := &store.Commit{Key: Key(g.Id), Version: version, Shared: sharedChanges(g, before)}
	var err error
	if commit.Value, err = store.Marshal(g.Match); err != nil {
		return nil, err
	}
	rewriteInto(commit, g.Rewritten)
	if err := appendInto(commit, g); err != nil {
		return nil, err
	}
	told := notice(ctx, g)
	commit.Decoded = told
	if commit.Notice, err = proto.Marshal(told); err != nil {
		return nil, fmt.Errorf("encode a notice: %w", err)
	}
	if g.Archive != nil {
		packInto(commit, g.Archive)
	}
	if request != nil {
		commit.Own = append(commit.Own, store.IndexChange{Index: requestIndex, Member: string(request.GetKey()), Score: int64(request.GetFingerprint())})
	}
	for _, key := range g.Unseen {
		commit.Own = append(commit.Own, store.IndexChange{Index: positionIndex, Member: key, Remove: true})
	}
	for _, key := range g.Seen {
		commit.Own = append(commit.Own, store.IndexChange{Index: positionIndex, Member: key})
	}
	return commit, nil
}

func sharedChanges(g *game.Game, before IndexState) []store.IndexChange {
	var changes []store.IndexChange
	// The wake-up is written even when it is the same, to end the clock's lease.
	if wake, wakes := g.NextWake(); wakes || before.wakes {
		changes = append(changes, store.IndexChange{Index: wakeup.Index, Score: wake.UnixMilli(), Remove: !wakes})
	}
	if g.UnreportedSeq != before.unreported {
		changes = append(changes, store.IndexChange{Index: wakeup.Unreported, Remove: g.UnreportedSeq == 0})
	}
	if g.UnderWay() != before.underWay {
		changes = append(changes, store.IndexChange{Index: underWayIndex, Remove: before.underWay})
	}
	if g.Phase == game.Finished && !before.finished {
		changes = append(changes, store.IndexChange{Index: finishedIndex, Score: g.CreateTime + g.FinishTime})
	}
	for _, e := range g.Added[game.SpectatorLog] {
		if chat := e.GetChat(); chat != nil {
			changes = append(changes, store.IndexChange{Index: spectatedIndex(chat.GetSenderId())})
		}
	}
	if list := listOf(g.Match); list != before.list {
		if before.list != "" {
			changes = append(changes, store.IndexChange{Index: before.list, Remove: true})
		}
		if list != "" {
			changes = append(changes, store.IndexChange{Index: list, Score: listScore(g.Match)})
		}
	}
	return changes
}

// Seen returns which of the superko rule's keys a match remembers.
func (r *Matches) Seen(ctx context.Context, id string, keys ...string) (map[string]int64, error) {
	return r.Store.Scores(ctx, Key(id), positionIndex, keys...)
}

const reportLease = 5 * time.Second

// LeaseUnreported returns matches whose effects the lobby has yet to acknowledge.
func (r *Matches) LeaseUnreported(ctx context.Context, now time.Time, limit int) ([]*stored.Match, error) {
	entries, err := r.Store.Lease(ctx, wakeup.Unreported, now, now.Add(reportLease), limit)
	if err != nil {
		return nil, err
	}
	return r.GetMany(ctx, members(entries))
}

// DropWakeup removes a wake-up that outlived its match.
func (r *Matches) DropWakeup(ctx context.Context, id string) error {
	err := r.Store.Commit(ctx, store.Commit{Key: Key(id), Delete: true, Shared: []store.IndexChange{{Index: wakeup.Index, Remove: true}}})
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}
