package seki_test

import (
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/seki"
)

func TestWhatCannotBeCaptured(t *testing.T) {
	const top = ".........\n.........\n.........\n.........\n"
	for name, test := range map[string]struct {
		diagram string
		// The chain is that at B2.
		want bool
	}{
		"an eye each": {`
			. . O . . . . . .
			. . O X . . . . .
			O O O X X X X . .
			X X X O O O X . .
			. X . O . O X . .`, true},
		"no eye against an eye": {`
			. . O . . . . . .
			. . O X . . . . .
			O O O X X X X . .
			X X X O O O X . .
			X X . O . O X . .`, false},
		"three stones in a space of five": {`
			. . . . . . . . .
			. . . . . . . . .
			O O O O O O O . .
			X X X X X X O . .
			. O O O . X O . .`, true},
		"two stones in a space of three": {`
			. . . . . . . . .
			. . . . . . . . .
			O O O O O O O . .
			X X X X X X O . .
			. O O X X X O . .`, false},
		"a shape that is filled to leave one eye": {`
			. . . . . . . . .
			O O O O O . . . .
			X X X X O . . . .
			X X . X O . . . .
			. O O X O . . . .`, false},
		"a stone in the open": {`
			. . . . . . . . .
			. . . . . . . . .
			. . . . . . . . .
			. X . . . . . . .
			. . . . . . . . .`, false},
	} {
		b, err := goban.ParseDiagram(top + test.diagram)
		if err != nil {
			t.Fatal(name, err)
		}
		if got := seki.Safe(&b, goban.Pt(1, 1), func(goban.Point) bool { return false }); got != test.want {
			t.Errorf("%s: safe is %t", name, got)
		}
	}
}
