package matchstore

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

var logNames = [game.LogCount]string{"events", "black", "white", "spectators"}

// logName returns the log that takes a match's next entries. Those after the
// archive go to one of their own, where no reader can take them for the first.
func logName(m *stored.Match, l game.Log) string {
	if game.Packed(m) {
		return logNames[l] + "-late"
	}
	return logNames[l]
}

// packedLength returns how many entries of a log are in the match's archive.
func packedLength(m *stored.Match, l game.Log) int {
	if !game.Packed(m) {
		return 0
	}
	return int(m.GetPackedLengths()[l])
}

func appendInto(commit *store.Commit, g *game.Game) error {
	for l, events := range g.Added {
		if len(events) == 0 {
			continue
		}
		entries, err := encodeEvents(events)
		if err != nil {
			return err
		}
		commit.Appends = append(commit.Appends, store.Append{Log: logName(g.Match, game.Log(l)), Entries: entries})
	}
	return nil
}

func encodeEvents(events []*stored.Event) (entries [][]byte, err error) {
	entries = make([][]byte, len(events))
	for i := 0; err == nil && i < len(events); i++ {
		entries[i], err = store.Marshal(events[i])
	}
	return entries, err
}

// Cursor is how many entries of each log a reader has had.
type Cursor [game.LogCount]int32

// Behind reports whether any of the logs has more for the reader.
func (c Cursor) Behind(m *stored.Match, logs []game.Log) bool {
	return slices.ContainsFunc(logs, func(l game.Log) bool { return c[l] < l.Length(m) })
}

// Read returns up to limit more entries of the logs, in the order in which they
// happened, and moves the cursor past them. It goes no further than the match
// in the update, and reads the store only for entries that the update lacks.
func (r *Matches) Read(ctx context.Context, update *stored.Notice, logs []game.Log, cursor *Cursor, limit int) ([]game.Entry, error) {
	var entries []game.Entry
	for _, l := range logs {
		events, err := r.events(ctx, update, l, cursor[l], limit)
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

func (r *Matches) events(ctx context.Context, update *stored.Notice, l game.Log, after int32, limit int) ([]*stored.Event, error) {
	missing := int(l.Length(update.GetMatch()) - after)
	if missing <= 0 {
		return nil, nil
	}
	want := min(missing, limit)
	if fresh := [...][]*stored.Event{update.GetPublic(), update.GetBlack(), update.GetWhite(), update.GetSpectators()}[l]; missing <= len(fresh) {
		return fresh[len(fresh)-missing:][:want], nil
	}
	return r.storedEvents(ctx, update.GetMatch(), l, int(after), want)
}

// storedEvents returns count entries of a log, which m says that it has.
func (r *Matches) storedEvents(ctx context.Context, m *stored.Match, l game.Log, after, count int) ([]*stored.Event, error) {
	packed := packedLength(m, l)
	first, end := max(after, packed), after+count
	events, err := r.looseEvents(ctx, m.GetId(), logName(m, l), first-packed, end-first)
	if err != nil || len(events) == count {
		return events, err
	}
	// The rest are in the archive, which may be newer than m.
	archived, err := r.archivedEvents(ctx, m.GetId(), l)
	if err != nil {
		return nil, err
	}
	events = slices.Concat(archived[min(after, len(archived)):min(end, len(archived))], events)
	if len(events) != count {
		return nil, fmt.Errorf("%w: log %q of match %s ends early", store.ErrUnavailable, logNames[l], m.GetId())
	}
	return events, nil
}

func (r *Matches) looseEvents(ctx context.Context, id, log string, after, limit int) ([]*stored.Event, error) {
	data, err := r.Store.ReadLog(ctx, Key(id), log, after, limit)
	events := make([]*stored.Event, len(data))
	for i := 0; err == nil && i < len(data); i++ {
		events[i] = &stored.Event{}
		err = store.Unmarshal(data[i], events[i])
	}
	return events, err
}

// PublicLog returns every public event of a match.
func (r *Matches) PublicLog(ctx context.Context, m *stored.Match) ([]game.Entry, error) {
	return r.Read(ctx, &stored.Notice{Match: m}, []game.Log{game.PublicLog}, &Cursor{}, math.MaxInt32)
}

// Line returns the moves of a match that were not taken back.
func (r *Matches) Line(ctx context.Context, m *stored.Match) (game.Line, error) {
	log, err := r.PublicLog(ctx, m)
	return game.LineOf(log), err
}
