package games

import (
	"context"
	"slices"

	"github.com/tengen-go/tengen/internal/paging"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// History returns a page of a player's games as a viewer may see them, latest
// first, and the token of the next page.
func (g *Games) History(ctx context.Context, player *stored.Account, viewerID string, r paging.Request) ([]*lobbyv1.HistoryEntry, string, error) {
	log, last := publicHistoryLog, player.GetPublicHistoryLength()
	if viewerID == player.GetId() {
		log, last = historyLog, player.GetHistoryLength()
	}
	shown, err := paging.After(log, r.GetPageToken())
	if err != nil {
		return nil, "", err
	}
	if shown != nil {
		last = min(max(shown.Score-1, 0), last)
	}
	after, next := max(last-int64(paging.Size(r)), 0), ""
	if after > 0 {
		next = paging.Token(log, store.Entry{Score: after + 1})
	}
	entries, err := g.entries(ctx, player.GetId(), viewerID, log, after, last)
	slices.Reverse(entries)
	return entries, next, err
}

// Since returns the games that a player finished after their first n, in order.
func (g *Games) Since(ctx context.Context, player *stored.Account, n int64) ([]*lobbyv1.HistoryEntry, error) {
	return g.entries(ctx, player.GetId(), player.GetId(), historyLog, n, player.GetHistoryLength())
}

// entries leaves out the games that the match service no longer keeps.
func (g *Games) entries(ctx context.Context, playerID, viewerID, log string, after, last int64) ([]*lobbyv1.HistoryEntry, error) {
	results, err := g.results(ctx, playerID, log, after, last)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(results))
	for i, result := range results {
		ids[i] = result.GetMatchId()
	}
	matches, err := g.Read(ctx, viewerID, ids...)
	if err != nil {
		return nil, err
	}
	var entries []*lobbyv1.HistoryEntry
	for _, result := range results {
		entry := &lobbyv1.HistoryEntry{Match: matches[result.GetMatchId()]}
		if result.GetAfter() != nil && !entry.GetMatch().GetAnnulled() {
			entry.RatingBefore, entry.RatingAfter = roster.ShowRating(result.GetBefore()), roster.ShowRating(result.GetAfter())
		}
		if entry.GetMatch() != nil {
			entries = append(entries, entry)
		}
	}
	return entries, nil
}

// results reads the entries of a log from number after+1 to last.
func (g *Games) results(ctx context.Context, accountID, log string, after, last int64) ([]*stored.Result, error) {
	if last <= after {
		return nil, nil
	}
	values, err := g.Roster.Store.ReadLog(ctx, roster.Key(accountID), log, int(after), int(last-after))
	if err != nil {
		return nil, err
	}
	results := make([]*stored.Result, len(values))
	for i, value := range values {
		results[i] = &stored.Result{}
		if err := store.Unmarshal(value, results[i]); err != nil {
			return nil, err
		}
	}
	return results, nil
}
