package match_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
)

// quietMoves returns n moves on 19×19 that capture nothing.
func quietMoves(n int) []string {
	moves := make([]string, n)
	for i := range moves {
		x, y := i/2%19, i/2/19
		if i%2 == 1 {
			y = 18 - y
		}
		moves[i] = goban.Pt(x, y).String()
	}
	return moves
}

// drain reads a stream to its end.
func drain(t *testing.T, stream grpc.ServerStreamingClient[matchv1.Event]) (events []*matchv1.Event) {
	for {
		e, err := stream.Recv()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				t.Error(err)
			}
			return events
		}
		events = append(events, e)
	}
}

func wantRun(t *testing.T, events []*matchv1.Event, last int32) {
	t.Helper()
	for i, e := range events {
		if want := last - int32(len(events)-1-i); e.GetSeq() != want {
			t.Errorf("message %d of %d is event %d, want %d", i+1, len(events), e.GetSeq(), want)
			return
		}
	}
}

func TestNoMoveFallsBetweenASnapshotAndTheLiveFeed(t *testing.T) {
	r := newRig(t)
	id, other := r.begin(`{"boardSize": 19}`), r.replica(r.store)
	var watchers sync.WaitGroup
	for _, point := range quietMoves(40) {
		watchers.Go(func() {
			events := drain(t, must.Get(other.as("anyone").WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id})))
			if events[0].GetSnapshot().GetVersion() != events[0].GetSeq() {
				t.Errorf("the first message is %v", events[0])
			}
			wantRun(t, events, 45)
		})
		r.play(id, point)
	}
	must.Get(r.as("bo").Resign(t.Context(), &matchv1.ResignRequest{Id: id}))
	watchers.Wait()
}

// lossy passes on only every third notice, as a subscription might.
type lossy struct{ store.Store }

func (s lossy) Watch(ctx context.Context, key store.Key) (<-chan store.Change, error) {
	changes, err := s.Store.Watch(ctx, key)
	kept := make(chan store.Change, 100)
	go func() {
		defer close(kept)
		n := 0
		for change := range changes {
			if n++; n%3 == 0 {
				kept <- change
			}
		}
	}()
	return kept, err
}

func TestAWatcherFillsGapsFromTheLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		id := r.begin(`{"boardSize": 19}`)
		stream := must.Get(r.replica(lossy{r.store}).as("anyone").WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id, After: proto.Int32(4)}))
		for _, point := range quietMoves(8) {
			synctest.Wait()
			r.play(id, point)
		}
		synctest.Wait()
		must.Get(r.as("bo").Resign(t.Context(), &matchv1.ResignRequest{Id: id}))
		events := drain(t, stream)
		if wantRun(t, events, 13); len(events) != 9 {
			t.Errorf("got %d events, want 9", len(events))
		}
	})
}

func TestAStreamResumesFromAnyNumber(t *testing.T) {
	r := newRig(t)
	id := r.begin(`{"boardSize": 19}`)
	r.play(id, quietMoves(300)...)
	last := must.Get(r.as("bo").Resign(t.Context(), &matchv1.ResignRequest{Id: id})).GetMatch().GetVersion()
	for _, after := range []int32{0, 1, 48, 49, 50, last - 1, last} {
		events := drain(t, must.Get(r.as("anyone").WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id, After: &after})))
		if wantRun(t, events, last); len(events) != int(last-after) {
			t.Errorf("after %d came %d events, want %d", after, len(events), last-after)
		}
	}
	_, err := must.Get(r.as("anyone").WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id, After: new(last + 1)})).Recv()
	wantReason(t, err, apiv1.Reason_INVALID_ARGUMENT)
}

func TestAWatcherWhoDoesNotReadDelaysNoOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		id := r.begin(`{"boardSize": 19}`)
		must.Get(r.as("ann").UpdateSeat(t.Context(), &matchv1.UpdateSeatRequest{Id: id, LogLevel: matchv1.LogLevel_LOG_LEVEL_DETAILED}))
		stream := must.Get(r.as("ann").WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id, IncludePrivate: true}))
		must.Get(stream.Recv())
		// Twice what gRPC's window and the connection hold.
		const notes = 130
		for i := range notes {
			must.Get(r.as("ann").AddNote(t.Context(), &matchv1.AddNoteRequest{Id: id, Text: fmt.Sprintf("%02000d", i)}))
		}
		must.Get(r.as("bo").Resign(t.Context(), &matchv1.ResignRequest{Id: id}))
		events := drain(t, stream)
		for i, e := range events[:notes] {
			if e.GetPrivateSeq() != int32(i+1) || e.GetSeq() != 0 {
				t.Fatalf("message %d is %d.%d", i+1, e.GetSeq(), e.GetPrivateSeq())
			}
		}
		if len(events) != notes+1 {
			t.Errorf("got %d events, want %d", len(events), notes+1)
		}
	})
}

func TestASpectatorWhoTakesTheSeatStopsHearingSpectators(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		id := must.Get(r.open("")).GetId()
		stream := must.Get(r.as("bo").WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: id, IncludePrivate: true}))
		say := func(text string) {
			synctest.Wait()
			must.Get(r.as("cy").SendMessage(t.Context(), &matchv1.SendMessageRequest{Id: id, Text: text}))
			synctest.Wait()
		}
		say("before")
		must.Get(r.control.SeatPlayer(t.Context(), &matchv1.SeatPlayerRequest{Id: id, Player: entrant("bo")}))
		say("during")
		must.Get(r.as("bo").Resign(t.Context(), &matchv1.ResignRequest{Id: id}))
		var heard []string
		for _, e := range drain(t, stream) {
			if e.GetChat() != nil {
				heard = append(heard, e.GetChat().GetText())
			}
		}
		if !slices.Equal(heard, []string{"before"}) {
			t.Errorf("bo heard %q", heard)
		}
	})
}
