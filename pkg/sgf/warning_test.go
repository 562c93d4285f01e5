package sgf_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestHabitsOfOtherProgramsAreReadRight(t *testing.T) {
	for file, want := range map[string]string{
		"(;KM[50]HA[2]RU[Japanese]AP[foxwq];AB[pd][dp];W[dd])":         "komi 0.5, handicap 2, 1 moves",
		"(;KM[350]RU[Chinese]AP[GNU Go:3.8]AP[foxwq];B[pd])":           "komi 7, handicap 0, 1 moves",
		"(;KM[650]RU[Japanese]AP[foxwq];B[pd])":                        "komi 6.5, handicap 0, 1 moves",
		"(\nRD[2024-04-02]\nKO[7.5]\n;B[pd];W[dp])":                    "komi 7.5, handicap 0, 2 moves 2024-04-02",
		"(;KM[6.5]KO[7.5];KO[]B[pd])":                                  "komi 6.5, handicap 0, 1 moves",
		"(;SZ[9];B[cc];B[cd];B[ce];W[gc];W[gd];W[ge];B[ee])":           "komi 0, handicap 0, 7 moves",
		"(;SZ[9]AW[cc](B[dd];W[ee]))":                                  "komi 0, handicap 0, 2 moves",
		"(;SZ[3]RU[NZ]AB[ab:bb][ca]AW[aa];W[ba])":                      "komi 0, handicap 0, 1 moves",
		"(;CA[windows-1251]PB[\xc8\xe2\xe0\xed]DT[31.01.2030]RU[AGA])": "komi 0, handicap 0, 0 moves 31.01.2030",
	} {
		g := parseOne(t, file)
		got := strings.TrimSpace(fmt.Sprintf("komi %v, handicap %d, %d moves %s", g.Komi, g.Handicap, len(g.Moves), g.Date))
		if got != want || len(g.Warnings) > 0 {
			t.Errorf("%q: got %s with the warnings %q, want %s", file, got, g.Warnings, want)
		}
	}
}

func TestCyrillicTextNeedsNoDeclaration(t *testing.T) {
	for name, want := range map[string]string{
		"cp1251-names.sgf":   "Иван, Олег: ",
		"cp1251-comment.sgf": "Иван Петров, Ольга Смирнова: Чёрные начинают и выигрывают.",
	} {
		if g := readPublic(t, "cases/"+name); g.Black.Name+", "+g.White.Name+": "+g.Comment != want {
			t.Errorf("%s: got %v, %v and %q", name, g.Black, g.White, g.Comment)
		}
	}
}

func TestAnAmbiguousFileCarriesAWarningThatNamesTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"(;\nKM[50])":       "line 2: KM[50] is read as 50 points, but some servers mean hundredths",
		"(;KM[350])":        "line 1: KM[350] is read as 3.5 points, but some servers mean 3.5 stones",
		"(;DT[01/02/2030])": "line 1: DT[01/02/2030] may have the day or the month first",
		"(;RU[Tibetan])":    "line 1: RU[Tibetan] names no rule set",
		"(;SZ[3]RU[GOE]AB[ab:bb][ca]AW[aa];W[ba])":  "line 1: RU[GOE] is read as New Zealand rules",
		"(;B[dd];B[pp];W[pd];B[dp])":                "line 1: Black opens with 2 moves in a row",
		"(;B[ee](;W[cc];B[gg])\n;W[gc];B[cg])":      `line 2: nodes follow a variation with no "("`,
		"(;SZ[3]AB[bb][cc]AW[ab][bc];B[ac];W[bc])":  "line 1: move 2, white B1: the move retakes the ko",
		"(;SZ[3]AB[ab:bb][ca]AW[aa];W[ba])":         "line 1: move 1, white B3: the move is suicide",
		strings.TrimSuffix(smallGIB, "\\GE\n"):      `line 9: the file ends before \GE`,
		strings.TrimSuffix(smallNGF, "PMADWFFFF\n"): "line 12: the header counts 3 moves, but the file has 2",
	} {
		if g := parseOne(t, file); len(g.Warnings) != 1 || !strings.HasPrefix(g.Warnings[0], want) {
			t.Errorf("%q: got %q, want %s", file, g.Warnings, want)
		}
	}
}
