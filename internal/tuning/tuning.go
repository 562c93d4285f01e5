// Package tuning sets Go's runtime up for a server that is woken often and briefly.
// It leaves alone whatever the operator has set.
package tuning

import (
	"os"
	"runtime"
	"runtime/debug"
)

// Apply must be the first thing that a program does, as it may start the program anew.
func Apply() {
	coarsenTimers()
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		ballast = make([]byte, ballastSize)
		debug.SetGCPercent(growthPercent)
	}
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(cores + spareThreads)
	}
}

// ballast is never touched, so it takes no memory itself. It keeps the collector
// from running many times a second on a heap that is small but busy.
var ballast []byte //nolint:unused // it works by being there

// With these the heap may grow by 24 MiB and half its size between collections. A
// large heap is mostly idle streams, and Go's default would double what each costs.
const ballastSize, growthPercent = 48 << 20, 50

// Go lets a goroutine run for 10 ms or more while others wait for its thread, and a
// move would wait so at each of its steps. The system's scheduler prefers a thread
// that has just woken. So there are threads to spare when long work fills every core.
const spareThreads = 2

var cores = runtime.GOMAXPROCS(0)

// Cores returns how many cores the process may keep busy. Long work is bounded by
// this, and not by GOMAXPROCS, which counts the spare threads too.
func Cores() int { return cores }

// HalfTheCores returns the bound on one kind of long work, which is at least 1.
func HalfTheCores() int { return max(1, cores/2) }
