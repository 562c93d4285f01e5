package goban_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
)

var randomGames = flag.Int("games", 6, "how many random games to check against GNU Go")

// referee is GNU Go, asked what it sees.
type referee struct {
	*gtp.Client
	tb testing.TB
}

func startReferee(tb testing.TB) referee {
	tb.Helper()
	client, err := gtp.Start(exec.Command(testenv.Program(tb, "gnugo"), "--mode", "gtp"))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(client.Close)
	return referee{client, tb}
}

func (r referee) send(command string) string {
	r.tb.Helper()
	answer, err := r.Send(r.tb.Context(), command)
	if err != nil {
		r.tb.Fatal(err)
	}
	return answer
}

func (r referee) wantPoints(command string, want []goban.Point, b *goban.Board) {
	r.tb.Helper()
	got, err := r.Points(r.tb.Context(), command)
	if slices.Sort(got); err != nil || !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		r.tb.Fatalf("%s: GNU Go has %v, we have %v: %v\n%v", command, got, want, err, b)
	}
}

func TestHandicapPointsAreGNUGos(t *testing.T) {
	gnugo := startReferee(t)
	for size := goban.MinSize; size <= goban.MaxSize; size++ {
		if size == 12 {
			continue // GNU Go takes the fourth line here, and GTP's table the third.
		}
		for handicap := 2; handicap <= 10; handicap++ {
			gnugo.send(fmt.Sprint("boardsize ", size))
			gnugo.send("clear_board")
			command := fmt.Sprint("fixed_handicap ", handicap)
			points, err := goban.HandicapPoints(size, handicap)
			if err == nil {
				b, _ := goban.FromStones(size, points, nil)
				gnugo.wantPoints(command, points, &b)
			} else if _, refused := gnugo.Send(t.Context(), command); refused == nil {
				t.Errorf("only GNU Go places %d stones on %d lines", handicap, size)
			}
		}
	}
}

func TestHandicapStonesMoveToTheFourthLineAtThirteen(t *testing.T) {
	for size, want := range map[int]string{12: "[C3 K10]", 13: "[D4 K10]"} {
		if got, err := goban.HandicapPoints(size, 2); fmt.Sprint(got) != want {
			t.Errorf("%d lines: got %v (%v), want %s", size, got, err, want)
		}
	}
}

// After every move, the two must agree on each stone, on the prisoners, and on
// whether each point is legal.
func TestRandomGamesAgreeWithGNUGo(t *testing.T) {
	gnugo := startReferee(t)
	var moves, captures int
	refusals := map[error]int{}
	for seed := range *randomGames {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		size := []int{9, 13, 19}[seed%3]
		b, err := goban.New(size)
		if err = errors.Join(err, gnugo.NewGame(t.Context(), size, 0)); err != nil {
			t.Fatal(err)
		}
		var prisoners [3]int
		for turn, c := 0, black; turn < 2*size*size; turn, c = turn+1, c.Opponent() {
			var legal []goban.Point
			for p := range b.Points() {
				err := b.Check(c, p)
				if refusals[err]++; err == nil {
					legal = append(legal, p)
				}
			}
			gnugo.wantPoints("all_legal "+c.String(), legal, &b)

			move := goban.Move{Color: c, Point: append(legal, goban.Pass)[random.IntN(len(legal)+1)]}
			captured, err := b.Play(move.Color, move.Point)
			if err = errors.Join(err, gnugo.Play(t.Context(), move)); err != nil {
				t.Fatalf("game %d, %v: %v\n%v", seed, move, err, &b)
			}
			prisoners[c] += captured
			if got := gnugo.send("captures " + c.String()); got != strconv.Itoa(prisoners[c]) {
				t.Fatalf("game %d, %v: GNU Go has %s prisoners, we have %d\n%v", seed, move, got, prisoners[c], &b)
			}
			gnugo.wantPoints("list_stones black", b.Stones(black), &b)
			gnugo.wantPoints("list_stones white", b.Stones(white), &b)
			moves, captures = moves+1, captures+captured
		}
	}
	kos, suicides := refusals[goban.ErrKo], refusals[goban.ErrSuicide]
	t.Logf("%d games, %d moves, %d stones captured, %d ko bans, %d suicide points", *randomGames, moves, captures, kos, suicides)
	if captures == 0 || kos == 0 || suicides == 0 {
		t.Error("the games were too tame to show anything")
	}
}
