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
	after := s.game.Board
	captured, lost, err := s.game.Rules.Set().Play(&after, color, point)
	if err != nil {
		return "", errIllegal
	}
	s.advance(goban.Move{Color: color, Point: point}, &after, captured, lost)
	return "", nil
}

// snapshot is what undo brings back.
type snapshot struct {
	board    goban.Board
	captures [3]int
}

// advance records a move that took some stones and gave up others.
func (s *session) advance(move goban.Move, after *goban.Board, captured, lost int) {
	g := &s.game
	s.past, g.Earlier = append(s.past, snapshot{g.Board, g.Captures}), append(g.Earlier, g.Board.Hash())
	g.Board, g.Moves, s.toMove = *after, append(g.Moves, move), move.Color.Opponent()
	g.Captures[move.Color] += captured
	g.Captures[s.toMove] += lost
}

// choosing returns a command that answers with the engine's choice of move.
func (s *session) choosing(choose func(context.Context, *Game, goban.Color) (goban.Point, error)) command {
	return func(ctx context.Context, args []string) (string, error) {
		color, err := goban.ParseColor(args[0])
		if err != nil {
			return "", errSyntax
		}
		point, err := choose(ctx, &s.game, color)
		if errors.Is(err, ErrResign) {
			return "resign", nil
		}
		return point.String(), err
	}
}

// playing returns a command that also plays the move that choose answers with.
func (s *session) playing(choose command) command {
	return func(ctx context.Context, args []string) (string, error) {
		answer, err := choose(ctx, args)
		if err != nil || answer == "resign" {
			return answer, err
		}
		if _, err := s.play(ctx, []string{args[0], answer}); err != nil {
			return "", fmt.Errorf("the engine chose %q: %w", answer, err)
		}
		return answer, nil
	}
}

func (s *session) undo(context.Context, []string) (string, error) {
	g, last := &s.game, len(s.past)-1
	if last < 0 {
		return "", errNoUndo
	}
	g.Board, g.Captures, s.toMove = s.past[last].board, s.past[last].captures, g.Moves[last].Color
	s.past, g.Moves, g.Earlier = s.past[:last], g.Moves[:last], g.Earlier[:last]
	return "", nil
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
