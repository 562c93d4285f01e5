package match_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// parts returns the names of the logs and own indexes that a match has in the store.
func (r *rig) parts(id string) (names []string) {
	must.Get(0, r.store.Dump(r.t.Context(), func(c store.Commit) error {
		if c.Key.ID != id {
			return nil
		}
		names = append(names, c.Key.Kind)
		for _, a := range c.Appends {
			names = append(names, a.Log)
		}
		for _, e := range slices.Concat(c.Own, c.Shared) {
			names = append(names, e.Index)
		}
		return nil
	}))
	return slices.Compact(slices.DeleteFunc(names, func(name string) bool { return name == "-" }))
}

func wantOneMore[M proto.Message](t *testing.T, before, after []M) {
	t.Helper()
	if len(after) != len(before)+1 || !slices.EqualFunc(before, after[:len(before)], func(a, b M) bool { return proto.Equal(a, b) }) {
		t.Errorf("it was\n%v\nand is\n%v", before, after)
	}
}

func TestAPackedMatchReadsAndRetriesAsBefore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, ctx := newRig(t), t.Context()
		id := r.begin(`{"boardSize": 19, "koRule": "KO_RULE_POSITIONAL_SUPERKO"}`)
		must.Get(r.as("ann").UpdateSeat(ctx, &matchv1.UpdateSeatRequest{Id: id, LogLevel: matchv1.LogLevel_LOG_LEVEL_DETAILED}))
		first := &matchv1.PlayMoveRequest{Id: id, Point: "K10", RequestId: "first"}
		must.Get(r.as("ann").PlayMove(ctx, first))
		for i, point := range quietMoves(40) {
			time.Sleep(time.Duration(i) * 77 * time.Millisecond)
			r.play(id, point)
		}
		say := func(who, requestID string) {
			must.Get(r.as(who).SendMessage(ctx, &matchv1.SendMessageRequest{Id: id, Text: requestID, RequestId: requestID}))
		}
		say("cy", "during")
		must.Get(r.as("bo").Resign(ctx, &matchv1.ResignRequest{Id: id}))
		say("bo", "before")
		read := func() (entries []*matchv1.LogEntry) {
			for page := (&matchv1.ListLogResponse{}); entries == nil || page.GetNextPageToken() != ""; entries = append(entries, page.GetEntries()...) {
				page = must.Get(r.as("ann").ListLog(ctx, &matchv1.ListLogRequest{Id: id, PageSize: 7, PageToken: page.GetNextPageToken()}))
			}
			return entries
		}
		replay := func() []*matchv1.Event {
			events := drain(t, must.Get(r.as("anyone").WatchMatch(ctx, &matchv1.WatchMatchRequest{Id: id, After: new(int32(3))})))
			for _, e := range events {
				if e.GetClock() != nil {
					e.Clock.ServerTime = nil
				}
			}
			return events
		}
		loose, looseEvents := read(), replay()

		time.Sleep(time.Minute)
		if got := fmt.Sprint(r.parts(id)); got != "[match archive match-finished match-unreported match-spectated-cy]" {
			t.Errorf("the match has the parts %s", got)
		}
		must.Get(r.as("ann").PlayMove(ctx, first))
		_, err := r.as("ann").PlayMove(ctx, &matchv1.PlayMoveRequest{Id: id, Point: "K11", RequestId: "first"})
		wantReason(t, err, apiv1.Reason_REQUEST_ID_REUSED)
		for _, text := range []string{"before", "after", "after"} {
			say("bo", text)
		}
		wantOneMore(t, loose, read())
		wantOneMore(t, looseEvents, replay())
	})
}

func TestAFinishedMatchIsDeletedOnceItIsOldAndReported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, ctx := newRig(t), t.Context()
		r.stop()
		r.retention = 5 * time.Minute
		r.start()
		const untimed = `{"timeControl": {"none": {}}}`
		reported, unreported, live := r.begin(untimed), r.begin(untimed), r.begin(untimed)
		for _, id := range []string{reported, unreported} {
			must.Get(r.as("bo").Resign(ctx, &matchv1.ResignRequest{Id: id}))
		}
		report := func(id string) {
			must.Get(r.control.AcknowledgeChange(ctx, &matchv1.AcknowledgeChangeRequest{Id: id, Version: r.get(id).GetVersion()}))
		}
		wantKept := func(after time.Duration, ids ...string) {
			t.Helper()
			time.Sleep(after)
			got := slices.DeleteFunc([]string{reported, unreported, live}, func(id string) bool { return r.parts(id) == nil })
			if !slices.Equal(got, ids) {
				t.Errorf("the store has %v, want %v", got, ids)
			}
		}
		report(reported)
		wantKept(4*time.Minute, reported, unreported, live)
		wantKept(2*time.Minute, unreported, live)
		report(unreported)
		wantKept(2*time.Minute, live)
	})
}

// Another replica's moves leave this one's memory of the match behind.
func TestAReplicaNeverTrustsItsMemoryOfAMatch(t *testing.T) {
	r, ctx := newRig(t), t.Context()
	id, other := r.begin(""), r.replica(r.store)
	r.play(id, "A1", "B1")
	other.play(id, "C1", "D1")
	_, err := r.as("ann").PlayMove(ctx, &matchv1.PlayMoveRequest{Id: id, Point: "C1"})
	wantReason(t, err, apiv1.Reason_OCCUPIED)

	pass := &matchv1.PlayMoveRequest{Id: id, Point: "pass", RequestId: "once"}
	must.Get(r.as("ann").PlayMove(ctx, pass))
	r.play(id, "E1")
	if got := must.Get(r.as("ann").PlayMove(ctx, pass)).GetMatch().GetMoveCount(); got != 6 {
		t.Errorf("after a late retry there are %d moves, want 6", got)
	}
}
