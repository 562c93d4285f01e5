package livegames

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
)

func drawn(diagram string) stones { return stonesOf(strings.Fields(diagram)) }

func TestAPositionIsKnownThroughItsDisguises(t *testing.T) {
	live := drawn(`
		.XOOOO...
		.XXXX....
		.........
		..O...X..
		....X....
		..O...X..
		...O.O...
		..O...X..
		.........`)
	for name, c := range map[string]struct {
		diagram string
		like    bool
	}{
		"upside down, with the colours swapped": {`
			.........
			..X...O..
			...X.X...
			..X...O..
			....O....
			..X...O..
			.........
			.OOOO....
			.OXXXX...`, true},
		"two moves on, of which one took four stones": {`
			.X....X..
			.XXXXX...
			.........
			..O...X..
			....X....
			..O...X..
			...O.O...
			..O...X..
			.........`, true},
		"with a stone moved": {`
			.XOOOO...
			.XXXX....
			.........
			..O...X..
			...X.....
			..O...X..
			...O.O...
			..O...X..
			.........`, true},
		"with four stones that were never there": {`
			.X.......
			.XXXX....
			.........
			..O...X..
			....X....
			..O...X..
			...O.O...
			..O...X..
			.........`, false},
		"the same corner of another game": {`
			.XOOOO...
			.XXXX....
			.........
			..O......
			.....X...
			..O....X.
			...O..X..
			..O..O...
			.........`, false},
	} {
		for way := range disguises {
			asked := drawn(c.diagram)
			asked = asked.disguised(way)
			if newLikeness([]stones{asked}).resembles(&live) != c.like || newLikeness([]stones{live}).resembles(&asked) != c.like {
				t.Errorf("%s, in disguise %d: want a likeness to be %v", name, way, c.like)
			}
		}
	}
}

func pathOf(g corpus.Game) []stones {
	board := must.Get(goban.FromStones(g.Size, g.Handicap, nil))
	path := []stones{stonesOf(board.Rows())}
	for i, c := 0, g.First(); i < len(g.Moves); i, c = i+1, c.Opponent() {
		must.Get(board.Play(c, g.Moves[i]))
		path = append(path, stonesOf(board.Rows()))
	}
	return path
}

// BenchmarkStrangers checks whole games against 1,000 others that are each at a random
// move. It reports the share that is refused by chance, and the time that one check takes.
func BenchmarkStrangers(b *testing.B) {
	for _, file := range []string{"cwi-even", "9x9-online"} {
		b.Run(file, func(b *testing.B) {
			games, rng := must.Get(corpus.Read(testenv.Data(b, "corpus/"+file+".txt.gz"))), rand.New(rand.NewPCG(1, 2))
			rng.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
			var live []stones
			for _, g := range games[:1000] {
				if move := rng.IntN(len(g.Moves) + 1); move >= openingMoves {
					live = append(live, pathOf(g)[move])
				}
			}
			asked, refused := 0, 0
			for ; b.Loop(); asked++ {
				l := newLikeness(pathOf(games[1000+asked%(len(games)-1000)]))
				for i := range live {
					if l.resembles(&live[i]) {
						refused++
						break
					}
				}
			}
			b.ReportMetric(100*float64(refused)/float64(asked), "%refused")
		})
	}
}
