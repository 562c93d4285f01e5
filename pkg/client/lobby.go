package client

import (
	"slices"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// ApplyLobbyEvent returns the open matches, newest first, after the next event of the
// lobby's stream. It changes neither, and the result shares matches with both.
func ApplyLobbyEvent(before []*matchv1.Match, event *lobbyv1.LobbyEvent) []*matchv1.Match {
	without := func(id string) []*matchv1.Match {
		return slices.DeleteFunc(slices.Clone(before), func(m *matchv1.Match) bool { return m.GetId() == id })
	}
	switch kind := event.GetKind().(type) {
	case *lobbyv1.LobbyEvent_Snapshot:
		return kind.Snapshot.GetMatches()
	case *lobbyv1.LobbyEvent_Closed:
		return without(kind.Closed.GetId())
	case *lobbyv1.LobbyEvent_Opened:
		// A match is not always the newest: it is opened again when its host is renamed.
		matches, created := without(kind.Opened.GetId()), kind.Opened.GetCreateTime().AsTime()
		place := slices.IndexFunc(matches, func(m *matchv1.Match) bool { return !m.GetCreateTime().AsTime().After(created) })
		if place < 0 {
			place = len(matches)
		}
		return slices.Insert(matches, place, kind.Opened)
	default:
		return before
	}
}
