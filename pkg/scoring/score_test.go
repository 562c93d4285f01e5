package scoring_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
)

func diagram(t *testing.T, text string) *goban.Board {
	t.Helper()
	b, err := goban.ParseDiagram(text)
	if err != nil {
		t.Fatal(err)
	}
	return &b
}

func count(t *testing.T, text, dead string, terms scoring.Terms) *scoring.Score {
	t.Helper()
	var stones []goban.Point
	for word := range strings.FieldsSeq(dead) {
		p, err := goban.ParsePoint(word)
		if err != nil {
			t.Fatal(err)
		}
		stones = append(stones, p)
	}
	score, err := scoring.Count(diagram(t, text), stones, terms)
	if err != nil {
		t.Fatal(err)
	}
	return score
}

// wantCounts checks a position under both rules, each with its usual komi.
func wantCounts(t *testing.T, text, dead string, handicap int, chinese, japanese string) {
	t.Helper()
	for rules, want := range map[scoring.Rules]string{scoring.Chinese: chinese, scoring.Japanese: japanese} {
		terms := scoring.Terms{Rules: rules, Komi: rules.Komi(), Handicap: handicap}
		if handicap > 0 {
			terms.Komi = 0.5
		}
		s := count(t, text, dead, terms)
		if got := fmt.Sprintf("%v to %v, %v", s.Black.Total(), s.White.Total(), s); got != want {
			t.Errorf("%v: got %s, want %s", rules, got, want)
		}
	}
}

var wall = strings.Repeat(". . . . X O . . .\n", 9)

func TestAWall(t *testing.T) {
	wantCounts(t, wall, "", 0, "45 to 43.5, B+1.5", "36 to 33.5, B+2.5")
}

func TestAHandicapOfOneGivesNoCompensation(t *testing.T) {
	wantCounts(t, wall, "", 1, "45 to 36.5, B+8.5", "36 to 27.5, B+8.5")
}

func TestADeadStoneIsAPrisonerOnlyUnderJapaneseRules(t *testing.T) {
	wantCounts(t, `
		9 . . . . X O . . .
		8 . . . . X O . . .
		7 . . . . X O . . .
		6 . . . . X O . . .
		5 . O . . X O . . .
		4 . . . . X O . . .
		3 . . . . X O . . .
		2 . . . . X O . . .
		1 . . . . X O . . .
		  A B C D E F G H J`, "B5", 0, "45 to 43.5, B+1.5", "37 to 33.5, B+3.5")
}

func TestHandicapStonesAreCompensatedOnlyUnderChineseRules(t *testing.T) {
	wantCounts(t, `
		9 . . . . X O . . .
		8 . . . . X O . . .
		7 . . . . X O X . .
		6 . . . . X O . . .
		5 . . . . X O . . .
		4 . . . . X O . . .
		3 . . X . X O . . .
		2 . . . . X O . . .
		1 . . . . X O . . .
		  A B C D E F G H J`, "G7", 2, "45 to 38.5, B+6.5", "35 to 28.5, B+6.5")
}

const seki = `
	9 . . O X . . . . .
	8 . . O X . . . . .
	7 . . O X . . . . .
	6 . . O X . . . . .
	5 . . O X . . . . .
	4 . . O X . . . . .
	3 O O O X X X X . .
	2 X X X O O O X . .
	1 . X . O . O X . .
	  A B C D E F G H J`

func TestEyesInSekiCountOnlyUnderChineseRules(t *testing.T) {
	wantCounts(t, seki, "", 0, "53 to 34.5, B+18.5", "36 to 18.5, B+17.5")
	s := count(t, seki, "", scoring.Terms{Rules: scoring.Japanese})
	if got := fmt.Sprint(s.Seki, s.Unsealed, s.Owner(goban.Pt(0, 0))); got != "[A2 B2 C2 D2 E2 F2 B1 D1 F1] [] empty" {
		t.Errorf("got %s", got)
	}
}

func TestAnEmptyBoardIsNobodys(t *testing.T) {
	wantCounts(t, strings.Repeat(".........\n", 9), "", 0, "0 to 7.5, W+7.5", "0 to 6.5, W+6.5")
}

func TestAWholeKomiCanTie(t *testing.T) {
	s := count(t, wall, "", scoring.Terms{Rules: scoring.Japanese, Komi: 7, BlackCaptures: 1, WhiteCaptures: 3})
	if s.Winner() != goban.Empty || s.String() != "0" {
		t.Errorf("got %v, won by %v", s, s.Winner())
	}
}

func TestAGapInABorderIsNamed(t *testing.T) {
	s := count(t, `
		7 . . . X O . .
		6 . . . X O . .
		5 . . . X O . .
		4 . . . X O . .
		3 . . . X O . .
		2 . . . X O . .
		1 . . . . O . .
		  A B C D E F G`, "", scoring.Terms{})
	if got := fmt.Sprint(s.Unsealed, s.Black.Territory); got != "[D1] 0" {
		t.Errorf("got %s", got)
	}
}

func TestOnlyStonesCanBeDead(t *testing.T) {
	for p, want := range map[goban.Point]error{goban.Pt(0, 0): scoring.ErrNoStone, goban.Pt(9, 0): goban.ErrBadPoint, goban.Pass: goban.ErrBadPoint} {
		if _, err := scoring.Count(diagram(t, wall), []goban.Point{p}, scoring.Terms{}); !errors.Is(err, want) {
			t.Errorf("%v: got %v, want %v", p, err, want)
		}
	}
}

func TestPassAliveNeedsTwoRealEyes(t *testing.T) {
	b := diagram(t, `
		7 . O . O . . .
		6 O O O . . . .
		5 . . . . . . .
		4 . . . . . . .
		3 . . . . . . .
		2 X X X X X . .
		1 . X O . X . .
		  A B C D E F G`)
	owners := scoring.PassAlive(b)
	for p := range b.Points() {
		want := goban.Empty
		if p.X() <= 4 && p.Y() <= 1 {
			want = goban.Black
		}
		if owners[p] != want {
			t.Errorf("%v is %v, want %v", p, owners[p], want)
		}
	}
}

// randomPosition plays random moves that fill no point among a side's own stones.
func randomPosition(t *testing.T, random *rand.Rand, size, tries int) *goban.Board {
	t.Helper()
	b, err := goban.New(size)
	if err != nil {
		t.Fatal(err)
	}
	for range tries {
		c, p := goban.Black+goban.Color(random.IntN(2)), b.PointAt(random.IntN(size*size))
		for n := range b.Neighbors(p) {
			if b.At(n) != c {
				_, _ = b.Play(c, p)
				break
			}
		}
	}
	return &b
}

func TestPassAliveStonesSurviveAnyAttack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	proven := 0
	for range 100 {
		b := randomPosition(t, random, 7, 120)
		owners, attacked := scoring.PassAlive(b), *b
		for range 500 {
			_, _ = attacked.Play(goban.White, b.PointAt(random.IntN(49)))
		}
		for _, p := range b.Stones(goban.Black) {
			if owners[p] != goban.Black {
				continue
			}
			if proven++; attacked.At(p) != goban.Black {
				t.Fatalf("%v was captured\n%v", p, b)
			}
		}
	}
	if proven == 0 {
		t.Error("no stone was proved alive")
	}
}

func TestACountDoesNotDependOnColourOrOrientation(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 100 {
		size := 5 + random.IntN(9)
		b := randomPosition(t, random, size, random.IntN(4*size*size))
		turn := func(points []goban.Point) (turned []goban.Point) {
			for _, p := range points {
				turned = append(turned, goban.Pt(p.Y(), size-1-p.X()))
			}
			return turned
		}
		mirror, err := goban.FromStones(size, turn(b.Stones(goban.White)), turn(b.Stones(goban.Black)))
		if err != nil {
			t.Fatal(err)
		}
		var dead []goban.Point
		for p := range b.Points() {
			if b.ChainID(p) == p && random.IntN(4) == 0 {
				dead = append(dead, p)
			}
		}
		terms := scoring.Terms{Rules: scoring.Japanese}
		one, err1 := scoring.Count(b, dead, terms)
		other, err2 := scoring.Count(&mirror, turn(dead), terms)
		if err := errors.Join(err1, err2); err != nil || one.Black != other.White || one.White != other.Black {
			t.Fatalf("with %v dead, %v became %v: %v\n%v", dead, one, other, err, b)
		}
	}
}
