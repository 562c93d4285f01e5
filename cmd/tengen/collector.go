package main

import (
	"os"
	"runtime/debug"
)

// ballast is never touched, so it takes no memory itself. It keeps the collector
// from running many times a second on a heap that is small but busy.
var ballast []byte //nolint:unused // it works by being there

// With these the heap may grow by 24 MiB and half its size between collections. A
// large heap is mostly idle streams, and Go's default would double what each costs.
const ballastSize, growthPercent = 48 << 20, 50

// tuneCollector leaves the collector alone if the operator has tuned it.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		ballast = make([]byte, ballastSize)
		debug.SetGCPercent(growthPercent)
	}
}
