//go:build unix

package review

import (
	"log/slog"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/katago"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// BenchmarkWorstMoves reports how many of the reference's five worst moves in each game
// are among the review's ten worst, and the CPU time that a review takes.
func BenchmarkWorstMoves(b *testing.B) {
	for _, set := range []gameSet{tuningSet, testSet} {
		b.Run(set.name+"/BuiltIn", func(b *testing.B) {
			games := set.games(b)
			for b.Loop() {
				mean, most := compare(b, New(idle), games)
				b.ReportMetric(mean.Seconds(), "cpu-s/game")
				b.ReportMetric(most.Seconds(), "most-cpu-s")
			}
		})
		b.Run(set.name+"/KataGo", func(b *testing.B) {
			games := set.games(b)
			program, model := testenv.KataGo(b, "b10c128")
			command := []string{
				program, "analysis", "-model", model, "-config", filepath.Join(testenv.Root(b), "deploy/katago.cfg"), "-override-config", "nnRandSeed=review",
			}
			for b.Loop() {
				began, reviewer := cpuTime(syscall.RUSAGE_CHILDREN), New(idle)
				// However busy the machine is, no search is cut short.
				engine := must.Get(katago.Start(katago.Config{Command: command, Patience: time.Hour, Logger: slog.Default()}))
				reviewer.Prefer(engine, KataGoVisits, slog.Default())
				compare(b, reviewer, games)
				engine.Close()
				b.ReportMetric((cpuTime(syscall.RUSAGE_CHILDREN)-began).Seconds()/float64(len(games)), "katago-cpu-s/game")
			}
		})
	}
}

// compare returns the CPU time that this process spent on a review.
func compare(b *testing.B, reviewer *Reviewer, games []amateurGame) (mean, most time.Duration) {
	found := 0
	for _, game := range games {
		reference := labelsOf(b, game)
		start := must.Get(position.New(19, game.handicap))
		start.SetTerms(scoring.Japanese, game.komi, len(game.handicap))
		began := cpuTime(syscall.RUSAGE_SELF)
		r := must.Get(reviewer.Review(b.Context(), Game{Start: &start, Moves: game.moves}, func(float32) {}))
		spent := cpuTime(syscall.RUSAGE_SELF) - began
		mean, most = mean+spent/time.Duration(len(games)), max(most, spent)
		missed := slices.DeleteFunc(reference.ranked(reference.loss)[:5], func(i int) bool { return slices.Contains(r.Mistakes, i) })
		found += 5 - len(missed)
		b.Logf("line %d, %d moves: %s found %v and missed %v in %.1f s", game.line, len(game.moves), r.Engine, r.Mistakes, missed, spent.Seconds())
	}
	b.ReportMetric(100*float64(found)/float64(5*len(games)), "%found")
	return mean, most
}

func cpuTime(who int) time.Duration {
	var usage syscall.Rusage
	must.Do(syscall.Getrusage(who, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
