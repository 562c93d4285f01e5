package gtp

import (
	"context"
	"errors"
	"math"
	"strconv"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
)

// The protocol fixes the words of these failures.
var (
	errSize       = errors.New("unacceptable size")
	errNotEmpty   = errors.New("board not empty")
	errStoneCount = errors.New("invalid number of stones")
	errVertexList = errors.New("bad vertex list")
)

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
	board, err := goban.FromStones(size, handicap, nil)
	if err == nil {
		s.game = Game{Board: board, Handicap: handicap, Komi: s.game.Komi, Rules: s.game.Rules}
	}
	return err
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

func (s *session) setFreeHandicap(_ context.Context, args []string) (string, error) {
	stones, err := parsePoints(args)
	if err != nil || len(stones) < 2 {
		return "", errVertexList
	}
	return "", s.placeHandicap(stones)
}

func (s *session) placeHandicap(stones []goban.Point) error {
	if len(s.game.Handicap)+len(s.game.Moves) > 0 {
		return errNotEmpty
	}
	if s.restart(s.game.Board.Size(), stones) != nil {
		return errVertexList
	}
	return nil
}

func (s *session) timeLeft(_ context.Context, args []string) (string, error) {
	color, colorErr := goban.ParseColor(args[0])
	left, timeErr := time.ParseDuration(args[1] + "s")
	if colorErr != nil || timeErr != nil {
		return "", errSyntax
	}
	s.game.TimeLeft[color] = left
	return "", nil
}
