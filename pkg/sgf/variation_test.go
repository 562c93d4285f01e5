package sgf_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/sgf"
)

var withVariations = sgf.ParseOptions{Variations: true}

func parseTree(t *testing.T, file string) *sgf.Game {
	t.Helper()
	games, err := withVariations.Parse([]byte(file))
	if err != nil {
		t.Fatalf("%.200q: %v", file, err)
	}
	return &games[0]
}

// tree spells the main line, and each variation after its parent and its place there.
func tree(g *sgf.Game) string {
	text := moves(g)
	for _, v := range g.Variations {
		text += fmt.Sprintf(" | %d@%d %v%s %s", v.Parent, v.After, v.Edits, v.Comment, moves(&sgf.Game{Moves: v.Moves}))
	}
	return text
}

var trees = map[string]string{
	";B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee];B[bb](;W[cc])(;C[or];W[dd]))": "b:A5 w:B4 b:C3 | 0@1 [] w:E1 b:B4 w:C3 | 1@3 []or w:D2 | 0@2 [] b:D2",
	";B[ee](;W[cc];B[bb]);W[dd];B[aa]":                                   "b:E1 w:C3 b:B4 | 0@1 [] w:D2 b:A5",
	";B[aa](;)(;W[bb])":                                                  "b:A5 | 0@1 [] w:B4",
	"(;AB[aa]PL[W];W[bb])(;AW[cc];B[aa])":                                "w:B4 | 0@0 [empty A5 white C3] b:A5",
	"HA[2];B[aa];B[ee](;W[bb])(;W[cc])":                                  "w:B4 | 0@0 [] w:C3",
	"(;B[aa])(;(;B[bb])(;B[cc]))":                                        "b:A5 | 0@0 [] b:B4 | 1@0 [] b:C3",
}

func TestVariationsAreReadOnRequestAndWrittenBack(t *testing.T) {
	for nodes, want := range trees {
		file := "(;SZ[5]" + nodes + ")"
		g := parseTree(t, file)
		if got := tree(g); got != want {
			t.Errorf("%s:\n got %s\nwant %s", nodes, got, want)
		}
		if plain := parseOne(t, file); len(plain.Variations) > 0 || moves(plain) != moves(g) {
			t.Errorf("%s: with no request, got %s", nodes, tree(plain))
		}
		written, err := sgf.Marshal(g)
		if err != nil {
			t.Fatal(err)
		}
		if got := tree(parseTree(t, string(written))); got != want {
			t.Errorf("%s came back as %s from %s", nodes, got, written)
		}
	}
}

func TestAFaultInAVariationCutsItShortAndSparesTheGame(t *testing.T) {
	for nodes, want := range map[string]string{
		";W[cc];B[aa];W[dd]": "line 2: move 3, black A5: the point is occupied; the variation stops there",
		";W[cc];B[zz];W[dd]": `"zz" is off the 5×5 board; the variation stops there`,
	} {
		g := parseTree(t, "(;SZ[5];B[aa](;W[bb];B[cc])\n("+nodes+"))")
		if got := tree(g); got != "b:A5 w:B4 b:C3 | 0@1 [] w:C3" || len(g.Warnings) != 1 || !strings.HasSuffix(g.Warnings[0], want) {
			t.Errorf("%s: got %s and %q", nodes, got, g.Warnings)
		}
	}
}

func TestAVariationWhoseFirstMoveIsFaultyIsOnlyAWarning(t *testing.T) {
	for _, move := range []string{"W[aa]", "W[zz]"} {
		g := parseTree(t, "(;SZ[5];B[aa](;W[bb])(;"+move+")(;W[cc]))")
		if got := tree(g); got != "b:A5 w:B4 | 0@1 [] w:C3" || len(g.Warnings) != 1 {
			t.Errorf("%s: got %s and %q", move, got, g.Warnings)
		}
	}
}

func TestAVariationMustFitItsGameToBeWritten(t *testing.T) {
	for want, spoil := range map[string]func(*sgf.Variation){
		"does not come before it":         func(v *sgf.Variation) { v.Parent = 1 },
		"which line 0 does not have":      func(v *sgf.Variation) { v.After = 3 },
		"variation 1: move 3, white B4: ": func(v *sgf.Variation) { v.After = 2 },
	} {
		g := parseTree(t, "(;SZ[5];B[aa](;W[bb])(;W[bb]))")
		spoil(&g.Variations[0])
		if _, err := sgf.Marshal(g); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheLimitsOnVariationsAreExact(t *testing.T) {
	for limit, file := range map[int]func(n int) string{
		sgf.MaxVariations:     func(n int) string { return "(;" + strings.Repeat("(;B[])", n+1) + ")" },
		sgf.MaxVariationDepth: func(n int) string { return "(;" + strings.Repeat("(;)(;B[]", n) + strings.Repeat(")", n+1) },
	} {
		parseTree(t, file(limit))
		parseOne(t, file(limit+1))
		if _, err := withVariations.Parse([]byte(file(limit + 1))); !errors.Is(err, sgf.ErrTooLarge) {
			t.Errorf("past %d: %v", limit, err)
		}
	}
}

// FuzzTrees checks that whatever is read, in any format, can be written and read again.
func FuzzTrees(f *testing.F) {
	for nodes := range trees {
		f.Add("(;SZ[5]" + nodes + ")")
	}
	f.Add(smallGIB)
	f.Add(smallNGF + "IDB[1] hi[EndTxt]\n")
	f.Add(smallUGF + "[ReviewNode]\nNODE,1,0,0,0\nVARIATION,\nNODE,5,2,1,1\nVARIATIONEND,\nNODE,2,2,3,3\n[ReviewComment]\n.Comment,5\nhi\n")
	f.Fuzz(func(t *testing.T, file string) {
		games, _ := withVariations.Parse([]byte(file))
		for i := range games {
			written, err := sgf.Marshal(&games[i])
			if err != nil {
				t.Fatal(err)
			}
			if again := parseTree(t, string(written)); len(again.Variations) != len(games[i].Variations) {
				t.Errorf("%s came back as %s", tree(&games[i]), tree(again))
			}
		}
	})
}
