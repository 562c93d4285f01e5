package bench

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Report is what a run found. Delays run from when a move was due: to its
// answer, and to its event at each watcher.
type Report struct {
	Matches      int            `json:"matches"`
	Watchers     int            `json:"watchersPerMatch"`
	Seconds      float64        `json:"seconds"`
	Rate         float64        `json:"offeredPerSecond"`
	Achieved     float64        `json:"playedPerSecond"`
	Moves        Percentiles    `json:"moves"`
	Events       Percentiles    `json:"events"`
	MissedEvents int            `json:"missedEvents"`
	Failures     map[string]int `json:"failures"`
}

// String returns the report as a table.
func (r Report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%d matches with %d watchers each: %.0f moves a second played, of %.0f offered, for %.0f s\n\n",
		r.Matches, r.Watchers, r.Achieved, r.Rate, r.Seconds)
	fmt.Fprintf(&out, "%-16s %9s %9s %9s %9s %9s %9s\n", "ms from due to", "count", "p50", "p90", "p99", "p99.9", "max")
	row := func(name string, p Percentiles) {
		fmt.Fprintf(&out, "%-16s %9d %9.2f %9.2f %9.2f %9.2f %9.2f\n", name, p.Count, p.P50, p.P90, p.P99, p.P999, p.Max)
	}
	row("the answer", r.Moves)
	row("a watcher", r.Events)
	if r.MissedEvents > 0 {
		fmt.Fprintf(&out, "\n%d events never came\n", r.MissedEvents)
	}
	for _, reason := range slices.Sorted(maps.Keys(r.Failures)) {
		fmt.Fprintf(&out, "\n%d failures were %s\n", r.Failures[reason], reason)
	}
	return out.String()
}
