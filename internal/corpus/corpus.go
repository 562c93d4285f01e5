// Package corpus reads collections of real games: gzipped text with one game a
// line, as "komi result handicap-stones moves". Points are SGF letter pairs run
// together, "tt" is a pass and "-" no handicap.
package corpus

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
)

// Game is a real game. Its colours alternate.
type Game struct {
	Size            int
	Handicap, Moves []goban.Point
}

// First returns the side that moves first: White, if there is a handicap.
func (g Game) First() goban.Color {
	if len(g.Handicap) > 0 {
		return goban.White
	}
	return goban.Black
}

// Replay leaves the game's last position in b.
func (g Game) Replay(b *goban.Board) (err error) {
	*b, err = goban.FromStones(g.Size, g.Handicap, nil)
	for i, c := 0, g.First(); err == nil && i < len(g.Moves); i, c = i+1, c.Opponent() {
		_, err = b.Play(c, g.Moves[i])
	}
	return err
}

// fewestMovesToCount is the lowest move at which a match stops play by itself.
const fewestMovesToCount = 400

// Playable reports whether a match can hold the game as a plain run of moves: its
// handicap is on the standard points, and counting does not begin before its end.
func (g Game) Playable() bool {
	standard, err := goban.HandicapPoints(g.Size, len(g.Handicap))
	if err != nil || !slices.Equal(slices.Sorted(slices.Values(standard)), slices.Sorted(slices.Values(g.Handicap))) {
		return false
	}
	for i := 1; i < len(g.Moves)-1; i++ {
		if g.Moves[i-1] == goban.Pass && g.Moves[i] == goban.Pass {
			return false
		}
	}
	return slices.Contains([]int{9, 13, 19}, g.Size) && len(g.Moves) >= 2 && len(g.Moves) < fewestMovesToCount
}

// Read returns the games of a file. They are on 19×19 unless its name starts
// with another size, as in "9x9-pro.txt.gz".
func Read(path string) ([]Game, error) {
	var size int
	if _, err := fmt.Sscanf(filepath.Base(path), "%dx", &size); err != nil {
		size = 19
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var games []Game
	lines := bufio.NewScanner(text)
	for lines.Scan() {
		fields := strings.Fields(lines.Text())
		if len(fields) != 4 {
			return nil, fmt.Errorf("%s: line %d has %d fields, and a game has 4", path, len(games)+1, len(fields))
		}
		games = append(games, Game{size, points(fields[2], size), points(fields[3], size)})
	}
	if err := lines.Err(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return games, nil
}

func points(letters string, size int) []goban.Point {
	all := make([]goban.Point, len(letters)/2)
	for i := range all {
		if pair := letters[2*i:][:2]; pair == "tt" {
			all[i] = goban.Pass
		} else {
			all[i] = goban.Pt(int(pair[0]-'a'), size-1-int(pair[1]-'a'))
		}
	}
	return all
}
