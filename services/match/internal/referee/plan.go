package referee

import (
	"context"
	"slices"
	"time"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Plan prepares setting the side's conditional moves. They may be dropped at any time.
func (r *Referee) Plan(ctx context.Context, g *game.Game, c game.Color, request *matchv1.PlanMovesRequest) (Decision, error) {
	if len(request.GetLines()) > 0 || request.MoveNumber != nil {
		if err := g.CheckPlan(c, request.MoveNumber); err != nil {
			return nil, err
		}
	}
	lines, err := g.ReadPlan(request.GetLines())
	if err != nil {
		return nil, err
	}
	for i, line := range lines {
		err := r.checkLine(ctx, g, line)
		if err == nil {
			continue
		}
		if why, refused := refusal(err); refused {
			err = fault.Refused(why.Reason, "plan.inLine", "Line {.line}: {.cause}", "line", i+1, "cause", why.Wording)
		}
		return nil, err
	}
	return Change(func(g *game.Game) { g.SetPlan(c, lines) }), nil
}

// checkLine refuses a line that could not be played from the present position.
func (r *Referee) checkLine(ctx context.Context, g *game.Game, line *stored.PlannedLine) error {
	request := g.ReplayRequest(line)
	replay, err := r.Rules.Replay(ctx, request)
	if err != nil || !g.Superko() {
		return err
	}
	keys := make([]string, len(request.GetMoves()))
	for i, move := range request.GetMoves() {
		keys[i] = g.PositionKey(replay.GetHashes()[i+1], game.Opponent(move.GetColor()))
	}
	seen, err := r.Matches.Seen(ctx, g.Id, keys...)
	if err != nil {
		return err
	}
	for i, point := range line.GetPoints() {
		if _, repeats := seen[keys[i]]; point != game.Pass && (repeats || slices.Contains(keys[:i], keys[i])) {
			return game.Repetition(point)
		}
	}
	return nil
}

// moveAndAnswer prepares a move together with the answer that was planned for it. One
// commit holds both, so the answer is played exactly once, whatever crashes.
func (r *Referee) moveAndAnswer(ctx context.Context, g *game.Game, played *rulesv1.PlayResponse, point string, patience time.Duration) (Decision, error) {
	answer, proposal, err := r.askMove(ctx, g.After(played), point, &judge{r: r}, patience)
	if err == nil {
		return func(g *game.Game) error { return g.PlayAndAnswer(played, answer, proposal) }, nil
	}
	if _, refused := refusal(err); !refused {
		return nil, err
	}
	// The rules allowed the line when it was planned. If they no longer do, it lapses:
	// a refusal would show it to the opponent, and keep them from a legal move.
	return func(g *game.Game) error { return g.Play(played, game.Proposal{}) }, nil
}
