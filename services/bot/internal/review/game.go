package review

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// Every position gets a quick search. Then, so many times, the move that seems
// worst and has not had one gets a deep search before and after it.
const quickVisits, deepVisits, suspects = 12, 144, 20

// So short a search swings with the last line that it happened to read. Its lead is
// steadied by a share of the net's own, which is the mean over a few symmetries.
const sights, sightShare = 4, 0.2

// A step is at most a few tenths of a second of a review's work.
type step func(context.Context, *lane) error

// turn is a position of the game, and what is known of it so far.
type turn struct {
	position position.Position
	// played is NoPoint in the last position.
	played goban.Point
	best   choice
	// other, if it has a line, is the best move but the one played.
	other  choice
	owners [goban.PointLimit]goban.Color
	// atSight is the mover's lead with no search.
	atSight float32
	// deep is set once the position has had its deep search, and weighed once the
	// move has been a suspect.
	deep, weighed bool
}

// game is a review in the making: a turn for each move, and one for the end.
type game []turn

// MoveError reports a move of a game that cannot be played.
type MoveError struct {
	Index int
	Err   error
}

func (e *MoveError) Error() string { return fmt.Sprintf("move %d: %v", e.Index+1, e.Err) }
func (e *MoveError) Unwrap() error { return e.Err }

func replay(start *position.Position, moves []goban.Move) (game, error) {
	g, pos := make(game, len(moves)+1), *start
	for i, move := range moves {
		pos.Turn(move.Color)
		g[i] = turn{position: pos, played: move.Point}
		if err := pos.Play(move.Point); err != nil {
			return nil, &MoveError{Index: i, Err: err}
		}
	}
	g[len(moves)] = turn{position: pos, played: goban.NoPoint}
	return g, nil
}

// steps yields the review's work, each step with the share that is done after it.
// What a step is depends on those before it.
func (g game) steps() iter.Seq2[float32, step] {
	moves := len(g) - 1
	stages := []struct {
		steps, cost int
		work        func(context.Context, *lane, int) error
	}{
		{len(g), sights + quickVisits, g.glance},
		{min(suspects, moves/3+1, moves), 2 * deepVisits, g.weighSuspect},
		{moves, 1, g.lengthen},
	}
	return func(yield func(float32, step) bool) {
		var done, total int
		for _, stage := range stages {
			total += stage.steps * stage.cost
		}
		for _, stage := range stages {
			for i := range stage.steps {
				done += stage.cost
				if !yield(float32(done)/float32(total), func(ctx context.Context, l *lane) error { return stage.work(ctx, l, i) }) {
					return
				}
			}
		}
	}
}

// likely is the ownership from which a point is given to a player.
const likely = 0.4

func (g game) glance(ctx context.Context, l *lane, i int) (err error) {
	t := &g[i]
	var root *nn.Query
	for n := range sights {
		root = l.evaluate(ctx, &t.position, (i+3*n)%nn.Symmetries)
		t.atSight += root.Lead / sights
	}
	board := &t.position.Board
	for p := range board.Points() {
		if owned := root.Ownership[board.Index(p)]; owned > likely {
			t.owners[p] = t.position.ToMove
		} else if owned < -likely {
			t.owners[p] = t.position.ToMove.Opponent()
		}
	}
	t.best, err = t.search(ctx, l, root, quickVisits, goban.NoPoint)
	return err
}

// search is [lane.best] with a steadied lead.
func (t *turn) search(ctx context.Context, l *lane, root *nn.Query, visits int, except goban.Point) (choice, error) {
	c, err := l.best(ctx, root, visits, except)
	c.lead += sightShare * (t.atSight - c.lead)
	return c, err
}

func (g game) weighSuspect(ctx context.Context, l *lane, _ int) (err error) {
	i := slices.MaxFunc(g.moves(func(i int) bool { return !g[i].weighed }), func(a, b int) int { return cmp.Compare(g.drop(a), g.drop(b)) })
	for _, t := range []*turn{&g[i], &g[i+1]} {
		if !t.deep {
			root := l.evaluate(ctx, &t.position, 0)
			if t.best, err = t.search(ctx, l, root, deepVisits, goban.NoPoint); err != nil {
				return err
			}
			t.deep = true
		}
	}
	t := &g[i]
	t.weighed = true
	// The search likes the move, yet the lead falls after it: it has missed something.
	if t.best.line[0] == t.played && g.drop(i) >= leastMistake {
		t.other, err = t.search(ctx, l, l.evaluate(ctx, &t.position, 0), deepVisits, t.played)
	}
	return err
}

// lengthen makes the better line of a move that matters long enough to show an idea.
func (g game) lengthen(ctx context.Context, l *lane, i int) (err error) {
	if better, loss := g.better(i); toTenth(loss) >= leastMistake {
		better.line, err = l.extend(ctx, g[i].position, better.line, shortestLine)
	}
	return err
}

// moves returns the indexes of the moves that pass a test.
func (g game) moves(test func(int) bool) (indexes []int) {
	for i := range len(g) - 1 {
		if test(i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// lead returns a side's lead in a position.
func (g game) lead(i int, side goban.Color) float32 {
	if g[i].position.ToMove == side {
		return g[i].best.lead
	}
	return -g[i].best.lead
}

// drop returns by how much the mover's lead falls with a move.
func (g game) drop(i int) float32 { return g.lossBeside(i, &g[i].best) }

// settledNoise is how far a large lead can swing from move to move with nothing at stake.
const settledNoise = 5

// lossBeside returns how much less the mover leads after a move than after another choice.
func (g game) lossBeside(i int, other *choice) float32 {
	t := &g[i]
	loss := other.lead - g.lead(i+1, t.position.ToMove)
	switch {
	case loss >= settledNoise || !g.settled(i):
		return loss
	case t.position.Territory() && t.played != goban.Pass:
		// A needless stone still costs its point.
		return min(loss, 1)
	default:
		return min(loss, 0)
	}
}

// settled reports whether every point has an owner, the same before and after a move.
func (g game) settled(i int) bool {
	for p := range g[i].position.Board.Points() {
		if owner := g[i].owners[p]; owner == goban.Empty || owner != g[i+1].owners[p] {
			return false
		}
	}
	return true
}

// better returns the best alternative to a move, and how much the move loses
// beside it. That is 0 if none is known to be better.
func (g game) better(i int) (*choice, float32) {
	t := &g[i]
	better := &t.best
	if better.line[0] == t.played {
		better = &t.other
	}
	if len(better.line) == 0 || better.line[0] == t.played {
		return better, 0
	}
	return better, max(0, g.lossBeside(i, better))
}
