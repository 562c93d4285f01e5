package sgf_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
)

func summary(g *sgf.Game) string {
	return fmt.Sprintf("%v v %v, komi %v, handicap %d %v, %d moves from %v %v, %q on %q", g.Black, g.White,
		g.Komi, g.Handicap, g.Start.Stones(goban.Black), len(g.Moves), g.Moves[0].Color, g.Moves[0].Point, g.Result, g.Date)
}

func readPublic(t *testing.T, name string) *sgf.Game {
	t.Helper()
	file, err := os.ReadFile(testenv.Data(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return parseTree(t, string(file))
}

func TestRealFilesOfOtherServers(t *testing.T) {
	for name, want := range map[string]string{
		"euc-kr.gib":    `{dustkd1015 1급} v {dongjik 1급}, komi 6.5, handicap 0 [], 49 moves from black R17, "B+T" on "2015-08-29"`,
		"gb2312.gib":    `{石下之臣 2段} v {harpmaster 3段}, komi 0, handicap 5 [D16 Q16 K10 D4 Q4], 268 moves from white R6, "W+11" on "2012-11-22"`,
		"utf8.gib":      `{jy512 15K} v {leejw977 10K}, komi 0, handicap 3 [D16 Q16 D4], 118 moves from white Q4, "" on "2016-03-26"`,
		"even.ngf":      `{CYY 9DP} v {LQC 9DP}, komi 7.5, handicap 0 [], 333 moves from black R16, "B+0.5" on "2017-03-16"`,
		"handicap2.ngf": `{p81587 5D*} v {ace550 7D*}, komi 0, handicap 2 [Q16 D4], 189 moves from white Q3, "W+R" on "2017-03-16"`,
		"gb2312.ngf":    `{李载雄 五段} v {朴承华 初段}, komi 6.5, handicap 0 [], 211 moves from black R16, "" on "2006-09-05"`,
		"amateur.ugf":   `{kaziwami 7d} v {YINNI 8d}, komi -5.5, handicap 0 [], 254 moves from black R16, "B+7.5" on "2019-03-08"`,
		"review.ugi":    `{ken03110 2k} v {apetresc 2k?}, komi 6.5, handicap 0 [], 222 moves from black R16, "B+2.5" on "2020-06-23"`,
	} {
		if got := summary(readPublic(t, "records/"+name)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestAPandanetReviewHasItsVariationsAndComments(t *testing.T) {
	g := readPublic(t, "records/review.ugi")
	if len(g.Variations) != 2 || len(g.Warnings) > 0 {
		t.Fatalf("got %d variations and the warnings %q", len(g.Variations), g.Warnings)
	}
	second := g.Variations[1]
	if second.After != 55 || second.Moves[0].Point.String() != "O7" || !strings.Contains(second.Moves[6].Comment, "salvages") ||
		!strings.Contains(g.Moves[53].Comment, "Game-losing") || !strings.HasSuffix(g.Comment, "Hi!") {
		t.Errorf("got %+v, %q and %q", second, g.Moves[53].Comment, g.Comment)
	}
}

const (
	smallGIB = "\\HS\n\\[GAMEBLACKNAME=a]nn (3K)\\]\n\\[GAMEINFOMAIN=GRLT:1,ZIPSU:25,GONGJE:5\\]\n\\HE\n\\GS\nINI 0 1 2 &4\nSTO 0 2 2 2 2\nSKI 0 3\nSTO 0 4 2 4 4\n\\GE\n"
	smallNGF = "Game\n19\nbo\na]nn 3K\nsite\n2\n0\n0.5\n\n5\nBlack loses by 2.5!\n3\nPMABWDDDD\nPMACBAAAA\nPMADWFFFF\n"
	smallUGF = "[Header]\nSize=19\nHdcp=2,0.50\nWinner=W,2.50\nPlayerB=a]nn,3K,,\n[Data]\nDP,B1,0,0\nPD,B1,0,0\nCC,W1,1,0\nYA,B1,2,0\nEE,W1,3,0\n"
)

func TestEachFormatTellsTheSameGame(t *testing.T) {
	for _, file := range []string{smallGIB, smallNGF, strings.ReplaceAll(smallNGF, " ", "\u00a0"), smallUGF} {
		for _, saved := range []string{file, strings.TrimSpace(file), "\uFEFF" + file, "\n\n" + strings.ReplaceAll(file, "\n", " \r\n")} {
			g := parseOne(t, saved)
			got := fmt.Sprint(g.Black, g.Komi, g.Handicap, g.Start.Stones(goban.Black), " ", moves(g), " ", g.Result, g.Warnings)
			if want := "{a]nn 3K} 0.5 2 [Q16 D4] w:C17 b:pass w:E15 W+2.5[]"; got != want {
				t.Errorf("%q:\n got %s\nwant %s", saved, got, want)
			}
		}
	}
}

func TestAFileThatIsCutShortKeepsItsWholeMovesAndWarns(t *testing.T) {
	for _, c := range []struct{ file, through, moves, warning string }{
		{smallGIB, "STO 0 4 2", "w:C17 b:pass", `the file ends before \GE`},
		{strings.Replace(smallGIB, "2 4 4", "2 4 14", 1), "STO 0 4 2 4 1", "w:C17 b:pass", `the file ends before \GE`},
		{smallNGF, "PMADWF", "w:C17 b:pass", "the header counts 3 moves, but the file has 2"},
		{smallUGF, "EE,W", "w:C17 b:pass", "the file ends in the middle of a line"},
		{strings.Replace(smallUGF, "Size", "Ver=UGF3,200\nSize", 1), "YA,B1,2,0\n", "w:C17 b:pass", "the file ends among its moves"},
		{strings.Replace(smallUGF, "Size", "Moves=3\nSize", 1), "YA,B1,2,0\n", "w:C17 b:pass", "the header counts 3 moves"},
		{smallUGF + "[ReviewNode]\nNODE,1,0,0,0\nNODE,2,2,3,3\n", "NODE,2,2,3,3\n", "w:C17 b:pass w:E15", "the file ends within its review"},
		{smallUGF, "Size=19\n", "", "the file ends before [Data]"},
	} {
		start, _, _ := strings.Cut(c.file, c.through)
		g := parseOne(t, start+c.through)
		if moves(g) != c.moves || len(g.Warnings) != 1 || !strings.Contains(g.Warnings[0], c.warning) {
			t.Errorf("cut after %q: got %s and %q", c.through, moves(g), g.Warnings)
		}
	}
}

func TestARealUGFFileWarnsOnlyIfItIsCut(t *testing.T) {
	file, err := os.ReadFile(testenv.Data(t, "records/amateur.ugf"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.SplitAfter(strings.TrimSpace(string(file)), "\n")
	for kept := 15; kept <= len(rows); kept++ {
		if w := parseOne(t, strings.Join(rows[:kept], "")).Warnings; (len(w) == 0) != (kept == len(rows)) {
			t.Errorf("its first %d lines of %d give the warnings %q", kept, len(rows), w)
		}
	}
}

func TestAGIBFileEndsWithItsGameAndMayHaveAShortHeader(t *testing.T) {
	for name, want := range map[string]string{
		"gib-diagram-after-game.gib": `{boris 2D} v {wanda 3D}, komi 7.5, handicap 0 [], 4 moves from black R16, "B+R" on ""`,
		"gib-short-header.gib":       `{boris 2d} v {wanda 3d}, komi 7.5, handicap 0 [], 4 moves from black R16, "B+R" on "2026-03-04"`,
	} {
		file, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		if g := parseOne(t, string(file)); summary(g) != want || len(g.Warnings) > 0 {
			t.Errorf("%s:\n got %s with %q\nwant %s", name, summary(g), g.Warnings, want)
		}
	}
}

func TestAnNGFFileMayBeInJapaneseChineseOrKorean(t *testing.T) {
	for words, want := range map[string]string{
		"白2.5目勝ち!": "W+2.5", "黒半目勝ち": "B+0.5", "黒中押し勝ち!": "B+R", "白時間切れ負け": "B+T", "흑 3집반승": "B+3.5", "백 불계승": "W+R",
		"黑中盘胜": "B+R", "白胜1.25子": "W+2.5", "黑胜3/4子": "黑胜3/4子", "無勝負": "無勝負", "White wins on time!": "W+T", "Black wins": "B+",
	} {
		file := strings.NewReplacer("Black loses by 2.5!", words, "bo\n", "山田 花子  7段*\n", "a]nn 3K", "鈴木太郎 5段P").Replace(smallNGF)
		if g := parseOne(t, file); g.Result != want || fmt.Sprint(g.White.Rank, g.Black.Rank, g.White.Name) != "7段*5段P山田 花子" {
			t.Errorf("%s gives %q, %v and %v", words, g.Result, g.Black, g.White)
		}
	}
}

func TestABrokenFileOfAnotherFormatNamesItsLine(t *testing.T) {
	for file, want := range map[string]string{
		strings.Replace(smallGIB, "2 4 4", "2 4", 1):       `line 9: "STO 0 4 2 4" is not a move`,
		strings.Replace(smallGIB, "2 4 4", "2 2 2", 1):     `line 9: move 3, white C17: the point is occupied`,
		strings.Replace(smallGIB, "2 4 4", "2 19 19", 1):   `line 9: move 3: "zz" is off the 19×19 board`,
		strings.Replace(smallNGF, "site\n", "", 1):         `line 1: an NGF header has 12 lines before the first move, not 11`,
		strings.Replace(smallNGF, "WFFFF", "W", 1):         `line 15: "PMADW" is not a move`,
		strings.Replace(smallUGF, "EE,W1", "EE;W1", 1):     `line 11: "EE;W1,3,0" is not a move`,
		strings.Replace(smallUGF, "Size=19", "Crypt=1", 1): `line 2: the file is encrypted`,
	} {
		if _, err := sgf.Parse([]byte(file)); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
