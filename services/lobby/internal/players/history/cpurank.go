package history

import (
	"cmp"
	"context"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/cpurank"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// StartCPURank makes the CPU's rank in a new game the one from which it follows the
// host's results, if they have none yet or replace is set. It does nothing once the
// game is over, so a late retry undoes no step.
func (k *Keeper) StartCPURank(ctx context.Context, m *matchv1.Match, replace bool) error {
	return k.updateAccount(ctx, m.GetHostId(), m, func(e *accountstore.Edit, _ bool) error {
		if e.Live() && (replace || e.CpuRank == "") {
			e.CpuRank = m.GetCpuRank()
		}
		return nil
	})
}

// stepCPU moves the rank at which the CPU follows the player of a side, by a
// finished game. It is part of the commit that enters the game in their history,
// and so happens once.
func stepCPU(a *stored.Account, m *matchv1.Match, side gamev1.Color) {
	winner := m.GetResult().GetWinner()
	if !m.GetCpuFollows() || winner == gamev1.Color_COLOR_UNSPECIFIED || m.GetAnnulled() || !a.Live() {
		return
	}
	rank, err := cpurank.Parse(cmp.Or(a.GetCpuRank(), m.GetCpuRank()))
	switch {
	case err != nil:
		return // A release with more ranks stored it.
	case winner == side:
		rank++
	default:
		rank--
	}
	a.CpuRank = rank.Clamp().String()
}
