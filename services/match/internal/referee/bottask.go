package referee

import (
	"context"
	"fmt"
	"hash/crc32"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/internal/worker"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// taskTimeout leaves room for an outside engine, and for the fallback after it.
const taskTimeout = 30 * time.Second

// botTasks are the questions to the bot that this replica is waiting on. Losing
// them loses nothing: each match's wake-up asks again.
type botTasks struct {
	mu      sync.Mutex
	running map[taskKey]context.CancelFunc
	stopped bool
	done    sync.WaitGroup
}

type taskKey struct {
	id   string
	turn int32
}

// startBotTask asks the bot in the background, so that no request waits for it.
func (r *Referee) startBotTask(ctx context.Context, g *game.Game) {
	t, key := &r.tasks, taskKey{g.Id, g.Turn}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.stopped || t.running[key] != nil {
		return
	}
	if t.running == nil {
		t.running = map[taskKey]context.CancelFunc{}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), taskTimeout)
	t.running[key] = cancel
	asked, do := &game.Game{Match: proto.CloneOf(g.Match)}, r.moveForCPU
	switch asked.BotTask() {
	case game.JudgeTask:
		do = r.judgeLate
	case game.JudgePassTask:
		do = r.judgePassLate
	}
	t.done.Go(func() {
		defer cancel()
		err := worker.Recover(func() error { return do(ctx, asked) })
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.running, key)
		if err != nil && !t.stopped {
			r.Logger.WarnContext(ctx, "the bot will be asked again", "match", key.id, "error", err)
		}
	})
}

// Stop drops the bot tasks under way, and starts no more.
func (r *Referee) Stop() {
	t := &r.tasks
	t.mu.Lock()
	t.stopped = true
	for _, cancel := range t.running {
		cancel()
	}
	t.mu.Unlock()
	t.done.Wait()
}

// ChooseMove asks the bot what the side to move should play.
func (r *Referee) ChooseMove(ctx context.Context, g *game.Game, rank cpurank.Rank, mayResign bool) (*botv1.ChooseMoveResponse, error) {
	request := &botv1.ChooseMoveRequest{
		Situation: g.Situation(), Rank: rank.String(), Level: rank.Level(), MayResign: mayResign,
		Seed:               crc32.ChecksumIEEE(fmt.Append(nil, g.Id, g.Turn)),
		HandicapStonesLeft: game.HandicapStonesLeft(g.Match, g.Position.GetMoveCount()),
		DisputedStones:     g.DisputedByCPU(),
		HasPassed:          g.HasPassed(g.Position.GetToMove()),
	}
	if g.Superko() {
		var err error
		if _, request.Forbidden, err = r.LegalMoves(ctx, g); err != nil {
			return nil, err
		}
	}
	return r.Bot.ChooseMove(ctx, request)
}

func (r *Referee) moveForCPU(ctx context.Context, asked *game.Game) error {
	rank, err := cpurank.Read("cpuRank", asked.Options.GetCpuRank(), asked.Options.GetCpuLevel())
	if err != nil {
		// A release with more ranks made the match.
		rank = cpurank.OfLevel(asked.Options.GetCpuLevel())
	}
	choice, err := r.ChooseMove(ctx, asked, rank, !asked.StandIn)
	if err != nil {
		return err
	}
	if choice.GetResign() && !asked.StandIn {
		return r.answerTask(ctx, asked, Decide(func(g *game.Game) error { return g.Resign(g.Position.GetToMove()) }))
	}
	if err = r.answerTask(ctx, asked, r.Move(choice.GetPoint())); err == nil {
		return nil
	} else if _, refused := refusal(err); !refused {
		return err
	}
	// The same question would get the same answer, and the game would hang.
	r.Logger.ErrorContext(ctx, "the bot chose an illegal move, and passes", "match", asked.Id, "error", err)
	return r.answerTask(ctx, asked, r.Move(game.Pass))
}

func (r *Referee) judgeLate(ctx context.Context, asked *game.Game) error {
	judgement, err := (&judge{r: r}).marking(ctx, asked)
	if err != nil {
		return err
	}
	return r.answerTask(ctx, asked, Decide(Change(func(g *game.Game) { g.Judged(judgement) })))
}

// answerTask applies the bot's answer, unless the match has moved on meanwhile.
func (r *Referee) answerTask(ctx context.Context, asked *game.Game, answer Prepare) error {
	_, err := r.Do(ctx, Command{ID: asked.Id, Optimistic: true, Prepare: func(ctx context.Context, g *game.Game) (Decision, error) {
		if g.Turn != asked.Turn || g.BotTask() != asked.BotTask() {
			return nil, nil
		}
		return answer(ctx, g)
	}})
	return err
}
