package review

import (
	"cmp"
	"context"
	"iter"
	"slices"
)

// A step is one search of a review at most.
type step func(context.Context) error

// secondOpinions is how many moves may get a search for what else there was.
const secondOpinions = 4

// steps yields the review's work, each step with the share that is done after it.
// What a step is depends on those before it.
func (g game) steps(e engine, own builtIn) iter.Seq2[float32, step] {
	type stage struct {
		steps, cost int
		work        func(ctx context.Context, i int) error
	}
	b, moves := e.budget(), len(g)-1
	stages := []stage{{len(g), b.scan, func(ctx context.Context, i int) error { return g.search(ctx, e, i, b.scan) }}}
	for _, r := range b.rounds {
		stages = append(stages, stage{min(r.searches, 2*(moves/3+1)), r.visits, func(ctx context.Context, _ int) error { return g.lookCloser(ctx, e, r.visits) }})
	}
	closer := b.rounds[0].visits
	stages = append(stages,
		stage{min(secondOpinions, moves), closer, func(ctx context.Context, _ int) error { return g.findOther(ctx, e, closer) }},
		stage{moves, 1, func(ctx context.Context, i int) error { return g.lengthen(ctx, own, i) }})

	return func(yield func(float32, step) bool) {
		var done, total int
		for _, s := range stages {
			total += s.steps * s.cost
		}
		for _, s := range stages {
			for i := range s.steps {
				done += s.cost
				if !yield(float32(done)/float32(total), func(ctx context.Context) error { return s.work(ctx, i) }) {
					return
				}
			}
		}
	}
}

func (g game) search(ctx context.Context, e engine, i, visits int) error {
	v, err := e.search(ctx, g[:i+1], visits, g[:i+1].repeats())
	if err == nil {
		g[i].visits, g[i].best, g[i].owners = visits, choice{line: v.choices[0].line, lead: v.lead}, v.owners
	}
	return err
}

// worst returns the move with the largest drop of those that pass a test, or -1.
func (g game) worst(test func(int) bool) int {
	moves := g.moves(test)
	if len(moves) == 0 {
		return -1
	}
	return slices.MaxFunc(moves, func(a, b int) int { return cmp.Compare(g.drop(a), g.drop(b)) })
}

// lookCloser searches after or before the worst move that has not had those visits on both sides.
func (g game) lookCloser(ctx context.Context, e engine, visits int) error {
	i := g.worst(func(i int) bool { return min(g[i].visits, g[i+1].visits) < visits })
	if i < 0 {
		return nil
	}
	if g[i+1].visits < visits {
		i++
	}
	return g.search(ctx, e, i, visits)
}

// findOther is for a move that the search likes, though the lead falls after it: the
// search has missed something, and the move can be weighed only against another.
func (g game) findOther(ctx context.Context, e engine, visits int) error {
	i := g.worst(func(i int) bool {
		return g[i].best.line[0] == g[i].played && g[i].other.line == nil && g.drop(i) >= leastMistake
	})
	if i < 0 {
		return nil
	}
	v, err := e.search(ctx, g[:i+1], visits, append(g[:i+1].repeats(), g[i].played))
	if err == nil {
		g[i].other = choice{line: v.choices[0].line, lead: v.lead}
	}
	return err
}

// lengthen makes the better line of a move that matters long enough to show an idea.
func (g game) lengthen(ctx context.Context, own builtIn, i int) (err error) {
	if better, loss := g.better(i); toTenth(loss) >= leastMistake {
		better.line, err = own.extend(ctx, g[i].position, better.line)
	}
	return err
}
