package search

import (
	"slices"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

func (c *cache) filled() (n int) {
	for i := range c.entries {
		if c.entries[i].view.count > 0 {
			n++
		}
	}
	return n
}

func TestTheCacheSavesEvaluationsAndChangesNothing(t *testing.T) {
	s, r := request(t, 60)
	warm, cold := new(cache), new(cache)
	s.cache = warm
	first, _ := s.Search(t.Context(), r)
	before := warm.filled()

	next := []nn.Query{{Position: r.Root.Position}}
	if err := next[0].Position.Play(first[0].Move); err != nil {
		t.Fatal(err)
	}
	s.evaluator.Evaluate(next)
	r.Root = &next[0]
	got, _ := s.Search(t.Context(), r)
	s.cache = cold
	want, _ := s.Search(t.Context(), r)
	if !slices.EqualFunc(got, want, func(a, b Candidate) bool { return a.Move == b.Move && a.Visits == b.Visits }) {
		t.Errorf("with the last move's cache\n%v\nand without\n%v", got, want)
	}
	if added := warm.filled() - before; added >= cold.filled() {
		t.Errorf("%d evaluations with the last move's cache, and %d without", added, cold.filled())
	}
}

func TestPositionsThatTheNetTellsApartHaveDifferentKeys(t *testing.T) {
	start, _ := position.New(9, nil)
	seen := map[uint64]string{keyOf(&start): "nothing"}
	for name, change := range map[string]func(*position.Position){
		"size":    func(p *position.Position) { p.Board, _ = goban.New(13) },
		"stones":  func(p *position.Position) { _, _ = p.Board.Play(goban.Black, goban.Pt(2, 2)) },
		"turn":    func(p *position.Position) { p.ToMove = goban.White },
		"komi":    func(p *position.Position) { p.Komi = 0.5 },
		"rules":   func(p *position.Position) { p.Rules = scoring.Japanese },
		"history": func(p *position.Position) { p.Recent[2] = goban.Pass },
	} {
		pos := start
		change(&pos)
		if other, found := seen[keyOf(&pos)]; found {
			t.Errorf("changing %s gives the same key as changing %s", name, other)
		}
		seen[keyOf(&pos)] = name
	}
}
