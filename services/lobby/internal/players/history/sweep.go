package history

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
)

// Forget takes a deleted account out of every match that it has had or chatted in.
// saveProgress puts in the account how far it has come, so that a call which is cut
// short is gone on with by the next.
func (k *Keeper) Forget(ctx context.Context, player *stored.Account, saveProgress func(*stored.Account, store.Entry)) error {
	deletion := player.GetDeletion()
	place := store.Entry{Member: deletion.GetAfterMatch(), Score: deletion.GetAfterScore()}
	err := k.forgetAfter(ctx, player, place, saveProgress)
	for more := true; more && err == nil; {
		var answer *matchv1.ForgetSpectatorResponse
		answer, err = k.Matches.ForgetSpectator(ctx, &matchv1.ForgetSpectatorRequest{AccountId: player.GetId(), RemoveChat: deletion.GetRemoveChat()})
		more = answer.GetMore()
	}
	return err
}

// Exclude takes a suspended account out of its unfinished matches.
func (k *Keeper) Exclude(ctx context.Context, player *stored.Account) error {
	return k.eachUnfinished(ctx, player, k.exclude)
}

// TellVacation tells an account's unfinished matches when its vacation ends.
func (k *Keeper) TellVacation(ctx context.Context, player *stored.Account) error {
	return k.eachUnfinished(ctx, player, k.setVacation)
}

// AnnounceRename tells an account's unfinished matches that it has a new name.
func (k *Keeper) AnnounceRename(ctx context.Context, player *stored.Account) error {
	return k.eachUnfinished(ctx, player, func(ctx context.Context, player *stored.Account, matchID string) error {
		_, err := k.Matches.AnnounceRename(ctx, &matchv1.AnnounceRenameRequest{Id: matchID, AccountId: player.GetId(), RenamedMs: player.GetTasks().GetRenamedMs()})
		return err
	})
}

// MarkChatRead marks what another player has written in an account's unfinished matches as read.
func (k *Keeper) MarkChatRead(ctx context.Context, accountID, writerID string) error {
	matches, err := k.Unfinished(ctx, accountID)
	if err != nil {
		return err
	}
	return worker.Each(matches, 4, func(m *matchv1.Match) (err error) {
		// A muted match shows none of its unread lines.
		if matchclient.SeatOf(m, writerID) != nil && (m.GetYou().GetUnreadChat() > 0 || m.GetYou().GetMuted()) {
			_, err = k.Matches.MarkChatRead(ctx, &matchv1.MarkChatReadRequest{Id: m.GetId(), AccountId: accountID})
		}
		return err
	})
}

// matchTask does something to one of an account's matches.
type matchTask func(ctx context.Context, player *stored.Account, matchID string) error

// forgetAfter takes an account out of its unfinished matches, and of its finished ones
// after a place. note stores how far it has come.
func (k *Keeper) forgetAfter(ctx context.Context, player *stored.Account, place store.Entry, note func(*stored.Account, store.Entry)) error {
	if err := k.eachUnfinished(ctx, player, k.forget); err != nil {
		return err
	}
	for {
		page, err := k.finishedAfter(ctx, player.GetId(), place)
		if err != nil || len(page) == 0 {
			return err
		}
		if err := each(ctx, player, page, k.forget); err != nil {
			return err
		}
		place = page[len(page)-1]
		_, err = k.Accounts.Update(ctx, player.GetId(), func(e *accountstore.Edit) error {
			note(e.Account, place)
			return nil
		})
		if err != nil {
			return err
		}
	}
}

func (k *Keeper) eachUnfinished(ctx context.Context, player *stored.Account, task matchTask) error {
	for query := (store.Query{Owner: account.Key(player.GetId()), Index: unfinishedIndex, Limit: worker.Batch}); ; {
		page, err := k.Accounts.Store.Page(ctx, query)
		if err != nil || len(page) == 0 {
			return err
		}
		if err := each(ctx, player, page, task); err != nil {
			return err
		}
		query.After = &page[len(page)-1]
	}
}

func each(ctx context.Context, player *stored.Account, page []store.Entry, task matchTask) error {
	return worker.Each(page, 4, func(e store.Entry) error { return task(ctx, player, e.Member) })
}

// reconcile does for one match what a sweep that came before it has missed.
func (k *Keeper) reconcile(ctx context.Context, player *stored.Account, m *matchv1.Match) error {
	seat := matchclient.SeatOf(m, player.GetId())
	switch {
	case player.GetDeletion() != nil:
		return k.forget(ctx, player, m.GetId())
	case player.Suspended() && !matchclient.Over(m):
		return k.exclude(ctx, player, m.GetId())
	case seat == nil || !player.Live():
		return nil
	}
	stops := m.GetSpeed() == clockv1.Speed_SPEED_CORRESPONDENCE && !m.GetNoVacation() && !matchclient.Over(m)
	if stops && !proto.Equal(seat.GetVacationEndTime(), accountstore.VacationEnd(player)) {
		return k.setVacation(ctx, player, m.GetId())
	}
	return nil
}

// setVacation reads the vacation afresh, so that a slow call does not restore an old one.
func (k *Keeper) setVacation(ctx context.Context, player *stored.Account, matchID string) error {
	current, err := k.Accounts.Read(ctx, player.GetId())
	if err == nil {
		_, err = k.Matches.SetVacation(ctx, &matchv1.SetVacationRequest{Id: matchID, AccountId: player.GetId(), EndTime: accountstore.VacationEnd(current)})
	}
	return err
}

func (k *Keeper) forget(ctx context.Context, player *stored.Account, matchID string) error {
	_, err := k.Matches.ForgetPlayer(ctx, &matchv1.ForgetPlayerRequest{
		Id: matchID, AccountId: player.GetId(), Guest: player.Guest(), RemoveChat: player.GetDeletion().GetRemoveChat(),
	})
	return err
}

func (k *Keeper) exclude(ctx context.Context, player *stored.Account, matchID string) error {
	_, err := k.Matches.ExcludePlayer(ctx, &matchv1.ExcludePlayerRequest{Id: matchID, AccountId: player.GetId()})
	return err
}

// Withdraw cancels a host's match, if it is still open.
func (k *Keeper) Withdraw(ctx context.Context, hostID, matchID string) error {
	answer, err := k.Matches.CancelMatch(ctx, &matchv1.CancelMatchRequest{Id: matchID, AccountId: hostID})
	if reason := fault.ReasonOf(err); reason == apiv1.Reason_WRONG_PHASE || reason == apiv1.Reason_NOT_FOUND {
		return nil
	}
	return cmp.Or(err, k.SyncPlayerLists(ctx, answer.GetMatch()))
}
