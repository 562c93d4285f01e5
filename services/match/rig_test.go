package match_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/test/bufconn"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/account"
	accountstored "github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/clock"
	"github.com/tengen-go/tengen/services/match"
	"github.com/tengen-go/tengen/services/rules"
)

// rig is a replica of the match service with the real rules and clock services
// and a scripted bot, over gRPC in memory.
type rig struct {
	t         *testing.T
	store     store.Store
	bot       *scriptedBot
	noClock   bool
	retention time.Duration
	conn      *grpc.ClientConn
	peer      grpc.ClientConnInterface
	control   matchv1.ControlServiceClient
	stop      func()
	created   int
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, store: servertest.NewStore(t), bot: &scriptedBot{}}
	r.start()
	t.Cleanup(func() { r.stop() })
	return r
}

// replica returns a second replica on the same store.
func (r *rig) replica(s store.Store) *rig {
	other := &rig{t: r.t, store: s, bot: r.bot, noClock: true}
	other.start()
	r.t.Cleanup(func() { other.stop() })
	return other
}

func (r *rig) start() {
	authority, logger := servertest.Authority(r.t), servertest.Logger(r.t)
	listener := bufconn.Listen(64 << 10)
	r.conn = must.Get(rpc.DialInProcess(listener.DialContext))
	peer := rpc.AsService(r.conn, authority)
	r.peer, r.control = peer, matchv1.NewControlServiceClient(peer)

	ctx, cancel := context.WithCancel(context.Background())
	names := account.NewNames(namedByID{})
	server := rpc.NewServer(rpc.ServerConfig{Names: names, Auth: authority, Logger: logger, Streams: ctx})
	service := match.New(match.Config{Store: r.store, Names: names, Rules: peer, Bot: peer, Logger: logger, Retention: r.retention})
	service.Register(server)
	rules.New().Register(server)
	r.bot.register(server)
	grpc_health_v1.RegisterHealthServer(server, health.NewServer())

	var running sync.WaitGroup
	running.Go(func() { _ = server.Serve(listener) })
	running.Go(func() { _ = service.Run(ctx) })
	if !r.noClock {
		waker := clock.New(clock.Config{Store: r.store, Control: r.control, Logger: logger})
		running.Go(func() { _ = waker.Run(ctx) })
	}
	conn := r.conn
	r.stop = sync.OnceFunc(func() {
		cancel()
		server.GracefulStop()
		running.Wait()
		_ = conn.Close()
	})
}

// namedByID is a store in which every account exists, and has its id for a name.
type namedByID struct{ store.Store }

func (namedByID) Get(_ context.Context, key store.Key) (store.Entity, error) {
	value, err := store.Marshal(&accountstored.Account{Id: key.ID, Name: key.ID})
	return store.Entity{Version: 1, Value: value}, err
}

// connOf returns the connection of the account with that name, or of someone
// with no login for "anyone".
func (r *rig) connOf(name string) grpc.ClientConnInterface {
	if name == "anyone" {
		return r.conn
	}
	return withLogin(r.t, r.conn, name)
}

func withLogin(t *testing.T, conn grpc.ClientConnInterface, name string) grpc.ClientConnInterface {
	return rpc.WithToken(conn, must.Get(servertest.Authority(t).AccessToken(auth.Caller{ID: name, Name: name}, time.Now())))
}

func (r *rig) as(name string) matchv1.MatchServiceClient {
	return matchv1.NewMatchServiceClient(r.connOf(name))
}

func entrant(name string) *matchv1.Entrant { return &matchv1.Entrant{Id: name} }

// open has ann open a match as Black, on 9×9 unless the settings say otherwise.
func (r *rig) open(settings string) (*matchv1.Match, error) {
	request := &matchv1.CreateMatchRequest{Host: entrant("ann"), HostColor: gamev1.Color_COLOR_BLACK, Settings: &matchv1.Settings{}}
	parse(r.t, settings, request.Settings)
	if request.Settings.BoardSize == 0 {
		request.Settings.BoardSize = 9
	}
	r.created++
	request.Id = fmt.Sprint("match", r.created)
	answer, err := r.control.CreateMatch(r.t.Context(), request)
	return answer.GetMatch(), err
}

// arrange makes a 9×9 game between ann as Black and bo.
func (r *rig) arrange(arrangement string) (*matchv1.Match, error) {
	request := &matchv1.CreateMatchRequest{
		Id: "arranged", Host: entrant("ann"), HostColor: gamev1.Color_COLOR_BLACK, Opponent: entrant("bo"),
		Settings: &matchv1.Settings{BoardSize: 9}, Arrangement: &matchv1.Arrangement{},
	}
	parse(r.t, arrangement, request.Arrangement)
	answer, err := r.control.CreateMatch(r.t.Context(), request)
	return answer.GetMatch(), err
}

// skip lets a synctest bubble's time pass without the cost of polling through it.
// The server is stopped meanwhile, and its entity of uptime then forgotten.
func (r *rig) skip(d time.Duration) {
	r.stop()
	time.Sleep(d)
	key := store.Key{Kind: "uptime", ID: "deployment"}
	entity := must.Get(r.store.Get(r.t.Context(), key))
	if err := r.store.Commit(r.t.Context(), store.Commit{Key: key, Version: entity.Version, Delete: true}); err != nil {
		r.t.Fatal(err)
	}
	r.start()
}

// begin starts a game between ann as Black and bo as White, and returns its id.
func (r *rig) begin(settings string) string {
	m := must.Get(r.open(settings))
	must.Get(r.control.SeatPlayer(r.t.Context(), &matchv1.SeatPlayerRequest{Id: m.GetId(), Player: entrant("bo"), InviteCode: m.GetYou().GetInviteCode()}))
	return m.GetId()
}

func (r *rig) get(id string) *matchv1.Match {
	return must.Get(r.as("ann").GetMatch(r.t.Context(), &matchv1.GetMatchRequest{Id: id})).GetMatch()
}

// play makes each move for the side to move.
func (r *rig) play(id string, points ...string) {
	r.t.Helper()
	m := r.get(id)
	for _, point := range points {
		answer, err := r.as(playerToMove(m)).PlayMove(r.t.Context(), &matchv1.PlayMoveRequest{Id: id, Point: point})
		if err != nil {
			r.t.Fatalf("move %d, %s: %v", m.GetMoveCount()+1, point, err)
		}
		m = answer.GetMatch()
	}
}

func playerToMove(m *matchv1.Match) string {
	if m.GetToMove() == gamev1.Color_COLOR_BLACK {
		return m.GetBlack().GetId()
	}
	return m.GetWhite().GetId()
}

func parse(t *testing.T, text string, m proto.Message) {
	t.Helper()
	if text == "" {
		return
	}
	if err := protojson.Unmarshal([]byte(text), m); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
}

func wantReason(t *testing.T, err error, want apiv1.Reason) {
	t.Helper()
	if got := fault.ReasonOf(err); got != want {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}
