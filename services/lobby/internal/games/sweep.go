package games

import (
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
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
	return g.eachUnfinished(ctx, account, g.exclude)
}

// TellVacation tells an account's unfinished matches when its vacation ends.
func (g *Games) TellVacation(ctx context.Context, account *stored.Account) error {
	return g.eachUnfinished(ctx, account, g.setVacation)
}

// matchTask does something to one of an account's matches.
type matchTask func(ctx context.Context, account *stored.Account, matchID string) error

// sweep does a task for an account's unfinished matches, and for its finished ones
// after a place. note stores how far it has come.
func (g *Games) sweep(ctx context.Context, account *stored.Account, place store.Entry, task matchTask, note func(*stored.Account, store.Entry)) error {
	if err := g.eachUnfinished(ctx, account, task); err != nil {
		return err
	}
	for {
		page, err := g.finishedAfter(ctx, account.GetId(), place)
		if err != nil || len(page) == 0 {
			return err
		}
		if err := each(ctx, account, page, task); err != nil {
			return err
		}
		place = page[len(page)-1]
		_, err = g.Roster.Update(ctx, account.GetId(), func(e *roster.Edit) error {
			note(e.Account, place)
			return nil
		})
		if err != nil {
			return err
		}
	}
}

func (g *Games) eachUnfinished(ctx context.Context, account *stored.Account, task matchTask) error {
	for query := (store.Query{Owner: roster.Key(account.GetId()), Index: unfinishedIndex, Limit: worker.Batch}); ; {
		page, err := g.Roster.Store.Page(ctx, query)
		if err != nil || len(page) == 0 {
			return err
		}
		if err := each(ctx, account, page, task); err != nil {
			return err
		}
		query.After = &page[len(page)-1]
	}
}

func each(ctx context.Context, account *stored.Account, page []store.Entry, task matchTask) error {
	return worker.Each(page, 4, func(e store.Entry) error { return task(ctx, account, e.Member) })
}

// reconcile does for one match what a sweep that came before it has missed.
func (g *Games) reconcile(ctx context.Context, account *stored.Account, m *matchv1.Match) error {
	seat := SeatOf(m, account.GetId())
	switch {
	case account.GetDeletion() != nil:
		return g.forget(ctx, account, m.GetId())
	case roster.Suspended(account) && !Over(m):
		return g.exclude(ctx, account, m.GetId())
	case seat == nil || !roster.Live(account):
		return nil
	}
	var err error
	if seat.GetName() != account.GetName() {
		err = g.rename(ctx, account, m.GetId())
	}
	stops := m.GetSpeed() == clockv1.Speed_SPEED_CORRESPONDENCE && !m.GetNoVacation() && !Over(m)
	if err == nil && stops && !proto.Equal(seat.GetVacationEndTime(), roster.VacationEnd(account)) {
		err = g.setVacation(ctx, account, m.GetId())
	}
	return err
}

// setVacation reads the vacation afresh, so that a slow call does not restore an old one.
func (g *Games) setVacation(ctx context.Context, account *stored.Account, matchID string) error {
	current, err := g.Roster.Read(ctx, account.GetId())
	if err == nil {
		_, err = g.Control.SetVacation(ctx, &matchv1.SetVacationRequest{Id: matchID, AccountId: account.GetId(), EndTime: roster.VacationEnd(current)})
	}
	return err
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
