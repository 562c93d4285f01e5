package referee

import (
	"context"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// Claim prepares the side's claim against an opponent who has gone. If that turns on the
// bot's judgement, the claim waits a moment for it, so that its answer has the result.
func (r *Referee) Claim(ctx context.Context, g *game.Game, c game.Color) (Decision, error) {
	var judged Decision
	if actions := g.Actions(c); actions.Claim && actions.ClaimGives == matchv1.ClaimOutcome_CLAIM_OUTCOME_JUDGEMENT_IF_SETTLED {
		brief, cancel := context.WithTimeout(ctx, judgeTimeout)
		defer cancel()
		// If this fails, a bot task brings the judgement.
		judged, _ = r.judgePass(brief, g, game.Opponent(c))
	}
	return func(g *game.Game) error {
		if err := g.Claim(c); err != nil || judged == nil {
			return err
		}
		return judged(g)
	}, nil
}

// judgePass asks the bot about the board at the side's last pass.
func (r *Referee) judgePass(ctx context.Context, g *game.Game, c game.Color) (Decision, error) {
	position := g.Position
	if number, _ := g.LastMove(c); number < position.GetMoveCount() {
		line, err := r.Matches.Line(ctx, g.AsStored())
		if err != nil {
			return nil, err
		}
		if position, err = r.PositionAfter(ctx, g.Match, line, number); err != nil {
			return nil, err
		}
	}
	judgement, err := (&judge{r: r}).marking(ctx, g.AtPass(position))
	if err != nil {
		return nil, err
	}
	return Change(func(g *game.Game) { g.PassJudged(position, judgement) }), nil
}

func (r *Referee) judgePassLate(ctx context.Context, asked *game.Game) error {
	judged, err := r.judgePass(ctx, asked, asked.PendingForfeit.GetColor())
	if err != nil {
		return err
	}
	return r.answerTask(ctx, asked, Decide(judged))
}
