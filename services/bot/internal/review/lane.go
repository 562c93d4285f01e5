package review

import (
	"context"
	"runtime"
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

// lane is the scratch space of one core's reviewing. It is not one of the engine's
// workers, so no game ever queues behind it or gets fewer visits for it.
type lane struct {
	mayRun    func() bool
	evaluator *nn.Evaluator
	searcher  *search.Searcher
	root      [1]nn.Query
}

// giveWay comes before each batch of evaluations.
func (l *lane) giveWay(ctx context.Context) {
	// Requests that are ready to run go first, too.
	runtime.Gosched()
	for waited := time.Duration(0); waited < longestWait && !l.mayRun() && ctx.Err() == nil; waited += pollEvery {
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

// choice is a move, with the play expected from it and the mover's lead after it.
type choice struct {
	line []goban.Point
	lead float32
}

// best searches the position of root for its best move, leaving one out.
func (l *lane) best(ctx context.Context, root *nn.Query, visits int, except goban.Point) (choice, error) {
	candidates, err := l.searcher.Search(ctx, search.Request{
		Root:  root,
		Allow: func(p goban.Point) bool { return p != except },
		Remaining: func(done int) int {
			l.giveWay(ctx)
			return visits - done
		},
	})
	if err != nil {
		return choice{}, err
	}
	return choice{l.searcher.Line(candidates[0].Move), candidates[0].Lead}, nil
}

// extend adds the net's first choices to a line from pos, until it has that many
// moves or ends in a pass.
func (l *lane) extend(ctx context.Context, pos position.Position, line []goban.Point, length int) ([]goban.Point, error) {
	for i := range length {
		if i == len(line) {
			candidates, err := l.searcher.Search(ctx, search.Request{
				Root:      l.evaluate(ctx, &pos, i%nn.Symmetries),
				Allow:     func(goban.Point) bool { return true },
				Remaining: func(int) int { return 0 },
			})
			if err != nil {
				return nil, err
			}
			line = append(line, candidates[0].Move)
		}
		if line[i] == goban.Pass {
			return line[:i+1], nil
		}
		_ = pos.Play(line[i]) // A search gives only legal moves.
	}
	return line, nil
}
