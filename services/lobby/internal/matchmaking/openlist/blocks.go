package openlist

import (
	"context"
	"errors"
	"slices"

	"github.com/tengen-go/tengen/internal/account"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// Watch sends a snapshot and then each change, until ctx ends or send fails. It leaves
// out the matches of hosts whom the viewer has blocked, and starts again from a snapshot
// when those hosts change. viewerID is empty for someone with no login.
func (l *List) Watch(ctx context.Context, viewerID string, send func(*lobbyv1.LobbyEvent) error) error {
	for {
		blocked, valid, err := account.WatchBlocks(ctx, l.store, viewerID)
		if err != nil {
			return err
		}
		err = l.watchAll(valid, func(event *lobbyv1.LobbyEvent) error {
			if blocked[event.GetOpened().GetHostId()] {
				return nil
			}
			if all := event.GetSnapshot(); all != nil && len(blocked) > 0 {
				event.Kind = &lobbyv1.LobbyEvent_Snapshot{Snapshot: &lobbyv1.LobbySnapshot{Matches: WithoutHosts(all.GetMatches(), blocked)}}
			}
			return send(event)
		})
		if !errors.Is(err, account.ErrBlocksChanged) {
			return err
		}
	}
}

// WithoutHosts returns a copy of a list, less the matches that some accounts host.
func WithoutHosts(matches []*matchv1.Match, hosts map[string]bool) []*matchv1.Match {
	return slices.DeleteFunc(slices.Clone(matches), func(m *matchv1.Match) bool { return hosts[m.GetHostId()] })
}
