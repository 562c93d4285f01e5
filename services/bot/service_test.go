package bot_test

import (
	"context"
	"log/slog"
	"math"
	"net"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/test/bufconn"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/bot"
)

const (
	black = gamev1.Color_COLOR_BLACK
	white = gamev1.Color_COLOR_WHITE
)

func serve(t *testing.T, config bot.Config) botv1.BotServiceClient {
	t.Helper()
	config.Logger = slog.New(slog.NewTextHandler(t.Output(), nil))
	service, err := bot.New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(service.Close)
	server, listener := grpc.NewServer(grpc.WaitForHandlers(true)), bufconn.Listen(1<<16)
	service.Register(server)
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(server.Stop)
	conn, err := grpc.NewClient("passthrough:bot", grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return listener.DialContext(ctx) }))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	return botv1.NewBotServiceClient(conn)
}

func situation(rows []string) *botv1.Situation {
	return &botv1.Situation{
		Position: &gamev1.Position{Board: &gamev1.Board{Rows: rows}, ToMove: black},
		Terms:    &gamev1.Terms{Komi: 7.5},
	}
}

func empty(size int) *botv1.Situation {
	return situation(slices.Repeat([]string{strings.Repeat(".", size)}, size))
}

func TestEveryCallAnswers(t *testing.T) {
	client := serve(t, bot.Config{})
	rows := slices.Repeat([]string{"....XO..."}, 9)
	rows[1] = ".O..XO..."
	wall := situation(rows)

	judged, err := client.Judge(t.Context(), &botv1.JudgeRequest{Situation: wall})
	if err != nil || !slices.Equal(judged.GetDeadStones(), []string{"B8"}) {
		t.Errorf("judged %v (error %v)", judged, err)
	}
	estimated, err := client.Estimate(t.Context(), &botv1.EstimateRequest{Situation: wall})
	if owners := estimated.GetEstimate().GetOwnership(); err != nil || len(owners) != 9 || owners[4] != "BBBBBWWWW" {
		t.Errorf("estimated %v (error %v)", estimated, err)
	}
	wall.RecentMoves = []*gamev1.Move{{Color: white, Point: "pass"}}
	moved, err := client.ChooseMove(t.Context(), &botv1.ChooseMoveRequest{Situation: wall})
	if err != nil || moved.GetPoint() != "pass" || moved.GetResign() {
		t.Errorf("moved %v (error %v)", moved, err)
	}
	reviewed, err := review(t, client, &botv1.ReviewRequest{
		Start: empty(9).GetPosition(), Terms: wall.GetTerms(),
		Moves: []*gamev1.Move{{Color: black, Point: "E5"}, {Color: white, Point: "A1"}, {Color: black, Point: "E3"}},
	})
	r := reviewed.GetReview()
	if err != nil || len(r.GetBlackLeads()) != 4 || len(r.GetMistakes()) == 0 || r.GetMistakes()[0].GetMoveNumber() != 2 {
		t.Errorf("reviewed %v (error %v)", reviewed, err)
	}
}

// review returns the last message of a review's stream.
func review(t *testing.T, client botv1.BotServiceClient, game *botv1.ReviewRequest) (*botv1.StreamReviewResponse, error) {
	stream := must.Answer(client.StreamReview(t.Context(), &botv1.StreamReviewRequest{Game: game}))(t)
	for {
		if answer, err := stream.Recv(); err != nil || answer.GetReview() != nil {
			return answer, err
		}
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	client := serve(t, bot.Config{})
	type request = botv1.ChooseMoveRequest
	for words, c := range map[string]struct {
		spoil  func(*request)
		reason apiv1.Reason
	}{
		"handicapStonesLeft": {func(r *request) { r.HandicapStonesLeft = -1 }, apiv1.Reason_INVALID_ARGUMENT},
		"not 4×4":            {func(r *request) { r.Situation = empty(4) }, apiv1.Reason_BAD_POSITION},
		"size":               {func(r *request) { r.Situation = nil }, apiv1.Reason_BAD_POSITION},
		"no liberties":       {func(r *request) { copy(r.Situation.Position.Board.Rows, []string{"XO.......", "O........"}) }, apiv1.Reason_BAD_POSITION},
		"retake a ko":        {func(r *request) { r.Situation.Position.KoPoint = "E5" }, apiv1.Reason_BAD_POSITION},
		"terms.komi":         {func(r *request) { r.Situation.Terms.Komi = float32(math.NaN()) }, apiv1.Reason_INVALID_ARGUMENT},
		"terms.rules":        {func(r *request) { r.Situation.Terms.Rules = 9 }, apiv1.Reason_INVALID_ARGUMENT},
		"negative":           {func(r *request) { r.Situation.Terms.BlackCaptures = -1 }, apiv1.Reason_INVALID_ARGUMENT},
		"level":              {func(r *request) { r.Level = 9 }, apiv1.Reason_INVALID_ARGUMENT},
		"from 25k to 1k":     {func(r *request) { r.Rank = "26k" }, apiv1.Reason_INVALID_ARGUMENT},
		"T19":                {func(r *request) { r.Forbidden = []string{"T19"} }, apiv1.Reason_BAD_POINT},
		"recentMoves[0].c":   {func(r *request) { r.Situation.RecentMoves = []*gamev1.Move{{Point: "E5"}} }, apiv1.Reason_INVALID_ARGUMENT},
	} {
		r := &request{Situation: empty(9)}
		c.spoil(r)
		if _, err := client.ChooseMove(t.Context(), r); fault.ReasonOf(err) != c.reason || !strings.Contains(err.Error(), words) {
			t.Errorf("error %v, want %v with %q", err, c.reason, words)
		}
	}

	_, err := review(t, client, &botv1.ReviewRequest{
		Start: empty(9).GetPosition(), Moves: []*gamev1.Move{{Color: black, Point: "E5"}, {Color: white, Point: "E5"}},
	})
	if fault.ReasonOf(err) != apiv1.Reason_BAD_POSITION || !strings.Contains(err.Error(), "Move 2, white E5") {
		t.Errorf("an illegal game gives %v", err)
	}
}
