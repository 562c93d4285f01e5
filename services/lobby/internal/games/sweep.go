package games

import (
	"context"

	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
	"github.com/tengen-go/tengen/services/lobby/internal/terms"
)

// Forget takes a deleted account out of every match that it has had or chatted in.
// A call that is cut short leaves its place in the account, and the next goes on
// from there.
func (g *Games) Forget(ctx context.Context, account *stored.Account) error {
	deletion := account.GetDeletion()
	place := store.Entry{Member: deletion.GetAfterMatch(), Score: deletion.GetAfterScore()}
	err := g.sweep(ctx, account, place, g.forget, func(a *stored.Account, last store.Entry) {
		a.Deletion.AfterMatch, a.Deletion.AfterScore = last.Member, last.Score
	})
	for more := true; more && err == nil; {
		var answer *matchv1.ForgetSpectatorResponse
		answer, err = g.Control.ForgetSpectator(ctx, &matchv1.ForgetSpectatorRequest{AccountId: account.GetId(), RemoveChat: deletion.GetRemoveChat()})
		more = answer.GetMore()
	}
	return err
}

// Rename puts an account's new name in every match that it has had, and goes on
// from where it was cut short as [Games.Forget] does.
func (g *Games) Rename(ctx context.Context, account *stored.Account) error {
	task := account.GetTasks().GetRenaming()
	place := store.Entry{Member: task.GetAfterMatch(), Score: task.GetAfterScore()}
	return g.sweep(ctx, account, place, g.rename, func(a *stored.Account, last store.Entry) {
		if now := a.GetTasks().GetRenaming(); now.GetName() == task.GetName() {
			now.AfterMatch, now.AfterScore = last.Member, last.Score
		}
	})
}

// Exclude takes a suspended account out of its unfinished matches.
func (g *Games) Exclude(ctx context.Context, account *stored.Account) error {
	return g.visit(ctx, account, unfinishedIndex, nil, g.exclude, func(store.Entry) error { return nil })
}

// matchTask does something to one of an account's matches.
type matchTask func(ctx context.Context, account *stored.Account, matchID string) error

// sweep does a task for an account's unfinished matches, and for its finished ones
// after a place. note stores how far it has come.
func (g *Games) sweep(ctx context.Context, account *stored.Account, place store.Entry, task matchTask, note func(*stored.Account, store.Entry)) error {
	if err := g.visit(ctx, account, unfinishedIndex, nil, task, func(store.Entry) error { return nil }); err != nil {
		return err
	}
	return g.visit(ctx, account, finishedIndex, &place, task, func(last store.Entry) error {
		_, err := g.Roster.Update(ctx, account.GetId(), func(e *roster.Edit) error {
			note(e.Account, last)
			return nil
		})
		return err
	})
}

func (g *Games) visit(ctx context.Context, account *stored.Account, index string, after *store.Entry, task matchTask, reached func(store.Entry) error) error {
	for {
		page, err := g.Roster.Store.Page(ctx, store.Query{Owner: roster.Key(account.GetId()), Index: index, After: after, Limit: worker.Batch})
		if err != nil || len(page) == 0 {
			return err
		}
		if err := worker.Each(page, 4, func(e store.Entry) error { return task(ctx, account, e.Member) }); err != nil {
			return err
		}
		after = &page[len(page)-1]
		if err := reached(*after); err != nil {
			return err
		}
	}
}

// reconcile does for one match what a sweep that came before it has missed.
func (g *Games) reconcile(ctx context.Context, account *stored.Account, m *matchv1.Match) error {
	switch seat := SeatOf(m, account.GetId()); {
	case account.GetDeletion() != nil:
		return g.forget(ctx, account, m.GetId())
	case roster.Suspended(account) && !Over(m):
		return g.exclude(ctx, account, m.GetId())
	case roster.Live(account) && seat != nil && seat.GetName() != account.GetName():
		return g.rename(ctx, account, m.GetId())
	default:
		return nil
	}
}

func (g *Games) forget(ctx context.Context, account *stored.Account, matchID string) error {
	_, err := g.Control.ForgetPlayer(ctx, &matchv1.ForgetPlayerRequest{
		Id: matchID, AccountId: account.GetId(), RemoveChat: account.GetDeletion().GetRemoveChat(),
	})
	return err
}

// rename reads the name afresh, since a sweep may outlast it, or the account.
func (g *Games) rename(ctx context.Context, account *stored.Account, matchID string) error {
	account, err := g.Roster.Read(ctx, account.GetId())
	if err == nil && roster.Live(account) {
		_, err = g.Control.RenamePlayer(ctx, &matchv1.RenamePlayerRequest{Id: matchID, Player: terms.Entrant(roster.Entrant(account, 0))})
	}
	return err
}

func (g *Games) exclude(ctx context.Context, account *stored.Account, matchID string) error {
	_, err := g.Control.ExcludePlayer(ctx, &matchv1.ExcludePlayerRequest{Id: matchID, AccountId: account.GetId()})
	return err
}

// Withdraw cancels a host's match, if it is still open.
func (g *Games) Withdraw(ctx context.Context, hostID, matchID string) error {
	_, err := g.Recorded(ctx)(g.Control.CancelMatch(ctx, &matchv1.CancelMatchRequest{Id: matchID, AccountId: hostID}))
	if reason := fault.ReasonOf(err); reason == apiv1.Reason_WRONG_PHASE || reason == apiv1.Reason_NOT_FOUND {
		return nil
	}
	return err
}
