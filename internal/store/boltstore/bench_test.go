//go:build unix

package boltstore_test

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	must.Do(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkCommit measures the CPU time of a commit like a move's, one at a time among
// 100 matches, beside that of writing as many bytes over a file and syncing it.
func BenchmarkCommit(b *testing.B) {
	run := func(name string, call func(i int) error) {
		b.Run(name, func(b *testing.B) {
			before := cpuTime()
			for i := 0; b.Loop(); i++ {
				must.Succeed(b, call(i))
			}
			b.ReportMetric(float64((cpuTime()-before).Microseconds())/float64(b.N), "cpu-µs/op")
		})
	}
	page := make([]byte, 4096)
	file := must.Answer(os.OpenFile(filepath.Join(b.TempDir(), "bare"), os.O_RDWR|os.O_CREATE|syscall.O_DSYNC, 0o600))(b)
	defer file.Close()
	run("BareSync", func(int) error {
		_, err := file.WriteAt(page[:1024], 0)
		return err
	})

	s := must.Answer(boltstore.Open(filepath.Join(b.TempDir(), "tengen.db")))(b)
	defer s.Close()
	const matches = 100
	run("Move", func(i int) error {
		return s.Commit(b.Context(), store.Commit{
			Key: store.Key{Kind: "match", ID: strconv.Itoa(i % matches)}, Version: int64(i / matches), Value: page[:400],
			Appends: []store.Append{{Log: "events", Entries: [][]byte{page[:40]}}},
			Own:     []store.IndexChange{{Index: "requests", Member: rand.Text()[:10], Score: int64(i)}, {Index: "positions", Member: rand.Text()[:9]}},
			Shared:  []store.IndexChange{{Index: "wake", Score: int64(i)}},
		})
	})
}
