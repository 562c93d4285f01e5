package records

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

var logNames = [game.LogCount]string{"events", "black", "white", "spectators"}

func appends(g *game.Game) ([]store.Append, error) {
	var all []store.Append
	for l, events := range g.Added {
		if len(events) == 0 {
			continue
		}
		added := store.Append{Log: logNames[l]}
		for _, e := range events {
			data, err := store.Marshal(e)
			if err != nil {
				return nil, err
			}
			added.Entries = append(added.Entries, data)
		}
		all = append(all, added)
	}
	return all, nil
}

// Cursor is how many entries of each log a reader has had.
type Cursor [game.LogCount]int32

// Behind reports whether any of the logs has more for the reader.
func (c Cursor) Behind(m *stored.Match, logs []game.Log) bool {
	return slices.ContainsFunc(logs, func(l game.Log) bool { return c[l] < l.Length(m) })
}

// Read returns up to limit more entries of the logs, in the order in which they
// happened, and moves the cursor past them. It goes no further than the match
// in the news, and reads the store only for entries that the news lacks.
func (r Records) Read(ctx context.Context, news *stored.Notice, logs []game.Log, cursor *Cursor, limit int) ([]game.Entry, error) {
	var entries []game.Entry
	for _, l := range logs {
		events, err := r.events(ctx, news, l, cursor[l], limit)
		if err != nil {
			return nil, err
		}
		for i, e := range events {
			entries = append(entries, game.Entry{Log: l, Seq: cursor[l] + int32(i) + 1, Event: e})
		}
	}
	slices.SortStableFunc(entries, func(a, b game.Entry) int {
		return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a.Event.GetTime(), b.Event.GetTime()))
	})
	entries = entries[:min(limit, len(entries))]
	for _, entry := range entries {
		cursor[entry.Log] = entry.Seq
	}
	return entries, nil
}

// place puts a private entry between the public ones before and after it.
func place(entry game.Entry) int32 {
	if entry.Log == game.PublicLog {
		return 2 * entry.Seq
	}
	return 2*entry.Event.GetAfterSeq() + 1
}

func (r Records) events(ctx context.Context, news *stored.Notice, l game.Log, after int32, limit int) ([]*stored.Event, error) {
	missing := int(l.Length(news.GetMatch()) - after)
	if missing <= 0 {
		return nil, nil
	}
	want := min(missing, limit)
	if fresh := [...][]*stored.Event{news.GetPublic(), news.GetBlack(), news.GetWhite(), news.GetSpectators()}[l]; missing <= len(fresh) {
		return fresh[len(fresh)-missing:][:want], nil
	}
	data, err := r.Store.ReadLog(ctx, Key(news.GetMatch().GetId()), logNames[l], int(after), want)
	if err != nil {
		return nil, err
	}
	if len(data) != want {
		return nil, fmt.Errorf("%w: log %q of match %s ends early", store.ErrUnavailable, logNames[l], news.GetMatch().GetId())
	}
	events := make([]*stored.Event, want)
	for i := range events {
		events[i] = &stored.Event{}
		if err := store.Unmarshal(data[i], events[i]); err != nil {
			return nil, err
		}
	}
	return events, nil
}

// PublicLog returns every public event of a match.
func (r Records) PublicLog(ctx context.Context, m *stored.Match) ([]game.Entry, error) {
	return r.Read(ctx, &stored.Notice{Match: m}, []game.Log{game.PublicLog}, &Cursor{}, math.MaxInt32)
}

// Line returns the moves of a match that were not taken back.
func (r Records) Line(ctx context.Context, m *stored.Match) (game.Line, error) {
	log, err := r.PublicLog(ctx, m)
	return game.LineOf(log), err
}
