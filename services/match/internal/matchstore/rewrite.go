package matchstore

import (
	"context"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Rewrite passes each entry of a match's public and spectators' logs to edit,
// which reports whether it changed it. It returns what must replace the stored
// logs for those changes to last, by the logs' names.
func (r *Matches) Rewrite(ctx context.Context, m *stored.Match, edit func(game.Entry) bool) (map[string][][]byte, error) {
	rewritten, repack := map[string][][]byte{}, false
	var inArchive [game.LogCount][]*stored.Event
	for l := range game.LogCount {
		events, err := r.storedEvents(ctx, m, l, 0, int(l.Length(m)))
		if err != nil {
			return nil, err
		}
		packed, looseChanged := packedLength(m, l), false
		for i, e := range events {
			if edit(game.Entry{Log: l, Seq: int32(i + 1), Event: e}) {
				repack, looseChanged = repack || i < packed, looseChanged || i >= packed
			}
		}
		if inArchive[l] = events[:packed]; looseChanged {
			if rewritten[logName(m, l)], err = encodeEvents(events[packed:]); err != nil {
				return nil, err
			}
		}
	}
	if !repack {
		return rewritten, nil
	}
	archive, err := r.archive(ctx, m.GetId())
	if err != nil {
		return nil, err
	}
	data, err := encodeArchive(inArchive, archive.GetRequests())
	rewritten[archiveLog] = [][]byte{data}
	return rewritten, err
}

// Without returns what must replace a match's stored logs for one of them to be empty.
func (r *Matches) Without(ctx context.Context, m *stored.Match, dropped game.Log) (map[string][][]byte, error) {
	rewritten := map[string][][]byte{logName(m, dropped): nil}
	if packedLength(m, dropped) == 0 {
		return rewritten, nil
	}
	archive, err := r.archive(ctx, m.GetId())
	var kept [game.LogCount][]*stored.Event
	for l := range game.LogCount {
		if err == nil && l != dropped {
			kept[l], err = r.archivedEvents(ctx, m.GetId(), l)
		}
	}
	if err != nil {
		return nil, err
	}
	data, err := encodeArchive(kept, archive.GetRequests())
	rewritten[archiveLog] = [][]byte{data}
	return rewritten, err
}

func rewriteInto(commit *store.Commit, logs map[string][][]byte) {
	for name, entries := range logs {
		commit.DropLogs = append(commit.DropLogs, name)
		if len(entries) > 0 {
			commit.Appends = append(commit.Appends, store.Append{Log: name, Entries: entries})
		}
	}
}

// spectatedIndex lists the matches in which an account has chatted as a spectator.
func spectatedIndex(accountID string) string { return "match-spectated-" + accountID }

// Spectated returns up to limit matches in which an account chatted as a spectator, of
// those whose ids come after one.
func (r *Matches) Spectated(ctx context.Context, accountID, after string, limit int) ([]string, error) {
	entries, err := r.Store.Page(ctx, store.Query{Index: spectatedIndex(accountID), After: &store.Entry{Member: after}, Limit: limit})
	return members(entries), err
}

// DropSpectated takes a match out of those that [Matches.Spectated] returns.
func (r *Matches) DropSpectated(ctx context.Context, accountID, id string) error {
	commit := store.SharedEntry(spectatedIndex(accountID), store.Entry{Member: id})
	commit.Shared[0].Remove = true
	return r.Store.Commit(ctx, commit)
}
