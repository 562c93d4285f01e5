package reviews

import (
	"slices"
	"testing"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func TestASummaryHasAtMostFiveMistakesOfTwoPointsOrMore(t *testing.T) {
	for _, c := range []struct{ all, want []float32 }{
		{nil, nil},
		{[]float32{1.9, 1}, nil},
		{[]float32{7, 2, 1.9}, []float32{7, 2}},
		{[]float32{9, 8, 7, 6, 5, 4, 3}, []float32{9, 8, 7, 6, 5}},
	} {
		var all []*botv1.Mistake
		for _, loss := range c.all {
			all = append(all, &botv1.Mistake{Loss: loss})
		}
		if got := Summary(&matchv1.GameReview{Mistakes: all}).GetMistakes(); !slices.EqualFunc(got, c.want, func(m *botv1.Mistake, loss float32) bool { return m.GetLoss() == loss }) {
			t.Errorf("of %v it names %v, want %v", c.all, got, c.want)
		}
	}
}
