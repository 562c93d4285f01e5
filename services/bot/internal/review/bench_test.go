//go:build unix

package review

import (
	"fmt"
	"slices"
	"strings"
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
			games := map[string]*labelledGame{}
			for _, name := range set.games {
				games[name] = labelled(b, name)
			}
			for b.Loop() {
				compare(b, games)
			}
		})
	}
}

func compare(b *testing.B, games map[string]*labelledGame) {
	found := tally{}
	var spent time.Duration
	var moves int
	reviewer := New(func() int { return 1 })
	for name, game := range games {
		start := must.Get(position.New(game.Size, game.Handicap))
		start.Komi = game.Komi
		began := cpuTime()
		r := must.Get(reviewer.Review(b.Context(), &start, game.moves(), func(float32) {}))
		if game.Size == 19 {
			spent, moves = spent+cpuTime()-began, moves+len(game.Moves)
		}
		found.add(name, game, r.Mistakes)
	}
	found.report(b)
	b.ReportMetric(spent.Seconds()*250/float64(moves), "cpu-s/250-moves")
}

// BenchmarkMirroredLabels reports the same share for KataGo itself, which labels each
// test game again on a mirrored board. It shows how much of a miss is the labels' own noise.
func BenchmarkMirroredLabels(b *testing.B) {
	for b.Loop() {
		found := tally{}
		for _, name := range testGames {
			found.add(name, labelled(b, name), labelled(b, mirrored+name).Worst[:mostMistakes])
		}
		found.report(b)
	}
}

// tally counts KataGo's five worst moves in each game, and those of them that were
// found, by the unit in which that is reported.
type tally map[string]struct{ found, sought float64 }

func (t tally) add(name string, game *labelledGame, worst []int) {
	players := "people"
	if strings.HasPrefix(name, "gnugo") {
		players = "gnugo"
	}
	for _, unit := range []string{"%found", fmt.Sprintf("%%found-%s-%dx%[2]d", players, game.Size)} {
		count := t[unit]
		for _, index := range game.Worst[:5] {
			count.sought++
			if slices.Contains(worst, index) {
				count.found++
			}
		}
		t[unit] = count
	}
}

func (t tally) report(b *testing.B) {
	for unit, count := range t {
		b.ReportMetric(100*count.found/count.sought, unit)
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	must.Do(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
