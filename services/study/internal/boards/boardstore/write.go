package boardstore

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// The log starts afresh once it has so many changes, or so many bytes.
const longestLog, largestLog = 1000, 512 << 10

// newStamp is never 0, which stands for a stamp that is not known.
func newStamp() uint64 { return rand.Uint64() | 1 }

// Create stores a new board. If its id is taken, it returns the board that has it.
func (s *Boards) Create(ctx context.Context, b *board.Board) (*board.Board, error) {
	head, now := b.Head, time.Now().UnixMilli()
	head.Seq, head.LogBase, head.Stamp, head.CreateMs, head.UpdateMs, head.NodeCount = 1, 1, newStamp(), now, now, int32(len(b.Nodes))
	var w encoder
	commit := store.Commit{Key: Key(head.GetId()), Value: w.encode(head), Shared: indexChanges(nil, b)}
	if commit.Appends = []store.Append{w.entry(checkpointLog, b.Checkpoint())}; w.err != nil {
		return nil, w.err
	}
	// It is not cached, since its text may keep the whole of a file alive.
	if err := s.store.Commit(ctx, commit); !errors.Is(err, store.ErrConflict) {
		return b, err
	}
	return s.Read(ctx, head.GetId())
}

// Update stores the edit that decide makes of a board, and returns the board after it. If
// another replica came between, it starts over, so decide must change nothing itself.
func (s *Boards) Update(ctx context.Context, id string, decide func(*board.Board) (*board.Edit, error)) (*board.Board, error) {
	return s.write(ctx, id, func(b *board.Board) (*store.Commit, *board.Board, error) {
		e, err := decide(b)
		if err != nil || e == nil {
			return nil, b, err
		}
		return commitOf(b, e)
	})
}

// Delete deletes a board, unless check refuses that.
func (s *Boards) Delete(ctx context.Context, id string, check func(*board.Board) error) error {
	_, err := s.write(ctx, id, func(b *board.Board) (*store.Commit, *board.Board, error) {
		return &store.Commit{Delete: true, Shared: indexChanges(b, nil)}, nil, check(b)
	})
	return err
}

// write makes one commit. A replica's writers of one board take turns, so only those of
// different replicas ever conflict.
func (s *Boards) write(ctx context.Context, id string, decide func(*board.Board) (*store.Commit, *board.Board, error)) (*board.Board, error) {
	done, err := s.turns.take(ctx, id)
	if err != nil {
		return nil, err
	}
	defer done()
	for backoff := new(store.Backoff); ; {
		entity, before, err := s.load(ctx, id)
		if err != nil {
			return nil, err
		}
		commit, after, err := decide(before)
		if err != nil || commit == nil {
			return after, err
		}
		commit.Key, commit.Version, commit.ExpectedValue = Key(id), entity.Version, entity.Value
		switch err := s.store.Commit(ctx, *commit); {
		case err == nil && after == nil:
			s.cache.remove(id)
			return nil, nil
		case err == nil:
			s.cache.put(after)
			return after, nil
		case !errors.Is(err, store.ErrConflict):
			return nil, err
		}
		if err := backoff.Wait(ctx); err != nil {
			return nil, err
		}
	}
}

func commitOf(before *board.Board, e *board.Edit) (*store.Commit, *board.Board, error) {
	head, change := e.Head, e.Change
	change.Seq, change.Follows, change.Stamp = head.GetSeq()+1, head.GetStamp(), newStamp()
	after := before.Apply(head, change)
	if err := after.CheckSize(before.Bytes()); err != nil {
		return nil, nil, err
	}
	head.Seq, head.Stamp, head.NodeCount = change.Seq, change.Stamp, int32(len(after.Nodes))
	if change.GetNodes() != nil || change.GetDeleted() != "" || change.GetPromoted() != "" {
		head.UpdateMs = time.Now().UnixMilli()
	}
	var w encoder
	commit := &store.Commit{}
	if e.Scrub || head.Seq-head.LogBase > longestLog || head.LogBytes > largestLog {
		// The new log has this change too, for those who are up to date but for it.
		head.LogBase, head.LogBytes = head.Seq-1, 0
		change.Forgotten = after.Traceless()
		after = before.Apply(head, change)
		commit.DropLogs, commit.Appends = []string{checkpointLog, changeLog}, []store.Append{w.entry(checkpointLog, after.Checkpoint())}
	}
	head.LogBytes += int32(proto.Size(change))
	if len(change.GetPeople())+len(change.GetForgotten()) > 0 {
		commit.Shared = indexChanges(before, after)
	}
	notice := &stored.BoardNotice{Head: head, Change: change}
	commit.Value, commit.Notice, commit.Decoded = w.encode(head), w.encode(notice), notice
	commit.Appends = append(commit.Appends, w.entry(changeLog, change))
	return commit, after, w.err
}

// NoticeOf returns what a commit told its watchers, or nil if they must read the board.
func NoticeOf(c store.Change) *stored.BoardNotice {
	if notice, ok := c.Decoded.(*stored.BoardNotice); ok {
		return notice
	}
	notice := &stored.BoardNotice{}
	if store.Unmarshal(c.Notice, notice) != nil {
		return nil
	}
	return notice
}

// encoder encodes the parts of a commit, and keeps any error.
type encoder struct{ err error }

func (w *encoder) encode(m proto.Message) []byte {
	data, err := store.Marshal(m)
	w.err = errors.Join(w.err, err)
	return data
}

func (w *encoder) entry(log string, m proto.Message) store.Append {
	return store.Append{Log: log, Entries: [][]byte{w.encode(m)}}
}
