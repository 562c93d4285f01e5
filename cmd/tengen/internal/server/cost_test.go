package server_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/api/policy"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func TestTheDocsStateTheCostOfEveryCall(t *testing.T) {
	page := string(must.Get(os.ReadFile(filepath.Join(testenv.Root(t), "docs", "dev", "costs.md"))))
	for _, method := range policy.Methods() {
		named := strings.Contains(page, "`"+string(method.Name())+"`") || strings.Contains(page, "`"+string(method.Parent().Name())+"`")
		if !named && policy.Read(method).Access != apiv1.Access_ACCESS_SERVICE {
			t.Errorf("docs/dev/costs.md names neither %s nor its service", method.FullName())
		}
	}
}

// BenchmarkReads times the reads of a player who has 200 games, one of them of 300 moves.
func BenchmarkReads(b *testing.B) {
	s, ctx := servertest.Start(b), b.Context()
	var seats [2]*matchv1.Entrant
	var players [2]matchv1.MatchServiceClient
	var own lobbyv1.PlayerServiceClient
	for i := range seats {
		guest := must.Get(lobbyv1.NewAccountServiceClient(s.Conn()).CreateGuestSession(ctx, &lobbyv1.CreateGuestSessionRequest{}))
		conn := rpc.WithToken(s.Conn(), guest.GetAccessToken())
		seats[i] = &matchv1.Entrant{Id: guest.GetAccount().GetId(), Guest: true}
		players[i], own = matchv1.NewMatchServiceClient(conn), lobbyv1.NewPlayerServiceClient(conn)
	}
	for n := range 200 {
		must.Get(matchv1.NewControlServiceClient(s.AsService()).CreateMatch(ctx, &matchv1.CreateMatchRequest{
			Id: fmt.Sprint(n), Host: seats[0], HostColor: gamev1.Color_COLOR_BLACK, Opponent: seats[1], Settings: &matchv1.Settings{},
		}))
	}
	const id = "0"
	for i, point := range corpus.Random(19, 300, rand.New(rand.NewPCG(1, 1))).Moves {
		must.Get(players[i%2].PlayMove(ctx, &matchv1.PlayMoveRequest{Id: id, Point: point.String()}))
	}
	testenv.Eventually(b, "the lobby to list the games", func() bool {
		return len(must.Get(own.ListOwnMatches(ctx, &lobbyv1.ListOwnMatchesRequest{PageSize: 100})).GetMatches()) == 100
	})
	m := players[0]
	for name, read := range map[string]func() (any, error){
		"GetMatch":       func() (any, error) { return m.GetMatch(ctx, &matchv1.GetMatchRequest{Id: id}) },
		"ListLegalMoves": func() (any, error) { return m.ListLegalMoves(ctx, &matchv1.ListLegalMovesRequest{Id: id}) },
		"GetPosition": func() (any, error) {
			return m.GetPosition(ctx, &matchv1.GetPositionRequest{Id: id, MoveNumber: new(int32(299))})
		},
		"GetPicture": func() (any, error) {
			return m.GetPicture(ctx, &matchv1.GetPictureRequest{Id: id, MoveNumber: new(int32(299))})
		},
		"ExportSgf":      func() (any, error) { return m.ExportSgf(ctx, &matchv1.ExportSgfRequest{Id: id}) },
		"ListLog":        func() (any, error) { return m.ListLog(ctx, &matchv1.ListLogRequest{Id: id, PageSize: 1000}) },
		"ListOwnMatches": func() (any, error) { return own.ListOwnMatches(ctx, &lobbyv1.ListOwnMatchesRequest{PageSize: 100}) },
		"ListCurrentMatches": func() (any, error) {
			return own.ListCurrentMatches(ctx, &lobbyv1.ListCurrentMatchesRequest{Id: seats[0].GetId(), PageSize: 1})
		},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must.Get(read())
			}
		})
	}
}
