package engine

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
)

// publicPositionsRight is how many of the 62 the engine judges exactly. Nothing
// may be trained on them.
const publicPositionsRight = 59

// blindPositionsRight is 97% of the 200.
const blindPositionsRight = 194

type labelled struct {
	ID           string
	Rows         []string
	Dead, Either []goban.Point
}

// judgedRight judges the position turned by variant%8, with the colours swapped from 8 on.
func (l *labelled) judgedRight(t *testing.T, variant int) bool {
	b, err := goban.FromRows(l.Rows)
	if err != nil {
		t.Fatal(err)
	}
	v := newVariant(&b, variant%8, variant >= 8)
	judged, err := pool.Judge(t.Context(), &v.board, false)
	if err != nil {
		t.Fatal(err)
	}
	for p := range b.Points() {
		if !slices.Contains(l.Either, p) && slices.Contains(judged.Dead, v.point(p)) != slices.Contains(l.Dead, p) {
			return false
		}
	}
	return true
}

// Each position is judged in one of its 16 variants, or with TENGEN_TEST_LONG in all.
func TestPublicDeadStones(t *testing.T) {
	variants := 1
	if testenv.Long() {
		variants = 16
	}
	wantJudgedRight(t, testenv.Data(t, "deadstones/positions.jsonl"), variants, publicPositionsRight)
}

// The endings were model-labelled by tools/train/endings.py. Nothing may be
// trained or tuned on them.
func TestBlindDeadStones(t *testing.T) {
	testenv.LongOnly(t)
	wantJudgedRight(t, "testdata/endings.jsonl", 1, blindPositionsRight)
}

func wantJudgedRight(t *testing.T, path string, variants, want int) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var right, total int
	var slowest time.Duration
	for line := range bytes.Lines(data) {
		var l labelled
		if err := json.Unmarshal(line, &l); err != nil {
			t.Fatal(err)
		}
		always := true
		for i := range variants {
			start := time.Now()
			always = l.judgedRight(t, (total+i)%16) && always
			slowest = max(slowest, time.Since(start))
		}
		if total++; always {
			right++
		}
	}
	t.Logf("%d of %d right in %d variants each; the slowest took %v", right, total, variants, slowest)
	if right < want {
		t.Errorf("%d right, want %d", right, want)
	}
}
