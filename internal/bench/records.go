package bench

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
)

// ReadGames returns the games that a match can hold, from SGF files and from
// collections in the form of package corpus, whose names end in .gz.
func ReadGames(paths []string) ([]corpus.Game, error) {
	var all []corpus.Game
	for _, path := range paths {
		read := readSGF
		if strings.HasSuffix(path, ".gz") {
			read = corpus.Read
		}
		games, err := read(path)
		if err != nil {
			return nil, err
		}
		all = append(all, games...)
	}
	var b goban.Board
	if all = slices.DeleteFunc(all, func(g corpus.Game) bool { return !g.Playable() || g.Replay(&b) != nil }); len(all) == 0 {
		return nil, errors.New("no game in the files can be played: one needs 2 to 399 legal moves in turn, on 9×9, 13×13 or 19×19, with no set-up but a standard handicap")
	}
	return all, nil
}

func readSGF(path string) ([]corpus.Game, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	records, err := sgf.Parse(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var games []corpus.Game
	for _, record := range records {
		game := corpus.Game{Size: record.Start.Size(), Handicap: record.Start.Stones(goban.Black)}
		plain, turn := len(record.Start.Stones(goban.White)) == 0, game.First()
		for _, move := range record.Moves {
			plain = plain && move.Color == turn && len(move.Edits) == 0
			game.Moves, turn = append(game.Moves, move.Point), turn.Opponent()
		}
		if plain {
			games = append(games, game)
		}
	}
	return games, nil
}
