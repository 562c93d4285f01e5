package mistake

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

const black, white = gamev1.Color_COLOR_BLACK, gamev1.Color_COLOR_WHITE

// reviewed has Black take a stone at move 3 and a ko at move 11, which White fails to answer.
func reviewed() *matchv1.GameReview {
	empty := must.Get(goban.New(7))
	review := &matchv1.GameReview{Id: "r", Start: wire.Position(&empty, goban.Black), StartPrisoners: &gamev1.Prisoners{White: 5}, Komi: 7}
	for i, point := range strings.Fields("A2 A1 B1 D5 C5 C4 B4 E4 C3 D3 D4 G7") {
		review.Moves = append(review.Moves, &botv1.ReviewedMove{Color: black + gamev1.Color(i%2), Point: point})
	}
	found := func(number int32, loss float32, better string) *botv1.Mistake {
		return &botv1.Mistake{MoveNumber: number, Move: &gamev1.Move{Point: review.GetMoves()[number-1].GetPoint()}, Loss: loss, BetterPoint: better}
	}
	review.WhiteSummary = &matchv1.PlayerSummary{Mistakes: []*botv1.Mistake{found(12, 6, "B2"), found(2, 3, "D4"), found(4, 1.9, "D4")}}
	return review
}

func TestAMistakeKeepsItsPositionAndPrisoners(t *testing.T) {
	if got := must.Get(In(reviewed(), black)); len(got) != 0 {
		t.Errorf("Black has %v", got)
	}
	all := must.Get(In(reviewed(), white))
	if len(all) != 2 || all[0].GetMoveNumber() != 2 {
		t.Fatalf("White has %v", all)
	}
	shown, asked := Show(all[1]), GiveUp(all[1]).Question()
	got := fmt.Sprintf("%v %s %s %d %d %d", shown.GetToMove(), shown.GetKoPoint(), shown.GetMistake().GetLastPoint(),
		len(asked.GetMoves()), asked.GetTerms().GetBlackCaptures(), asked.GetTerms().GetWhiteCaptures())
	if got != "COLOR_WHITE C4 D4 6 1 5" || strings.Contains(fmt.Sprint(shown), "B2") {
		t.Errorf("got %s in %v", got, shown)
	}
	if _, err := NewTry(all[1], "C4"); fault.ReasonOf(err) != apiv1.Reason_KO {
		t.Errorf("retaking the ko gives %v", err)
	}
}

func TestAMoveThatIsNearlyAsGoodIsAccepted(t *testing.T) {
	m := must.Get(In(reviewed(), white))[1]
	candidate := func(line string, whiteLead float32) *botv1.Candidate {
		return &botv1.Candidate{Point: line[:2], Line: strings.Fields(line), BlackLead: -whiteLead}
	}
	for _, c := range []struct {
		tried *botv1.Candidate
		want  string
	}{
		{candidate("F2 F3", 8.5), "VERDICT_SOLVED 1.5  [E2 F2]"},
		{candidate("F2 F3", 8.4), "VERDICT_FAILED 1.6 F3 []"},
		{candidate("F2 F3", 11), "VERDICT_SOLVED 0  [E2 F2]"},
		{candidate("B2 F3", 7), "VERDICT_SOLVED 3  [E2 F2]"},
		{candidate("G7 F3", 10), "VERDICT_FAILED 6 F3 []"},
	} {
		analysis := &botv1.Analysis{Candidates: []*botv1.Candidate{candidate("E2 F2", 10)}, Judged: []*botv1.Candidate{candidate("B2 F3", 7), c.tried}}
		a := must.Get(must.Get(NewTry(m, c.tried.GetPoint())).Judge(analysis))
		if got := fmt.Sprintf("%v %v %s %v", a.GetVerdict(), a.GetLoss(), a.GetReply(), a.GetBestLine()); got != c.want {
			t.Errorf("%v gives %q, want %q", c.tried, got, c.want)
		}
	}
}

func TestMissesComeBackAndSolvedOnesRest(t *testing.T) {
	start := time.Unix(1e9, 0).UTC()
	m := &stored.Mistake{DueMs: start.UnixMilli()}
	for i, try := range []struct {
		day    int
		solved bool
		due    time.Duration
	}{
		{0, false, 1}, {0, true, 1}, {1, false, 2}, {3, true, 17}, {3, true, 17}, {17, true, 77}, {77, true, 442}, {442, true, 807}, {500, false, 501}, {501, true, 515},
	} {
		Note(m, try.solved, start.AddDate(0, 0, try.day))
		if due := time.UnixMilli(m.GetDueMs()).Sub(start) / day; due != try.due || m.GetSolved() != try.solved {
			t.Errorf("after try %d it is due on day %d, want %d", i, due, try.due)
		}
	}
}
