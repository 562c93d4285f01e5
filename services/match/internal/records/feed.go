package records

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/broadcast"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Feed is one watcher's place in the changes to a match.
type Feed struct{ reader *broadcast.Reader[*News] }

// Follow returns a feed of every change to a match from now until ctx ends. A
// replica hears and decodes each change once, for all its feeds.
func (r *Records) Follow(ctx context.Context, id string) (Feed, error) {
	reader, err := r.feeds.Join(ctx, id, func(ctx context.Context, ready func(), publish func(*News)) error {
		changes, err := r.Store.Watch(ctx, Key(id))
		if err != nil {
			return err
		}
		ready()
		for change := range changes {
			news, err := r.hear(ctx, id, change)
			if err != nil {
				return err
			}
			publish(news)
		}
		return cmp.Or(ctx.Err(), store.ErrClosed)
	})
	return Feed{reader}, err
}

func (r *Records) hear(ctx context.Context, id string, change store.Change) (*News, error) {
	notice := &stored.Notice{}
	if change.Notice != nil && proto.Unmarshal(change.Notice, notice) == nil {
		return &News{Notice: notice}, nil
	}
	m, err := r.Get(ctx, id)
	return NewsOf(m), err
}

// Next waits for news that is no older than the match as the caller knows it.
// Any number of changes may have been merged into it. If the match has been
// deleted, the news has none.
func (f Feed) Next(ctx context.Context, known *stored.Match) (*News, error) {
	for {
		news, err := f.reader.Next(ctx)
		if err != nil || news.GetMatch() == nil || news.GetMatch().GetSeq() >= known.GetSeq() {
			return news, err
		}
	}
}
