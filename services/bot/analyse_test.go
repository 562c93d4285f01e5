package bot_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/bot"
)

func drawn(diagram string, toMove gamev1.Color, terms *gamev1.Terms) *botv1.ReviewRequest {
	return &botv1.ReviewRequest{Start: &gamev1.Position{Board: &gamev1.Board{Rows: strings.Fields(diagram)}, ToMove: toMove}, Terms: terms}
}

func analyse(t *testing.T, client botv1.BotServiceClient, game *botv1.ReviewRequest, points ...string) *botv1.Analysis {
	t.Helper()
	return must.Answer(client.Analyse(t.Context(), &botv1.AnalyseRequest{Game: game, Points: points}))(t).GetAnalysis()
}

// Each side has three stones in atari, and Black takes with D2.
const threeInAtari = `
	...XO..
	...XO..
	..XOXO.
	..XOXO.
	..XOXO.
	..X..O.
	..XXO..`

// Black has 21 points of territory and White 14, and each has 7 stones.
const finished = `
	...XO..
	...XO..
	...XO..
	...XO..
	...XO..
	...XO..
	...XO..`

// White has just taken the ko at C3, on which the corner depends.
const koTaken = `
	.XO..
	.XO..
	XO.O.
	.XO..
	.XO..`

// checkAnalyses holds an engine to what any analysis must get right.
func checkAnalyses(t *testing.T, client botv1.BotServiceClient, engine string) {
	a := analyse(t, client, drawn(threeInAtari, black, &gamev1.Terms{Komi: 7.5}), "A1", "D2")
	best, wasted := a.GetCandidates()[0], a.GetJudged()[0]
	if !strings.HasPrefix(a.GetEngine(), engine) || best.GetPoint() != "D2" || best.GetLoss() != 0 || a.GetBlackLead() != best.GetBlackLead() ||
		!proto.Equal(a.GetJudged()[1], best) || wasted.GetLine()[0] != "A1" || wasted.GetLoss() < 2 || a.GetOwnership()[6][0] != 'B' || a.GetOwnership()[6][6] != 'W' {
		t.Errorf("with stones to take, it is %v", a)
	}

	for name, c := range map[string]struct {
		terms  *gamev1.Terms
		toMove gamev1.Color
		lead   float64
	}{
		"by area":              {&gamev1.Terms{Komi: 0.5, BlackCaptures: 9}, black, 6.5},
		"with White to move":   {&gamev1.Terms{Komi: 10.5}, white, -3.5},
		"with a handicap":      {&gamev1.Terms{Komi: 0.5, Handicap: 5}, black, 1.5},
		"with prisoners":       {&gamev1.Terms{Rules: gamev1.Rules_RULES_JAPANESE, Komi: 6.5, BlackCaptures: 1, WhiteCaptures: 7}, white, -5.5},
		"with an unusual komi": {&gamev1.Terms{Komi: 3.75}, black, 3.25},
	} {
		if got := analyse(t, client, drawn(finished, c.toMove, c.terms)); math.Abs(float64(got.GetBlackLead())-c.lead) > 2 || got.GetToMove() != c.toMove {
			t.Errorf("%s Black leads by %v, want %v", name, got.GetBlackLead(), c.lead)
		}
	}

	ko := drawn(koTaken, black, nil)
	ko.Start.KoPoint = "C3"
	if a := analyse(t, client, ko); slices.ContainsFunc(a.GetCandidates(), func(c *botv1.Candidate) bool { return c.GetPoint() == "C3" }) {
		t.Errorf("it retakes the ko: %v", a)
	}

	twice := drawn(threeInAtari, white, &gamev1.Terms{Komi: 7.5})
	twice.Moves = []*gamev1.Move{{Color: white, Point: "G7"}, {Color: white, Point: "G1"}}
	if a := analyse(t, client, twice); a.GetToMove() != black || a.GetCandidates()[0].GetPoint() != "D2" || !strings.HasPrefix(a.GetEngine(), engine) {
		t.Errorf("after two moves by White, it is %v", a)
	}
}

func TestTheBuiltInEngineAnalyses(t *testing.T) { checkAnalyses(t, serve(t, bot.Config{}), "Tengen") }

func TestAPointThatCannotBeJudgedIsRefusedWithItsReason(t *testing.T) {
	client := serve(t, bot.Config{})
	// Two passes lift the simple ko, but to retake it still repeats the first position.
	game := drawn(koTaken, black, nil)
	game.KoRule, game.Moves = gamev1.KoRule_KO_RULE_POSITIONAL_SUPERKO, []*gamev1.Move{{Color: black, Point: "C3"}}
	check := func(point string, want apiv1.Reason) {
		t.Helper()
		_, err := client.Analyse(t.Context(), &botv1.AnalyseRequest{Game: game, Points: []string{point}})
		if fault.ReasonOf(err) != want || !strings.Contains(err.Error(), point) {
			t.Errorf("%s gives %v, want %v", point, err, want)
		}
	}
	check("B3", apiv1.Reason_KO)
	check("A3", apiv1.Reason_OCCUPIED)
	check("K9", apiv1.Reason_BAD_POINT)
	game.Moves = append(game.Moves, &gamev1.Move{Color: white, Point: "pass"}, &gamev1.Move{Color: black, Point: "pass"})
	check("B3", apiv1.Reason_SUPERKO)
	game.KoRule = gamev1.KoRule_KO_RULE_SIMPLE
	if a := analyse(t, client, game, "B3"); a.GetJudged()[0].GetPoint() != "B3" {
		t.Errorf("under simple ko it is %v", a)
	}
}
