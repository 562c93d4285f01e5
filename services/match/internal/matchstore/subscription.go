package matchstore

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/broadcast"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Subscription is one watcher's place in the changes to a match.
type Subscription struct{ reader *broadcast.Reader[*Update] }

// Follow returns a subscription to every change to a match from now until ctx ends. A
// replica hears and decodes each change once, for all its subscriptions, which
// BenchmarkFollow shows to pay from two watchers on.
func (r *Matches) Follow(ctx context.Context, id string) (Subscription, error) {
	reader, err := r.subscriptions.Join(ctx, id, func(ctx context.Context, ready func(), publish func(*Update)) error {
		changes, err := r.Store.Watch(ctx, Key(id))
		if err != nil {
			return err
		}
		ready()
		for change := range changes {
			update, err := r.decodeNotice(ctx, id, change)
			if err != nil {
				return err
			}
			publish(update)
		}
		return cmp.Or(ctx.Err(), store.ErrClosed)
	})
	return Subscription{reader}, err
}

func (r *Matches) decodeNotice(ctx context.Context, id string, change store.Change) (*Update, error) {
	if notice, ok := change.Decoded.(*stored.Notice); ok {
		return &Update{Notice: notice}, nil
	}
	notice := &stored.Notice{}
	if change.Notice != nil && proto.Unmarshal(change.Notice, notice) == nil {
		return &Update{Notice: notice}, nil
	}
	m, err := r.Get(ctx, id)
	return UpdateOf(m), err
}

// Next waits for an update that is no older than the match as the caller knows it.
// Any number of changes may have been merged into it. If the match has been
// deleted, the update has none.
func (s Subscription) Next(ctx context.Context, known *stored.Match) (*Update, error) {
	for {
		update, err := s.reader.Next(ctx)
		if err != nil || update.GetMatch() == nil || update.GetMatch().GetSeq() >= known.GetSeq() {
			return update, err
		}
	}
}
