package match_test

import (
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func TestACycleEndsInCountingThatCannotResume(t *testing.T) {
	r := newRig(t)
	id := r.begin("")
	r.play(id, "A2", "B2", "B1", "C2", "pass", "D2", "J9", "D1")
	for range (400 - 8) / 4 {
		r.play(id, "C1", "A1", "B1", "pass")
	}
	if m := r.get(id); m.GetPhase() != matchv1.Phase_PHASE_SCORING || m.GetMoveCount() != 400 || m.GetScoring().GetResumptionsLeft() != 0 {
		t.Fatalf("at move 400 the match is %v", m)
	}
	m := must.Get(r.as("ann").Resume(t.Context(), &matchv1.ResumeRequest{Id: id})).GetMatch()
	if m.GetResult().GetReason() != matchv1.ResultReason_RESULT_REASON_ADJUDICATED {
		t.Errorf("a disagreement gave %v", m.GetResult())
	}
}
