package review

import (
	"context"
	"slices"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/features"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/position"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

// So short a search swings with the last line that it happened to read. Its lead is
// steadied by a share of the net's own, which is the mean over two symmetries.
const sights, sightShare = 2, 0.2

// builtIn is the embedded net and its search, for one review or analysis.
type builtIn struct {
	lanes *lanes
	// patience is set for an analysis. Once that has passed, at hurryTime, it no longer
	// gives way, and its searches are as short as can be.
	patience  time.Duration
	hurryTime time.Time
}

func (builtIn) name() string { return "Tengen" }

func (builtIn) budget() budget {
	return budget{scan: 16, rounds: []round{{32, 48}, {28, 128}}, root: 240, move: 64}
}

func (b builtIn) urgent() bool { return b.patience > 0 }

func (b builtIn) startingNow() builtIn {
	if b.urgent() {
		b.hurryTime = time.Now().Add(b.patience)
	}
	return b
}

// onLane has callers take turns a search at a time, so a long review does not hold up a short one.
func (b builtIn) onLane(ctx context.Context, work func(*lane) error) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case l := <-b.lanes.idle:
		defer func() { b.lanes.idle <- l }()
		l.hurryTime = b.hurryTime
		return work(l)
	}
}

func (b builtIn) search(ctx context.Context, g game, visits int, avoid []goban.Point) (v view, _ error) {
	pos := &g[len(g)-1].position
	err := b.onLane(ctx, func(l *lane) error {
		var root *nn.Query
		var atSight float32
		var ownership [features.MaxPoints]float32
		for n := range sights {
			root = l.evaluate(ctx, pos, (len(g)+3*n)%nn.Symmetries)
			atSight += root.Lead / sights
			for i, owned := range root.Ownership {
				ownership[i] += owned / sights
			}
		}
		v.setOwners(&pos.Board, pos.ToMove, ownership[:])
		candidates, err := l.search(ctx, root, visits, avoid)
		if err != nil {
			return err
		}
		for _, c := range candidates[:min(len(candidates), mostCandidates)] {
			line := []goban.Point{c.Move}
			if c.Visits > 0 {
				line = l.searcher.Line(c.Move)
			}
			v.choices = append(v.choices, choice{line, c.Lead, c.Visits})
		}
		v.lead = sightShare*atSight + (1-sightShare)*meanLead(candidates)
		return nil
	})
	return v, err
}

// meanLead is the mean over all of a search's visits. The best move's own lead is
// noisier, since it has fewer and was picked for being high.
func meanLead(candidates []search.Candidate) float32 {
	var sum, visits float32
	for _, c := range candidates {
		sum, visits = sum+c.Lead*float32(c.Visits), visits+float32(c.Visits)
	}
	return sum / visits
}

// extend adds the net's first choices to a line from pos, until it has shortestLine
// moves or ends in a pass.
func (b builtIn) extend(ctx context.Context, pos position.Position, line []goban.Point) ([]goban.Point, error) {
	line = slices.Clone(line)
	err := b.onLane(ctx, func(l *lane) error {
		for i := range shortestLine {
			if i == len(line) {
				candidates, err := l.search(ctx, l.evaluate(ctx, &pos, i%nn.Symmetries), 0, nil)
				if err != nil {
					return err
				}
				line = append(line, candidates[0].Move)
			}
			if line[i] == goban.Pass || pos.Play(line[i]) != nil {
				line = line[:i+1]
				break
			}
		}
		return nil
	})
	return line, err
}
