package sgf_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/pkg/sgf"
)

var byStones = cmp.Transformer("Rows", func(b goban.Board) []string { return b.Rows() })

var awkwardTexts = []string{
	"ann", `]`, `\`, `\]`, `x];B[aa]`, `)(;SZ[9]`, `ann [3k]: hi`, `[`, `;CA[big5`, `<b>é</b>`, "이세돌 表", `a:b`, "😀",
}

// randomGame is an even game, a handicap game or one from a set-up position.
func randomGame(t *testing.T, random *rand.Rand) *sgf.Game {
	t.Helper()
	text := func() string { return awkwardTexts[random.IntN(len(awkwardTexts))] }
	size := []int{9, 13, 19}[random.IntN(3)]
	g := &sgf.Game{
		Black: sgf.Player{Name: text(), Rank: "5k"}, White: sgf.Player{Name: text()},
		Komi: float64(random.IntN(601)-300) / 2, Handicap: max(0, random.IntN(20)-10), First: goban.Black,
		Rules: "Japanese", Result: "W+3.5", Date: "2030-01-31", MainTime: time.Hour, Overtime: text(), Comment: text(),
	}
	black, err := goban.HandicapPoints(size, g.Handicap)
	if err != nil {
		t.Fatal(err)
	}
	var white []goban.Point
	if g.Handicap >= 2 {
		g.First = goban.White
	} else if random.IntN(2) == 0 {
		black = []goban.Point{goban.Pt(1, 1), goban.Pt(2, 5)}[:random.IntN(3)]
		white = []goban.Point{goban.Pt(4, 4)}[:random.IntN(2)]
		g.First = goban.Black + goban.Color(random.IntN(2))
	}
	if g.Start, err = goban.FromStones(size, black, white); err != nil {
		t.Fatal(err)
	}
	g.Number, g.StartPrisoners = 1, [3]int{goban.Black: random.IntN(3), goban.White: random.IntN(3)}
	g.End, g.Next, g.Prisoners = g.Start, g.First, g.StartPrisoners
	for range max(0, random.IntN(330)-30) {
		m := sgf.Move{Color: g.Next, Point: g.End.PointAt(random.IntN(size * size))}
		if !g.End.Legal(m.Color, m.Point) {
			m.Point, m.Comment = goban.Pass, text()+"\n"+text()
			m.Clock = &sgf.Clock{Left: time.Duration(random.IntN(1e9)) * time.Millisecond, Overtime: random.IntN(3)}
		}
		captured, err := g.End.Play(m.Color, m.Point)
		if err != nil {
			t.Fatal(err)
		}
		g.Prisoners[m.Color] += captured
		g.Moves, g.Next = append(g.Moves, m), m.Color.Opponent()
	}
	return g
}

func marshal(t *testing.T, g *sgf.Game) string {
	t.Helper()
	file, err := sgf.Marshal(g)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestExportThenImportGivesTheSameGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		want := randomGame(t, random)
		file := marshal(t, want)
		if diff := cmp.Diff(want, parseOne(t, file), byStones); diff != "" {
			t.Fatalf("%s\n%s", diff, file)
		}
		if strings.Contains(file, "HA[0]") || strings.Contains(file, "AB[]") {
			t.Fatalf("other programs would lose Black's first move:\n%s", file)
		}
	}
}

func TestGNUGoLoadsAnExport(t *testing.T) {
	gnugo, err := gtp.Start(exec.Command(testenv.Program(t, "gnugo"), "--mode", "gtp"))
	if err != nil {
		t.Fatal(err)
	}
	defer gnugo.Close()
	path := filepath.Join(t.TempDir(), "game.sgf")
	random := rand.New(rand.NewPCG(2, 2))
	for range 60 {
		g := randomGame(t, random)
		g.Comment += strings.Repeat(" a long chat \\]", random.IntN(1000))
		file := marshal(t, g)
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
		if next, err := gnugo.Send(t.Context(), "loadsgf "+path); err != nil || next != g.Next.String() {
			t.Fatalf("GNU Go has %q to move, want %v: %v\n%s", next, g.Next, err, file)
		}
		answer, err := gnugo.Send(t.Context(), "get_komi")
		if komi, _ := strconv.ParseFloat(answer, 64); err != nil || komi != g.Komi {
			t.Fatalf("GNU Go has komi %q, want %v: %v", answer, g.Komi, err)
		}
		for _, c := range []goban.Color{goban.Black, goban.White} {
			got, err := gnugo.Points(t.Context(), "list_stones "+c.String())
			if err != nil || !slices.Equal(got, g.End.Stones(c)) {
				t.Fatalf("GNU Go has %v on %v: %v\n%v\n%s", c, got, err, &g.End, file)
			}
		}
	}
}

func TestControlCharactersDoNotReachTheFile(t *testing.T) {
	g := parseOne(t, "(;SZ[9])")
	g.Black.Name, g.Comment = "a\x00n\x1bn\r\nlee\xff", "one\r\ntwo\tthree"
	if file := marshal(t, g); !strings.Contains(file, "PB[ann lee\uFFFD]C[one\ntwo three]") {
		t.Errorf("got %q", file)
	}
}

func TestAGameThatCannotBePlayedIsNotWritten(t *testing.T) {
	for want, spoil := range map[string]func(*sgf.Game){
		"the game has no board":                   func(g *sgf.Game) { g.Start = goban.Board{} },
		"the komi NaN":                            func(g *sgf.Game) { g.Komi = math.NaN() },
		"unsupported handicap":                    func(g *sgf.Game) { g.Handicap = -1 },
		"move 2, white A9: the point is occupied": func(g *sgf.Game) { g.Moves[1].Point = g.Moves[0].Point },
		"not a player's colour":                   func(g *sgf.Game) { g.Moves[1].Color = goban.Empty },
		"not a point of the board":                func(g *sgf.Game) { g.Moves[1].Edits = []goban.Move{{Point: goban.Pass}} },
	} {
		g := parseOne(t, "(;SZ[9];B[aa];W[bb])")
		spoil(g)
		if _, err := sgf.Marshal(g); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// FuzzParse checks that any file gives either a located error, or games that
// keep their stones and text when written and read again.
func FuzzParse(f *testing.F) {
	for _, file := range spellingsOfOneGame {
		f.Add([]byte(file))
	}
	for file := range brokenFiles {
		f.Add([]byte(file))
	}
	f.Add([]byte("(;CA[sjis]PB[\x95\\]SZ[5]HA[2]KM[375]RE[W+]DT[2030/1/2]TM[1h];B[aa];B[bb];W[cc]WL[1,5]OW[2];AE[aa:bb]AW[dd]PL[2])"))
	f.Fuzz(func(t *testing.T, file []byte) {
		games, err := sgf.Parse(file)
		if located, ok := errors.AsType[*sgf.Error](err); err != nil && (!ok || located.Line < 1) {
			t.Fatalf("an error with no line: %v", err)
		}
		for _, g := range games {
			written := marshal(t, &g)
			again := parseOne(t, written)
			if !utf8.ValidString(written) || again.End.String() != g.End.String() ||
				again.Black != g.Black || again.Komi != g.Komi || again.Result != g.Result {
				t.Fatal(cmp.Diff(&g, again, byStones))
			}
		}
	})
}
