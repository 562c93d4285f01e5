package e2e

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
)

// record is a real game.
type record struct {
	name string
	corpus.Game
}

func readRecords(t *testing.T, name string, count int) []record {
	games, err := corpus.Read(testenv.Data(t, "corpus/"+name+".txt.gz"))
	must.Succeed(t, err)
	if !testenv.Long() {
		count /= 10
	}
	var records []record
	for i := 0; len(records) < count; i++ {
		if games[i].Playable() {
			records = append(records, record{fmt.Sprintf("%s:%d", name, i+1), games[i]})
		}
	}
	return records
}

func TestRealGamesReplayThroughREST(t *testing.T) {
	t.Parallel()
	records := slices.Concat(
		readRecords(t, "cwi-even", 20), readRecords(t, "cwi-handicap", 10), readRecords(t, "13x13-pro", 20),
		readRecords(t, "9x9-pro", 60), readRecords(t, "9x9-online", 60), readRecords(t, "9x9-bots", 30))
	d := startEmbedded(t)
	queue := make(chan record)
	var players sync.WaitGroup
	for range 8 {
		players.Go(func() {
			for r := range queue {
				t.Run(r.name, func(t *testing.T) { replay(t, d, r) })
			}
		})
	}
	for _, r := range records {
		queue <- r
	}
	close(queue)
	players.Wait()
}

// replay checks the board and the prisoners after every move against pkg/goban,
// whose own tests check it against GNU Go.
func replay(t *testing.T, d *deployment, r record) {
	board, err := goban.FromStones(r.Size, r.Handicap, nil)
	must.Succeed(t, err)
	color := r.First()
	g := d.sitDown(t, body{"boardSize": r.Size, "handicap": len(r.Handicap)})
	var moves []string
	prisoners := map[goban.Color]int32{}
	for _, point := range r.Moves {
		captured, err := board.Play(color, point)
		must.Succeed(t, err)
		prisoners[color] += int32(captured)
		color, moves = color.Opponent(), append(moves, point.String())
		g.play(t, point.String())
		if !slices.Equal(g.GetBoard().GetRows(), board.Rows()) ||
			g.GetBlack().GetCaptures() != prisoners[goban.Black] || g.GetWhite().GetCaptures() != prisoners[goban.White] {
			t.Fatalf("after move %d the match is %v, want the prisoners %v and\n%v", len(moves), g.Match, prisoners, &board)
		}
	}
	end := g.white.act(t, g.GetId(), ":resign", nil)
	wantResult(t, end.GetResult(), "B+R")
	d.stranger().watch(t, g.GetId()).wantWhole(t, end, moves)
}
