package history

import (
	"context"
	"fmt"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/players/inbox"
)

// startAutoVacations puts on their accounts those of the vacations that a match has started
// by itself, which then stops their other games' clocks, and tells both players. Doing it
// again changes nothing.
func (k *Keeper) startAutoVacations(ctx context.Context, m *matchv1.Match, all []*matchv1.AutoVacation) error {
	for _, auto := range all {
		if auto.GetMatchId() != m.GetId() {
			continue
		}
		start := auto.GetStartTime().AsTime()
		itemID := fmt.Sprintf("vacation-%s-%d", m.GetId(), start.UnixMilli())
		player, err := k.Accounts.Update(ctx, auto.GetAccountId(), func(e *accountstore.Edit) error {
			// A vacation that lasted until then or later already covers it, even if the
			// player has ended that one since.
			if !e.Live() || e.GetVacation().GetEndMs() >= start.UnixMilli() {
				return nil
			}
			end := start.Add(account.VacationLeft(e.GetVacation(), start))
			e.Vacation = &stored.Vacation{StartMs: start.UnixMilli(), EndMs: end.UnixMilli(), Receipt: e.GetVacation().GetReceipt()}
			e.PendingTasks().Vacation = true
			inbox.Add(e.Account, &lobbyv1.InboxItem{
				Id: itemID, Kind: lobbyv1.InboxKind_INBOX_KIND_VACATION_STARTED, MatchId: m.GetId(), EndTime: accountstore.VacationEnd(e.Account),
			})
			return nil
		})
		if err != nil {
			return err
		}
		end := accountstore.VacationEnd(player)
		if end == nil || matchclient.Over(m) {
			continue
		}
		opponentID := opponentOf(m, player.GetId()).GetId()
		_, err = k.Accounts.Update(ctx, opponentID, func(e *accountstore.Edit) error {
			inbox.Add(e.Account, &lobbyv1.InboxItem{
				Id: itemID, Kind: lobbyv1.InboxKind_INBOX_KIND_OPPONENT_VACATION_STARTED, MatchId: m.GetId(), EndTime: end,
				Other: party(opponentOf(m, opponentID)),
			})
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
