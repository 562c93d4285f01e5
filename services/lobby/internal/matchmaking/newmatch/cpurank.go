package newmatch

import (
	"cmp"
	"context"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/cpurank"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// openFollowing starts a game in which the CPU's rank follows the host's results.
// If the host names a rank, it follows from there.
func (mk *Maker) openFollowing(ctx context.Context, host *stored.Account, r *matchv1.CreateMatchRequest) (*matchv1.Match, error) {
	// A game that ended a moment ago must take its step first.
	if _, err := mk.History.Unfinished(ctx, host.GetId()); err != nil {
		return nil, err
	}
	host, err := mk.Accounts.Get(ctx, host.GetId())
	if err != nil {
		return nil, err
	}
	named := r.Settings.GetCpuRank() != ""
	if !named {
		r.Settings.CpuRank = cmp.Or(host.GetCpuRank(), firstCPURank(host, r.Settings.GetCpuLevel()).String())
	}
	m, err := mk.create(ctx, r)
	if err != nil {
		return nil, err
	}
	return m, mk.History.StartCPURank(ctx, m, named)
}

// firstCPURank is the player's own rank if they have one, or else the level's.
func firstCPURank(a *stored.Account, level gamev1.CpuLevel) cpurank.Rank {
	if a.GetRating() != nil {
		return cpurank.Nearest(stored.ReadRating(a.GetRating()))
	}
	return cpurank.OfLevel(cmp.Or(level, gamev1.CpuLevel_CPU_LEVEL_EASY))
}
