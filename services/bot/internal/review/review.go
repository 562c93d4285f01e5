package review

import (
	"cmp"
	"math"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
)

const (
	// A move that loses leastMistake points is a mistake, and its better line has at
	// least shortestLine moves, unless it ends in a pass.
	leastMistake              = 1
	mostMistakes              = 10
	shortestLine, longestLine = 4, 6
)

// Review is the engine's view of a whole game. Points are given to a tenth.
type Review struct {
	Engine string
	// BlackLeads has the lead at the start and then after each move.
	BlackLeads []float32
	Moves      []Move
	// Mistakes has the indexes of the moves that lost most, the worst first.
	Mistakes []int
}

// Move is the engine's view of one move.
type Move struct {
	// Captured has the stones that it took off the board, of either side.
	Captured []goban.Point
	Loss     float32
	// Line is the play expected from a better move. It is empty if Loss is 0.
	Line []goban.Point
	// Owners is who is likely to own each point after it, or Empty.
	Owners [goban.PointLimit]goban.Color
}

func (g game) review(engine string) *Review {
	r := &Review{Engine: engine, BlackLeads: make([]float32, len(g)), Moves: make([]Move, len(g)-1)}
	for i := range g {
		r.BlackLeads[i] = toTenth(g.lead(i, goban.Black))
	}
	for i := range r.Moves {
		better, loss := g.better(i)
		r.Moves[i] = Move{Captured: g.captured(i), Loss: toTenth(loss), Owners: g[i+1].owners}
		if r.Moves[i].Loss > 0 {
			r.Moves[i].Line = better.line[:min(len(better.line), longestLine)]
		}
	}
	worst := g.moves(func(i int) bool { return r.Moves[i].Loss >= leastMistake })
	slices.SortStableFunc(worst, func(a, b int) int { return cmp.Compare(r.Moves[b].Loss, r.Moves[a].Loss) })
	r.Mistakes = worst[:min(len(worst), mostMistakes)]
	return r
}

func (g game) captured(i int) (gone []goban.Point) {
	before, after := &g[i].position.Board, &g[i+1].position.Board
	for p := range after.Points() {
		if after.At(p) == goban.Empty && (before.At(p) != goban.Empty || p == g[i].played) {
			gone = append(gone, p)
		}
	}
	return gone
}

// toTenth adds 0 so as never to give a negative zero.
func toTenth(points float32) float32 { return float32(math.Round(float64(points)*10)/10) + 0 }
