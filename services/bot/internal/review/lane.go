package review

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/position"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

// While games need its core, a lane looks again at each pollEvery. After
// longestWait it takes one batch of evaluations anyway, which is a few per cent of
// a core, so that a review ends even on a server that is never idle.
const (
	pollEvery   = 2 * time.Millisecond
	longestWait = 100 * time.Millisecond
)

// fewestVisits is what a search gets when there is no time left.
const fewestVisits = 8

// lane is the scratch space of one core's reviewing. It is not one of the engine's
// workers, so no game ever queues behind it or gets fewer visits for it.
type lane struct {
	mayRun    func() bool
	evaluator *nn.Evaluator
	searcher  *search.Searcher
	root      [1]nn.Query
	// hurryTime is that of the lane's present user, or zero.
	hurryTime time.Time
}

func (l *lane) hurried() bool { return !l.hurryTime.IsZero() && !time.Now().Before(l.hurryTime) }

// giveWay comes before each batch of evaluations.
func (l *lane) giveWay(ctx context.Context) {
	// Requests that are ready to run go first, too.
	runtime.Gosched()
	for waited := time.Duration(0); waited < longestWait && !l.mayRun() && !l.hurried() && ctx.Err() == nil; waited += pollEvery {
		time.Sleep(pollEvery)
	}
}

// evaluate returns the net's view of pos, which is good until the next call.
func (l *lane) evaluate(ctx context.Context, pos *position.Position, symmetry int) *nn.Query {
	if l.evaluator == nil {
		l.evaluator = nn.NewEvaluator()
		l.searcher = search.New(l.evaluator)
	}
	l.giveWay(ctx)
	l.root[0].Position, l.root[0].Symmetry = *pos, symmetry
	l.evaluator.Evaluate(l.root[:])
	return &l.root[0]
}

func (l *lane) search(ctx context.Context, root *nn.Query, visits int, avoid []goban.Point) ([]search.Candidate, error) {
	return l.searcher.Search(ctx, search.Request{
		Root:  root,
		Allow: func(p goban.Point) bool { return !slices.Contains(avoid, p) },
		Remaining: func(done int) int {
			if l.giveWay(ctx); l.hurried() {
				return min(visits, fewestVisits) - done
			}
			return visits - done
		},
	})
}
