package records

import (
	"cmp"
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

func notice(g *game.Game, version int64) *stored.Notice {
	return &stored.Notice{
		Version: version, Match: g.Match,
		Public: g.Added[game.PublicLog], Black: g.Added[game.BlackLog], White: g.Added[game.WhiteLog], Spectators: g.Added[game.SpectatorLog],
	}
}

// Latest reads a match as a notice with no events. It is nil if there is none.
func (r Records) Latest(ctx context.Context, id string) (*stored.Notice, error) {
	var news *stored.Notice
	record, err := r.Store.Get(ctx, Key(id))
	if errors.Is(err, store.ErrNotFound) {
		return news, nil
	} else if err != nil {
		return nil, err
	}
	news = &stored.Notice{Version: record.Version}
	news.Match, err = Decode(record)
	return news, err
}

// Feed is the changes to one match.
type Feed struct {
	records Records
	id      string
	changes <-chan store.Change
	version int64
}

// Follow returns a feed of every change to a match from now until ctx ends.
func (r Records) Follow(ctx context.Context, id string) (*Feed, error) {
	changes, err := r.Store.Watch(ctx, Key(id))
	return &Feed{records: r, id: id, changes: changes}, err
}

// Next waits for news that is no older than the match as the caller knows it.
// Any number of changes may have been merged into it. If the match has been
// deleted, the news is nil.
func (f *Feed) Next(ctx context.Context, known *stored.Match) (*stored.Notice, error) {
	for change := range f.changes {
		news := &stored.Notice{}
		if change.Notice == nil || proto.Unmarshal(change.Notice, news) != nil {
			var err error
			if news, err = f.records.Latest(ctx, f.id); news == nil || err != nil {
				return news, err
			}
		}
		if news.GetVersion() > f.version && news.GetMatch().GetSeq() >= known.GetSeq() {
			f.version = news.GetVersion()
			return news, nil
		}
	}
	return nil, cmp.Or(ctx.Err(), store.ErrClosed)
}
