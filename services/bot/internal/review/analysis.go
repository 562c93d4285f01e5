package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
)

const (
	mostCandidates = 4
	// analysisPatience is how long the built-in engine's analysis gives way to games.
	analysisPatience = 3 * time.Second
)

// Analysis is an engine's view of one position. Points are given to a tenth.
type Analysis struct {
	Engine string
	ToMove goban.Color
	// Candidates has at least one of the engine's own moves, the best first, and
	// Judged has those that were asked about.
	Candidates, Judged []Candidate
	// Owners is who is likely to own each point, or Empty.
	Owners [goban.PointLimit]goban.Color
}

// Candidate is a move that the side to move could make.
type Candidate struct {
	// Line starts with the move itself.
	Line []goban.Point
	// Loss is beside the first candidate, and not below 0.
	BlackLead, Loss float32
}

// ErrRepeats is the cause of a [PointError] for a move that superko forbids.
var ErrRepeats = errors.New("the move repeats a position")

// PointError reports a move to be judged that cannot be played.
type PointError struct {
	Point goban.Point
	Err   error
}

func (e *PointError) Error() string { return fmt.Sprintf("%v: %v", e.Point, e.Err) }
func (e *PointError) Unwrap() error { return e.Err }

// Analyse weighs the best moves in a game's last position, and those at some points.
func (r *Reviewer) Analyse(ctx context.Context, record Game, points []goban.Point) (*Analysis, error) {
	own := builtIn{lanes: &r.analyses, patience: analysisPatience}
	return withBestEngine(ctx, r, own, func(e engine) (*Analysis, error) {
		g, err := replay(record)
		if err != nil {
			return nil, err
		}
		repeats := g.repeats()
		for _, p := range points {
			if after := g[len(g)-1].position; slices.Contains(repeats, p) {
				return nil, &PointError{p, ErrRepeats}
			} else if err := after.Play(p); err != nil {
				return nil, &PointError{p, err}
			}
		}
		v, err := e.search(ctx, g, e.budget().root, repeats)
		if err != nil {
			return nil, err
		}
		// Lines take a few evaluations, which do not wait for games.
		return g.analysis(ctx, e, builtIn{lanes: own.lanes, hurryTime: time.Now()}, &v, points)
	})
}

func (g game) analysis(ctx context.Context, e engine, own builtIn, v *view, points []goban.Point) (*Analysis, error) {
	pos, weighed := &g[len(g)-1].position, map[goban.Point]choice{}
	weigh := func(c choice) (_ choice, err error) {
		p := c.line[0]
		if known, found := weighed[p]; found {
			return known, nil
		}
		// The few visits that a search spares for a lesser move say little about it.
		if visits := e.budget().move; c.visits < visits {
			if c, err = g.try(ctx, e, p, visits); err != nil {
				return c, err
			}
		}
		c.line, err = own.extend(ctx, *pos, c.line)
		weighed[p] = c
		return c, err
	}
	choices := slices.Clone(v.choices[:min(len(v.choices), mostCandidates)])
	count := len(choices)
	for _, p := range points {
		choices = append(choices, choice{line: []goban.Point{p}})
	}
	for i := range choices {
		var err error
		if choices[i], err = weigh(choices[i]); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(choices[:count], func(a, b choice) int { return cmp.Compare(b.lead, a.lead) })

	all := make([]Candidate, len(choices))
	for i, c := range choices {
		all[i] = Candidate{Line: c.line[:min(len(c.line), longestLine)], BlackLead: toTenth(c.lead), Loss: toTenth(max(0, choices[0].lead-c.lead))}
		if pos.ToMove == goban.White {
			all[i].BlackLead = toTenth(-c.lead)
		}
	}
	return &Analysis{Engine: e.name(), ToMove: pos.ToMove, Candidates: all[:count], Judged: all[count:], Owners: v.owners}, nil
}

// try searches the position after one more move.
func (g game) try(ctx context.Context, e engine, p goban.Point, visits int) (choice, error) {
	last := len(g) - 1
	next := append(g, turn{position: g[last].position, ko: g[last].ko}) // Each try may reuse the place.
	next[last].played = p
	if err := next[last+1].position.Play(p); err != nil {
		return choice{}, fmt.Errorf("%w: it chose %v: %w", errKataGo, p, err)
	}
	v, err := e.search(ctx, next, visits, next.repeats())
	if err != nil {
		return choice{}, err
	}
	return choice{line: append([]goban.Point{p}, v.choices[0].line...), lead: -v.choices[0].lead}, nil
}
