package match_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/testrig/must"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// countedResult has both players pass and confirm.
func (r *rig) countedResult(id string) string {
	r.play(id, "pass", "pass")
	for _, name := range []string{"ann", "bo"} {
		must.Get(r.as(name).Confirm(r.t.Context(), &matchv1.ConfirmRequest{Id: id, MarkingVersion: r.get(id).GetScoring().GetMarkingVersion()}))
	}
	return r.get(id).GetResult().GetText()
}

// playFrom returns the settings that a page sends to play on from where a match stands.
func playFrom(m *matchv1.Match) string {
	return fmt.Sprintf(`{"rules": %q, "komi": %v, "handicap": %d, "startPrisoners": {"black": %d, "white": %d},
		"startPosition": {"toMove": %q, "board": {"rows": ["%s"]}}}`,
		m.GetRules(), m.GetKomi(), m.GetHandicap(), m.GetBlack().GetCaptures(), m.GetWhite().GetCaptures(), m.GetToMove(), strings.Join(m.GetBoard().GetRows(), `", "`))
}

func TestPlayingOnFromAPositionCountsAsTheGameDid(t *testing.T) {
	for _, c := range []struct{ settings, moves, result string }{
		// Black has 32 points and 2 prisoners, and White 25 points and the komi.
		{`{"rules": "RULES_JAPANESE"}`, wall + " pass A1 A2 A9 B1 G1 A8 pass B9 G2", "B+2.5"},
		{`{"rules": "RULES_CHINESE", "handicap": 2, "freeHandicap": true}`, "A1 " + wall, "B+6.5"},
		{`{"rules": "RULES_AGA", "handicap": 2, "freeHandicap": true}`, "A1 " + wall, "B+7.5"},
	} {
		inBubble(t, func(t *testing.T, r *rig) {
			first := r.begin(c.settings)
			r.play(first, strings.Fields(c.moves)...)
			second := r.begin(playFrom(r.get(first)))
			if was, is := r.countedResult(first), r.countedResult(second); was != c.result || is != was {
				t.Errorf("%s: the game was %s and counts %s again, want %s", c.settings, was, is, c.result)
			}
		})
	}
}

func TestAStartsPrisonersReachTheCPUTheRecordAndTheReview(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		want := &gamev1.Prisoners{Black: 7, White: 2}
		id := must.Get(r.open(`{"mode": "MODE_SOLO", "rules": "RULES_JAPANESE", "boardSize": 5, "startPrisoners": {"black": 7, "white": 2},
			"startPosition": {"board": {"rows": [".....", ".....", ".....", "X....", "O...."]}}}`)).GetId()
		r.bot.set("moves", []string{"E5", "E4"})
		for _, point := range []string{"B1", "C3"} {
			r.play(id, point)
			synctest.Wait()
		}
		if terms := r.bot.asked.Load().GetSituation().GetTerms(); terms.GetBlackCaptures() != 8 || terms.GetWhiteCaptures() != 2 {
			t.Errorf("the CPU is told %v", terms)
		}
		must.Get(r.as("ann").RequestUndo(t.Context(), &matchv1.RequestUndoRequest{Id: id, MoveNumber: 3}))
		if m := r.get(id); m.GetMoveCount() != 2 || m.GetBlack().GetCaptures() != 8 || m.GetWhite().GetCaptures() != 2 {
			t.Errorf("after an undo the match is %v", m)
		}
		r.checkReplay(id)
		must.Get(r.as("ann").Resign(t.Context(), &matchv1.ResignRequest{Id: id}))

		ofMatch := must.Get(r.reviews("ann").CreateMatchReview(t.Context(), &matchv1.CreateMatchReviewRequest{Id: id})).GetReview()
		synctest.Wait()
		if terms := r.bot.reviewed.Load().GetTerms(); terms.GetBlackCaptures() != 7 || !proto.Equal(ofMatch.GetStartPrisoners(), want) {
			t.Errorf("the review is %v, and the bot got %v", ofMatch, terms)
		}
		for _, file := range [][]byte{
			must.Get(r.as("ann").ExportSgf(t.Context(), &matchv1.ExportSgfRequest{Id: id})).GetData(),
			must.Get(r.reviews("ann").ExportReviewSgf(t.Context(), &matchv1.ExportReviewSgfRequest{Id: ofMatch.GetId()})).GetData(),
		} {
			if got := must.Get(r.upload("ann", string(file))).GetStartPrisoners(); !proto.Equal(got, want) {
				t.Errorf("%s is read with the prisoners %v", file, got)
			}
		}
	})
}

func TestTheCPUIsToldOfItsPassAndOfTheStonesThatItDisputes(t *testing.T) {
	inBubble(t, func(t *testing.T, r *rig) {
		id := must.Get(r.open(`{"mode": "MODE_SOLO"}`)).GetId()
		play := func(points ...string) {
			for _, point := range points {
				r.play(id, point)
				synctest.Wait()
			}
		}
		r.bot.set("moves", []string{"G7", "pass"})
		play("C3", "C4")
		must.Get(r.as("ann").RequestUndo(t.Context(), &matchv1.RequestUndoRequest{Id: id, MoveNumber: 3}))
		r.bot.set("moves", []string{"G6", "G5", "pass", "G4", "G3", "G2", "G1", "G8"})
		if play("C4", "C5", "C6"); r.bot.asked.Load().GetHasPassed() {
			t.Error("a pass that was taken back still counts")
		}
		if play("C7", "C8", "C9", "C2", "C1", "J9"); !r.bot.asked.Load().GetHasPassed() {
			t.Error("its pass is forgotten")
		}
		r.bot.set("dead", []string{"J9"})
		play("pass")
		must.Get(r.as("ann").Mark(t.Context(), &matchv1.MarkRequest{Id: id}))
		must.Get(r.as("ann").Confirm(t.Context(), &matchv1.ConfirmRequest{Id: id, MarkingVersion: r.get(id).GetScoring().GetMarkingVersion()}))
		if play("pass"); !slices.Equal(r.bot.asked.Load().GetDisputedStones(), []string{"J9"}) {
			t.Errorf("after it rejects a marking it is asked %v", r.bot.asked.Load())
		}
	})
}
