package e2e

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tengen-go/tengen/internal/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
)

// record is a real game.
type record struct {
	name     string
	size     int
	handicap []goban.Point
	moves    []goban.Point
}

func sgfPoints(text string, size int) []goban.Point {
	var points []goban.Point
	for pair := range slices.Chunk([]byte(strings.TrimPrefix(text, "-")), 2) {
		if string(pair) == "tt" {
			points = append(points, goban.Pass)
		} else {
			points = append(points, goban.Pt(int(pair[0]-'a'), size-1-int(pair[1]-'a')))
		}
	}
	return points
}

// playable reports whether a match can hold the game as a plain run of moves: its
// handicap is on the standard points, and counting does not begin before its end.
func (r record) playable() bool {
	standard, err := goban.HandicapPoints(r.size, len(r.handicap))
	if err != nil || !slices.Equal(slices.Sorted(slices.Values(standard)), slices.Sorted(slices.Values(r.handicap))) {
		return false
	}
	for i := 1; i < len(r.moves)-1; i++ {
		if r.moves[i-1] == goban.Pass && r.moves[i] == goban.Pass {
			return false
		}
	}
	return len(r.moves) >= 2 && len(r.moves) < 400
}

func readRecords(t *testing.T, name string, size, count int) []record {
	file, err := os.Open(testenv.Data(t, "corpus/"+name+".txt.gz"))
	must(t, err)
	defer file.Close()
	text, err := gzip.NewReader(file)
	must(t, err)
	var records []record
	for lines, n := bufio.NewScanner(text), 1; len(records) < count; n++ {
		if !lines.Scan() {
			t.Fatalf("%s has only %d games to play: %v", name, len(records), lines.Err())
		}
		fields := strings.Fields(lines.Text())
		r := record{fmt.Sprintf("%s:%d", name, n), size, sgfPoints(fields[2], size), sgfPoints(fields[3], size)}
		if r.playable() {
			records = append(records, r)
		}
	}
	return records
}

func TestRealGamesReplayThroughREST(t *testing.T) {
	t.Parallel()
	records := slices.Concat(
		readRecords(t, "cwi-even", 19, 20), readRecords(t, "cwi-handicap", 19, 10), readRecords(t, "13x13-pro", 13, 20),
		readRecords(t, "9x9-pro", 9, 60), readRecords(t, "9x9-online", 9, 60), readRecords(t, "9x9-bots", 9, 30))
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
	board, err := goban.FromStones(r.size, r.handicap, nil)
	must(t, err)
	color := goban.Black
	if len(r.handicap) > 0 {
		color = goban.White
	}
	g := d.sitDown(t, body{"boardSize": r.size, "handicap": len(r.handicap)})
	var moves []string
	prisoners := map[goban.Color]int32{}
	for _, point := range r.moves {
		captured, err := board.Play(color, point)
		must(t, err)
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
