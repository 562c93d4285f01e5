package review

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/katago"
)

// KataGoVisits suits a small net on one core.
const KataGoVisits = 40

// An analysis waits kataGoAnalysisTime for KataGo, of which one search may take
// kataGoSearchTime. The rest of a call's time is for the built-in engine.
const kataGoAnalysisTime, kataGoSearchTime = 15 * time.Second, 1500 * time.Millisecond

var errKataGo = errors.New("KataGo gave no answer")

// kataGo is one process of KataGo, for one review or analysis.
type kataGo struct {
	process *katago.Process
	visits  int
	// deadline is set for an analysis.
	deadline time.Time
}

func (k kataGo) name() string { return k.process.Name }

func (k kataGo) budget() budget {
	share := func(n int) int { return max(1, k.visits/n) }
	return budget{scan: share(16), rounds: []round{{36, share(4)}, {22, k.visits}}, root: k.visits + share(2), move: share(3)}
}

func (k kataGo) search(ctx context.Context, g game, visits int, avoid []goban.Point) (view, error) {
	// KataGo takes the sides to alternate, so its history begins after the last move out of turn.
	first := len(g) - 1
	for first > 0 && g[first-1].position.ToMove != g[first].position.ToMove {
		first--
	}
	query := katago.Query{Start: &g[first].position, Ko: g[0].ko, Avoid: avoid, Visits: visits}
	for i := first; i < len(g)-1; i++ {
		query.Moves = append(query.Moves, g[i].played)
	}
	if !k.deadline.IsZero() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, k.deadline)
		defer cancel()
		query.Urgent, query.Limit = true, kataGoSearchTime
	}
	answer, err := k.process.Search(ctx, query)
	if err != nil {
		return view{}, fmt.Errorf("%w: %w", errKataGo, err)
	}
	v, pos := view{lead: answer.Lead}, &g[len(g)-1].position
	v.setOwners(&pos.Board, pos.ToMove, answer.Ownership)
	for _, c := range answer.Choices {
		v.choices = append(v.choices, choice{c.Line, c.Lead, c.Visits})
	}
	return v, nil
}
