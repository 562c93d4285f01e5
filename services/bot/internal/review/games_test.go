//go:build unix

package review

import (
	"bufio"
	"compress/gzip"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
)

// amateurGame is a real 19×19 game, which is taken to have Japanese rules.
type amateurGame struct {
	// line is where the public data has it, from 1.
	line     int
	komi     float64
	handicap []goban.Point
	moves    []goban.Move
}

// The review's constants were chosen on one set, and it is measured on the other. Each is
// spread evenly over the games of 100 moves or more.
var (
	tuningSet = gameSet{name: "Tuning", count: 8, first: 40}
	testSet   = gameSet{name: "Test", count: 30, first: 7, apartFrom: &tuningSet}
)

type gameSet struct {
	name         string
	count, first int
	// Where apartFrom has a game too, this set takes the next one.
	apartFrom *gameSet
}

func (s gameSet) indexes(total int) (indexes []int) {
	for i := range s.count {
		index := s.first + i*(total/s.count)
		if s.apartFrom != nil && slices.Contains(s.apartFrom.indexes(total), index) {
			index++
		}
		indexes = append(indexes, index)
	}
	return indexes
}

func (s gameSet) games(b *testing.B) (games []amateurGame) {
	file := must.Get(os.Open(testenv.Data(b, "amateur/games.txt.gz")))
	defer file.Close()
	var all []amateurGame
	lines := bufio.NewScanner(must.Get(gzip.NewReader(file)))
	for line := 1; lines.Scan(); line++ {
		// The fields are server, size, komi, two ranks, result, handicap and moves.
		fields := strings.Fields(lines.Text())
		komi, err := strconv.ParseFloat(fields[2], 64)
		if fields[1] != "19" || err != nil || len(fields[7]) < 2*100 {
			continue
		}
		game, color := amateurGame{line: line, komi: komi, handicap: letterPoints(fields[6])}, goban.Black
		if len(game.handicap) > 0 {
			color = goban.White
		}
		for _, point := range letterPoints(fields[7]) {
			game.moves, color = append(game.moves, goban.Move{Color: color, Point: point}), color.Opponent()
		}
		all = append(all, game)
	}
	for _, i := range s.indexes(len(all)) {
		games = append(games, all[i])
	}
	return games
}

func letterPoints(letters string) (points []goban.Point) {
	for ; len(letters) >= 2; letters = letters[2:] {
		if letters[:2] == "tt" {
			points = append(points, goban.Pass)
		} else {
			points = append(points, goban.Pt(int(letters[0]-'a'), 18-int(letters[1]-'a')))
		}
	}
	return points
}
