package history

import (
	"cmp"
	"context"
	"slices"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// Page returns a page of a player's games as a viewer may see them, latest
// first, and the token of the next page.
func (k *Keeper) Page(ctx context.Context, player *stored.Account, viewerID string, r paging.Request) ([]*lobbyv1.HistoryEntry, string, error) {
	log, last, err := historyFor(player, viewerID, r.GetPageToken())
	if err != nil {
		return nil, "", err
	}
	// Games are removed oldest first, so one more tells whether a next page has any.
	size := paging.Size(r)
	entries, err := k.entries(ctx, player.GetId(), viewerID, log, max(last-int64(size)-1, 0), last)
	var next string
	if len(entries) > size {
		if entries[0] != nil {
			next = historyToken(log, last-int64(size))
		}
		entries = entries[1:]
	}
	slices.Reverse(entries)
	return kept(entries), next, err
}

// historyFor returns the log that a viewer reads, and the last entry of the page
// that a token asks for.
func historyFor(player *stored.Account, viewerID, token string) (log string, last int64, err error) {
	log, last = publicHistoryLog, player.GetPublicHistoryLength()
	if viewerID == player.GetId() {
		log, last = historyLog, player.GetHistoryLength()
	}
	shown, err := paging.After(log, token)
	if shown != nil {
		last = min(max(shown.Score-1, 0), last)
	}
	return log, last, err
}

// historyToken returns the token of the page that ends with an entry, if there is one.
func historyToken(log string, last int64) string {
	if last <= 0 {
		return ""
	}
	return paging.Token(log, store.Entry{Score: last + 1})
}

func kept(entries []*lobbyv1.HistoryEntry) []*lobbyv1.HistoryEntry {
	return slices.DeleteFunc(entries, func(e *lobbyv1.HistoryEntry) bool { return e == nil })
}

func matchIDs(results []*stored.Result) []string {
	ids := make([]string, len(results))
	for i, result := range results {
		ids[i] = result.GetMatchId()
	}
	return ids
}

// Since returns the games that a player finished after their first n, in order.
func (k *Keeper) Since(ctx context.Context, player *stored.Account, n int64) ([]*lobbyv1.HistoryEntry, error) {
	entries, err := k.entries(ctx, player.GetId(), player.GetId(), historyLog, n, player.GetHistoryLength())
	return kept(entries), err
}

// entries has nil for the games that the match service no longer keeps.
func (k *Keeper) entries(ctx context.Context, playerID, viewerID, log string, after, last int64) ([]*lobbyv1.HistoryEntry, error) {
	results, err := k.results(ctx, playerID, log, after, last)
	if err != nil {
		return nil, err
	}
	matches, err := k.Matches.Read(ctx, viewerID, matchIDs(results)...)
	if err != nil {
		return nil, err
	}
	entries := make([]*lobbyv1.HistoryEntry, len(results))
	for i, result := range results {
		m := matches[result.GetMatchId()]
		if !isOf(result, m) {
			continue
		}
		entries[i] = &lobbyv1.HistoryEntry{Match: m}
		if result.GetAfter() != nil && !m.GetAnnulled() {
			entries[i].RatingBefore, entries[i].RatingAfter = accountstore.ShowRating(result.GetBefore()), accountstore.ShowRating(result.GetAfter())
		}
	}
	return entries, nil
}

// results reads the entries of a log from number after+1 to last.
func (k *Keeper) results(ctx context.Context, accountID, log string, after, last int64) ([]*stored.Result, error) {
	if last <= after {
		return nil, nil
	}
	values, err := k.Accounts.Store.ReadLog(ctx, account.Key(accountID), log, int(after), int(last-after))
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
	return results, k.lookUp(ctx, accountID, results)
}

// lookUp replaces the entries that are only a number with those of the whole history.
func (k *Keeper) lookUp(ctx context.Context, accountID string, results []*stored.Result) error {
	var run []*stored.Result
	var after int64
	for i, r := range results {
		if r.GetNumber() == 0 {
			continue
		}
		if r.GetNumber() > after+int64(len(run)) {
			var err error
			after = r.GetNumber() - 1
			if run, err = k.results(ctx, accountID, historyLog, after, min(results[len(results)-1].GetNumber(), after+scanPage)); err != nil || len(run) == 0 {
				return cmp.Or(err, accountstore.ErrNoAccount)
			}
		}
		results[i] = run[r.GetNumber()-after-1]
	}
	return nil
}
