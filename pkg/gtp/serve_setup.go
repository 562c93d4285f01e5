package gtp

import (
	"context"
	"errors"
	"math"
	"strconv"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/scoring"
)

// The protocol fixes the words of these failures.
var (
	errSize       = errors.New("unacceptable size")
	errNotEmpty   = errors.New("board not empty")
	errStoneCount = errors.New("invalid number of stones")
	errVertexList = errors.New("bad vertex list")
)

var errRules = errors.New("unknown rules")

func (s *session) boardSize(_ context.Context, args []string) (string, error) {
	size, err := strconv.Atoi(args[0])
	if err != nil {
		return "", errSyntax
	}
	if s.restart(size, nil) != nil {
		return "", errSize
	}
	return "", nil
}

func (s *session) clearBoard(context.Context, []string) (string, error) {
	return "", s.restart(s.game.Board.Size(), nil)
}

func (s *session) restart(size int, handicap []goban.Point) error {
	if limiter, ok := s.engine.(SizeLimiter); ok && !limiter.PlaysSize(size) {
		return errSize
	}
	board, err := goban.FromStones(size, handicap, nil)
	if err != nil {
		return err
	}
	s.game = Game{Board: board, Handicap: handicap, Komi: s.game.Komi, Rules: s.game.Rules, Overtime: s.game.Overtime}
	if s.past, s.toMove = nil, goban.Black; len(handicap) > 0 {
		s.toMove = goban.White
	}
	return nil
}

func (s *session) kgsRules(_ context.Context, args []string) (string, error) {
	rules, known := ruleset.Named(args[0])
	if !known {
		return "", errRules
	}
	s.game.Rules = scoring.RulesOf(rules)
	return "", nil
}

func (s *session) komi(_ context.Context, args []string) (string, error) {
	komi, err := strconv.ParseFloat(args[0], 64)
	if err != nil || math.IsNaN(komi) || math.IsInf(komi, 0) {
		return "", errSyntax
	}
	s.game.Komi = komi
	return "", nil
}

func (s *session) fixedHandicap(_ context.Context, args []string) (string, error) {
	count, err := strconv.Atoi(args[0])
	if err != nil {
		return "", errSyntax
	}
	stones, err := goban.HandicapPoints(s.game.Board.Size(), count)
	if err != nil || count < 2 {
		return "", errStoneCount
	}
	return formatPoints(stones), s.placeHandicap(stones)
}

// placeFreeHandicap stops at a quarter of the board, as the protocol lets it.
func (s *session) placeFreeHandicap(_ context.Context, args []string) (string, error) {
	count, err := strconv.Atoi(args[0])
	if err != nil {
		return "", errSyntax
	}
	size := s.game.Board.Size()
	if count < 2 || count >= size*size {
		return "", errStoneCount
	}
	board, _ := goban.New(size)
	var stones []goban.Point
	for left := min(count, max(2, size*size/4)); left > 0; left-- {
		p := goban.FreeHandicapPoint(&board, left)
		_, _ = board.Play(goban.Black, p) // The point is a legal one.
		stones = append(stones, p)
	}
	return formatPoints(stones), s.placeHandicap(stones)
}

func (s *session) setFreeHandicap(_ context.Context, args []string) (string, error) {
	stones, err := parsePoints(args)
	if err != nil || len(stones) < 2 {
		return "", errVertexList
	}
	return "", s.placeHandicap(stones)
}

func (s *session) placeHandicap(stones []goban.Point) error {
	if s.game.Board.Hash() != 0 || len(s.game.Moves) > 0 {
		return errNotEmpty
	}
	if s.restart(s.game.Board.Size(), stones) != nil {
		return errVertexList
	}
	return nil
}
