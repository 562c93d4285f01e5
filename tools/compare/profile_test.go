package compare

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// BenchmarkProfile writes a CPU profile of each process into the directory that
// TENGEN_PROFILES names, while moves are played and watched.
func BenchmarkProfile(b *testing.B) {
	const seconds = 10
	dir := os.Getenv("TENGEN_PROFILES")
	if dir == "" {
		b.Skip("TENGEN_PROFILES names no directory")
	}
	for _, shape := range shapes {
		for _, carrier := range []string{"rest", "socket"} {
			b.Run(shape.name+"/"+carrier, func(b *testing.B) {
				t := shape.start(b)
				var play func(moves int)
				if carrier == "socket" {
					play = t.socketMoves(b, watchedRate)
				} else {
					l := t.load(b, proGames(b, 2), tables, 2)
					play = func(moves int) { l.playAt(watchedRate, moves) }
				}
				var profiling sync.WaitGroup
				for process, address := range t.Admin {
					profiling.Go(func() {
						_, profile := testenv.Get(fmt.Sprintf("http://%s/debug/pprof/profile?seconds=%d", address, seconds))
						must.Do(os.WriteFile(filepath.Join(dir, shape.name+"-"+carrier+"-"+process+".pprof"), []byte(profile), 0o600))
					})
				}
				play(seconds * watchedRate)
				profiling.Wait()
			})
		}
	}
}
