package lobby_test

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby"
)

// countingControl counts the calls that cost the match service most.
type countingControl struct {
	matchv1.ControlServiceClient
	follows, listed atomic.Int32
}

func (c *countingControl) FollowMatchAndChat(ctx context.Context, r *matchv1.FollowMatchAndChatRequest, o ...grpc.CallOption) (grpc.ServerStreamingClient[matchv1.FollowMatchAndChatResponse], error) {
	c.follows.Add(1)
	return c.ControlServiceClient.FollowMatchAndChat(ctx, r, o...)
}

func (c *countingControl) ListMatches(ctx context.Context, r *matchv1.ListMatchesRequest, o ...grpc.CallOption) (*matchv1.ListMatchesResponse, error) {
	page, err := c.ControlServiceClient.ListMatches(ctx, r, o...)
	c.listed.Add(int32(len(page.GetMatches())))
	return page, err
}

func (w *world) counted() (*replica, *countingControl) {
	control := &countingControl{}
	l := w.replica(&fuse{}, func(c *lobby.Config) { control.ControlServiceClient, c.Control, c.Unlimited = c.Control, control, true })
	l.run()
	return l, control
}

func TestAnAccountsStreamsShareTheFollowingOfItsMatches(t *testing.T) {
	inBubble(t, func(w *world) {
		l, control := w.counted()
		ann, bo := l.guest(), l.guest()
		id := bo.start(ann, &lobbyv1.CreateMatchRequest{})
		bo.start(ann, &lobbyv1.CreateMatchRequest{})
		streams := []*playerStream{ann.watch(), ann.watch(), ann.watch()}
		streams[0].stop()
		bo.play(id, "A1")
		for _, s := range streams[1:] {
			s.want("turn " + id + " after 1")
		}
		must.Answer(bo.RequestUndo(w.Context(), &matchv1.RequestUndoRequest{Id: id, MoveNumber: 1}))(w)
		streams[2].want("undo " + id)
		equal(w, "the matches followed", control.follows.Load(), 2)
	})
}

func TestAnAccountsLargeSnapshotsAreSpacedOut(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.guest(), l.guest()
		threeStreams := func() time.Duration {
			began := time.Now()
			for range 3 {
				ann.watch().stop()
			}
			return time.Since(began)
		}
		for range 20 {
			bo.start(ann, &lobbyv1.CreateMatchRequest{})
		}
		equal(w, "the wait with 20 games", threeStreams(), 0)
		for range 10 {
			bo.start(ann, &lobbyv1.CreateMatchRequest{})
		}
		equal(w, "the wait with 30 games", threeStreams(), 20*time.Millisecond)
	})
}

func TestANewWatcherOfTheLobbyCostsOneShortPage(t *testing.T) {
	inBubble(t, func(w *world) {
		l, control := w.counted()
		ann := l.guest()
		for range 30 {
			ann.open(&lobbyv1.CreateMatchRequest{})
		}
		for _, cost := range []int32{30, 10, 10} {
			snapshot := must.Answer(must.Answer(ann.WatchLobby(w.Context(), &lobbyv1.WatchLobbyRequest{}))(w).Recv())(w).GetSnapshot()
			equal(w, "the snapshot and the matches read", []int32{int32(len(snapshot.GetMatches())), control.listed.Swap(0)}, []int32{30, cost})
		}
	})
}

func TestAGameThatLeftTheIndexIsStillFound(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.user("ann"), l.user("bo")
		request := &lobbyv1.CreateMatchRequest{Rated: true, RequestId: "1"}
		first := ann.game(bo, request)
		bo.resign(first)
		bo.awaitHistory(1)
		for range 125 {
			bo.resign(ann.start(bo, &lobbyv1.CreateMatchRequest{BoardSize: 5}))
		}
		settle()
		equal(w, "whether it is indexed", len(must.Answer(w.store.Scores(w.Context(), account.Key(ann.id), "finished", first))(w)), 0)
		equal(w, "a late retry", ann.open(request), first)
		equal(w, "her wins and games", []int{int(ann.profile().GetWins()), len(bo.history(ann))}, []int{1, 126})
		must.Answer(l.operator().moderation.AnnulMatch(w.Context(), &lobbyv1.AnnulMatchRequest{Id: first}))(w)
		equal(w, "the leaderboard", ann.leaderboard(), nil)
		must.Answer(ann.DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w)
		settle()
		for _, entry := range bo.history(bo) {
			equal(w, "her name", entry.GetMatch().GetBlack().GetName(), "Deleted account")
		}
	})
}

func TestARequestIDIsNewOnceItsMatchIsNoLongerKept(t *testing.T) {
	inBubble(t, func(w *world) {
		w.backend.Load().Close()
		w.startBackend(func(c *servertest.Config) { c.GameRetention = time.Minute })
		l := w.lobby()
		ann, bo := l.user("ann"), l.user("bo")
		play := func(requestID string) string {
			id := ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true, RequestId: requestID})
			bo.resign(id)
			settle()
			return id
		}
		play("1")
		last := play("2")
		for w.holds("match", last) {
			time.Sleep(time.Minute)
		}
		again := play("1")
		page := must.Answer(ann.ListHistory(w.Context(), &lobbyv1.ListHistoryRequest{Id: ann.id, PageSize: 1}))(w)
		equal(w, "her history", append(matchIDs(page.GetEntries()), page.GetNextPageToken()), []string{again, ""})
		equal(w, "her wins", ann.profile().GetWins(), 3)
	})
}

// unindex takes a game out of one player's index, as a hundred more games of theirs would.
func (w *world) unindex(p *player, matchID string) {
	w.Helper()
	must.Answer(store.Update(w.Context(), w.store, account.Key(p.id), func(r store.Entity) (*store.Commit, bool, error) {
		return &store.Commit{Value: r.Value, Own: []store.IndexChange{{Index: "finished", Member: matchID, Remove: true}}}, true, nil
	}))(w)
}

func TestAReusedIDIsNewToTheFeedAndToAnAnnulment(t *testing.T) {
	inBubble(t, func(w *world) {
		w.backend.Load().Close()
		w.startBackend(func(c *servertest.Config) { c.GameRetention = time.Minute })
		l, feed := w.withFeed(&fuse{})
		l.run()
		ann, bo := l.user("ann"), l.user("bo")
		var ids []string
		for range 2 {
			id := ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true, RequestId: "1"})
			ids = append(ids, id)
			bo.resign(id)
			settle()
			must.Answer(l.operator().moderation.AnnulMatch(w.Context(), &lobbyv1.AnnulMatchRequest{Id: id}))(w)
			settle()
			equal(w, "her wins and his losses", []int32{ann.profile().GetWins(), bo.profile().GetLosses()}, []int32{0, 0})
			for w.holds("match", id) {
				time.Sleep(time.Minute)
			}
			w.unindex(ann, id)
		}
		equal(w, "the second game's id", ids[1], ids[0])
		equal(w, "the feed", feed.types(w, "match."), slices.Repeat([]string{"opened", "started", "finished", "annulled"}, 2))
		equal(w, "the changes of rating in the feed", len(feed.types(w, "rating.")), 8)
	})
}

func TestAReusedIDIsNewToTheOpponentToo(t *testing.T) {
	inBubble(t, func(w *world) {
		w.backend.Load().Close()
		w.startBackend(func(c *servertest.Config) { c.GameRetention = time.Minute })
		l := w.lobby()
		ann, bo := l.user("ann"), l.user("bo")
		play := func() string {
			id := ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true, RequestId: "1"})
			bo.resign(id)
			settle()
			return id
		}
		first := play()
		for w.holds("match", first) {
			time.Sleep(time.Minute)
		}
		w.unindex(ann, first)
		equal(w, "the second game's id", play(), first)
		heal()
		page := must.Answer(bo.ListHistory(w.Context(), &lobbyv1.ListHistoryRequest{Id: bo.id}))(w)
		equal(w, "his history", matchIDs(page.GetEntries()), []string{first})
		equal(w, "her wins and his losses", []int32{ann.profile().GetWins(), bo.profile().GetLosses()}, []int32{2, 2})
	})
}
