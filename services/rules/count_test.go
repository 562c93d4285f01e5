package rules_test

import (
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
)

const walls = `
	7 . . . X O . .
	6 . . . X O . .
	5 . O . X O . .
	4 . O . X O . .
	3 . . . X O . .
	2 . . . X O . .
	1 . . . X O . .
	  A B C D E F G`

func TestCountGivesThePartsThatTheRulesScore(t *testing.T) {
	client := start(t)
	for rules, want := range map[gamev1.Rules]*gamev1.Score{
		gamev1.Rules_RULES_CHINESE: {
			Black:     &gamev1.Points{Total: 28, Territory: 21, Stones: 7},
			White:     &gamev1.Points{Total: 23.5, Territory: 14, Stones: 7, Komi: 0.5, Compensation: 2},
			Ownership: slices.Repeat([]string{"BBBBWWW"}, 7),
		},
		gamev1.Rules_RULES_JAPANESE: {
			Black:     &gamev1.Points{Total: 26, Territory: 21, Prisoners: 5},
			White:     &gamev1.Points{Total: 15.5, Territory: 14, Prisoners: 1, Komi: 0.5},
			Ownership: slices.Repeat([]string{"BBB..WW"}, 7),
		},
	} {
		res, err := client.Count(t.Context(), &rulesv1.CountRequest{
			Board:      position(t, black, walls).GetBoard(),
			Terms:      &gamev1.Terms{Rules: rules, Komi: 0.5, Handicap: 2, BlackCaptures: 3, WhiteCaptures: 1},
			DeadStones: []string{"b4", "B4"},
		})
		if err != nil || !proto.Equal(res.GetScore(), want) || !slices.Equal(res.GetDeadStones(), []string{"B5", "B4"}) {
			t.Errorf("%v: got %v: %v", rules, res, err)
		}
	}
}

func TestOnlyAStoneCanBeMarkedDead(t *testing.T) {
	client, board := start(t), position(t, black, walls).GetBoard()
	for _, point := range []string{"A1", "pass", "", "H1"} {
		_, err := client.Count(t.Context(), &rulesv1.CountRequest{Board: board, DeadStones: []string{"B4", point}})
		wantFault(t, err, apiv1.Reason_BAD_POINT, point)
	}
	_, err := client.Count(t.Context(), &rulesv1.CountRequest{Board: board, Terms: &gamev1.Terms{WhiteCaptures: -1}})
	wantFault(t, err, apiv1.Reason_INVALID_ARGUMENT, "terms.whiteCaptures")
}
