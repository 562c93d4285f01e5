// Package boardstore keeps each shared board as one entity: a small head, a checkpoint of
// its nodes and people, and a log of the changes since. So an edit writes only itself and
// the head, however large the board is. Now and then one writes a new checkpoint instead,
// and starts the log afresh.
//
// The head is read for every call. The rest is cached, and brought up to date from the log.
package boardstore

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

const checkpointLog, changeLog = "checkpoint", "changes"

// Key names a board in the store.
func Key(id string) store.Key { return store.Key{Kind: "board", ID: id} }

// Boards reads and writes boards. It is safe for concurrent use.
type Boards struct {
	store store.Store
	cache *cache
	turns turns
}

// New returns the boards of a store.
func New(s store.Store) *Boards { return &Boards{store: s, cache: newCache()} }

// Head returns a board's head, or [board.ErrNotFound].
func (s *Boards) Head(ctx context.Context, id string) (*stored.BoardHead, error) {
	_, head, err := s.head(ctx, id)
	return head, err
}

func (s *Boards) head(ctx context.Context, id string) (store.Entity, *stored.BoardHead, error) {
	entity, err := s.store.Get(ctx, Key(id))
	if errors.Is(err, store.ErrNotFound) {
		s.cache.remove(id)
		err = board.ErrNotFound
	}
	if err != nil {
		return entity, nil, err
	}
	head := &stored.BoardHead{}
	return entity, head, store.Unmarshal(entity.Value, head)
}

// Read returns a board as it now is, or [board.ErrNotFound].
func (s *Boards) Read(ctx context.Context, id string) (*board.Board, error) {
	head, err := s.Head(ctx, id)
	if err != nil {
		return nil, err
	}
	if known := s.cache.get(id); known != nil && known.Head.GetStamp() == head.GetStamp() {
		return known, nil
	}
	// Of a crowd that arrives together, only the first has to read it all.
	done, err := s.turns.take(ctx, id)
	if err != nil {
		return nil, err
	}
	defer done()
	_, b, err := s.load(ctx, id)
	return b, err
}

// load is for a caller who has the board's turn.
func (s *Boards) load(ctx context.Context, id string) (store.Entity, *board.Board, error) {
	for failed := uint64(0); ; {
		entity, head, err := s.head(ctx, id)
		if err != nil {
			return entity, nil, err
		}
		b, err := s.assemble(ctx, head)
		switch {
		case err != nil:
			return entity, nil, err
		case b != nil:
			s.cache.put(b)
			return entity, b, nil
		case head.GetStamp() == failed:
			return entity, nil, fmt.Errorf("the logs of board %q do not lead to its change %d", id, head.GetSeq())
		}
		failed = head.GetStamp()
	}
}

// assemble returns the board of a head, or nil if its logs have been replaced since that was read.
func (s *Boards) assemble(ctx context.Context, head *stored.BoardHead) (*board.Board, error) {
	if known := s.cache.get(head.GetId()); known != nil {
		if known.Head.GetStamp() == head.GetStamp() {
			return known, nil
		}
		changes, kept, err := s.changes(ctx, head, Place{known.Head.GetSeq(), known.Head.GetStamp()})
		if err != nil || kept {
			return known.Apply(head, changes...), err
		}
	}
	checkpoints, err := readLog[stored.Checkpoint](ctx, s.store, head.GetId(), checkpointLog, 0, 1)
	if err != nil || len(checkpoints) == 0 {
		return nil, err
	}
	c := checkpoints[0]
	changes, kept, err := s.changes(ctx, head, Place{c.GetSeq(), c.GetStamp()})
	if err != nil || !kept {
		return nil, err
	}
	return board.FromCheckpoint(head, c).Apply(head, changes...), nil
}

// Place is how far someone has followed a board. Stamp is 0 if they know only the number.
type Place struct {
	Seq   int32
	Stamp uint64
}

// PlaceOf returns the place of someone who is up to date with a board.
func PlaceOf(b *board.Board) Place { return Place{b.Head.GetSeq(), b.Head.GetStamp()} }

// Since returns the changes that lead from a place to a board, fit to be shown to its
// viewers, and whether the log still has them.
func (s *Boards) Since(ctx context.Context, b *board.Board, from Place) (_ []*stored.Change, kept bool, _ error) {
	changes, kept, err := s.changes(ctx, b.Head, from)
	if len(changes) > 0 {
		b.Redact(changes)
	}
	return changes, kept, err
}

func (s *Boards) changes(ctx context.Context, head *stored.BoardHead, from Place) (_ []*stored.Change, kept bool, _ error) {
	follows := func(stamp uint64) bool { return from.Stamp == 0 || from.Stamp == stamp }
	count := int(head.GetSeq() - from.Seq)
	if count <= 0 || from.Seq < head.GetLogBase() {
		return nil, count == 0 && follows(head.GetStamp()), nil
	}
	changes, err := readLog[stored.Change](ctx, s.store, head.GetId(), changeLog, int(from.Seq-head.GetLogBase()), count)
	if err != nil || len(changes) < count || !follows(changes[0].GetFollows()) || changes[count-1].GetStamp() != head.GetStamp() {
		return nil, false, err
	}
	return changes, true, nil
}

func readLog[M any, P interface {
	*M
	proto.Message
}](ctx context.Context, s store.Store, id, log string, after, limit int) ([]P, error) {
	entries, err := s.ReadLog(ctx, Key(id), log, after, limit)
	messages := make([]P, len(entries))
	for i := 0; i < len(entries) && err == nil; i++ {
		messages[i] = new(M)
		err = store.Unmarshal(entries[i], messages[i])
	}
	return messages, err
}
