package match_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
)

func TestNotesHaveABudgetInBytesThatLeavesTheOpponentTheirs(t *testing.T) {
	r := newRig(t)
	note := &matchv1.AddNoteRequest{Id: r.begin(""), Text: strings.Repeat("碁", 2000)}
	for range 256 << 10 / len(note.Text) {
		must.Get(r.as("ann").AddNote(t.Context(), note))
	}
	_, err := r.as("ann").AddNote(t.Context(), note)
	wantReason(t, err, apiv1.Reason_LIMIT_REACHED)
	must.Get(r.as("bo").AddNote(t.Context(), note))
	r.play(note.Id, "E5")
}

func TestRequestsThatChangeNothingAreNotStoredWithoutLimit(t *testing.T) {
	r := newRig(t)
	id := r.begin("")
	r.play(id, "pass", "pass")
	for i := range 520 {
		must.Get(r.as("ann").Confirm(t.Context(), &matchv1.ConfirmRequest{Id: id, MarkingVersion: 1, RequestId: fmt.Sprint(i)}))
	}
	if kept := must.Get(r.store.Page(t.Context(), store.Query{Owner: matchstore.Key(id), Index: "requests", Limit: math.MaxInt32})); len(kept) != 501 {
		t.Errorf("the match remembers %d requests, want the one that confirmed and 500 more", len(kept))
	}
}
