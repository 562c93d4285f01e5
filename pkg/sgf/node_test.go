package sgf_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/sgf"
)

// rewritten returns a file as its tree is written, on one line and without the fixed header.
func rewritten(t *testing.T, file string) (text string, warnings []string) {
	t.Helper()
	games, err := sgf.ParseOptions{Tree: true}.Parse([]byte(file))
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	written := string(sgf.MarshalTree(games[0].Start.Size(), games[0].Tree))
	return strings.NewReplacer("GM[1]FF[4]CA[UTF-8]", "", "\n;", ";", "\n(", "(", ")\n", ")").Replace(written), games[0].Warnings
}

func TestATreeIsWrittenBackWhole(t *testing.T) {
	for _, file := range []string{
		`(;SZ[9]PB[秀策]KM[6.5]EV[a \] b]AP[x\:y:1]AB[aa][bb]AW[cc]PL[W]C[one` + "\n" + `two \\])`,
		`(;SZ[9];B[ee]BL[30]TE[1]CR[aa]SQ[bb]TR[cc][dd]MA[ff]LB[aa:A][gg:1\:2](;W[]XX[1][2](;B[aa])(;B[bb]))(;AE[ee]PL[B];B[ee]AR[aa:bb])(;W[dd]))`,
		`(;SZ[9](;B[aa])(;B[aa]C[again])(;C[no move]))`,
	} {
		if got, warnings := rewritten(t, file); got != file || len(warnings) > 0 {
			t.Errorf("%s came back as\n%s, with %q", file, got, warnings)
		}
	}
}

func TestATreeIsPutInOrder(t *testing.T) {
	for _, c := range []struct{ name, file, want, warning string }{
		{"a move in the root", "(;SZ[9]KM[5]B[aa]C[x];W[bb])", "(;SZ[9]KM[5];B[aa]C[x];W[bb])", ""},
		{"a setup beside a move", "(;SZ[9]KM[5]W[aa]AB[bb];AB[cc]B[dd]C[x])", "(;SZ[9]KM[5]AB[bb];W[aa];AB[cc];B[dd]C[x])", ""},
		{"rectangles", "(;SZ[9]AB[aa:ab]TR[cc:dc][cc])", "(;SZ[9]AB[aa][ab]TR[cc][dc])", ""},
		{"an implied handicap", "(;SZ[9]HA[2];W[ee])", "(;SZ[9]HA[2]AB[gc][cg];W[ee])", ""},
		{"a handicap as moves", "(;SZ[9]HA[2];B[gc];B[cg];W[ee])", "(;SZ[9]HA[2];B[gc];B[cg];W[ee])", ""},
		{"bare brackets", "(;SZ[9]GC[ann [3k]: hi])", `(;SZ[9]GC[ann [3k\]: hi])`, ""},
		{"a mark off the board", "(;SZ[9]CR[aa][ss])", "(;SZ[9]CR[aa])", "the mark is left out"},
		{"a variation off the board", "(;SZ[9](;B[aa])(;B[bb];W[ss];B[cc]))", "(;SZ[9](;B[aa])(;B[bb]))", "the variation stops"},
	} {
		got, warnings := rewritten(t, c.file)
		if said := strings.Join(warnings, ""); got != c.want || !strings.Contains(said, c.warning) || c.warning == "" && said != "" {
			t.Errorf("%s: got %s with %q, want %s", c.name, got, warnings, c.want)
		}
	}
}

func TestRectanglesOfMarksHaveALimit(t *testing.T) {
	file := "(;SZ[19]" + strings.Repeat(";CR[aa:ss]", 600) + ")"
	if _, err := (sgf.ParseOptions{Tree: true}).Parse([]byte(file)); !errors.Is(err, sgf.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
