package match_test

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/internal/wire"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/services/bot"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

var realGames = flag.Int("real-games", 3, "how many real games of each kind the adversary plays the endings of")

// TestTheLeaderOfARealGameLosesNothingByLeaving has the real engine judge. Where it finds
// a finished board unsettled, a single pass is no protection, and those are counted.
func TestTheLeaderOfARealGameLosesNothingByLeaving(t *testing.T) {
	const perBoard = 20
	files, seed := []string{"9x9-pro", "9x9-online"}, 0
	if testenv.Long() {
		files = append(files, "13x13-pro", "cwi-even")
	}
	var boards, unsettled, forfeited int
	for _, file := range files {
		games := must.Get(corpus.Read(testenv.Data(t, "corpus/"+file+".txt.gz")))
		for i := range *realGames {
			synctest.Test(t, func(t *testing.T) {
				table, rules := newTable(t), ruleset.All()[boards%len(ruleset.All())]
				table.bot.engine = newRealEngine(t)
				end := table.bot.engine.playOut(games[i*len(games) / *realGames], rules)
				start, judgement := finishedBoard{board: must.Get(wire.ReadBoard(end.GetPosition().GetBoard()))}, table.bot.engine.judge(end)
				if boards++; !judgement.GetSettled() {
					unsettled++
				}
				var dead []goban.Point
				for _, stone := range judgement.GetDeadStones() {
					dead = append(dead, must.Get(goban.ParsePoint(stone)))
				}
				for range perBoard {
					seed++
					start.chooseLeader(rules, dead, seeded("board", rules, seed))
					switch e := table.playEnding(rules, seed, start, walksAway); {
					case !e.stolen():
					case judgement.GetSettled() || e.counted:
						t.Fatalf("%s of %s was stolen:\n%v", e.id, file, e)
					default:
						forfeited++
					}
				}
			})
		}
	}
	t.Logf("%d endings on %d boards; %d were forfeited, on the %d boards that are not settled", seed, boards, forfeited, unsettled)
	if unsettled > 1+boards/10 {
		t.Errorf("%d of %d finished boards are not settled", unsettled, boards)
	}
}

// realEngine is the bot service, called as a Go value.
type realEngine struct {
	botv1.BotServiceServer
	// judged spares it a position that it has seen.
	judged sync.Map
}

func newRealEngine(t *testing.T) *realEngine {
	service, engine := must.Get(bot.New(bot.Config{Workers: 1})), &realEngine{}
	t.Cleanup(service.Close)
	service.Register(engine)
	return engine
}

func (r *realEngine) RegisterService(_ *grpc.ServiceDesc, server any) {
	r.BotServiceServer = server.(botv1.BotServiceServer)
}

func (r *realEngine) judge(s *botv1.Situation) *botv1.JudgeResponse {
	key := fmt.Sprint(s.GetPosition().GetBoard().GetRows(), s.GetTerms().GetRules())
	known, ok := r.judged.Load(key)
	if !ok {
		known = must.Get(r.Judge(context.Background(), &botv1.JudgeRequest{Situation: s}))
		r.judged.Store(key, known)
	}
	return known.(*botv1.JudgeResponse)
}

// playOut has the engine finish a game, since most entities stop before the passes.
func (r *realEngine) playOut(entity corpus.Game, rules ruleset.Set) *botv1.Situation {
	board := must.Get(goban.FromStones(entity.Size, entity.Handicap, nil))
	s := &botv1.Situation{Terms: &gamev1.Terms{Rules: wire.Rules(rules), Komi: 6.5}}
	moves := slices.Clone(entity.Moves)
	for c, passes := entity.First(), 0; ; c = c.Opponent() {
		s.Position = wire.Position(&board, c)
		if passes == 2 || int(s.MoveCount) > 2*entity.Size*entity.Size {
			return s
		}
		if len(moves) == 0 || moves[0] == goban.Pass {
			choice := must.Get(r.ChooseMove(context.Background(), &botv1.ChooseMoveRequest{Situation: s, Rank: "1k"}))
			moves = []goban.Point{must.Get(goban.ParsePoint(choice.GetPoint()))}
		}
		must.Get(board.Play(c, moves[0]))
		if passes++; moves[0].String() != game.Pass {
			passes = 0
		}
		s.RecentMoves = append(s.RecentMoves[max(0, len(s.RecentMoves)-7):], &gamev1.Move{Color: wire.Color(c), Point: moves[0].String()})
		s.MoveCount, moves = s.MoveCount+1, moves[1:]
	}
}
