package playout

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
)

func board(t *testing.T, diagram string) *goban.Board {
	t.Helper()
	b, err := goban.ParseDiagram(diagram)
	if err != nil {
		t.Fatal(err)
	}
	return &b
}

func TestSurvival(t *testing.T) {
	// White lives above, and the question is Black's chain at B2.
	const top = "O.O.O.O\nOOOOOOO\nOOOOOOO\nOOOOOOO\n"
	for name, test := range map[string]struct {
		diagram     string
		least, most float32
	}{
		"two eyes":                    {"OOOOOOO\nXXXXXOO\n.X.XXOO", 1, 1},
		"one eye":                     {"OOOOOOO\nXXXXXOO\n.XXX.OO", 0, 0},
		"a false eye":                 {"OOOOOOO\nXXXOOOO\n.X.X.OO", 0, 0},
		"a seki":                      {"OOOOOOO\nXXXXXXO\n.OOO.XO", 1, 1},
		"a killing shape inside":      {"OOOOOOO\nXXXXXOO\n.OO.XOO", 0, 0},
		"whoever moves first matters": {"OOOOOOO\nXXXXOOO\n...XOOO", 0.05, 0.6},
	} {
		b := board(t, top+test.diagram)
		got := Survival(b, new([goban.PointLimit]goban.Color), 128, rand.New(rand.NewPCG(1, 2)))[goban.Pt(1, 1)]
		if got < test.least || got > test.most {
			t.Errorf("%s: lives in %v of the games, want %v to %v", name, got, test.least, test.most)
		}
	}
}

func TestSettledGroundIsNotInvaded(t *testing.T) {
	b := board(t, strings.Repeat("....XO...\n", 9))
	var settled [goban.PointLimit]goban.Color
	for p := range b.Points() {
		settled[p] = goban.White
	}
	share := Survival(b, &settled, 16, rand.New(rand.NewPCG(1, 2)))
	if black, white := share[goban.Pt(4, 4)], share[goban.Pt(5, 4)]; black > 0.25 || white < 1 {
		t.Errorf("with nowhere to make eyes Black lives in %v of the games, and White in %v", black, white)
	}
}

func TestEyeShapes(t *testing.T) {
	for name, test := range map[string]struct {
		rows   string
		vital  string
		oneEye bool
	}{
		"straight three":   {".....\n.....\nXXX..", "B1", true},
		"bent three":       {".....\nX....\nXX...", "A1", true},
		"square four":      {".....\nXX...\nXX...", "", true},
		"pyramid four":     {".....\n.X...\nXXX..", "B1", true},
		"straight four":    {".....\n.....\nXXXX.", "", false},
		"twisted four":     {".....\n.XX..\nXX...", "", false},
		"bulky five":       {".....\nXX...\nXXX..", "B1", true},
		"crossed five":     {".X...\nXXX..\n.X...", "B2", true},
		"five with a tail": {".....\n.X...\nXXXX.", "", false},
		"rabbity six":      {".X...\nXXX..\nXX...", "B2", true},
		"rectangular six":  {".....\nXXX..\nXXX..", "", false},
	} {
		shape, vital := board(t, ".....\n.....\n"+test.rows).Stones(goban.Black), ""
		if p := vitalPoint(shape); p != goban.NoPoint {
			vital = p.String()
		}
		if vital != test.vital || oneEye(shape) != test.oneEye {
			t.Errorf("%s: vital point %q, one eye %v", name, vital, oneEye(shape))
		}
	}
}
