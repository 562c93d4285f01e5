package goban_test

import (
	"bufio"
	"compress/gzip"
	"os"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
)

var corpus = []struct {
	name        string
	size, games int
}{
	{"cwi-even", 19, 64145},
	{"cwi-handicap", 19, 1253},
	{"13x13-pro", 13, 105},
	{"9x9-pro", 9, 914},
	{"9x9-online", 9, 5045},
	{"9x9-bots", 9, 4438},
}

// game is a real game. Its colours alternate, and White starts if there is a handicap.
type game struct {
	size            int
	handicap, moves []goban.Point
}

func readCorpus(tb testing.TB, name string, size int) []game {
	tb.Helper()
	file, err := os.Open(testenv.Data(tb, "corpus/"+name+".txt.gz"))
	if err != nil {
		tb.Fatal(err)
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		tb.Fatal(err)
	}
	var games []game
	lines := bufio.NewScanner(text)
	for lines.Scan() {
		fields := strings.Split(lines.Text(), " ")
		if len(fields) != 4 {
			tb.Fatalf("%s: not a game: %q", name, lines.Text())
		}
		games = append(games, game{size, letterPairs(fields[2], size), letterPairs(fields[3], size)})
	}
	if err := lines.Err(); err != nil {
		tb.Fatal(err)
	}
	return games
}

func letterPairs(letters string, size int) []goban.Point {
	points := make([]goban.Point, len(letters)/2)
	for i := range points {
		if pair := letters[2*i:][:2]; pair == "tt" {
			points[i] = goban.Pass
		} else {
			points[i] = goban.Pt(int(pair[0]-'a'), size-1-int(pair[1]-'a'))
		}
	}
	return points
}

func (g game) first() goban.Color {
	if len(g.handicap) > 0 {
		return white
	}
	return black
}

func (g game) replay(b *goban.Board) (err error) {
	*b, err = goban.FromStones(g.size, g.handicap, nil)
	for i, c := 0, g.first(); err == nil && i < len(g.moves); i, c = i+1, c.Opponent() {
		_, err = b.Play(c, g.moves[i])
	}
	return err
}

func TestEveryGameOfTheCorpusReplays(t *testing.T) {
	for _, file := range corpus {
		games := readCorpus(t, file.name, file.size)
		if len(games) != file.games {
			t.Errorf("%s has %d games, want %d", file.name, len(games), file.games)
		}
		var b goban.Board
		for i, g := range games {
			if err := g.replay(&b); err != nil {
				t.Fatalf("%s, game %d: %v\n%v", file.name, i+1, err, &b)
			}
			if i%200 == 0 {
				checkChains(t, &b)
			}
		}
		if allocations := testing.AllocsPerRun(3, func() { _ = games[0].replay(&b) }); allocations != 0 {
			t.Errorf("a replay of %s allocates %v times", file.name, allocations)
		}
	}
}
