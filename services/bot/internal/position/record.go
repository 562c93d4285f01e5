package position

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/scoring"
)

// ParseRecord replays a line of training data, "size rules komi handicap moves",
// in which points are SGF letter pairs run together and "-" is an empty list.
// The komi includes any compensation for the handicap.
func ParseRecord(line string) (Position, error) {
	fields := strings.Fields(line)
	if len(fields) != 5 {
		return Position{}, fmt.Errorf("a record has 5 fields, not %d", len(fields))
	}
	size, err := strconv.Atoi(fields[0])
	if err != nil {
		return Position{}, fmt.Errorf("size: %w", err)
	}
	pos, err := New(size, recordPoints(fields[3], size))
	if err != nil {
		return Position{}, err
	}
	rules, known := ruleset.Named(fields[1])
	if !known {
		return Position{}, fmt.Errorf("%q is not a rule set", fields[1])
	}
	pos.Rules = scoring.RulesOf(rules)
	if pos.Komi, err = strconv.ParseFloat(fields[2], 64); err != nil {
		return Position{}, fmt.Errorf("komi: %w", err)
	}
	for i, p := range recordPoints(fields[4], size) {
		if err := pos.Play(p); err != nil {
			return Position{}, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return pos, nil
}

func recordPoints(run string, size int) []goban.Point {
	var points []goban.Point
	for ; len(run) >= 2; run = run[2:] {
		if run[:2] == "tt" {
			points = append(points, goban.Pass)
		} else {
			points = append(points, goban.Pt(int(run[0]-'a'), size-1-int(run[1]-'a')))
		}
	}
	return points
}

// RecordPoint spells a move as a record does.
func RecordPoint(p goban.Point, size int) string {
	if p == goban.Pass {
		return "tt"
	}
	return string([]byte{'a' + byte(p.X()), 'a' + byte(size-1-p.Y())})
}
