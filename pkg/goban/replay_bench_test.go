package goban_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
)

// BenchmarkReplay replays the whole corpus, and a sample of it beside GNU Go.
// GNU Go's quickest way in is loadsgf, which also reads a file, so the like of
// it here is the row that reads and parses the same files.
func BenchmarkReplay(b *testing.B) {
	var all, sample []corpus.Game
	for name := range corpusFiles {
		all = append(all, readCorpus(b, name)...)
	}
	var paths []string
	for games := range slices.Chunk(all, 100) {
		sample, paths = append(sample, games[0]), append(paths, filepath.Join(b.TempDir(), strconv.Itoa(len(paths))+".sgf"))
		writeGame(b, games[0], paths[len(paths)-1])
	}
	var board goban.Board
	measure(b, "corpus/goban", all, func(i int) error { return all[i].Replay(&board) })
	measure(b, "files/goban", sample, func(i int) error {
		file, err := os.ReadFile(paths[i])
		if err == nil {
			_, err = sgf.Parse(file)
		}
		return err
	})
	gnugo := startReferee(b)
	measure(b, "files/gnugo", sample, func(i int) error {
		_, err := gnugo.Send(b.Context(), "loadsgf "+paths[i])
		return err
	})
}

func measure(b *testing.B, name string, games []corpus.Game, replay func(i int) error) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		moves := 0
		for b.Loop() {
			for i, g := range games {
				if err := replay(i); err != nil {
					b.Fatal(err)
				}
				moves += len(g.Moves)
			}
		}
		b.ReportMetric(float64(moves)/b.Elapsed().Seconds()/1e6, "Mmoves/s")
	})
}

func writeGame(b *testing.B, g corpus.Game, path string) {
	start, err := goban.FromStones(g.Size, g.Handicap, nil)
	if err != nil {
		b.Fatal(err)
	}
	record, c := sgf.Game{Start: start, Handicap: len(g.Handicap)}, g.First()
	for _, p := range g.Moves {
		record.Moves, c = append(record.Moves, sgf.Move{Color: c, Point: p}), c.Opponent()
	}
	file, err := sgf.Marshal(&record)
	if err == nil {
		err = os.WriteFile(path, file, 0o600)
	}
	if err != nil {
		b.Fatal(err)
	}
}
