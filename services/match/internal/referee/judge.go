package referee

import (
	"context"
	"time"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// judge gets the server's marking for one command. It asks the bot once a turn,
// however many races the command loses.
type judge struct {
	r      *Referee
	turn   int32
	answer *botv1.JudgeResponse
	err    error
}

func (j *judge) ask(ctx context.Context, g *game.Game) error {
	if j.turn != g.Turn {
		j.turn = g.Turn
		j.answer, j.err = j.r.Bot.Judge(ctx, &botv1.JudgeRequest{Situation: g.Situation()})
	}
	return j.err
}

// marking returns the bot's judgement of the game, counted.
func (j *judge) marking(ctx context.Context, g *game.Game) (game.Proposal, error) {
	if err := j.ask(ctx, g); err != nil {
		return game.Proposal{}, err
	}
	return j.count(ctx, g)
}

// within is like marking, but marks nothing if the bot fails or takes longer.
func (j *judge) within(ctx context.Context, g *game.Game, patience time.Duration) (game.Proposal, error) {
	asking, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := j.ask(asking, g); err != nil && patience > 0 {
		j.r.Logger.WarnContext(ctx, "counting starts with no judgement", "match", g.Id, "error", err)
	}
	return j.count(ctx, g)
}

func (j *judge) count(ctx context.Context, g *game.Game) (game.Proposal, error) {
	count, err := j.r.Rules.Count(ctx, g.CountRequest(j.answer.GetDeadStones()))
	return game.Proposal{Count: count, Judged: j.answer != nil, Unsealed: j.answer.GetUnsealedPoints(), Settled: j.answer.GetSettled()}, err
}
