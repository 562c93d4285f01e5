package games

import (
	"cmp"
	"context"

	"github.com/tengen-go/tengen/internal/cpurank"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// openFollowing starts a game in which the CPU's rank follows the host's results.
// If the host names a rank, it follows from there.
func (g *Games) openFollowing(ctx context.Context, host *stored.Account, r *matchv1.CreateMatchRequest) (*matchv1.Match, error) {
	// A game that ended a moment ago must take its step first.
	if _, err := g.Unfinished(ctx, host.GetId()); err != nil {
		return nil, err
	}
	host, err := g.Roster.Get(ctx, host.GetId())
	if err != nil {
		return nil, err
	}
	named := r.Settings.GetCpuRank() != ""
	if !named {
		r.Settings.CpuRank = cmp.Or(host.GetCpuRank(), firstCPURank(host, r.Settings.GetCpuLevel()).String())
	}
	answer, err := g.Recorded(ctx)(g.Control.CreateMatch(ctx, r))
	if err != nil {
		return nil, err
	}
	m := answer.GetMatch()
	// This does nothing once the game is over, so a late retry undoes no step.
	return m, g.updateAccount(ctx, host.GetId(), m, func(e *roster.Edit, _ bool) error {
		if roster.Live(e.Account) && (named || e.CpuRank == "") {
			e.CpuRank = m.GetCpuRank()
		}
		return nil
	})
}

// firstCPURank is the player's own rank if they have one, or else the level's.
func firstCPURank(a *stored.Account, level gamev1.CpuLevel) cpurank.Rank {
	if a.GetRating() != nil {
		return cpurank.Nearest(roster.ReadRating(a.GetRating()))
	}
	return cpurank.OfLevel(cmp.Or(level, gamev1.CpuLevel_CPU_LEVEL_EASY))
}

// stepCPU moves the rank at which the CPU follows the player of a side, by a
// finished game. It is part of the commit that enters the game in their history,
// and so happens once.
func stepCPU(a *stored.Account, m *matchv1.Match, side gamev1.Color) {
	winner := m.GetResult().GetWinner()
	if !m.GetCpuFollows() || winner == gamev1.Color_COLOR_UNSPECIFIED || m.GetAnnulled() || !roster.Live(a) {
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
