package goban_test

import (
	"slices"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
)

func TestAFreeHandicapKeepsOffTheEdgeAndTakesTheStandardPoints(t *testing.T) {
	for size := 5; size <= goban.MaxSize; size++ {
		for stones := 2; stones <= min(9, size*size/4); stones++ {
			b, _ := goban.New(size)
			for left := stones; left > 0; left-- {
				p := goban.FreeHandicapPoint(&b, left)
				line := 1 + min(p.X(), p.Y(), size-1-p.X(), size-1-p.Y())
				if _, err := b.Play(goban.Black, p); err != nil || line < 2 || line < 3 && size > 8 {
					t.Fatalf("%d stones: %v (%v)\n%v", stones, p, err, &b)
				}
			}
			standard, _ := goban.HandicapPoints(size, stones)
			if slices.ContainsFunc(standard, func(p goban.Point) bool { return b.At(p) != goban.Black }) {
				t.Errorf("%d stones are not on %v\n%v", stones, standard, &b)
			}
		}
	}
}
