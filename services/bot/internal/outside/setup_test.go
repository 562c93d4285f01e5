package outside

import (
	"math/rand/v2"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

func TestHistoryRebuildsStonesAndKo(t *testing.T) {
	rng, kos := rand.New(rand.NewPCG(5, 6)), 0
	for range 10 {
		pos, _ := position.New(9, nil)
		for range 400 {
			if pos.Play(pos.Board.PointAt(rng.IntN(81))) != nil {
				continue
			}
			rebuilt, _ := goban.New(9)
			for _, move := range history(&pos) {
				if _, err := rebuilt.Play(move.Color, move.Point); err != nil {
					t.Fatalf("%v: %v\n%v", move, err, &pos.Board)
				}
			}
			if rebuilt.Hash() != pos.Board.Hash() || rebuilt.Ko() != pos.Board.Ko() {
				t.Fatalf("got ko %v on\n%v\nwant ko %v on\n%v", rebuilt.Ko(), &rebuilt, pos.Board.Ko(), &pos.Board)
			}
			if rebuilt.Ko().Point != goban.NoPoint {
				kos++
			}
		}
	}
	if kos == 0 {
		t.Error("no game had a ko")
	}
}
