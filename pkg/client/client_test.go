package client_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/fault"
)

func wantReason(t *testing.T, err error, want apiv1.Reason) {
	t.Helper()
	if got := fault.ReasonOf(err); got != want {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func whoAmI(t *testing.T, c *client.Client) error {
	_, err := c.Accounts.GetOwnAccount(t.Context(), &lobbyv1.GetOwnAccountRequest{})
	return err
}

func play(t *testing.T, c *client.Client, id, point string) {
	t.Helper()
	_, err := c.Matches.PlayMove(t.Context(), &matchv1.PlayMoveRequest{Id: id, Point: point})
	must.Succeed(t, err)
}

func TestAShortAnswerIsForTheSameMoveAsALongOne(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		id, black, _ := s.match()
		move := &matchv1.PlayMoveRequest{Id: id, Point: "E5", RequestId: "once"}
		short := must.Answer(black.Matches.PlayMoveShort(t.Context(), move))(t)
		retried := must.Answer(black.Matches.PlayMove(t.Context(), move))(t).GetMatch()
		want := &matchv1.PlayMoveShortResponse{Version: retried.GetVersion(), MoveCount: 1, Phase: matchv1.Phase_PHASE_PLAYING}
		if !proto.Equal(short, want) || retried.GetMoveCount() != 1 {
			t.Errorf("got %v, and then %v", short, retried)
		}
	})
}

func TestEveryShapeOfCallWorks(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		id, black, white := s.match()
		play(t, black, id, "E5")
		_, err := white.Matches.PlayMove(t.Context(), &matchv1.PlayMoveRequest{Id: id, Point: "E5"})
		wantReason(t, err, apiv1.Reason_OCCUPIED)

		_, err = white.Lobby.CreateMatch(t.Context(), &lobbyv1.CreateMatchRequest{BoardSize: 20})
		if fields := fault.From(err).Fields; len(fields) != 1 || fields[0].Path != "boardSize" {
			t.Errorf("got fields %v from %v", fields, err)
		}

		start, err := white.Matches.GetPosition(t.Context(), &matchv1.GetPositionRequest{Id: id, MoveNumber: proto.Int32(0)})
		if err != nil || start.GetPosition().GetMoveCount() != 0 {
			t.Errorf("move 0 is %v: %v", start, err)
		}
		for speed, want := range map[clockv1.Speed]int{clockv1.Speed_SPEED_UNTIMED: 1, clockv1.Speed_SPEED_BLITZ: 0} {
			list, err := white.Lobby.ListMatches(t.Context(), &lobbyv1.ListMatchesRequest{InProgress: true, Speed: speed})
			if err != nil || len(list.GetMatches()) != want {
				t.Errorf("%d matches are %v: %v", len(list.GetMatches()), speed, err)
			}
		}

		file, err := white.Matches.ExportSgf(t.Context(), &matchv1.ExportSgfRequest{Id: id})
		must.Succeed(t, err)
		parsed, err := white.Rules.ParseRecords(t.Context(), &rulesv1.ParseRecordsRequest{File: &httpbody.HttpBody{Data: file.GetData()}})
		if err != nil || parsed.GetRecords()[0].GetMoves()[0].GetPoint() != "E5" {
			t.Errorf("%s was read as %v: %v", file.GetData(), parsed, err)
		}
	})
}

func TestACallWhoseAnswerIsLostTakesEffectOnce(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		id, black, _ := s.match()
		request := &matchv1.SendMessageRequest{Id: id, Text: "hello"}
		for range 2 {
			s.toLose.Store(3)
			_, err := black.Matches.SendMessage(t.Context(), request)
			must.Succeed(t, err)
		}
		chat, err := black.Matches.ListMessages(t.Context(), &matchv1.ListMessagesRequest{Id: id})
		if err != nil || len(chat.GetMessages()) != 2 {
			t.Errorf("two calls left %d messages: %v", len(chat.GetMessages()), err)
		}
	})
}

func TestACallWaitsOutARateLimit(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		id, black, _ := s.match()
		began := time.Now()
		for range 7 {
			_, err := black.Matches.SendMessage(t.Context(), &matchv1.SendMessageRequest{Id: id, Text: "hello"})
			must.Succeed(t, err)
		}
		if time.Since(began) < time.Second {
			t.Error("the limit was never met")
		}
	})
}

func TestPatienceRunsOut(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		c := s.guest()
		s.stop()
		began := time.Now()
		wantReason(t, whoAmI(t, c), apiv1.Reason_UNAVAILABLE)
		if waited := time.Since(began); waited < 25*time.Second || waited > 30*time.Second {
			t.Errorf("gave up after %v", waited)
		}
	})
}

func TestAnExpiredLoginIsRefreshedOnceForAllCallers(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		c := s.guest()
		for range 2 {
			before := c.Session()
			time.Sleep(auth.Lifetime + time.Minute)
			var callers sync.WaitGroup
			for range 8 {
				callers.Go(func() { wantReason(t, whoAmI(t, c), apiv1.Reason_REASON_UNSPECIFIED) })
			}
			callers.Wait()
			if c.Session().GetRefreshToken() == before.GetRefreshToken() {
				t.Error("the login was not refreshed")
			}
		}

		heir := s.client()
		heir.SetSession(c.Session())
		must.Succeed(t, whoAmI(t, heir))
		must.Succeed(t, c.LogOut(t.Context()))
		wantReason(t, whoAmI(t, c), apiv1.Reason_UNAUTHENTICATED)
		time.Sleep(auth.Lifetime + time.Minute)
		wantReason(t, whoAmI(t, heir), apiv1.Reason_UNAUTHENTICATED)
	})
}

func TestAnAPITokenLastsUntilItIsRevoked(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		owner, bot := s.client(), s.client()
		_, err := s.client().Accounts.CreateAccount(t.Context(), &lobbyv1.CreateAccountRequest{Name: "ann", Password: "a password"})
		must.Succeed(t, err)
		_, err = owner.LogIn(t.Context(), "ann", "a password")
		must.Succeed(t, err)
		token, err := owner.Accounts.CreateApiToken(t.Context(), &lobbyv1.CreateApiTokenRequest{Password: "a password"})
		must.Succeed(t, err)
		if account, err := bot.LogInWithAPIToken(t.Context(), token.GetSecret()); account.GetName() != "ann" {
			t.Fatalf("logged in as %v: %v", account, err)
		}
		time.Sleep(auth.Lifetime + time.Minute)
		must.Succeed(t, whoAmI(t, bot))

		_, err = owner.Accounts.RevokeApiToken(t.Context(), &lobbyv1.RevokeApiTokenRequest{Id: token.GetApiToken().GetId()})
		must.Succeed(t, err)
		time.Sleep(auth.Lifetime + time.Minute)
		for _, err := range bot.WatchPlayer(t.Context()) {
			wantReason(t, err, apiv1.Reason_UNAUTHENTICATED)
			return
		}
		t.Error("the stream ended with no error")
	})
}

func TestAWatcherGetsEveryEventOnceThroughARestart(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		id, black, white := s.match()
		var public, private []int32
		var watcher sync.WaitGroup
		watcher.Go(func() {
			for event, err := range black.WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id, IncludePrivate: true}) {
				switch {
				case err != nil:
					t.Error(err)
				case event.GetSeq() > 0:
					public = append(public, event.GetSeq())
				default:
					private = append(private, event.GetPrivateSeq())
				}
			}
		})
		synctest.Wait()
		play(t, black, id, "E5")
		s.stop()
		time.Sleep(auth.Lifetime + time.Minute)
		s.start()
		play(t, white, id, "C3")
		play(t, black, id, "G7")
		last, err := white.Matches.Resign(t.Context(), &matchv1.ResignRequest{Id: id})
		must.Succeed(t, err)
		watcher.Wait()

		var want []int32
		for seq := public[0]; seq <= last.GetMatch().GetVersion(); seq++ {
			want = append(want, seq)
		}
		if len(want) < 5 || !slices.Equal(public, want) || !slices.Equal(private, []int32{1, 2}) {
			t.Errorf("got events %v and private ones %v, want %v and [1 2]", public, private, want)
		}
		for event, err := range black.WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id, After: &want[len(want)-1]}) {
			t.Errorf("after the end came %v: %v", event, err)
		}
	})
}

func TestAWatchEndsWithOneError(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		id, black, _ := s.match()
		ending := func(ctx context.Context, id string, onEvent func()) (errs []error) {
			for _, err := range black.WatchMatch(ctx, &matchv1.WatchMatchRequest{Id: id}) {
				if err != nil {
					errs = append(errs, err)
				}
				onEvent()
			}
			if len(errs) != 1 {
				t.Fatalf("got errors %v", errs)
			}
			return errs
		}
		wantReason(t, ending(t.Context(), "missing", func() {})[0], apiv1.Reason_NOT_FOUND)
		ctx, cancel := context.WithCancel(t.Context())
		if err := ending(ctx, id, cancel)[0]; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		ending(t.Context(), id, func() { _ = black.Close() })
	})
}

func TestTheLobbyStartsOverFromASnapshot(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		c := s.guest()
		var sizes []int
		for event, err := range c.WatchLobby(t.Context()) {
			must.Succeed(t, err)
			if event.GetSnapshot() == nil {
				continue
			}
			if sizes = append(sizes, len(event.GetSnapshot().GetMatches())); len(sizes) == 2 {
				break
			}
			_, err := c.Lobby.CreateMatch(t.Context(), &lobbyv1.CreateMatchRequest{})
			must.Succeed(t, err)
			s.stop()
			s.start()
		}
		if fmt.Sprint(sizes) != "[0 1]" {
			t.Errorf("the snapshots held %v matches", sizes)
		}
	})
}
