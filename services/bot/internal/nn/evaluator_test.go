package nn

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// reference is a line of what tools/train/export.py wrote beside the weights.
type reference struct {
	Record            string
	Policy, Ownership []float32
	Lead, Win         float32
	pos               position.Position
}

func references(tb testing.TB) []reference {
	tb.Helper()
	data, err := os.ReadFile("testdata/pytorch.jsonl")
	if err != nil || len(data) == 0 {
		tb.Fatalf("no reference outputs: %v", err)
	}
	var all []reference
	for line := range bytes.Lines(data) {
		var r reference
		if err := json.Unmarshal(line, &r); err != nil {
			tb.Fatal(err)
		}
		if r.pos, err = position.ParseRecord(r.Record); err != nil {
			tb.Fatal(err)
		}
		all = append(all, r)
	}
	return all
}

func evaluate(e *Evaluator, pos position.Position, symmetry int) Output {
	queries := []Query{{Position: pos, Symmetry: symmetry}}
	e.Evaluate(queries)
	return queries[0].Output
}

// evaluators returns one for each way of evaluating that can run here, by name.
func evaluators() map[string]*Evaluator {
	all := map[string]*Evaluator{}
	for _, k := range available() {
		all[k.name] = newEvaluator(newFloatTrunk(k), k)
	}
	if acceleratedBytes() != nil {
		all["bytes"] = NewEvaluator()
	}
	return all
}

func TestBoardsOfABatchDoNotMix(t *testing.T) {
	e := evaluators()[available()[0].name]
	for _, r := range references(t) {
		queries := make([]Query, maxBatch+1)
		for i := range queries {
			queries[i] = Query{Position: r.pos, Symmetry: i}
			queries[i].Position.Komi += float64(i)
		}
		e.Evaluate(queries)
		for i := range queries {
			got := &queries[i]
			want := evaluate(e, got.Position, got.Symmetry)
			wantClose(t, "policy", got.Policy[:], want.Policy[:], 1e-3)
			wantClose(t, "lead", []float32{got.Lead}, []float32{want.Lead}, 1e-2)
		}
	}
}

func softmax(logits []float32) []float32 {
	chances, best, total := make([]float32, len(logits)), slices.Max(logits), float32(0)
	for i, logit := range logits {
		chances[i] = float32(math.Exp(float64(logit - best)))
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

func TestNetMatchesPyTorch(t *testing.T) {
	for name, e := range evaluators() {
		t.Run(name, func(t *testing.T) {
			tolerance := 1e-3
			if name == "bytes" {
				tolerance = 0.12
			}
			all := references(t)
			// Ending on the first again shows that a large board leaves nothing behind.
			for _, want := range append(all, all[0]) {
				got := evaluate(e, want.pos, 0)
				policy := append(got.Policy[:len(want.Ownership):len(want.Ownership)], got.Pass)
				wantClose(t, "policy", softmax(policy), softmax(want.Policy), tolerance/2)
				wantClose(t, "ownership", got.Ownership[:], want.Ownership, tolerance)
				wantClose(t, "lead and win", []float32{got.Lead / 10, got.Win}, []float32{want.Lead / 10, want.Win}, tolerance)
			}
		})
	}
}

func TestSymmetryIsTheSameAsTurningTheBoard(t *testing.T) {
	const size = 9
	e := NewEvaluator()
	for symmetry := range Symmetries {
		turn := func(i int) int {
			x, y := Orient(symmetry, size, i%size, i/size)
			return y*size + x
		}
		pos, _ := position.New(size, nil)
		turned := pos
		for _, i := range []int{20, 33, 58, 11} {
			if pos.Play(pos.Board.PointAt(i)) != nil || turned.Play(turned.Board.PointAt(turn(i))) != nil {
				t.Fatal("the opening is illegal")
			}
		}
		got, want := evaluate(e, pos, symmetry), evaluate(e, turned, 0)
		for i := range size * size {
			if got.Policy[i] != want.Policy[turn(i)] || got.Ownership[i] != want.Ownership[turn(i)] {
				t.Fatalf("symmetry %d differs at %v", symmetry, pos.Board.PointAt(i))
			}
		}
	}
}

func TestEvaluationAllocatesNothing(t *testing.T) {
	e := NewEvaluator()
	for _, r := range references(t) {
		queries := []Query{{Position: r.pos}, {Position: r.pos, Symmetry: 3}}
		if n := testing.AllocsPerRun(2, func() { e.Evaluate(queries) }); n != 0 {
			t.Errorf("%v allocations for %q", n, r.Record)
		}
	}
}

func TestWeightsStayUnderFourMegabytes(t *testing.T) {
	if len(weightsFile) > 4_000_000 {
		t.Errorf("the weights take %d bytes", len(weightsFile))
	}
}
