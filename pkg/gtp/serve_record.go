package gtp

import (
	"context"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/pkg/sgf"
)

// loadSGF sets up a file's first game as it stood before a move, or at its end.
func (s *session) loadSGF(_ context.Context, args []string) (string, error) {
	if len(args) < 1 || len(args) > 2 {
		return "", errSyntax
	}
	before := sgf.MaxMoves + 1
	if len(args) == 2 {
		var err error
		if before, err = strconv.Atoi(args[1]); err != nil || before < 1 {
			return "", errSyntax
		}
	}
	record, err := readRecord(args[0])
	if err == nil {
		err = s.restart(record.Start.Size(), nil)
	}
	if err != nil {
		return "", fmt.Errorf("cannot load file: %w", err)
	}
	g := &s.game
	g.Board, g.Komi, g.Captures, s.toMove = record.Start, record.Komi, record.StartPrisoners, record.First
	if black := g.Board.Stones(goban.Black); record.Handicap >= 2 && len(black) >= record.Handicap {
		g.Handicap = black[:record.Handicap]
	}
	if rules, known := ruleset.Nearest(record.Rules); known {
		g.Rules = scoring.RulesOf(rules)
	}
	for i, after := range record.Boards() {
		c, p := record.Moves[i].Color, record.Moves[i].Point
		if i+1 == before {
			s.toMove = c
			return "", nil
		}
		s.advance(goban.Move{Color: c, Point: p}, after, len(g.Board.AppendCaptures(nil, c, p)), len(g.Board.AppendSuicide(nil, c, p)))
	}
	s.toMove = record.Next
	return "", nil
}

func readRecord(path string) (*sgf.Game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, sgf.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	games, err := sgf.Parse(data)
	if err != nil {
		return nil, err
	}
	return &games[0], nil
}
