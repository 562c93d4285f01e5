package engine

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/position"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

// analysisVisits bounds the tree of an analysis that is left running, to about 45 MB.
const analysisVisits = 50_000

// Line is a first move that a search has visited, and the play expected from it.
type Line struct {
	search.Candidate
	// Moves starts with the candidate's own.
	Moves []goban.Point
}

// Analyze searches a position until ctx ends or the tree is full. It reports
// the lines so far, the best first, at each interval and once more at the end.
func (p *Pool) Analyze(ctx context.Context, pos *position.Position, avoid []goban.Point, interval time.Duration, report func([]Line)) error {
	// The search runs past the end of ctx until it has something to report.
	unending := context.WithoutCancel(ctx)
	return p.with(unending, func(w *worker) error {
		next := time.Now().Add(interval)
		_, err := w.searcher.Search(unending, search.Request{
			Root:  w.evaluate(pos, 0),
			Allow: func(p goban.Point) bool { return !slices.Contains(avoid, p) },
			Remaining: func(done int) int {
				stop := done >= analysisVisits || ctx.Err() != nil
				if done > 0 && (stop || !time.Now().Before(next)) {
					report(w.lines())
					if next = time.Now().Add(interval); stop {
						return 0
					}
				}
				return math.MaxInt
			},
		})
		return err
	})
}

func (w *worker) lines() (lines []Line) {
	for _, c := range w.searcher.Candidates() {
		if c.Visits > 0 {
			lines = append(lines, Line{c, w.searcher.Line(c.Move)})
		}
	}
	return lines
}
