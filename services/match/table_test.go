package match_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/handlers"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
	"github.com/tengen-go/tengen/services/match/internal/referee"
	"github.com/tengen-go/tengen/services/match/internal/stored"
	"github.com/tengen-go/tengen/services/match/internal/uptime"
	"github.com/tengen-go/tengen/services/match/internal/view"
	"github.com/tengen-go/tengen/services/rules"
)

// table is the real handlers, referee and rules with no gRPC and no disk between
// them, which makes half a million endings affordable.
type table struct {
	*testing.T
	store   *memoryStore
	bot     *tableBot
	referee *referee.Referee
	matches *handlers.Matches

	boardSeed int
	lastBoard finishedBoard
}

func newTable(t *testing.T) *table {
	tb := &table{T: t, store: &memoryStore{matches: map[store.Key]*memoryEntity{}}, bot: &tableBot{}, boardSeed: -1}
	direct := &directRules{}
	rules.New().Register(direct)
	ledger := uptime.New(tb.store, func(context.Context) error { return nil }, func(context.Context) (bool, error) { return true, nil })
	tb.referee = referee.New(&matchstore.Matches{Store: tb.store}, direct, tb.bot, ledger, slog.New(slog.DiscardHandler))
	tb.matches = &handlers.Matches{Referee: tb.referee}
	return tb
}

// board returns the board of an ending. Several in a row share one.
func (t *table) board(rules ruleset.Set, seed int) finishedBoard {
	if seed /= 4 * int(styles); seed != t.boardSeed {
		t.boardSeed, t.lastBoard = seed, newFinishedBoard(rules, seeded("board", rules, seed))
	}
	return t.lastBoard
}

func seeded(use string, rules ruleset.Set, seed int) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, use, rules.Name, seed))))
}

func (e *ending) begin(rules ruleset.Set) {
	settings := &matchv1.Settings{}
	parse(e.T, "{"+endingClocks[e.random.IntN(len(endingClocks))]+"}", settings)
	settings.Rules, settings.Komi = wire.Rules(rules), new(float32(e.start.komi))
	settings.StartPosition = &gamev1.Position{Board: wire.Board(&e.start.board), ToMove: gamev1.Color(1 + e.random.IntN(2))}
	if e.style == walksAway {
		settings.StartPosition.ToMove = e.start.leader
	}
	must.Get(e.referee.Create(context.Background(), &matchv1.CreateMatchRequest{
		Id: e.id, Settings: settings, Host: entrant(leader), HostColor: e.start.leader, Opponent: entrant(adversary),
	}))
	e.presence(leader, (*game.Game).Attend)
	e.lead()
}

// call makes a call, and reports whether it was taken.
func call[R proto.Message](e *ending, who string, method func(context.Context, R) (*matchv1.MatchResponse, error), request R) bool {
	_, err := method(auth.With(context.Background(), auth.Caller{ID: who}), request)
	if fault.ReasonOf(err) == apiv1.Reason_INTERNAL {
		e.Fatalf("%v:\n%v", err, e)
	}
	if err == nil {
		e.log = append(e.log, who+" "+string(proto.MessageName(request).Name())+" "+detail(request))
	}
	e.look()
	return err == nil
}

func detail(request proto.Message) string {
	switch r := request.(type) {
	case *matchv1.PlayMoveRequest:
		return r.GetPoint()
	case *matchv1.MarkRequest:
		return fmt.Sprint(r.GetMarkDead())
	default:
		return ""
	}
}

func (e *ending) presence(who string, change func(*game.Game, game.Color, uint64)) {
	must.Get(e.referee.Do(context.Background(), referee.Command{
		ID: e.id, Prepare: referee.Decide(referee.Change(func(g *game.Game) { change(g, e.color(who), 1) })),
	}))
	e.look()
}

// look lets the bot finish, and reads the match as the leader sees it.
func (e *ending) look() {
	synctest.Wait()
	m := must.Get(e.referee.Matches.Get(context.Background(), e.id))
	e.match = must.Get(view.Of(m, leader, "")).Match(time.Now())
	e.counted = e.counted || m.GetMarkingVersion() > 0
}

func (e *ending) boardNow() goban.Board { return must.Get(wire.ReadBoard(e.match.GetBoard())) }

// tableBot judges by proof alone, which is exact on the boards that the table makes,
// unless it is given the real engine.
type tableBot struct {
	botv1.BotServiceClient
	engine *realEngine
	down   atomic.Bool
}

func (b *tableBot) Judge(_ context.Context, r *botv1.JudgeRequest, _ ...grpc.CallOption) (*botv1.JudgeResponse, error) {
	if b.down.Load() {
		return nil, fault.Unavailable()
	} else if b.engine != nil {
		return b.engine.judge(r.GetSituation()), nil
	}
	board := must.Get(wire.ReadBoard(r.GetSituation().GetPosition().GetBoard()))
	dead, settled := provenDead(&board)
	return &botv1.JudgeResponse{DeadStones: wire.Points(dead), Settled: settled}, nil
}

func (b *tableBot) ChooseMove(context.Context, *botv1.ChooseMoveRequest, ...grpc.CallOption) (*botv1.ChooseMoveResponse, error) {
	return &botv1.ChooseMoveResponse{Point: game.Pass}, nil
}

// directRules is a client of the rules service that calls it as a Go value.
type directRules struct {
	rulesv1.RulesServiceClient
	server rulesv1.RulesServiceServer
}

func (d *directRules) RegisterService(_ *grpc.ServiceDesc, server any) {
	d.server = server.(rulesv1.RulesServiceServer)
}

func (d *directRules) Setup(ctx context.Context, r *rulesv1.SetupRequest, _ ...grpc.CallOption) (*rulesv1.SetupResponse, error) {
	return d.server.Setup(ctx, r)
}

func (d *directRules) Play(ctx context.Context, r *rulesv1.PlayRequest, _ ...grpc.CallOption) (*rulesv1.PlayResponse, error) {
	return d.server.Play(ctx, r)
}

func (d *directRules) Count(ctx context.Context, r *rulesv1.CountRequest, _ ...grpc.CallOption) (*rulesv1.CountResponse, error) {
	return d.server.Count(ctx, r)
}

func (d *directRules) Replay(ctx context.Context, r *rulesv1.ReplayRequest, _ ...grpc.CallOption) (*rulesv1.ReplayResponse, error) {
	return d.server.Replay(ctx, r)
}

func (d *directRules) ListLegalMoves(ctx context.Context, r *rulesv1.ListLegalMovesRequest, _ ...grpc.CallOption) (*rulesv1.ListLegalMovesResponse, error) {
	return d.server.ListLegalMoves(ctx, r)
}

// memoryStore is as much of a store as an unfinished match needs.
type memoryStore struct {
	store.Store
	mu      sync.Mutex
	matches map[store.Key]*memoryEntity
	// spoil, if set, changes each match as it is stored.
	spoil func(*stored.Match)
}

type memoryEntity struct {
	store.Entity
	logs    map[string][][]byte
	members map[store.IndexMember]int64
}

func (s *memoryStore) record(key store.Key) *memoryEntity {
	if s.matches[key] == nil {
		s.matches[key] = &memoryEntity{logs: map[string][][]byte{}, members: map[store.IndexMember]int64{}}
	}
	return s.matches[key]
}

func (s *memoryStore) Get(_ context.Context, key store.Key) (store.Entity, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.record(key); r.Version > 0 {
		return r.Entity, nil
	}
	return store.Entity{}, store.ErrNotFound
}

func (s *memoryStore) Commit(_ context.Context, c store.Commit) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.record(c.Key)
	if r.Version != c.Version || len(c.ExpectedValue) > 0 && string(c.ExpectedValue) != string(r.Value) {
		return store.ErrConflict
	}
	if r.Entity = (store.Entity{Version: c.Version + 1, Value: c.Value}); s.spoil != nil {
		m := must.Get(matchstore.Decode(r.Entity))
		s.spoil(m)
		r.Value = must.Get(store.Marshal(m))
	}
	for _, a := range c.Appends {
		r.logs[a.Log] = append(r.logs[a.Log], a.Entries...)
	}
	for _, change := range c.Own {
		r.members[store.IndexMember{Index: change.Index, Member: change.Member}] = change.Score
	}
	return nil
}

func (s *memoryStore) ReadLog(_ context.Context, key store.Key, log string, after, limit int) ([][]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	entries := s.record(key).logs[log][after:]
	return entries[:min(max(limit, 0), len(entries))], nil
}

func (s *memoryStore) Scores(_ context.Context, key store.Key, index string, members ...string) (map[string]int64, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	scores := map[string]int64{}
	for _, member := range members {
		if score, ok := s.record(key).members[store.IndexMember{Index: index, Member: member}]; ok {
			scores[member] = score
		}
	}
	return scores, nil
}

func TestAMatchThatPanicsDoesNotKeepOthersFromWaking(t *testing.T) {
	table, ctx := newTable(t), t.Context()
	// Every command panics on a match in play that has no position or clocks.
	broken := must.Get(store.Marshal(&stored.Match{Id: "broken", Phase: matchv1.Phase_PHASE_PLAYING}))
	if err := table.store.Commit(ctx, store.Commit{Key: matchstore.Key("broken"), Value: broken}); err != nil {
		t.Fatal(err)
	}
	must.Get(table.referee.Create(ctx, &matchv1.CreateMatchRequest{Id: "sound", Host: entrant("ann")}))
	_, err := (&handlers.Control{Referee: table.referee}).Wake(ctx, &matchv1.WakeRequest{Ids: []string{"broken", "sound"}})
	if woken := must.Get(table.store.Get(ctx, matchstore.Key("sound"))).Version == 2; !woken || !strings.Contains(fmt.Sprint(err), "panic") {
		t.Errorf("the other match was woken: %v; the error is %v", woken, err)
	}
}
