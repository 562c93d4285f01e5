package history

import (
	"context"
	"slices"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
)

// MaxUnfinished is how many unfinished matches a player may have.
const MaxUnfinished = 200

// UnfinishedPage returns a page of a player's unfinished matches, newest first,
// and the token of the next page.
func (k *Keeper) UnfinishedPage(ctx context.Context, accountID string, r paging.Request) ([]*matchv1.Match, string, error) {
	entries, next, err := paging.Descend(ctx, k.Accounts.Store, account.Key(accountID), unfinishedIndex, r)
	if err != nil {
		return nil, "", err
	}
	matches, err := k.stillUnfinished(ctx, accountID, paging.Members(entries))
	return matches, next, err
}

// UnfinishedIDs returns the ids in a player's list, newest first. A match stays
// in it for a moment after it has finished.
func (k *Keeper) UnfinishedIDs(ctx context.Context, accountID string) ([]string, error) {
	// Pairings and challenges that were under way can take a player past the limit.
	entries, err := k.Accounts.Store.Page(ctx, store.Query{Owner: account.Key(accountID), Index: unfinishedIndex, Descending: true, Limit: 2 * MaxUnfinished})
	return paging.Members(entries), err
}

// Unfinished returns a player's unfinished matches, newest first.
func (k *Keeper) Unfinished(ctx context.Context, accountID string) ([]*matchv1.Match, error) {
	ids, err := k.UnfinishedIDs(ctx, accountID)
	if err != nil {
		return nil, err
	}
	return k.stillUnfinished(ctx, accountID, ids)
}

// Current returns a page of a player's public games that have both their players and
// are not over, newest first, and the token of the next page. A token names the last
// game shown, so that it gives no private one away.
func (k *Keeper) Current(ctx context.Context, accountID string, r paging.Request) ([]*matchv1.Match, string, error) {
	const list = "current"
	after, err := paging.After(list, r.GetPageToken())
	if err != nil {
		return nil, "", err
	}
	entries, err := k.Accounts.Store.Page(ctx, store.Query{
		Owner: account.Key(accountID), Index: unfinishedIndex, After: after, Descending: true, Limit: 2 * MaxUnfinished,
	})
	if err != nil {
		return nil, "", err
	}
	var page []*matchv1.Match
	var last store.Entry
	for batch := range slices.Chunk(entries, paging.Size(r)+worker.Batch) {
		matches, err := k.Matches.Read(ctx, "", paging.Members(batch)...)
		if err != nil {
			return nil, "", err
		}
		for _, e := range batch {
			switch m := matches[e.Member]; {
			case !matchclient.BothSeated(m) || !matchclient.Listed(m) || matchclient.Over(m):
			case len(page) == paging.Size(r):
				return page, paging.Token(list, last), nil
			default:
				page, last = append(page, m), e
			}
		}
	}
	return page, "", nil
}

// stillUnfinished reads matches of a player's list, and takes those that have
// finished or are no longer kept out of it.
func (k *Keeper) stillUnfinished(ctx context.Context, accountID string, ids []string) ([]*matchv1.Match, error) {
	matches, err := k.Matches.Read(ctx, accountID, ids...)
	if err != nil {
		return nil, err
	}
	var unfinished []*matchv1.Match
	for _, id := range ids {
		switch m := matches[id]; {
		case m == nil:
			err = k.updateAccount(ctx, accountID, &matchv1.Match{Id: id, Phase: matchv1.Phase_PHASE_FINISHED}, func(e *accountstore.Edit, listed bool) error {
				markFinished(e, id, listed, 0)
				return nil
			})
		case matchclient.Over(m):
			err = k.SyncPlayerLists(ctx, m)
		default:
			unfinished = append(unfinished, m)
		}
		if err != nil {
			return nil, err
		}
	}
	return unfinished, nil
}

// Has reports whether a match is among an account's unfinished or latest finished ones.
func (k *Keeper) Has(ctx context.Context, accountID, matchID string) (bool, error) {
	if _, found, err := k.score(ctx, accountID, unfinishedIndex, matchID); err != nil || found {
		return found, err
	}
	_, found, err := k.score(ctx, accountID, finishedIndex, matchID)
	return found, err
}
