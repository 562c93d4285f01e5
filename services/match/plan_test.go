package match_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/testrig/must"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const dayATurn = `{"timeControl": {"perTurn": {"limit": "86400s"}}}`

// plan sets ann's lines.
func (r *rig) plan(id string, lines ...string) error {
	request := &matchv1.PlanMovesRequest{Id: id}
	for _, line := range lines {
		request.Lines = append(request.Lines, &matchv1.PlannedLine{Points: strings.Fields(line)})
	}
	_, err := r.as("ann").PlanMoves(r.t.Context(), request)
	return err
}

// wantEvents reads moves and plans from a stream, and fails on any other event.
func wantEvents(t *testing.T, who string, stream grpc.ServerStreamingClient[matchv1.Event], want ...string) {
	t.Helper()
	for _, next := range want {
		e := must.Get(stream.Recv())
		got := fmt.Sprint(e.GetSeq(), " ", e.GetMove().GetPoint())
		if e.GetPlanned() != nil {
			got = "plan"
			for _, line := range e.GetPlanned().GetLines() {
				got += fmt.Sprint(" ", line.GetPoints())
			}
		}
		if got != next {
			t.Fatalf("%s got %v, want %s", who, e, next)
		}
	}
}

func TestAPlanReachesItsOwnersStreamsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		id := r.begin(dayATurn)
		r.play(id, "E5")
		watch := func(who string, after int32) grpc.ServerStreamingClient[matchv1.Event] {
			stream := must.Get(r.as(who).WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id, IncludePrivate: true, After: &after}))
			synctest.Wait()
			return stream
		}
		own, opponents, spectators := watch("ann", 5), watch("bo", 5), watch("cy", 5)
		wantEvents(t, "ann", own, "plan")
		// This replica has the match in its cache, from before the plan.
		must.Succeed(t, r.replica(r.store).plan(id, "D4 C3 F6 G7"))
		wantEvents(t, "ann", own, "plan [D4 C3 F6 G7]")
		must.Get(r.as("bo").PlayMove(t.Context(), &matchv1.PlayMoveRequest{Id: id, Point: "D4"}))
		wantEvents(t, "ann", own, "6 D4", "7 C3", "plan [F6 G7]")
		wantEvents(t, "ann, resuming", watch("ann", 6), "7 C3", "plan [F6 G7]")
		r.play(id, "H8")
		wantEvents(t, "bo", opponents, "6 D4", "7 C3", "8 H8")
		wantEvents(t, "a spectator", spectators, "6 D4", "7 C3", "8 H8")
	})
}

func TestARefusedPlanNamesItsLineAndTheCause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		id := r.begin(dayATurn)
		r.play(id, "E5")
		for want, lines := range map[string][]string{
			"Line 2: Move 4: E5 already has a stone.":                                      {"A1 A2", "D4 C3 F6 E5"},
			"lines[1].points: must not answer F6 with G6, since line 1 answers it with G7": {"D4 C3 F6 G7", "D4 C3 F6 G6"},
			"no more than 20": strings.Split(strings.Repeat("D4 C3,", 21), ","),
			"no more than 40": {strings.Repeat("D4 C3 ", 21)},
		} {
			if err := r.plan(id, lines...); err == nil || !strings.Contains(fault.From(err).Message, want) {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	})
}
