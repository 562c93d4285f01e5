package ruleset_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
)

func TestEachSetIsFoundByItsNames(t *testing.T) {
	for _, want := range ruleset.All() {
		for _, name := range []string{want.Name, want.SGF, want.Keyword(), want.Name + " Rules"} {
			if got, ok := ruleset.Named(name); !ok || got != want {
				t.Errorf("%q names %q, want %q", name, got.Name, want.Name)
			}
		}
	}
	for _, name := range []string{"", "GOE", "rules"} {
		if got, ok := ruleset.Named(name); ok {
			t.Errorf("%q names %q", name, got.Name)
		}
	}
}

func TestOnlyNewZealandAllowsSuicideAndOnlyOfAGroup(t *testing.T) {
	for _, rules := range ruleset.All() {
		b, err := goban.ParseDiagram(`
			4 . O . .
			3 O . . .
			2 O O O .
			1 X . X O`)
		if err != nil {
			t.Fatal(err)
		}
		if _, _, err := rules.Play(&b, goban.Black, goban.Pt(0, 3)); !errors.Is(err, goban.ErrSuicide) {
			t.Errorf("%s: a lone stone's suicide gave %v", rules.Name, err)
		}
		if _, _, err := rules.Play(&b, goban.White, goban.Pt(0, 1)); !errors.Is(err, goban.ErrOccupied) {
			t.Errorf("%s: an occupied point gave %v", rules.Name, err)
		}
		_, lost, err := rules.Play(&b, goban.Black, goban.Pt(1, 0))
		if rules != ruleset.NewZealand {
			if !errors.Is(err, goban.ErrSuicide) {
				t.Errorf("%s: a group's suicide gave %v", rules.Name, err)
			}
			continue
		}
		want, _ := goban.FromRows([]string{".O..", "O...", "OOO.", "...O"})
		if err != nil || lost != 3 || !slices.Equal(b.Rows(), want.Rows()) || b.Hash() != want.Hash() {
			t.Errorf("lost %d stones (%v), leaving\n%v", lost, err, &b)
		}
		for p := range b.Points() {
			if b.Liberties(p) != want.Liberties(p) {
				t.Errorf("%v has %d liberties, want %d", p, b.Liberties(p), want.Liberties(p))
			}
		}
	}
}
