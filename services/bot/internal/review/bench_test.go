//go:build unix

package review

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// BenchmarkWorstMoves reports how many of KataGo's five worst moves in each game
// are among the review's ten worst, and the CPU time of the long games' reviews.
func BenchmarkWorstMoves(b *testing.B) {
	for _, set := range []struct {
		name  string
		games []string
	}{{"Tuning", tuningGames}, {"Test", testGames}} {
		b.Run(set.name, func(b *testing.B) {
			var games []*labelledGame
			for _, name := range set.games {
				games = append(games, labelled(b, name))
			}
			for b.Loop() {
				compare(b, games)
			}
		})
	}
}

func compare(b *testing.B, games []*labelledGame) {
	const wanted = 5
	// These count by board size, with the total at 0.
	found, sought := map[int]float64{}, map[int]float64{}
	var spent time.Duration
	var moves int
	reviewer := New(func() int { return 1 })
	for _, game := range games {
		start := must.Get(position.New(game.Size, game.Handicap))
		start.Komi = game.Komi
		began := cpuTime()
		r := must.Get(reviewer.Review(b.Context(), &start, game.moves(), func(float32) {}))
		if game.Size == 19 {
			spent, moves = spent+cpuTime()-began, moves+len(game.Moves)
		}
		for _, index := range game.Worst[:wanted] {
			for _, size := range []int{0, game.Size} {
				if sought[size]++; slices.Contains(r.Mistakes, index) {
					found[size]++
				}
			}
		}
	}
	for size, unit := range map[int]string{0: "%found", 9: "%found-9x9", 13: "%found-13x13", 19: "%found-19x19"} {
		b.ReportMetric(100*found[size]/sought[size], unit)
	}
	b.ReportMetric(spent.Seconds()*250/float64(moves), "cpu-s/250-moves")
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	must.Do(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
