package match_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// atOnce makes eight calls together on two replicas, and counts their reasons.
func atOnce(r *rig, call func(replica *rig, i int) error) map[apiv1.Reason]int {
	replicas, reasons := []*rig{r, r.replica(r.store)}, make([]apiv1.Reason, 8)
	var calls sync.WaitGroup
	for i := range reasons {
		calls.Go(func() { reasons[i] = fault.ReasonOf(call(replicas[i%2], i)) })
	}
	calls.Wait()
	counts := map[apiv1.Reason]int{}
	for _, reason := range reasons {
		counts[reason]++
	}
	return counts
}

const accepted = apiv1.Reason_REASON_UNSPECIFIED

func TestOfManyJoinersOneGetsTheSeat(t *testing.T) {
	r := newRig(t)
	id := must.Get(r.open("")).GetId()
	counts := atOnce(r, func(replica *rig, i int) error {
		_, err := replica.control.SeatPlayer(t.Context(), &matchv1.SeatPlayerRequest{Id: id, Player: entrant(fmt.Sprint("player", i))})
		return err
	})
	if counts[accepted] != 1 || counts[apiv1.Reason_MATCH_FULL] != 7 {
		t.Errorf("got %v", counts)
	}
}

func TestOfManyMovesForOneTurnOneIsPlayed(t *testing.T) {
	r := newRig(t)
	id := r.begin("")
	counts := atOnce(r, func(replica *rig, i int) error {
		_, err := replica.as("ann").PlayMove(t.Context(), &matchv1.PlayMoveRequest{Id: id, Point: fmt.Sprint("A", i+1)})
		return err
	})
	if counts[accepted] != 1 || counts[apiv1.Reason_NOT_YOUR_TURN] != 7 || r.get(id).GetMoveCount() != 1 {
		t.Errorf("got %v", counts)
	}
}

func TestRetriesThatOverlapAllSucceedAndChangeOnce(t *testing.T) {
	r := newRig(t)
	id := r.begin("")
	counts := atOnce(r, func(replica *rig, _ int) error {
		answer, err := replica.as("ann").PlayMove(t.Context(), &matchv1.PlayMoveRequest{Id: id, Point: "E5", RequestId: "once"})
		if answer.GetMatch().GetVersion() != 5 {
			t.Errorf("a retry was answered with version %d", answer.GetMatch().GetVersion())
		}
		return err
	})
	if counts[accepted] != 8 {
		t.Errorf("got %v", counts)
	}
}

func TestCreatingAnIdAgainIsARetryOrARefusal(t *testing.T) {
	r := newRig(t)
	request := &matchv1.CreateMatchRequest{Id: "one", Host: entrant("ann"), ValidateOnly: true}
	must.Get(r.control.CreateMatch(t.Context(), request))
	_, err := r.as("ann").GetMatch(t.Context(), &matchv1.GetMatchRequest{Id: "one"})
	wantReason(t, err, apiv1.Reason_NOT_FOUND)

	request.ValidateOnly = false
	first := must.Get(r.control.CreateMatch(t.Context(), request)).GetMatch()
	request.Host.Rank = "3k"
	for range 8 {
		if again := must.Get(r.control.CreateMatch(t.Context(), request)).GetMatch(); again.GetYou().GetColor() != first.GetYou().GetColor() {
			t.Fatal("a retry drew the colours again")
		}
	}
	request.Settings = &matchv1.Settings{BoardSize: 13}
	_, err = r.control.CreateMatch(t.Context(), request)
	wantReason(t, err, apiv1.Reason_REQUEST_ID_REUSED)
}
