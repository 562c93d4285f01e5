package review

import (
	"context"

	"github.com/tengen-go/tengen/pkg/goban"
)

// engine is the built-in engine or KataGo.
type engine interface {
	name() string
	budget() budget
	// search looks at the last position of a game. It leaves some first moves out.
	search(ctx context.Context, g game, visits int, avoid []goban.Point) (view, error)
}

// budget is how many visits an engine gives to what.
type budget struct {
	// A review gives every position a scan, and then has rounds of closer looks.
	scan   int
	rounds []round
	// An analysis gives a position root visits, and each move that it shows at least move.
	root, move int
}

// A round is so many searches, each before or after the move that then seems worst.
type round struct{ searches, visits int }

// view is what a search finds, for the side to move.
type view struct {
	lead float32
	// choices has at least one move, the best first.
	choices []choice
	owners  [goban.PointLimit]goban.Color
}

// choice is a move, with the play expected from it and the mover's lead after it.
type choice struct {
	line   []goban.Point
	lead   float32
	visits int
}

// likely is the ownership from which a point is given to a player.
const likely = 0.4

// setOwners takes the ownership of the side to move, in reading order.
func (v *view) setOwners(b *goban.Board, toMove goban.Color, ownership []float32) {
	for p := range b.Points() {
		if owned := ownership[b.Index(p)]; owned > likely {
			v.owners[p] = toMove
		} else if owned < -likely {
			v.owners[p] = toMove.Opponent()
		}
	}
}
