package boards

import (
	"context"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/services/study/internal/boards/board"
	"github.com/tengen-go/tengen/services/study/internal/boards/boardstore"
)

// Forget deletes a deleted account's boards, and its membership and text on other people's.
// Each board leaves the account's index as it is done, so a later call goes on from there.
func (r *Room) Forget(ctx context.Context, accountID string) error {
	for query := (store.Query{Index: boardstore.TraceIndex(accountID), Limit: worker.Batch}); ; {
		page, err := r.Store.Page(ctx, query)
		if err != nil || len(page) == 0 {
			return err
		}
		if err := worker.Each(page, 2, func(e store.Entry) error { return unlessGone(r.forgetOn(ctx, e.Member, accountID)) }); err != nil {
			return err
		}
		query.After = &page[len(page)-1]
	}
}

func (r *Room) forgetOn(ctx context.Context, id, accountID string) error {
	head, err := r.Boards.Head(ctx, id)
	if err != nil {
		return err
	}
	if head.GetOwnerId() == accountID {
		return r.Boards.Delete(ctx, id, unchecked)
	}
	// Once it has left, no call that is still under way can add to its text.
	if _, err = r.Boards.Update(ctx, id, func(b *board.Board) (*board.Edit, error) { return b.Release(accountID), nil }); err == nil {
		_, err = r.Boards.Update(ctx, id, func(b *board.Board) (*board.Edit, error) { return b.RemoveTextBy(accountID), nil })
	}
	return err
}
