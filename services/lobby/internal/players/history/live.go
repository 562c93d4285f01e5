package history

import (
	"context"

	"github.com/tengen-go/tengen/internal/account/stored"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
)

// noteLive keeps whether an unfinished blitz or live match has begun. The commit that
// first finds it begun also has the effects of that, so they happen exactly once.
func (k *Keeper) noteLive(a *stored.Account, m *matchv1.Match) {
	if !matchclient.Live(m.GetSpeed()) || matchclient.Over(m) || a.GetLiveMatches()[m.GetId()] {
		return
	}
	if a.LiveMatches == nil {
		a.LiveMatches = map[string]bool{}
	}
	if a.LiveMatches[m.GetId()] = matchclient.PlayStarted(m); a.LiveMatches[m.GetId()] {
		k.LiveGameBegan(a, m.GetId())
	}
}

// SyncLiveStarts brings an account up to date with those of its blitz and live matches
// that it has as not begun, without waiting for [Keeper.Job] to come to them. It returns
// the ones that have still not begun. Most accounts have none, and cost no read.
func (k *Keeper) SyncLiveStarts(ctx context.Context, player *stored.Account) (waiting []*matchv1.Match, err error) {
	var ids []string
	for id, begun := range player.GetLiveMatches() {
		if !begun {
			ids = append(ids, id)
		}
	}
	matches, err := k.stillUnfinished(ctx, player.GetId(), ids)
	if err != nil {
		return nil, err
	}
	for _, m := range matches {
		if !matchclient.PlayStarted(m) {
			waiting = append(waiting, m)
		} else if err := k.SyncPlayerLists(ctx, m); err != nil {
			return nil, err
		}
	}
	return waiting, nil
}
