package client_test

import (
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

func TestTheLobbysEventsKeepTheListNewestFirst(t *testing.T) {
	// A later letter is a newer match.
	match := func(id string) *matchv1.Match {
		return &matchv1.Match{Id: id, CreateTime: timestamppb.New(time.Unix(int64(id[0]), 0))}
	}
	opened := func(id string) *lobbyv1.LobbyEvent {
		return &lobbyv1.LobbyEvent{Kind: &lobbyv1.LobbyEvent_Opened{Opened: match(id)}}
	}
	closed := func(id string) *lobbyv1.LobbyEvent {
		return &lobbyv1.LobbyEvent{Kind: &lobbyv1.LobbyEvent_Closed{Closed: &lobbyv1.MatchClosed{Id: id}}}
	}
	snapshot := func(matches ...*matchv1.Match) *lobbyv1.LobbyEvent {
		return &lobbyv1.LobbyEvent{Kind: &lobbyv1.LobbyEvent_Snapshot{Snapshot: &lobbyv1.LobbySnapshot{Matches: matches}}}
	}
	var list []*matchv1.Match
	for _, step := range []struct {
		event *lobbyv1.LobbyEvent
		want  string
	}{
		{snapshot(match("c"), match("b")), "cb"},
		{opened("d"), "dcb"},
		{closed("c"), "db"},
		{opened("c"), "dcb"},
		{opened("c"), "dcb"},
		{opened("a"), "dcba"},
		{closed("z"), "dcba"},
		{&lobbyv1.LobbyEvent{}, "dcba"},
		{snapshot(), ""},
	} {
		before, kept, got := list, slices.Clone(list), ""
		list = client.ApplyLobbyEvent(before, step.event)
		for _, m := range list {
			got += m.GetId()
		}
		if got != step.want || !slices.Equal(before, kept) {
			t.Errorf("%v gave %q, want %q; the list before is now %v", step.event, got, step.want, before)
		}
	}
}
