package games

import (
	"context"

	"github.com/tengen-go/tengen/internal/worker"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// Forget takes a deleted account out of every match that it has had. A call that
// is cut short leaves its place in the account, and the next goes on from there.
func (g *Games) Forget(ctx context.Context, account *stored.Account) error {
	id, deletion := account.GetId(), account.GetDeletion()
	if err := g.forgetIndex(ctx, id, unfinishedIndex, nil, func(store.Entry) error { return nil }); err != nil {
		return err
	}
	place := &store.Entry{Member: deletion.GetAfterMatch(), Score: deletion.GetAfterScore()}
	return g.forgetIndex(ctx, id, finishedIndex, place, func(last store.Entry) error {
		_, err := g.Roster.Update(ctx, id, func(e *roster.Edit) error {
			e.Deletion.AfterMatch, e.Deletion.AfterScore = last.Member, last.Score
			return nil
		})
		return err
	})
}

func (g *Games) forgetIndex(ctx context.Context, accountID, index string, after *store.Entry, reached func(store.Entry) error) error {
	for {
		page, err := g.Roster.Store.Page(ctx, store.Query{Owner: roster.Key(accountID), Index: index, After: after, Limit: worker.Batch})
		if err != nil || len(page) == 0 {
			return err
		}
		if err := worker.Each(page, 4, func(e store.Entry) error { return g.forget(ctx, accountID, e.Member) }); err != nil {
			return err
		}
		after = &page[len(page)-1]
		if err := reached(*after); err != nil {
			return err
		}
	}
}

func (g *Games) forget(ctx context.Context, accountID, matchID string) error {
	_, err := g.Control.ForgetPlayer(ctx, &matchv1.ForgetPlayerRequest{Id: matchID, AccountId: accountID})
	return err
}
