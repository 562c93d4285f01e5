// Package blocks reads whom an account has blocked. The lobby writes the list, as
// an index of the account's record, and the match service reads it for chat.
package blocks

import (
	"context"

	"github.com/tengen-go/tengen/internal/store"
)

// Index is the account's own index of blocked ids, by when each was blocked.
const Index = "blocked"

// Most is how many players one account may block.
const Most = 500

// Of returns the ids that an account has blocked, in one read. An empty id, for
// someone with no login, costs none.
func Of(ctx context.Context, s store.Store, accountID string) (map[string]bool, error) {
	if accountID == "" {
		return nil, nil
	}
	entries, err := s.Page(ctx, store.Query{Owner: key(accountID), Index: Index, Limit: Most})
	if err != nil || len(entries) == 0 {
		return nil, err
	}
	blocked := make(map[string]bool, len(entries))
	for _, e := range entries {
		blocked[e.Member] = true
	}
	return blocked, nil
}

// Has reports whether an account has blocked another, in one read.
func Has(ctx context.Context, s store.Store, accountID, otherID string) (bool, error) {
	found, err := s.Scores(ctx, key(accountID), Index, otherID)
	return len(found) > 0, err
}

func key(accountID string) store.Key { return store.Key{Kind: "account", ID: accountID} }
