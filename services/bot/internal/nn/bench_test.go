//go:build unix

package nn

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
)

// The benchmarks count the multiply-adds that an evaluation would take if done
// directly, whether or not a program uses Winograd's method. They divide by CPU time,
// so that other work on the machine matters less.
const (
	ownPerPoint = 9*inputs*width + 2*blocks*9*width*width + width*width + 3*width
	// KataGo's b6c96: a 5×5 stem from 22 planes, four plain blocks, two whose
	// middle has 64 plain and 32 pooled channels, and three heads of 32.
	kataGoPerPoint = 25*22*96 + 4*2*9*96*96 + 2*9*(96*96+64*96) + 3*96*32
)

func report(b *testing.B, size, perPoint, evaluations int, spent time.Duration) {
	rate := float64(evaluations) / spent.Seconds()
	b.ReportMetric(rate, "evals/s")
	b.ReportMetric(rate*float64(size*size*perPoint)/1e9, "GMAC/s")
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func BenchmarkEvaluate(b *testing.B) {
	for _, r := range references(b)[1:] {
		size := r.pos.Board.Size()
		for _, name := range slices.Sorted(maps.Keys(evaluators())) {
			b.Run(fmt.Sprintf("%d/%s", size, name), func(b *testing.B) {
				e := evaluators()[name]
				queries := slices.Repeat([]Query{{Position: r.pos}}, e.BatchSize(size))
				b.ReportAllocs()
				start := cpuTime(b)
				for b.Loop() {
					e.Evaluate(queries)
				}
				report(b, size, ownPerPoint, b.N*len(queries), cpuTime(b)-start)
			})
		}
		b.Run(fmt.Sprintf("%d/KataGo", size), func(b *testing.B) {
			const evaluations = 400
			// The time to start and to load the net is taken off.
			spent := runKataGo(b, size, 8+evaluations) - runKataGo(b, size, 8)
			report(b, size, kataGoPerPoint, evaluations, spent)
		})
	}
}

// runKataGo returns the CPU time of a KataGo that evaluates different positions
// on one core, in batches of 8, with buffers that fit the board.
func runKataGo(b *testing.B, size, positions int) time.Duration {
	program, model := os.Getenv("TENGEN_KATAGO"), os.Getenv("TENGEN_KATAGO_MODEL")
	if program == "" || model == "" {
		b.Skip("set TENGEN_KATAGO to the program and TENGEN_KATAGO_MODEL to the g170 b6c96 net")
	}
	var queries strings.Builder
	for i := range positions {
		fmt.Fprintf(&queries, `{"id":"%d","boardXSize":%d,"boardYSize":%[2]d,"rules":"chinese","komi":%d,"moves":[["B","%v"]]}`+"\n",
			i, size, i/81, goban.Pt(i%9, i/9%9))
	}
	cmd := exec.CommandContext(b.Context(), program, "analysis", "-model", model, "-config", os.DevNull, "-override-config",
		"numAnalysisThreads=8,numSearchThreadsPerAnalysisThread=1,numEigenThreadsPerModel=1,nnMaxBatchSize=8,maxVisits=1,"+
			"nnCacheSizePowerOfTwo=10,nnMutexPoolSizePowerOfTwo=8,nodeTableShardsPowerOfTwo=8,subtreeValueBiasFactor=0,"+
			fmt.Sprint("requireMaxBoardSize=true,maxBoardSizeForNNBuffer=", size))
	cmd.Stdin = strings.NewReader(queries.String())
	out, err := cmd.Output()
	if answers := bytes.Count(out, []byte("rootInfo")); err != nil || answers != positions {
		b.Fatalf("KataGo answered %d of %d queries: %v", answers, positions, err)
	}
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}
