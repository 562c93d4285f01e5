package referee

import (
	"context"
	"slices"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// Mark prepares the side's change to the marking.
func (r *Referee) Mark(ctx context.Context, g *game.Game, c game.Color, req *matchv1.MarkRequest) (Decision, error) {
	if err := g.CheckCounting(); err != nil {
		return nil, err
	}
	dead, err := r.deadAfter(ctx, g, req)
	if err != nil {
		return nil, err
	}
	count, err := r.Rules.Count(ctx, g.CountRequest(dead))
	return func(g *game.Game) error { return g.Mark(c, count) }, err
}

// deadAfter returns the whole marking that a request asks for.
func (r *Referee) deadAfter(ctx context.Context, g *game.Game, req *matchv1.MarkRequest) ([]string, error) {
	switch {
	case len(req.GetMarkDead())+len(req.GetMarkAlive()) == 0:
		return req.GetDeadStones(), nil
	case len(req.GetDeadStones()) > 0:
		return nil, fault.BadField("deadStones", "counting.wholeAndChange", "cannot go with markDead or markAlive")
	}
	dead := g.Counting.GetMarking().GetDeadStones()
	if len(req.GetMarkAlive()) > 0 {
		// Counting them as dead spells out the whole groups.
		revived, err := r.Rules.Count(ctx, g.CountRequest(req.GetMarkAlive()))
		if err != nil {
			return nil, err
		}
		dead = game.Without(dead, revived.GetDeadStones())
	}
	return slices.Concat(dead, game.Without(req.GetMarkDead(), dead)), nil
}

// Adjudicate returns what prepares a side's request for the server's count.
func (r *Referee) Adjudicate() func(context.Context, *game.Game, game.Color) (Decision, error) {
	judge := &judge{r: r}
	return func(ctx context.Context, g *game.Game, c game.Color) (Decision, error) {
		var judgement game.Proposal
		err := g.CheckAdjudication(c)
		if err == nil && g.Stalled(c) {
			judgement, err = judge.marking(ctx, g)
		}
		return func(g *game.Game) error { return g.Adjudicate(c, judgement) }, err
	}
}
