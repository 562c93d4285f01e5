package corpus

import (
	"math/rand/v2"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
)

// Random returns a game of legal moves on random points, with no passes. It is
// shorter than asked if a side runs out of moves.
func Random(size, moves int, rng *rand.Rand) Game {
	g := Game{Size: size}
	b, err := goban.New(size)
	for c := goban.Black; err == nil && len(g.Moves) < moves; c = c.Opponent() {
		legal := slices.DeleteFunc(b.Stones(goban.Empty), func(p goban.Point) bool { return !b.Legal(c, p) })
		if len(legal) == 0 {
			break
		}
		p := legal[rng.IntN(len(legal))]
		_, err = b.Play(c, p)
		g.Moves = append(g.Moves, p)
	}
	return g
}
