package gtpsetup_test

import (
	"math/rand/v2"
	"testing"

	"github.com/tengen-go/tengen/internal/gtpsetup"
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
			for _, move := range gtpsetup.Moves(&b, toMove, last) {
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
