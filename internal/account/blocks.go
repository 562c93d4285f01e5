package account

import (
	"cmp"
	"context"
	"errors"
	"maps"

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

// ErrBlocksChanged is the cause with which the context of [WatchBlocks] ends when the
// account blocks or unblocks someone.
var ErrBlocksChanged = errors.New("the account's blocks have changed")

// WatchBlocks is [Blocks] for a stream. The context that it returns ends once the answer
// no longer holds, or with the error that keeps it from knowing. ctx must end.
func WatchBlocks(ctx context.Context, s store.Store, accountID string) (map[string]bool, context.Context, error) {
	if accountID == "" {
		return nil, ctx, nil
	}
	valid, end := context.WithCancelCause(ctx)
	var blocked map[string]bool
	changes, err := s.Watch(valid, Key(accountID))
	if err == nil {
		blocked, err = Blocks(valid, s, accountID)
	}
	if err != nil {
		end(err)
		return nil, nil, err
	}
	go func() {
		defer end(store.ErrClosed)
		for range changes {
			if now, err := Blocks(valid, s, accountID); err != nil || !maps.Equal(now, blocked) {
				end(cmp.Or(err, ErrBlocksChanged))
				return
			}
		}
	}()
	return blocked, valid, nil
}
