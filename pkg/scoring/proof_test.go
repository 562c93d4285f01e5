package scoring_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
)

func TestFatesAreReadOnlyFromPlayThatMovedNoBorder(t *testing.T) {
	read := func(rows string) *goban.Board {
		b, err := goban.FromRows(strings.Fields(rows))
		if err != nil {
			t.Fatal(err)
		}
		return &b
	}
	// White has a stone at A3, and D5 is neutral.
	const counted = "..X.O. ..XOO. ..XO.. O.XO.. ..XO.. ..XO.."
	for name, c := range map[string]struct {
		resumed string
		dead    []goban.Point
		want    string
	}{
		"the stone is captured":        {"..X.O. ..XOO. X.XO.. .XXO.. X.XO.. ..XO..", nil, "[A3] true"},
		"it is extended, and dead":     {"..X.O. ..XOO. O.XO.. O.XO.. ..XO.. ..XO..", []goban.Point{goban.Pt(0, 2)}, "[A3] true"},
		"it is left alive":             {counted, nil, "[] true"},
		"a neutral point is filled":    {"..XOO. ..XOO. ..XO.. O.XO.. ..XO.. ..XO.O", []goban.Point{goban.Pt(0, 2)}, "[A3] true"},
		"a black stone lives in White": {"..X.O. ..XOO. ..XO.. O.XO.X ..XO.. ..XO..", []goban.Point{goban.Pt(0, 2)}, "[] false"},
		"the stone makes an eye":       {"..X.O. ..XOO. ..XO.. OOXO.. .OXO.. OOXO..", nil, "[] false"},
	} {
		if dead, same := scoring.Fates(read(counted), read(c.resumed), c.dead); fmt.Sprint(dead, " ", same) != c.want {
			t.Errorf("%s: got %v %v, want %s", name, dead, same, c.want)
		}
	}
}
