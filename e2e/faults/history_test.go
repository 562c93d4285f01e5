//go:build linux

package faults

import (
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/anishathalye/porcupine"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// move is a point that is meant to get a number.
type move struct {
	number int32
	point  string
}

// history holds the calls on one match. Each lasts from its first try until its
// definite answer.
type history struct {
	mu         sync.Mutex
	operations []porcupine.Operation
}

var epoch = time.Now()

// record notes a move, or with nil a call that only shows the match.
func (h *history) record(m *move, call func() *matchv1.Match) *matchv1.Match {
	start := time.Since(epoch)
	answer := call()
	end := time.Since(epoch)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.operations = append(h.operations, porcupine.Operation{Input: m, Output: answer, Call: int64(start), Return: int64(end)})
	return answer
}

// A match is a list of moves, which takes one only at the next number.
var model = porcupine.Model{
	Init:  func() any { return []string{} },
	Equal: func(a, b any) bool { return slices.Equal(a.([]string), b.([]string)) },
	Step: func(state, input, output any) (bool, any) {
		points, m, answer := state.([]string), input.(*move), output.(*matchv1.Match)
		if m != nil {
			next := int(m.number) == len(points)+1
			if next != (answer != nil) || !next {
				return answer == nil && !next, points
			}
			points = append(slices.Clip(points), m.point)
		}
		return int(answer.GetMoveCount()) == len(points) && answer.GetLastMove() == strings.Join(points[max(0, len(points)-1):], ""), points
	},
}

func (h *history) linearizable() bool { return porcupine.CheckOperations(model, h.operations) }
