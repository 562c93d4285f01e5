package sgf_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
)

func parseOne(t *testing.T, file string) *sgf.Game {
	t.Helper()
	games, err := sgf.Parse([]byte(file))
	if err != nil || len(games) != 1 {
		t.Fatalf("got %d games and error %v from %q", len(games), err, file)
	}
	return &games[0]
}

func moves(g *sgf.Game) string {
	var words []string
	for _, m := range g.Moves {
		words = append(words, fmt.Sprintf("%.1s:%v", m.Color, m.Point))
	}
	return strings.Join(words, " ")
}

func wantBoard(t *testing.T, got *goban.Board, diagram string) {
	t.Helper()
	want, err := goban.ParseDiagram(diagram)
	if err != nil {
		t.Fatal(err)
	}
	if got.String() != want.String() {
		t.Errorf("got\n%v\nwant\n%v", got, &want)
	}
}

var spellingsOfOneGame = map[string]string{
	"plain":                    "(;GM[1]FF[4]SZ[9];B[cg];W[];B[gc])",
	"a pass as tt":             "(;SZ[9];B[cg];W[tt];B[gc])",
	"a mail around it":         "From: ann (club) :)\nSee [this] (round 1)\n(;SZ[9];B[cg];W[];B[gc])\n-- \nann (3k)",
	"long names":               "(;GaMe[1]SiZe[9];Black[cg];White[];Black[gc])",
	"names in lower case":      "(;sz[9];b[cg];w[];b[gc])",
	"white space everywhere":   " ( \r\n; SZ\t[ 9 ]\r;B [c\ng]\u00a0;W[ ]\n\r;B[gc] ) \x1a",
	"a BOM":                    "\uFEFF(;SZ[9];B[cg];W[];B[gc])",
	"variations":               "(;SZ[9];B[cg](;W[](;B[gc])(;B[aa]))(;W[zz];B[bb]))",
	"each move nested":         "(;SZ[9](;B[cg](;W[](;B[gc]))))",
	"no semicolon at the root": "(SZ[9];B[cg](;W[];B[gc])(;W[aa]))",
	"no semicolon at a move":   "(;SZ[9];B[cg]W[];B[gc])",
	"a move in the root":       "(;B[cg]SZ[9];W[];B[gc])",
	"empty nodes":              "(;;SZ[9];;B[cg];W[];;B[gc];)",
	"HA[0] and an empty AB":    "(;SZ[9:9]HA[0]AB[];B[cg];W[];B[gc])",
	"markup and private names": "(;SZ[9]MULTIGOGM[1]Z1[x];B[cg]LB[aa:A][bb:B]TR[cc];W[];B[gc]TB[aa:cc])",
	"SGF inside a comment":     `(;SZ[9]C[try (;B[aa\];W[bb\])];B[cg];W[];B[gc])`,
	"unescaped chat":           "(;SZ[9];B[cg]C[ann [3k]: hi\nbo [-]: hello];W[];B[gc])",
}

func TestEverySpellingGivesTheSameGame(t *testing.T) {
	for name, file := range spellingsOfOneGame {
		t.Run(name, func(t *testing.T) {
			g := parseOne(t, file)
			if got := moves(g); got != "b:C3 w:pass b:G7" || g.End.Size() != 9 || g.First != goban.Black || g.Next != goban.White {
				t.Errorf("got %s on %d lines, %v first, %v next", got, g.End.Size(), g.First, g.Next)
			}
		})
	}
}

func TestAFileMayHoldSeveralGames(t *testing.T) {
	games, err := sgf.Parse([]byte("(;SZ[9];B[aa](;W[bb])(;W[cc]))\nRound 2 (final)\n(;KM[6.5];B[pd])"))
	if err != nil || len(games) != 2 {
		t.Fatalf("got %d games: %v", len(games), err)
	}
	if got := moves(&games[0]) + ", " + moves(&games[1]); got != "b:A9 w:B8, b:Q16" || games[0].Komi != 0 || games[1].Komi != 6.5 {
		t.Errorf("got %s with komi %v and %v", got, games[0].Komi, games[1].Komi)
	}
}

func TestHandicapStonesComeInManyForms(t *testing.T) {
	for file, want := range map[string]string{
		"HA[2]AB[cg][gc];W[ee]":                  "2 [G7 C3] w:E5",
		"HA[2]AB[cg]AB[gc];W[ee]":                "2 [G7 C3] w:E5",
		"HA[2];AB[cg];AB[gc][gc];W[ee]":          "2 [G7 C3] w:E5",
		"AB[cg][gc];W[ee]":                       "2 [G7 C3] w:E5",
		"HA[2];W[ee]":                            "2 [G7 C3] w:E5",
		"HA[2];B[cg];B[gc];W[ee]":                "2 [G7 C3] w:E5",
		"HA[2];B[cg];W[tt];B[gc];W[ee]":          "2 [G7 C3] w:E5",
		"HA[0];B[cg];B[gc];W[ee]":                "2 [G7 C3] w:E5",
		"HA[2];B[cg];B[gc]":                      "2 [G7 C3] ",
		"HA[4]AB[bb:cc];W[ee]":                   "4 [B8 C8 B7 C7] w:E5",
		"HA[4]AB[cc:bb];W[ee]":                   "4 [B8 C8 B7 C7] w:E5",
		"HA[1];B[cg];W[ee]":                      "1 [] b:C3 w:E5",
		";B[cg];W[];B[gc];W[ee]":                 "0 [] b:C3 w:pass b:G7 w:E5",
		"AB[cg][gc]PL[W];W[ee]":                  "0 [G7 C3] w:E5",
		"AB[cg][gc][aa]AW[bb];AE[aa]PL[W];W[ee]": "0 [G7 C3] w:E5",
	} {
		g := parseOne(t, "(;SZ[9]"+file+")")
		if got := fmt.Sprint(g.Handicap, g.Start.Stones(goban.Black), " ", moves(g)); got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
		if g.Handicap >= 2 && g.First != goban.White {
			t.Errorf("%s: %v moves first", file, g.First)
		}
	}
}

func TestKomiIsReadInPoints(t *testing.T) {
	for written, want := range map[string]float64{
		"6.5": 6.5, "6,5": 6.5, " 6.50 ": 6.5, "650": 6.5, "375": 7.5, "750": 7.5, "3.75": 7.5, "2,75": 5.5, "-3.5": -3.5,
		".5": 0.5, "7": 7, "150": 150, "6½": 6.5, "5 1/2": 5.5, "6目半": 6.5, "6.5 points": 6.5, "": 0, "none": 0,
	} {
		if got := parseOne(t, "(;KM["+written+"])").Komi; got != want {
			t.Errorf("KM[%s] is %v, want %v", written, got, want)
		}
	}
}

func TestResultsAndDatesGetOneSpelling(t *testing.T) {
	for file, want := range map[string]string{
		"RE[W+]": "W+", "RE[B+Resign]": "B+R", "RE[w+time]": "W+T", "RE[B+3,50]": "B+3.5", "RE[White + 12]": "W+12",
		"RE[0]": "Draw", "RE[Jigo]": "Draw", "RE[?]": "?", "RE[黑中盘胜]": "黑中盘胜",
		"DT[2030/1/31]": "2030-01-31", "DT[2030年1月31日]": "2030-01-31", "DT[2030-01-31 12:00:00]": "2030-01-31",
		"DT[01/02/2030]": "01/02/2030", "DT[2030-01-30,31]": "2030-01-30,31",
	} {
		if g := parseOne(t, "(;"+file+")"); g.Result+g.Date != want {
			t.Errorf("%s is %q, want %q", file, g.Result+g.Date, want)
		}
	}
}

func TestTextIsUnescaped(t *testing.T) {
	g := parseOne(t, "(;PB[ann\r\nlee\\]]C[a\\]b\\\\];B[aa]C[soft\\\r\nbreak\r\nhard\tbreak\\:\\\\];C[more])")
	if g.Black.Name != "ann lee]" || g.Comment != `a]b\` || g.Moves[0].Comment != "softbreak\nhard break:\\\nmore" {
		t.Errorf("got %q, %q and %q", g.Black.Name, g.Comment, g.Moves[0].Comment)
	}
}

func TestClocksBelongToTheMover(t *testing.T) {
	g := parseOne(t, "(;TM[600]OT[5x30 byo-yomi];OB[4]BL[29,5]WL[600]B[aa];W[bb]WL[soon])")
	want := sgf.Clock{Left: 29500 * time.Millisecond, Overtime: 4}
	if g.MainTime != 10*time.Minute || g.Overtime != "5x30 byo-yomi" || *g.Moves[0].Clock != want || g.Moves[1].Clock != nil {
		t.Errorf("got %v, %q, %v and %v", g.MainTime, g.Overtime, g.Moves[0].Clock, g.Moves[1].Clock)
	}
}

func TestASetupAfterAMoveChangesTheBoard(t *testing.T) {
	g := parseOne(t, "(;SZ[3];B[aa];W[bb];AE[aa]AW[ac:cc]PL[W])")
	wantBoard(t, &g.End, `
		. . .
		. O .
		O O O`)
	if len(g.Moves[1].Edits) != 4 || g.Next != goban.White {
		t.Errorf("got edits %v and %v next", g.Moves[1].Edits, g.Next)
	}
}

func TestMovesThatOtherRulesAllowArePlayed(t *testing.T) {
	suicide := parseOne(t, "(;SZ[3]RU[NZ]AB[ab:bb][ca]AW[aa];W[ba])")
	wantBoard(t, &suicide.End, `
		. . X
		X X .
		. . .`)
	koRetaken := parseOne(t, "(;SZ[3]AB[bb][cc]AW[ab][bc];B[ac];W[bc])")
	wantBoard(t, &koRetaken.End, `
		. . .
		O X .
		. O X`)
}

var brokenFiles = map[string]string{
	"":                               `line 1: there is no game`,
	"1. e4 e5 (1... c5)":             `line 1: there is no game`,
	"(;SZ[9]\r;B[aa]\r;W[aa])":       `line 3: move 2, white A9: the point is occupied`,
	"(;SZ[9]\n;B[jj])":               `line 2: move 1: "jj" is off the 9×9 board`,
	"(;SZ[9]\n;B[D4])":               `line 2: move 1: "D4" is not a point`,
	"(;SZ[9]\nAB[aa:kk])":            `line 2: AB: "kk" is off the 9×9 board`,
	"(;SZ[9]\nAB[aa:])":              `line 2: AB: the range "aa:" lacks a corner`,
	"(;AB[aa]\nAW[ab][ba])":          `line 2: impossible position: the chain at A19 has no liberties`,
	"(;\nSZ[25])":                    `line 2: unsupported board size: 25 is not from 2 to 19`,
	"(;SZ[19:9])":                    `line 1: SZ[19:9] is not a square board`,
	"(;SZ[big])":                     `line 1: SZ[big] is not a board size`,
	"(;GM[11])":                      `line 1: GM[11] is another game than Go`,
	"(;\n\nKM[lots])":                `line 3: KM[lots] is not a komi`,
	"(;KM[6 5])":                     `line 1: KM[6 5] is not a komi`,
	"(;KM[651])":                     `line 1: KM[651] is not a komi`,
	"(;HA[-1])":                      `line 1: HA[-1] is not a number of handicap stones`,
	"(;B[aa]\noops;W[bb])":           `line 2: "oops" is not a property`,
	"(;B[aa]\n];W[bb])":              `line 2: expected a property, ";" or ")", found "]"`,
	"(;B[aa](;W[bb])\nW[cc])":        `line 2: expected ")" or a variation, found "W"`,
	"(;B[aa]\n()(;W[bb]))":           `line 2: expected ";" to start a variation, found ")"`,
	"(;B[aa])\n;W[bb])":              `line 2: this node is outside any game`,
	";SZ[9];B[aa](;W[bb])(;W[cc]))":  `line 1: this node is outside any game`,
	"(;SZ[9]\n\x1b[32m;B[aa];W[bb])": `line 2: the file has a terminal's colour codes in it`,
	"(;B[zz])\n(;B[aa];W[aa])":       `line 1: move 1`,
}

func TestABrokenFileNamesItsLineAndCause(t *testing.T) {
	for file, want := range brokenFiles {
		games, err := sgf.Parse([]byte(file))
		if _, ok := errors.AsType[*sgf.Error](err); !ok || games != nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func TestABrokenGameOfACollectionIsLeftOutAndNamed(t *testing.T) {
	const whole = "(;SZ[9];B[cc](;W[dd])(;W[ee]))\n"
	for broken, cause := range map[string]string{
		"(;SZ[9];B[cc];W[cc])\n":                  "move 2, white C7: the point is occupied",
		"(;SZ[9]AB[aa]AW[ab][ba])\n":              "impossible position",
		"(;SZ[25])\n":                             "unsupported board size",
		"(;B[aa]oops;C[:-)](;W[bb])(;W[cc]))\n":   `"oops" is not a property`,
		"(;SZ[9];B[aa]oops;W[bb]\n":               `"oops" is not a property`,
		"(;SZ[9];B[aa]);W[bb](;B[cc])(;B[dd]))\n": "this node is outside any game",
	} {
		for before := range 3 {
			file := strings.Repeat(whole, before) + broken + strings.Repeat(whole, 2-before)
			c, err := sgf.ParseOptions{}.ParseCollection([]byte(file))
			if err != nil || len(c.Games) != 2 || len(c.Broken) != 1 {
				t.Fatalf("%q: got %d games, %v and %v", file, len(c.Games), c.Broken, err)
			}
			want := fmt.Sprintf("game %d cannot be read and is left out: line %[1]d: %s", before+1, cause)
			if w := c.Games[0].Warnings; len(w) != 1 || !strings.HasPrefix(w[0], want) || c.Broken[0].Number != before+1 {
				t.Errorf("%q: got %q, want %s", file, w, want)
			}
			if first, last := &c.Games[0], &c.Games[1]; moves(first) != "b:C7 w:D6" || moves(last) != "b:C7 w:D6" || first.Number+last.Number+before+1 != 6 {
				t.Errorf("%q: got the games %d and %d, %s and %s", file, first.Number, last.Number, moves(first), moves(last))
			}
		}
	}
}

func TestAGameWithNoEndDoesNotTakeInTheNext(t *testing.T) {
	games, err := sgf.Parse([]byte("(;GM[1]SZ[9];B[cc];W[dd]\n(;GM[1]SZ[9];B[cc](;W[ee])(;W[ff]))"))
	if err != nil || len(games) != 2 || moves(&games[0]) != "b:C7 w:D6" || moves(&games[1]) != "b:C7 w:E5" ||
		len(games[0].Warnings) != 1 || len(games[1].Warnings) != 0 {
		t.Errorf("got %+v and %v", games, err)
	}
}

func TestAFileCutAtAnyByteKeepsItsWholeMovesAndWarns(t *testing.T) {
	const head, rest = "(;SZ[9]", `AB[aa][bb];W[cc]C[a \] b];B[dd](;W[ee];B[ff])(;W[gg]))`
	for n := range len(rest) {
		want := 0
		for _, move := range []string{"W[cc]", "B[dd]", "W[ee]", "B[ff]"} {
			want += strings.Count(rest[:n], move)
		}
		if g := parseTree(t, head+rest[:n]); len(g.Moves) != want || len(g.Warnings) != 1 || !strings.Contains(g.Warnings[0], `no closing ")"`) {
			t.Errorf("%q: got %s and %q", head+rest[:n], moves(g), g.Warnings)
		}
	}
}

func TestOfARepeatedPropertyTheFirstIsRead(t *testing.T) {
	for _, file := range []string{
		"(;SZ[9][9]KM[6.5];B[cc];W[dd])", "(;SZ[9]KM[6.5][7.5];B[cc];W[dd])", "(;SZ[9]KM[6.5]KM[0];B[cc];W[dd])", "(;GM[1][1]SZ[9]KM[6.5];B[cc];W[dd])",
		"(;SZ[9]KM[6.5];B[cc]B[cc];W[dd])", "(;SZ[9]KM[6.5];B[cc][ee];W[dd])", "(;SZ[9]SZ[19]KM[6.5];B[cc];W[dd])",
	} {
		if g := parseOne(t, file); g.Komi != 6.5 || moves(g) != "b:C7 w:D6" || len(g.Warnings) != 1 || !strings.Contains(g.Warnings[0], "is given more than once") {
			t.Errorf("%q: got komi %v, %s and %q", file, g.Komi, moves(g), g.Warnings)
		}
	}
}

func TestBracketsThatACommentFailsToEscapeStayText(t *testing.T) {
	for _, text := range []string{"see [1] and [2]", "[1][2]", "A [a] B [b] or C [c] wins", "(see [1])", "see [1]; also [2].", "ann [3k]: hi\nbo [2k]: yo"} {
		if g := parseOne(t, "(;SZ[9];B[cc]C["+text+"];W[dd]C[no [more\\]])"); g.Moves[0].Comment != text || moves(g) != "b:C7 w:D6" {
			t.Errorf("%q is read as %q, with %s", text, g.Moves[0].Comment, moves(g))
		}
	}
}

func TestAResultIsInPointsAsTheKomiIs(t *testing.T) {
	for facts, want := range map[string]string{
		"KM[375]RU[Chinese]AP[foxwq]RE[W+3.25]": "W+6.5", "KM[350]RU[Chinese]AP[foxwq]RE[B+1.5]": "B+3", "KM[0]AP[foxwq]RE[B+0.75]": "B+1.5",
		"KM[3.75]RE[B+1.5]": "B+1.5", "KM[650]RU[Japanese]AP[foxwq]RE[B+2.5]": "B+2.5", "KM[375]AP[foxwq]RE[W+R]": "W+R",
	} {
		if g := parseOne(t, "(;"+facts+")"); g.Result != want {
			t.Errorf("%s gives %s, want %s", facts, g.Result, want)
		}
	}
}

func TestEachLimitIsExact(t *testing.T) {
	for name, c := range map[string]struct {
		limit int
		file  func(n int) string
	}{
		"bytes":  {sgf.MaxBytes, func(n int) string { return "(;C[" + strings.Repeat("x", n-6) + "])" }},
		"games":  {sgf.MaxGames, func(n int) string { return strings.Repeat("(;SZ[9])", n) }},
		"moves":  {sgf.MaxMoves, func(n int) string { return "(" + strings.Repeat(";B[]", n) + ")" }},
		"depth":  {sgf.MaxDepth, func(n int) string { return strings.Repeat("(;", n) + strings.Repeat(")", n) }},
		"setups": {sgf.MaxSetups, func(n int) string { return "(;SZ[2]AE[aa]" + strings.Repeat(";B[];AE[aa]", n-1) + ")" }},
		"moves in a file": {sgf.MaxFileMoves, func(n int) string {
			return strings.Repeat("("+strings.Repeat(";B[]", 5000)+")", n/5000) + "(;SZ[9]" + strings.Repeat(";B[]", n%5000) + ")"
		}},
		"setup stones": {sgf.MaxSetupStones, func(n int) string {
			return "(" + strings.Repeat(";AE[aa:jj]", n/100) + strings.Repeat(";AE[aa]", n%100) + ")"
		}},
	} {
		if _, err := sgf.Parse([]byte(c.file(c.limit))); err != nil {
			t.Errorf("%s at the limit: %v", name, err)
		}
		_, err := sgf.Parse([]byte(c.file(c.limit + 1)))
		if !errors.Is(err, sgf.ErrTooLarge) || !strings.Contains(err.Error(), fmt.Sprint(c.limit)) {
			t.Errorf("%s past the limit: %v", name, err)
		}
	}
}

// BenchmarkParseLargest shows that no shape of file is much slower to read or
// refuse than a collection of ordinary games.
func BenchmarkParseLargest(b *testing.B) {
	fill := func(start, unit, end string) []byte {
		return []byte(start + strings.Repeat(unit, (sgf.MaxBytes-len(start+end))/len(unit)) + end)
	}
	for name, file := range map[string][]byte{
		"games":        fill("", "("+strings.Repeat(";B[];W[]C[a comment]", 100)+")", ""),
		"nesting":      fill("", "(;", ""),
		"comments":     fill("(", ";C[x]", ")"),
		"brackets":     fill("(;C[", "[a]b ", "])"),
		"rectangles":   fill("(", ";AE[aa:ss]", ")"),
		"edits":        fill("", "(;AB[aa:rr]"+strings.Repeat(";W[];AE[ss]", 1000)+")", ""),
		"suicides":     fill("", "(;AB[aa:rr]AE[aa:ba]"+strings.Repeat(";W[aa];W[ba]", 2000)+")", ""),
		"declarations": fill("", "(;CA[latin1]C[\xe9])", ""),
		"undecodable":  fill("", "(;CA[utf-8]C[\xe9])", ""),
		"undeclared":   fill("(;C[", "\xe0\xe9\xf2", "])"),
		"unclosed":     fill("", "(;GM[1]"+strings.Repeat(";B[];W[]C[a comment]", 100), ""),
		"strays":       fill("", ";B[])", ""),
		"repeats":      fill("(;", "KM[1]", ")"),
		"inner":        fill("(;C[", "[a]B[b]", "])"),
		"broken":       fill("(;oops", "(;A[]", ""),
		"parentheses":  fill("", "( ", ""),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = sgf.Parse(file)
			}
		})
	}
}
