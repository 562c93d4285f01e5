package setup_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tengen-go/tengen/internal/setup"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
)

func TestMovesRebuildStonesAndKo(t *testing.T) {
	rng, kos, suicides := rand.New(rand.NewPCG(5, 6)), 0, 0
	for range 10 {
		b, _ := goban.New(9)
		toMove := goban.Black
		for range 400 {
			last := b.PointAt(rng.IntN(81))
			_, lost, err := ruleset.NewZealand.Play(&b, toMove, last)
			if err != nil {
				continue
			}
			toMove, suicides = toMove.Opponent(), suicides+lost
			rebuilt, _ := goban.New(9)
			for _, move := range setup.Moves(&b, toMove, last) {
				if _, err := rebuilt.Play(move.Color, move.Point); err != nil {
					t.Fatalf("%v: %v\n%v", move, err, &b)
				}
			}
			if rebuilt.Hash() != b.Hash() || rebuilt.Ko() != b.Ko() {
				t.Fatalf("got ko %v on\n%v\nwant ko %v on\n%v", rebuilt.Ko(), &rebuilt, b.Ko(), &b)
			}
			if rebuilt.Ko().Point != goban.NoPoint {
				kos++
			}
		}
	}
	if kos == 0 || suicides == 0 {
		t.Errorf("the games had %d kos, and lost %d stones by suicide", kos, suicides)
	}
}

func TestAFreeHandicapKeepsOffTheEdgeAndTakesTheStandardPoints(t *testing.T) {
	for size := 5; size <= goban.MaxSize; size++ {
		for stones := 2; stones <= min(9, size*size/4); stones++ {
			b, _ := goban.New(size)
			for left := stones; left > 0; left-- {
				p := setup.HandicapStone(&b, left)
				line := 1 + min(p.X(), p.Y(), size-1-p.X(), size-1-p.Y())
				if _, err := b.Play(goban.Black, p); err != nil || line < 2 || line < 3 && size > 8 {
					t.Fatalf("%d stones: %v (%v)\n%v", stones, p, err, &b)
				}
			}
			standard, _ := goban.HandicapPoints(size, stones)
			if slices.ContainsFunc(standard, func(p goban.Point) bool { return b.At(p) != goban.Black }) {
				t.Errorf("%d stones are not on %v\n%v", stones, standard, &b)
			}
		}
	}
}
