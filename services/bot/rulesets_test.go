package bot_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/wire"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/services/bot"
)

// Black places a free handicap, and then both sides answer random positions.
func TestMovesAreLegalOnEveryBoardUnderEveryRuleSet(t *testing.T) {
	client, rng := serve(t, bot.Config{}), rand.New(rand.NewPCG(1, 2))
	for size := 5; size <= goban.MaxSize; size++ {
		rules := ruleset.All()[size%5]
		b, _ := goban.New(size)
		play := func(c goban.Color, handicapLeft int32) goban.Point {
			t.Helper()
			reply, err := client.ChooseMove(t.Context(), &botv1.ChooseMoveRequest{
				Situation: &botv1.Situation{Position: wire.Position(&b, c), Terms: &gamev1.Terms{Rules: wire.Rules(rules), Handicap: 3}},
				Level:     gamev1.CpuLevel_CPU_LEVEL_EASY, HandicapStonesLeft: handicapLeft,
			})
			p, _ := goban.ParsePoint(reply.GetPoint())
			if _, _, illegal := rules.Play(&b, c, p); err != nil || illegal != nil {
				t.Fatalf("%s rules: %v plays %v (%v, %v)\n%v", rules.Name, c, reply, err, illegal, &b)
			}
			return p
		}
		for left := int32(3); left > 0; left-- {
			play(goban.Black, left)
		}
		if play(goban.White, 0); len(b.Stones(goban.Black)) != 3 || len(b.Stones(goban.White)) != 1 {
			t.Errorf("a side passed its first moves\n%v", &b)
		}
		for turn := range 4 {
			for i := range size * size / 2 {
				_, _, _ = rules.Play(&b, goban.Color(1+i%2), b.PointAt(rng.IntN(size*size)))
			}
			play(goban.Color(1+turn%2), 0)
		}
	}
}

func TestAGameWithASuicideIsReviewedUnderItsOwnRules(t *testing.T) {
	client := serve(t, bot.Config{})
	request := &botv1.ReviewRequest{Start: empty(5).GetPosition()}
	for i, point := range []string{"A5", "A4", "pass", "B4", "pass", "C5", "B5", "A5"} {
		request.Moves = append(request.Moves, &gamev1.Move{Color: gamev1.Color(1 + i%2), Point: point})
	}
	if _, err := review(t, client, request); err == nil {
		t.Error("Chinese rules allowed it")
	}
	request.Terms = &gamev1.Terms{Rules: gamev1.Rules_RULES_NEW_ZEALAND}
	if reviewed, err := review(t, client, request); len(reviewed.GetReview().GetBlackLeads()) != 9 {
		t.Errorf("reviewed %v (error %v)", reviewed, err)
	}
}

func TestKoreanRulesKillABentFourAndTheBoardIsSettled(t *testing.T) {
	s := situation([]string{"XX.OX....", "XOOOX.X..", ".OXXX....", "OOX.XXXXX", "XXXXXXOOO", "OOOOOOO..", ".........", "..O...O..", "........."})
	s.Terms.Rules = gamev1.Rules_RULES_KOREAN
	judged, err := serve(t, bot.Config{}).Judge(t.Context(), &botv1.JudgeRequest{Situation: s})
	if got := strings.Join(judged.GetDeadStones(), " "); got != "D9 B8 C8 D8 B7 A6 B6" || !judged.GetSettled() {
		t.Errorf("judged %v (error %v)", judged, err)
	}
}
