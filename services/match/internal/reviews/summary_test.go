package reviews

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

func TestEachSideHasItsOwnSummaryAndMistakes(t *testing.T) {
	// On 9×9 the opening ends with move 13, and the middle game with move 33.
	review := &matchv1.GameReview{BoardSize: 9}
	ofBlack := map[int32]float32{1: 0.5, 13: 3, 15: 1, 33: 6, 35: 2.5}
	for number := int32(1); number <= 40; number++ {
		move := &botv1.ReviewedMove{MoveNumber: number, Color: game.Black, Loss: ofBlack[number]}
		if number%2 == 0 {
			move.Color, move.Loss = game.White, float32(10+number)
		}
		review.Moves = append(review.Moves, move)
	}
	describe := func(side gamev1.Color) string {
		s := summarize(review, side)
		text := fmt.Sprint("best ", s.GetBestMoves(), ", sizes ", s.GetSmallMistakes(), s.GetMediumMistakes(), s.GetLargeMistakes(), ", mean ", s.GetGame().GetMeanLoss())
		for _, l := range []*matchv1.Losses{s.GetOpening(), s.GetMiddleGame(), s.GetEndgame()} {
			text += fmt.Sprintf(", %v in %d", l.GetTotalLoss(), l.GetMoves())
		}
		for _, m := range s.GetMistakes() {
			text += fmt.Sprint(" #", m.GetMoveNumber())
		}
		return text
	}
	if got, want := describe(game.Black), "best 15, sizes 2 1 1, mean 0.65, 3.5 in 7, 7 in 10, 2.5 in 3 #33 #13 #35 #15"; got != want {
		t.Errorf("Black:\n got %s\nwant %s", got, want)
	}
	if got := describe(game.White); !strings.HasSuffix(got, "in 4 #40 #38 #36 #34 #32 #30 #28 #26 #24 #22") {
		t.Errorf("White: %s", got)
	}
	review.Start = &gamev1.Position{Board: &gamev1.Board{Rows: slices.Repeat([]string{"....X...."}, 9)}}
	review.StartPrisoners = &gamev1.Prisoners{White: 4}
	if got := summarize(review, game.Black).GetOpening().GetMoves(); got != 0 {
		t.Errorf("a game that starts after 13 stones has %d moves in its opening", got)
	}
}

func TestALineSaysWhatEachOfItsMovesCaptures(t *testing.T) {
	review := &matchv1.GameReview{
		Start: &gamev1.Position{Board: &gamev1.Board{Rows: []string{
			".....",
			".....",
			".....",
			"XO...",
			"O.O..",
		}}},
		Moves: []*botv1.ReviewedMove{
			{Color: game.Black, Point: "E5", Line: []string{"B1", "A3", "pass", "A1"}},
			{Color: game.White, Point: "A3", Line: []string{"A3", "E5"}},
		},
	}
	must.Succeed(t, addLineCaptures(review))
	for i, want := range []string{"B1[A1] A3[] pass[] A1[A2 B1] ", "A3[A2] "} {
		got := ""
		for n, point := range review.Moves[i].GetLine() {
			got += fmt.Sprintf("%s%v ", point, slices.Sorted(slices.Values(review.Moves[i].GetLineCaptures()[n].GetStones())))
		}
		if got != want {
			t.Errorf("the line of move %d is %q, want %q", i+1, got, want)
		}
	}
}
