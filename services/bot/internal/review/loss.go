package review

import "github.com/tengen-go/tengen/pkg/goban"

// lead returns a side's lead in a position.
func (g game) lead(i int, side goban.Color) float32 {
	if g[i].position.ToMove == side {
		return g[i].best.lead
	}
	return -g[i].best.lead
}

// drop returns by how much the mover's lead falls with a move.
func (g game) drop(i int) float32 { return g.lossBeside(i, &g[i].best) }

// settledNoise is how far a large lead can swing from move to move with nothing at stake.
const settledNoise = 5

// lossBeside returns how much less the mover leads after a move than after another choice.
func (g game) lossBeside(i int, other *choice) float32 {
	t := &g[i]
	loss := other.lead - g.lead(i+1, t.position.ToMove)
	switch {
	case loss >= settledNoise || !g.settled(i):
		return loss
	case t.position.Territory() && t.played != goban.Pass:
		// A needless stone still costs its point.
		return min(loss, 1)
	default:
		return min(loss, 0)
	}
}

// settled reports whether every point has an owner, the same before and after a move.
func (g game) settled(i int) bool {
	for p := range g[i].position.Board.Points() {
		if owner := g[i].owners[p]; owner == goban.Empty || owner != g[i+1].owners[p] {
			return false
		}
	}
	return true
}

// better returns the best alternative to a move, and how much the move loses
// beside it. That is 0 if none is known to be better.
func (g game) better(i int) (*choice, float32) {
	t := &g[i]
	better := &t.best
	if better.line[0] == t.played {
		better = &t.other
	}
	if len(better.line) == 0 || better.line[0] == t.played {
		return better, 0
	}
	return better, max(0, g.lossBeside(i, better))
}
