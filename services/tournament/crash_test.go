package tournament_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	service "github.com/tengen-go/tengen/services/tournament"
	"github.com/tengen-go/tengen/services/tournament/internal/tournamentstore"
)

// crashes stands for a replica that dies at one of its steps: before the step, or
// after it and before it hears the answer. A step is a commit or a call.
type crashes struct {
	// left counts down to the crash, by two for each step.
	left atomic.Int64
	die  context.CancelFunc
}

func (c *crashes) step(do func() error) error {
	for _, half := range []func() error{func() error { return nil }, do} {
		if err := half(); err != nil {
			return err
		}
		if c.left.Add(-1) < 0 {
			c.die()
			return context.Canceled
		}
	}
	return nil
}

type crashingStore struct {
	store.Store
	*crashes
}

func (s crashingStore) Commit(ctx context.Context, c store.Commit) error {
	return s.step(func() error { return s.Store.Commit(ctx, c) })
}

type crashingConn struct {
	grpc.ClientConnInterface
	*crashes
}

func (c crashingConn) Invoke(ctx context.Context, method string, request, answer any, options ...grpc.CallOption) error {
	call := func() error { return c.ClientConnInterface.Invoke(ctx, method, request, answer, options...) }
	if method == feedv1.FeedService_ReadFeed_FullMethodName {
		return call()
	}
	return c.step(call)
}

// replica runs the tournament service's background work until ctx ends.
func (w *world) replica(ctx context.Context, s store.Store, lobby, feed grpc.ClientConnInterface) {
	_ = service.New(service.Config{Store: s, Lobby: lobby, Feed: feed, Logger: servertest.Logger(w)}).Run(ctx)
}

// unattended makes the world's own tournament service answer calls and do nothing
// else, by giving it no work and no cursor.
type unattended struct{ store.Store }

func (s unattended) Lease(ctx context.Context, index string, now, until time.Time, limit int) ([]store.Entry, error) {
	if index == tournamentstore.DueIndex {
		return nil, nil
	}
	return s.Store.Lease(ctx, index, now, until, limit)
}

func (s unattended) Get(ctx context.Context, key store.Key) (store.Entity, error) {
	if key.Kind == "cursor" && key.ID == "tournaments" {
		return store.Entity{}, store.ErrUnavailable
	}
	return s.Store.Get(ctx, key)
}

// withReplicas runs a test whose background work is all done by its own replicas.
func withReplicas(t *testing.T, test func(w *world, shared store.Store, run func(func())), options ...servertest.Option) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		shared := servertest.NewStore(t)
		w := &world{T: t, server: servertest.Start(t, append(options, servertest.On(unattended{shared}))...), users: map[string]*user{}}
		w.director = w.account("director")
		var replicas sync.WaitGroup
		t.Cleanup(replicas.Wait)
		test(w, shared, replicas.Go)
	})
}

func (w *world) scheduleSoon(players int, rounds int32) {
	w.open(&terms{System: swiss, Rounds: rounds, Schedule: []*timestamppb.Timestamp{timestamppb.New(time.Now().Add(time.Second))}}, players)
}

func TestACrashAtAnyStepNeitherPairsTwiceNorLosesAResult(t *testing.T) {
	// Each life of a replica is a little longer than the last, so the crashes
	// move through the steps, and each seed puts them at others.
	for seed := range int64(6) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			withReplicas(t, func(w *world, shared store.Store, run func(func())) {
				var deaths atomic.Int64
				for replica := range int64(2) {
					run(func() {
						for life := seed + 3*replica; w.Context().Err() == nil; life++ {
							ctx, die := context.WithCancel(w.Context())
							c := &crashes{die: die}
							c.left.Store(life % 13)
							conn := crashingConn{w.server.AsService(), c}
							w.replica(ctx, crashingStore{shared, c}, conn, conn)
							deaths.Add(1)
						}
					})
				}
				w.scheduleSoon(4, 3)
				for n := range int32(3) {
					w.play(w.round(n + 1)...)
				}
				end := w.finished()
				w.want("scores", w.scores(end), []float32{3, 2, 1, 0})
				made := must.Answer(lobbyv1.NewLobbyServiceClient(w.server.AsService()).ListArrangedMatches(w.Context(), &lobbyv1.ListArrangedMatchesRequest{}))(w)
				w.want("pairings and matches", fmt.Sprint(len(end.Pairings), len(made.Matches)), "6 6")
				time.Sleep(20 * time.Second)
				w.want("events", w.events(), "created joined joined joined joined "+
					"round_started1 round_finished1 round_started2 round_finished2 round_started3 round_finished3 finished")
				w.want("the last player's places", strings.Count(w.told(w.players[3]), "you are in place 4"), 1)
				if deaths.Load() < 5 {
					w.Errorf("only %d replicas crashed", deaths.Load())
				}
			})
		})
	}
}

// refusing answers some calls with an error, while it has one.
type refusing struct {
	grpc.ClientConnInterface
	err   atomic.Pointer[fault.Error]
	calls atomic.Int32
}

func (r *refusing) Invoke(ctx context.Context, method string, request, answer any, options ...grpc.CallOption) error {
	r.calls.Add(1)
	if err := r.err.Load(); err != nil {
		return err
	}
	return r.ClientConnInterface.Invoke(ctx, method, request, answer, options...)
}

func TestRoundsGoOnWhileTheFeedIsDown(t *testing.T) {
	withReplicas(t, func(w *world, shared store.Store, run func(func())) {
		feed := &refusing{ClientConnInterface: w.server.AsService()}
		feed.err.Store(fault.Unavailable())
		run(func() { w.replica(w.Context(), shared, w.server.AsService(), feed) })
		w.scheduleSoon(2, 1)
		w.play(w.round(1)...)
		time.Sleep(time.Minute)
		w.want("scores", w.scores(w.finished()), []float32{1, 0})
		feed.err.Store(nil)
		w.want("events", w.events(), "created joined joined round_started1 round_finished1 finished")
	})
}

func TestWhatTheFeedHasDroppedIsLearntFromTheLobby(t *testing.T) {
	withReplicas(t, func(w *world, shared store.Store, run func(func())) {
		early, stop := context.WithCancel(w.Context())
		run(func() { w.replica(early, shared, w.server.AsService(), w.server.AsService()) })
		w.scheduleSoon(4, 1)
		games := w.round(1)
		w.play(games...)
		w.finished()
		stop()
		must.Answer(w.moderation().AnnulMatch(w.Context(), &lobbyv1.AnnulMatchRequest{Id: games[0].MatchId, Reason: "a test"}))(w)
		must.Answer(lobbyv1.NewAccountServiceClient(w.players[3].conn).DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w)
		for feed := feedv1.NewFeedServiceClient(w.server.AsService()); len(must.Answer(feed.ReadFeed(w.Context(), &feedv1.ReadFeedRequest{}))(w).Events) > 0; {
			time.Sleep(30 * time.Second)
		}
		w.want("annulled while the service is down", w.get().Pairings[0].Annulled, false)

		lobby := &refusing{ClientConnInterface: w.server.AsService()}
		run(func() { w.replica(w.Context(), shared, lobby, w.server.AsService()) })
		after := w.await("the annulment", func(t *tournamentv1.Tournament) bool { return t.Pairings[0].Annulled })
		w.want("the deleted player's name", after.Players[3].Name, "Deleted account")
		time.Sleep(time.Second)
		calls := lobby.calls.Load()
		time.Sleep(time.Minute)
		w.want("later calls to the lobby", lobby.calls.Load()-calls, 0)
	}, func(c *servertest.Config) { c.FeedRetention = time.Minute })
}

func TestAMatchThatTheLobbyRefusesIsShownAndAskedForAgain(t *testing.T) {
	withReplicas(t, func(w *world, shared store.Store, run func(func())) {
		lobby := &refusing{ClientConnInterface: w.server.AsService()}
		lobby.err.Store(&fault.Error{Reason: apiv1.Reason_LIMIT_REACHED, Message: "Too many games."})
		run(func() { w.replica(w.Context(), shared, lobby, w.server.AsService()) })
		w.scheduleSoon(2, 1)
		w.want("the problem", w.round(1)[0].Problem, "Too many games.")
		lobby.err.Store(nil)
		time.Sleep(time.Minute + time.Second)
		w.play(w.round(1)...)
		w.want("the problem at the end", w.finished().Pairings[0].Problem, "")
	})
}

// unanswered makes calls, and loses their answers while it is told to.
type unanswered struct {
	grpc.ClientConnInterface
	losing atomic.Bool
	calls  atomic.Int32
}

func (u *unanswered) Invoke(ctx context.Context, method string, request, answer any, options ...grpc.CallOption) error {
	err := u.ClientConnInterface.Invoke(ctx, method, request, answer, options...)
	if u.calls.Add(1); u.losing.Load() {
		return fault.Unavailable()
	}
	return err
}

func TestANoticeThatIsSentAgainDoesNotComeBack(t *testing.T) {
	withReplicas(t, func(w *world, shared store.Store, run func(func())) {
		lobby := &unanswered{ClientConnInterface: w.server.AsService()}
		lobby.losing.Store(true)
		run(func() { w.replica(w.Context(), shared, lobby, w.server.AsService()) })
		w.open(&terms{System: knockout}, 1)
		must.Answer(w.send(w.director, "Room 3"))(w)
		time.Sleep(6 * time.Second)
		w.want("items", len(w.inbox(w.players[0])), 1)
		must.Answer(lobbyv1.NewInboxServiceClient(w.players[0].conn).MarkInboxRead(w.Context(), &lobbyv1.MarkInboxReadRequest{Dismiss: true}))(w)
		lobby.losing.Store(false)
		calls := lobby.calls.Load()
		time.Sleep(12 * time.Second)
		w.want("later deliveries, and items after them", fmt.Sprint(lobby.calls.Load()-calls, len(w.inbox(w.players[0]))), "1 0")
	})
}
