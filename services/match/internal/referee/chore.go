package referee

import (
	"context"
	"fmt"
	"hash/crc32"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// choreTimeout leaves room for an outside engine, and for the fallback after it.
const choreTimeout = 30 * time.Second

// chores are the questions to the bot that this replica is waiting on. Losing
// them loses nothing: each match's wake-up asks again.
type chores struct {
	mu      sync.Mutex
	running map[choreKey]context.CancelFunc
	stopped bool
	done    sync.WaitGroup
}

type choreKey struct {
	id   string
	turn int32
}

// startChore asks the bot in the background, so that no request waits for it.
func (r *Referee) startChore(ctx context.Context, g *game.Game) {
	c, key := &r.chores, choreKey{g.Id, g.Turn}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.stopped || c.running[key] != nil {
		return
	}
	if c.running == nil {
		c.running = map[choreKey]context.CancelFunc{}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), choreTimeout)
	c.running[key] = cancel
	asked := &game.Game{Match: proto.CloneOf(g.Match)}
	c.done.Go(func() {
		defer cancel()
		do := r.moveForCPU
		if asked.Chore() == game.JudgeChore {
			do = r.judgeLate
		}
		err := do(ctx, asked)
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.running, key)
		if err != nil && !c.stopped {
			r.Logger.WarnContext(ctx, "the bot will be asked again", "match", key.id, "error", err)
		}
	})
}

// Stop drops the chores under way, and starts no more.
func (r *Referee) Stop() {
	c := &r.chores
	c.mu.Lock()
	c.stopped = true
	for _, cancel := range c.running {
		cancel()
	}
	c.mu.Unlock()
	c.done.Wait()
}

// ChooseMove asks the bot what the side to move should play.
func (r *Referee) ChooseMove(ctx context.Context, g *game.Game, level gamev1.CpuLevel, mayResign bool) (*botv1.ChooseMoveResponse, error) {
	request := &botv1.ChooseMoveRequest{
		Situation: g.Situation(), Level: level, MayResign: mayResign,
		Seed: crc32.ChecksumIEEE(fmt.Append(nil, g.Id, g.Turn)),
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
	choice, err := r.ChooseMove(ctx, asked, asked.Settings.GetCpuLevel(), !asked.StandIn)
	if err != nil {
		return err
	}
	play := func(point string) error {
		move := r.NewMove(point)
		return r.answerChore(ctx, asked, func(g *game.Game) error {
			if choice.GetResign() && !g.StandIn {
				return g.Resign(g.Position.GetToMove())
			}
			return move.Play(ctx, g)
		})
	}
	if err = play(choice.GetPoint()); err == nil {
		return nil
	} else if _, refused := refusal(err); !refused {
		return err
	}
	// The same question would get the same answer, and the game would hang.
	r.Logger.ErrorContext(ctx, "the bot chose an illegal move, and passes", "match", asked.Id, "error", err)
	return play(game.Pass)
}

func (r *Referee) judgeLate(ctx context.Context, asked *game.Game) error {
	judgement, err := r.Bot.Judge(ctx, &botv1.JudgeRequest{Situation: asked.Situation()})
	if err != nil {
		return err
	}
	count, err := r.Count(ctx, asked, judgement.GetDeadStones())
	if err != nil {
		return err
	}
	return r.answerChore(ctx, asked, func(g *game.Game) error {
		g.Judged(count)
		return nil
	})
}

// answerChore applies the bot's answer, unless the match has moved on meanwhile.
func (r *Referee) answerChore(ctx context.Context, asked *game.Game, apply func(*game.Game) error) error {
	_, err := r.Do(ctx, Command{ID: asked.Id, Apply: func(g *game.Game) error {
		if g.Turn != asked.Turn || g.Chore() != asked.Chore() {
			return nil
		}
		return apply(g)
	}})
	return err
}
