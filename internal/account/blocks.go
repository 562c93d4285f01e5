package account

import (
	"context"

	"github.com/tengen-go/tengen/internal/store"
)

// BlockIndex is the account's own index of blocked ids, by when each was blocked.
const BlockIndex = "blocked"

// MostBlocks is how many players one account may block.
const MostBlocks = 500

// Blocks returns the ids that an account has blocked, in one read. An empty id, for
// someone with no login, costs none.
func Blocks(ctx context.Context, s store.Store, accountID string) (map[string]bool, error) {
	if accountID == "" {
		return nil, nil
	}
	entries, err := s.Page(ctx, store.Query{Owner: Key(accountID), Index: BlockIndex, Limit: MostBlocks})
	if err != nil || len(entries) == 0 {
		return nil, err
	}
	blocked := make(map[string]bool, len(entries))
	for _, e := range entries {
		blocked[e.Member] = true
	}
	return blocked, nil
}

// HasBlocked reports whether an account has blocked another, in one read.
func HasBlocked(ctx context.Context, s store.Store, accountID, otherID string) (bool, error) {
	found, err := s.Scores(ctx, Key(accountID), BlockIndex, otherID)
	return len(found) > 0, err
}
