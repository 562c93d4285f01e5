package gtp

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
)

// The protocol fixes the words of these failures.
var (
	errIllegal = errors.New("illegal move")
	errNoUndo  = errors.New("cannot undo")
)

func (s *session) play(_ context.Context, args []string) (string, error) {
	color, colorErr := goban.ParseColor(args[0])
	point, pointErr := goban.ParsePoint(args[1])
	if colorErr != nil || pointErr != nil {
		return "", errSyntax
	}
	if s.game.play(goban.Move{Color: color, Point: point}) != nil {
		return "", errIllegal
	}
	return "", nil
}

func (g *Game) play(move goban.Move) error {
	captured, err := g.Board.Play(move.Color, move.Point)
	if err == nil {
		g.Moves = append(g.Moves, move)
		g.Captures[move.Color] += captured
	}
	return err
}

func (s *session) genMove(ctx context.Context, args []string) (string, error) {
	answer, err := s.suggestMove(ctx, args)
	if err != nil || answer == "resign" {
		return answer, err
	}
	if _, err := s.play(ctx, []string{args[0], answer}); err != nil {
		return "", fmt.Errorf("the engine chose %q: %w", answer, err)
	}
	return answer, nil
}

func (s *session) suggestMove(ctx context.Context, args []string) (string, error) {
	color, err := goban.ParseColor(args[0])
	if err != nil {
		return "", errSyntax
	}
	point, err := s.engine.GenMove(ctx, &s.game, color)
	if errors.Is(err, ErrResign) {
		return "resign", nil
	}
	return point.String(), err
}

func (s *session) undo(context.Context, []string) (string, error) {
	moves := s.game.Moves
	if len(moves) == 0 {
		return "", errNoUndo
	}
	err := s.restart(s.game.Board.Size(), s.game.Handicap)
	for _, move := range moves[:len(moves)-1] {
		err = errors.Join(err, s.game.play(move))
	}
	return "", err
}

func (s *session) showBoard(context.Context, []string) (string, error) {
	return "\n" + s.game.Board.String(), nil
}

func (s *session) count(ctx context.Context) (*scoring.Score, error) {
	dead, err := s.engine.DeadStones(ctx, &s.game)
	if err != nil {
		return nil, err
	}
	return scoring.Count(&s.game.Board, dead, scoring.Terms{
		Rules:         s.game.Rules,
		Komi:          s.game.Komi,
		Handicap:      len(s.game.Handicap),
		BlackCaptures: s.game.Captures[goban.Black],
		WhiteCaptures: s.game.Captures[goban.White],
	})
}

func (s *session) finalScore(ctx context.Context, _ []string) (string, error) {
	score, err := s.count(ctx)
	if err != nil {
		return "", err
	}
	return score.String(), nil
}

func (s *session) finalStatusList(ctx context.Context, args []string) (string, error) {
	wanted := strings.ToLower(args[0])
	if !slices.Contains([]string{"alive", "dead", "seki"}, wanted) {
		return "", errSyntax
	}
	score, err := s.count(ctx)
	if err != nil {
		return "", err
	}
	var stones []goban.Point
	for p := range s.game.Board.Points() {
		if s.game.Board.At(p) != goban.Empty && status(score, p) == wanted {
			stones = append(stones, p)
		}
	}
	return formatPoints(stones), nil
}

func status(score *scoring.Score, stone goban.Point) string {
	switch {
	case slices.Contains(score.Dead, stone):
		return "dead"
	case slices.Contains(score.Seki, stone):
		return "seki"
	default:
		return "alive"
	}
}
