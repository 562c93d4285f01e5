package lobby_test

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby"
)

// flakyFeed is the feed service, unless it is down.
type flakyFeed struct {
	feedv1.FeedServiceClient
	down atomic.Bool
}

func (f *flakyFeed) Publish(ctx context.Context, r *feedv1.PublishRequest, options ...grpc.CallOption) (*feedv1.PublishResponse, error) {
	if f.down.Load() {
		return nil, fault.Unavailable()
	}
	return f.FeedServiceClient.Publish(ctx, r, options...)
}

func (w *world) withFeed(f *fuse) (*replica, *flakyFeed) {
	feed := &flakyFeed{FeedServiceClient: feedv1.NewFeedServiceClient(rpc.AsService(w.backend, w.auth))}
	return w.replica(f, func(c *lobby.Config) { c.Feed = feed }), feed
}

// types returns the types of the feed's events that start with a prefix, in order.
func (f *flakyFeed) types(w *world, prefix string) (all []string) {
	w.Helper()
	for _, e := range must.Answer(f.ReadFeed(w.Context(), &feedv1.ReadFeedRequest{}))(w).GetEvents() {
		if kind, ok := strings.CutPrefix(e.GetType(), prefix); ok {
			all = append(all, kind)
		}
	}
	return all
}

func TestTheFeedHearsOfEverythingOnceItIsUp(t *testing.T) {
	inBubble(t, func(w *world) {
		l, feed := w.withFeed(&fuse{})
		feed.down.Store(true)
		l.run()
		ann, bo := l.user("ann"), l.user("bo")
		id := ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true})
		bo.resign(id)
		time.Sleep(200 * time.Millisecond)
		equal(w, "her wins while the feed is down", ann.profile().GetWins(), 1)
		must.Answer(l.operator().moderation.AnnulMatch(w.Context(), &lobbyv1.AnnulMatchRequest{Id: id}))(w)
		must.Answer(bo.DeclineChallenge(w.Context(), &lobbyv1.DeclineChallengeRequest{Id: ann.challenge(bo)}))(w)
		report := must.Answer(ann.moderation.CreateReport(w.Context(), &lobbyv1.CreateReportRequest{MatchId: id, Reason: "thrown"}))(w).GetId()
		must.Answer(l.operator().moderation.ResolveReport(w.Context(), &lobbyv1.ResolveReportRequest{Id: report}))(w)
		must.Answer(bo.DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w)
		settle()
		feed.down.Store(false)
		settle()
		for prefix, want := range map[string][]string{
			"match.": {"opened", "started", "finished", "annulled"}, "rating.": {"changed", "changed", "changed", "changed"},
			"challenge.": {"created", "closed"}, "report.": {"created", "closed"},
		} {
			equal(w, prefix, feed.types(w, prefix), want)
		}
		equal(w, "account.", slices.Sorted(slices.Values(feed.types(w, "account."))), []string{"created", "created", "deleted"})
		equal(w, "whether the outbox is left", w.holds("outbox", id), false)
	})
}

func TestAMatchThatJumpedItsPhasesIsToldInOrderWhereverAReplicaStops(t *testing.T) {
	atEveryWrite(t, 4, func(w *world, faulty *replica, writes int) {
		l, feed := w.withFeed(&fuse{})
		faulty, _ = w.withFeed(faulty.fuse)
		ann := l.guest()
		ann.resign(ann.start(l.guest(), &lobbyv1.CreateMatchRequest{}))
		faulty.arm(writes)
		stop := faulty.run()
		time.Sleep(time.Second)
		stop()
		l.run()
		heal()
		faulty.wake()
		settle()
		equal(w, "the events", feed.types(w, "match."), []string{"opened", "started", "finished"})
	})
}

func TestCorrespondenceTurnsReachTheFeed(t *testing.T) {
	inBubble(t, func(w *world) {
		l, feed := w.withFeed(&fuse{})
		stop, ann := l.run(), l.guest()
		id := ann.start(l.guest(), &lobbyv1.CreateMatchRequest{TimeControl: perTurn(24 * time.Hour)})
		settle()
		ann.play(id, "A1")
		settle()
		stop()
		equal(w, "the events", feed.types(w, "match."), []string{"opened", "started", "turn", "turn"})
	})
}

func TestNothingPilesUpWithoutAFeed(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.user("ann"), l.user("bo")
		id := ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true})
		bo.resign(id)
		challenge := ann.challenge(bo)
		settle()
		equal(w, "what is kept", []any{w.holds("outbox", id), w.holds("outbox", challenge), must.Answer(w.store.Count(w.Context(), account.DueEvents))(w)}, []any{false, false, 0})
	})
}
