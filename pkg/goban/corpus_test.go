package goban_test

import (
	"testing"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
)

// corpusFiles says how many games each has.
var corpusFiles = map[string]int{
	"cwi-even": 64145, "cwi-handicap": 1253, "13x13-pro": 105, "9x9-pro": 914, "9x9-online": 5045, "9x9-bots": 4438,
}

func readCorpus(tb testing.TB, name string) []corpus.Game {
	tb.Helper()
	games, err := corpus.Read(testenv.Data(tb, "corpus/"+name+".txt.gz"))
	if err != nil {
		tb.Fatal(err)
	}
	return games
}

func TestEveryGameOfTheCorpusReplays(t *testing.T) {
	for name, count := range corpusFiles {
		games := readCorpus(t, name)
		if len(games) != count {
			t.Errorf("%s has %d games, want %d", name, len(games), count)
		}
		var b goban.Board
		for i, g := range games {
			if err := g.Replay(&b); err != nil {
				t.Fatalf("%s, game %d: %v\n%v", name, i+1, err, &b)
			}
			if i%200 == 0 {
				checkChains(t, &b)
			}
		}
		if allocations := testing.AllocsPerRun(3, func() { _ = games[0].Replay(&b) }); allocations != 0 {
			t.Errorf("a replay of %s allocates %v times", name, allocations)
		}
	}
}
