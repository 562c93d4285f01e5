package bench

import (
	"math"
	"slices"
	"sync"
	"time"
)

// Delays collects how long things took. It is safe for concurrent use.
type Delays struct {
	mu  sync.Mutex
	all []time.Duration
}

// Add takes one more.
func (d *Delays) Add(delay time.Duration) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.all = append(d.all, delay)
}

// Count returns how many there are.
func (d *Delays) Count() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.all)
}

// Percentiles sums up delays, in milliseconds.
type Percentiles struct {
	Count int     `json:"count"`
	P50   float64 `json:"p50Ms"`
	P90   float64 `json:"p90Ms"`
	P99   float64 `json:"p99Ms"`
	P999  float64 `json:"p999Ms"`
	Max   float64 `json:"maxMs"`
}

// Percentiles returns those of the delays so far, by nearest rank.
func (d *Delays) Percentiles() Percentiles {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.all) == 0 {
		return Percentiles{}
	}
	slices.Sort(d.all)
	at := func(permille int) float64 {
		rank := int(math.Ceil(float64(permille*len(d.all)) / 1000))
		return float64(d.all[rank-1].Microseconds()) / 1000
	}
	return Percentiles{Count: len(d.all), P50: at(500), P90: at(900), P99: at(990), P999: at(999), Max: at(1000)}
}
