package engine

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/position"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

// Turn asks for a move.
type Turn struct {
	Position position.Position
	Level    Level
	// Forbidden lists points that are legal on the board but must not be played.
	Forbidden []goban.Point
	MayResign bool
	Seed      uint64
	// HasPassed says that the side to move has passed earlier in the game.
	HasPassed bool
	// Capture keeps the engine from passing while any of these are dead stones of the opponent's.
	Capture []goban.Point
	// Limit, if positive, shortens the level's thinking time.
	Limit time.Duration
}

// level returns how strongly to play. A side that has passed has called its territory
// safe, and keeps it: slack or the net's first choice would lose it to a plain invasion.
func (turn *Turn) level() Level {
	if pos := &turn.Position; turn.HasPassed && pos.Board.Contains(pos.Recent[0]) {
		return Level{Visits: max(turn.Level.Visits, defenceVisits)}
	}
	return turn.Level
}

// Resign is the move that gives up the game.
const Resign = goban.NoPoint

// Move returns a legal move, a pass or [Resign]. The same turn gets the same
// answer, unless the clock or other callers cut the search short.
func (p *Pool) Move(ctx context.Context, turn *Turn) (move goban.Point, err error) {
	limit := thinkingTime
	if turn.Limit > 0 {
		limit = min(limit, turn.Limit)
	}
	deadline := time.Now().Add(limit)
	err = p.with(ctx, func(w *worker) error {
		budget := p.budget(turn.level().visits(turn.Position.Board.Size()), deadline)
		if move, err = w.move(ctx, turn, nil, budget); err == nil && move == goban.Pass && len(turn.Capture) > 0 {
			// Dead stones can wait, so they are taken only once nothing else is to be done.
			if only := w.cleanupMoves(turn); len(only) > 0 {
				move, err = w.move(ctx, turn, only, budget)
			}
		}
		return err
	})
	return move, err
}

// move chooses among all moves, or if there are any in only, among those.
func (w *worker) move(ctx context.Context, turn *Turn, only []goban.Point, budget func(int) int) (goban.Point, error) {
	pos := &turn.Position
	rng := rand.New(rand.NewPCG(turn.Seed, pos.Board.SituationHash(pos.ToMove)))
	root := w.evaluate(pos, rng.IntN(nn.Symmetries))
	stage, level := invaded, turn.level()
	if len(only) == 0 {
		stage = w.stage(root, turn.HasPassed)
	}
	if stage == finished {
		return goban.Pass, nil
	}
	if turn.MayResign && stage == open && w.hopeless(root) {
		return Resign, nil
	}
	if framed := frame(root, stage); framed != *pos {
		root = w.evaluate(&framed, root.Symmetry)
	}

	allow := func(p goban.Point) bool {
		if len(only) > 0 {
			return slices.Contains(only, p)
		}
		if p == goban.Pass {
			return stage == closed
		}
		return !slices.Contains(turn.Forbidden, p) && (stage == open || !breaksSeki(pos, p))
	}
	candidates, err := w.searcher.Search(ctx, search.Request{Root: root, Allow: allow, Remaining: budget})
	switch {
	case err != nil:
		return goban.NoPoint, err
	case level.Slack > 0 && stage == open && pos.Passes == 0:
		// Once the opponent passes, slack would only put off the end.
		return slackMove(root, candidates[0].Move, level.slack(pos.Board.Size()), allow, rng), nil
	case pos.Moves < pos.Board.Size()/2:
		return variedMove(candidates, rng), nil
	default:
		return candidates[0].Move, nil
	}
}

// evaluate returns the net's view of pos, which is good until the next call.
func (w *worker) evaluate(pos *position.Position, symmetry int) *nn.Query {
	w.root[0].Position, w.root[0].Symmetry = *pos, symmetry
	w.evaluator.Evaluate(w.root[:])
	return &w.root[0]
}

// frame returns the game that the engine pretends to be playing.
//
// It shifts the komi until neither side is far ahead, because the net plays
// slackly in a game that seems decided, as a handicap game does from its first
// move. Once the borders are closed it counts territory, under which a needless
// stone costs a point and so loses to the pass.
func frame(root *nn.Query, stage stage) position.Position {
	pos := root.Position
	lead, most := float64(root.Lead), float64(pos.Board.Size())
	if stage == closed {
		pos.Rules = scoring.Japanese
	}
	pos.SetBonus(root.Position.Bonus() - (lead - max(-most, min(most, lead))))
	return pos
}

// variedMove picks among the moves that are about as good as the best, so that
// games open differently.
func variedMove(candidates []search.Candidate, rng *rand.Rand) goban.Point {
	best, count := candidates[0], 1
	for _, c := range candidates[1:] {
		if c.Visits == 0 || 2*c.Visits < best.Visits || c.Utility < best.Utility-0.05 {
			break
		}
		count++
	}
	return candidates[rng.IntN(count)].Move
}

// hopeless reports a game that is well on and lost by a wide margin, however
// the net looks at the board.
func (w *worker) hopeless(root *nn.Query) bool {
	size := root.Position.Board.Size()
	lost := func(q *nn.Query) bool { return q.Win < 0.01 && q.Lead < -2*float32(size) }
	if !wellOn(root.Position.Moves, size) || !lost(root) {
		return false
	}
	views := w.views(&root.Position, nn.Symmetries)
	for i := range views {
		if !lost(&views[i]) {
			return false
		}
	}
	return true
}

// views evaluates pos under that many symmetries. They are good until the
// worker's queries are used again.
func (w *worker) views(pos *position.Position, count int) []nn.Query {
	for i := range count {
		// Steps of three make the first few as unlike as can be.
		w.queries[i].Position, w.queries[i].Symmetry = *pos, 3*i%nn.Symmetries
	}
	w.evaluator.Evaluate(w.queries[:count])
	return w.queries[:count]
}
