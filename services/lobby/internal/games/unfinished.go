package games

import (
	"context"
	"slices"

	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
)

// UnfinishedPage returns a page of a player's unfinished matches, newest first,
// and the token of the next page.
func (g *Games) UnfinishedPage(ctx context.Context, accountID string, r paging.Request) ([]*matchv1.Match, string, error) {
	entries, next, err := paging.Descend(ctx, g.Roster.Store, roster.Key(accountID), unfinishedIndex, r)
	if err != nil {
		return nil, "", err
	}
	matches, err := g.stillUnfinished(ctx, accountID, paging.Members(entries))
	return matches, next, err
}

// UnfinishedIDs returns the ids in a player's list, newest first. A match stays
// in it for a moment after it has finished.
func (g *Games) UnfinishedIDs(ctx context.Context, accountID string) ([]string, error) {
	// Pairings and challenges that were under way can take a player past the limit.
	entries, err := g.Roster.Store.Page(ctx, store.Query{Owner: roster.Key(accountID), Index: unfinishedIndex, Descending: true, Limit: 2 * maxUnfinished})
	return paging.Members(entries), err
}

// Unfinished returns a player's unfinished matches, newest first.
func (g *Games) Unfinished(ctx context.Context, accountID string) ([]*matchv1.Match, error) {
	ids, err := g.UnfinishedIDs(ctx, accountID)
	if err != nil {
		return nil, err
	}
	return g.stillUnfinished(ctx, accountID, ids)
}

// Current returns a page of a player's public games that have both their players and
// are not over, newest first, and the token of the next page. A token names the last
// game shown, so that it gives no private one away.
func (g *Games) Current(ctx context.Context, accountID string, r paging.Request) ([]*matchv1.Match, string, error) {
	const list = "current"
	after, err := paging.After(list, r.GetPageToken())
	if err != nil {
		return nil, "", err
	}
	entries, err := g.Roster.Store.Page(ctx, store.Query{
		Owner: roster.Key(accountID), Index: unfinishedIndex, After: after, Descending: true, Limit: 2 * maxUnfinished,
	})
	if err != nil {
		return nil, "", err
	}
	var page []*matchv1.Match
	var last store.Entry
	for batch := range slices.Chunk(entries, paging.Size(r)+worker.Batch) {
		matches, err := g.Read(ctx, "", paging.Members(batch)...)
		if err != nil {
			return nil, "", err
		}
		for _, e := range batch {
			switch m := matches[e.Member]; {
			case !Started(m) || !Listed(m) || Over(m):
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
func (g *Games) stillUnfinished(ctx context.Context, accountID string, ids []string) ([]*matchv1.Match, error) {
	matches, err := g.Read(ctx, accountID, ids...)
	if err != nil {
		return nil, err
	}
	var unfinished []*matchv1.Match
	for _, id := range ids {
		switch m := matches[id]; {
		case m == nil:
			err = g.updateAccount(ctx, accountID, &matchv1.Match{Id: id, Phase: matchv1.Phase_PHASE_FINISHED}, func(e *roster.Edit, listed bool) error {
				markFinished(e, id, listed, 0)
				return nil
			})
		case Over(m):
			err = g.record(ctx, m)
		default:
			unfinished = append(unfinished, m)
		}
		if err != nil {
			return nil, err
		}
	}
	return unfinished, nil
}
