package lobby_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

func TestAnyKeyManagesAnArrangedMatchThatHasNoOwner(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := servertest.Start(t), t.Context()
		guest := func() string {
			return must.Get(lobbyv1.NewAccountServiceClient(s.Conn()).CreateGuestSession(ctx, &lobbyv1.CreateGuestSessionRequest{})).GetAccount().GetId()
		}
		black, white := guest(), guest()
		// This is what releases before format 3 stored.
		now := time.Now()
		must.Succeed(t, s.Store.Commit(ctx, store.Commit{
			Key: store.Key{Kind: "arrangement", ID: "old"}, Value: must.Get(store.Marshal(&stored.Arrangement{CreateMs: now.UnixMilli()})),
			Shared: []store.IndexChange{{Index: "arranged", Score: now.UnixMilli()}},
		}))
		must.Get(matchv1.NewControlServiceClient(s.AsService()).CreateMatch(ctx, &matchv1.CreateMatchRequest{
			Id: "old", Settings: &matchv1.Settings{Private: true}, Host: &matchv1.Entrant{Id: black}, Opponent: &matchv1.Entrant{Id: white},
			Arrangement: &matchv1.Arrangement{StartTime: timestamppb.New(now.Add(time.Hour))},
		}))
		time.Sleep(time.Second)

		key := must.Get(lobbyv1.NewKeyServiceClient(s.AsService()).CreateKey(ctx, &lobbyv1.CreateKeyRequest{Name: "league", Scopes: []apiv1.Scope{apiv1.Scope_SCOPE_MATCHES}}))
		conn := rpc.WithToken(s.Conn(), key.GetSecret())
		league := lobbyv1.NewLobbyServiceClient(conn)
		own := must.Get(league.ArrangeMatch(ctx, &lobbyv1.ArrangeMatchRequest{BlackId: black, WhiteId: white})).GetMatch().GetId()
		var listed []string
		for request := (&lobbyv1.ListArrangedMatchesRequest{PageSize: 1}); len(listed) == 0 || request.PageToken != ""; {
			page := must.Get(league.ListArrangedMatches(ctx, request))
			listed, request.PageToken = append(listed, page.GetMatches()[0].GetId()), page.GetNextPageToken()
		}
		if want := []string{own, "old"}; !slices.Equal(listed, want) {
			t.Errorf("the pages have %v, want %v", listed, want)
		}
		must.Get(matchv1.NewMatchServiceClient(conn).GetMatch(ctx, &matchv1.GetMatchRequest{Id: "old"}))
		must.Get(league.CancelArrangedMatch(ctx, &lobbyv1.CancelArrangedMatchRequest{Id: "old"}))
	})
}
