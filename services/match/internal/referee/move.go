package referee

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/inprocess"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

const (
	// judgeTimeout is how long the start of counting waits for the bot. After that
	// it starts with no judgement, and a bot task brings one.
	judgeTimeout = 2 * time.Second
	// commitMargin is the time that this wait leaves on the mover's clock, so that a
	// move that came in time is stored in time.
	commitMargin = time.Second
)

// Move returns the Prepare of a move for the side to move, with the answer that the
// opponent has planned for it, if any. People's moves and the CPU's take the same path.
func (r *Referee) Move(point string) Prepare {
	judge := &judge{r: r}
	return func(ctx context.Context, g *game.Game) (Decision, error) {
		patience := judgeTimeout
		if left, running := g.TimeToDeadline(); running {
			patience = min(patience, left-commitMargin)
		}
		played, proposal, err := r.askMove(ctx, g, point, judge, patience)
		if err != nil {
			return nil, err
		}
		if answer := g.PlannedAnswer(played.GetPoint()); answer != "" {
			return r.moveAndAnswer(ctx, g, played, answer, patience)
		}
		return func(g *game.Game) error { return g.Play(played, proposal) }, nil
	}
}

// askMove returns what a move does, and the marking that counting starts with if it ends play.
func (r *Referee) askMove(ctx context.Context, g *game.Game, point string, judge *judge, patience time.Duration) (*rulesv1.PlayResponse, game.Proposal, error) {
	played, err := r.Rules.Play(ctx, g.PlayRequest(point), inprocess.HandOver{})
	if err == nil {
		err = r.checkSuperko(ctx, g, played)
	}
	if err != nil || !g.EndsPlay(played.GetPoint()) {
		return played, game.Proposal{}, err
	}
	proposal, err := judge.within(ctx, g.After(played), patience)
	return played, proposal, err
}

func (r *Referee) checkSuperko(ctx context.Context, g *game.Game, played *rulesv1.PlayResponse) error {
	if !g.Superko() || played.GetPoint() == game.Pass {
		return nil
	}
	seen, err := r.Matches.Seen(ctx, g.Id, g.PositionKey(played.GetHash(), played.GetPosition().GetToMove()))
	if err == nil && len(seen) > 0 {
		return game.Repetition(played.GetPoint())
	}
	return err
}

// LegalMoves returns the points where the side to move may put a stone, and
// those that only the superko rule forbids.
func (r *Referee) LegalMoves(ctx context.Context, g *game.Game) (legal, repeating []string, err error) {
	list, err := r.Rules.ListLegalMoves(ctx, &rulesv1.ListLegalMovesRequest{Position: game.Position(g.Match, g.Position), Rules: g.Options.GetRules()})
	if err != nil || !g.Superko() || len(list.GetPoints()) == 0 {
		return list.GetPoints(), nil, err
	}
	keys := make([]string, len(list.GetHashes()))
	for i, hash := range list.GetHashes() {
		keys[i] = g.PositionKey(hash, game.Opponent(g.Position.GetToMove()))
	}
	seen, err := r.Matches.Seen(ctx, g.Id, keys...)
	for i, point := range list.GetPoints() {
		if _, repeats := seen[keys[i]]; repeats {
			repeating = append(repeating, point)
		} else {
			legal = append(legal, point)
		}
	}
	return legal, repeating, err
}
