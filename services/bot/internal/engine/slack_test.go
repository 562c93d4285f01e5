package engine

import (
	"testing"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

var (
	weakest = LevelOf(cpurank.Weakest)
	// careless finds any move good enough, so that only the rules hold it back.
	careless = Level{Slack: 20, SmallSlack: 20}
)

// choices counts the moves that a level plays under many seeds.
func choices(t *testing.T, pos *position.Position, level Level) map[goban.Point]int {
	t.Helper()
	played := map[goban.Point]int{}
	for seed := range uint64(60) {
		played[mustMove(t, Turn{Position: *pos, Level: level, Seed: seed})]++
	}
	return played
}

func TestEachRankHasLessSlackOrMoreSearchThanTheLast(t *testing.T) {
	for rank := cpurank.Weakest + 1; rank <= cpurank.Strongest; rank++ {
		l, below := LevelOf(rank), LevelOf(rank-1)
		if l == below || l.Slack > below.Slack || l.SmallSlack > below.SmallSlack || l.Visits < below.Visits || l.Slack > 0 && l.Visits > 0 {
			t.Errorf("%v is %+v, and %v is %+v", rank, l, rank-1, below)
		}
	}
}

func TestNoSlackRunsADeadLadder(t *testing.T) {
	pos := diagram(t, goban.White, `
		9 . . . . . . . . .
		8 . . . . . . . . .
		7 . . O O . . . . .
		6 . O X X O . . . .
		5 . . O X . . . . .
		4 . . . . . . . . .
		3 . . . . . . . . .
		2 . . . . . . . . .
		1 . . . . . . . . .
		  A B C D E F G H J`)
	pos.Moves = 9
	_ = pos.Play(goban.Pt(3, 3))
	if played := choices(t, &pos, careless); played[goban.Pt(4, 4)] > 0 || len(played) < 10 {
		t.Errorf("plays %v", played)
	}
}

func TestNoSlackFillsItsOwnEyeSpace(t *testing.T) {
	pos := diagram(t, goban.Black, `
		9 . . . . . . . . .
		8 . . . . . . . . .
		7 . . X . . . O . .
		6 . . . . . . . . .
		5 . . . . . . . . .
		4 . . . . . . X . .
		3 O O O O O O . . .
		2 X X X X X O . . .
		1 . X . . X O . . .
		  A B C D E F G H J`)
	pos.Moves = 18
	for p := range choices(t, &pos, careless) {
		if p.Y() == 0 && p.X() < 4 {
			t.Errorf("plays %v", p)
		}
	}
}

func TestAWeakRankAnswersLocallyWhereAStrongOnePlaysElsewhere(t *testing.T) {
	pos, _ := position.New(19, nil)
	last := goban.Pt(16, 9)
	for _, p := range []goban.Point{goban.Pt(15, 15), goban.Pt(3, 3), goban.Pt(15, 3), last} {
		_ = pos.Play(p)
	}
	local := func(level Level) (n int) {
		for p, times := range choices(t, &pos, level) {
			if p.X() > 12 {
				n += times
			}
		}
		return n
	}
	if weak, strong := local(weakest), local(Level{}); weak < strong+20 {
		t.Errorf("of 60 moves, the weakest rank has %d on White's last side, and the net %d", weak, strong)
	}
}
