package match_test

import (
	"net/netip"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc/metadata"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const tenSecondsATurn = `{"timeControl": {"perTurn": {"limit": "10s"}}}`

var uptimeKey = store.Key{Kind: "uptime", ID: "deployment"}

// pulse stands for a gateway, which is down while the flag that it returns is set.
func (r *rig) pulse() *atomic.Bool {
	down := &atomic.Bool{}
	go func() {
		for ticks := time.Tick(500 * time.Millisecond); r.t.Context().Err() == nil; <-ticks {
			if !down.Load() {
				_, _ = r.control.Pulse(r.t.Context(), &matchv1.PulseRequest{})
			}
		}
	}()
	r.t.Cleanup(func() { time.Sleep(time.Second) })
	synctest.Wait()
	return down
}

// moveByGateway makes a move as a gateway would pass it on.
func (r *rig) moveByGateway(id, who, point string) {
	authority := servertest.Authority(r.t)
	header := rpc.Forwarded(authority, netip.IPv6Loopback())
	header.Set("authorization", "Bearer "+must.Get(authority.AccessToken(auth.Caller{ID: who}, time.Now())))
	must.Get(r.as("anyone").PlayMove(metadata.NewOutgoingContext(r.t.Context(), header), &matchv1.PlayMoveRequest{Id: id, Point: point}))
}

func (r *rig) beginByGateway() string {
	id := r.begin(tenSecondsATurn)
	r.moveByGateway(id, "ann", "E5")
	r.moveByGateway(id, "bo", "D4")
	return id
}

func (r *rig) spectate(id string) *matchv1.Match {
	return must.Get(r.as("anyone").GetMatch(r.t.Context(), &matchv1.GetMatchRequest{Id: id})).GetMatch()
}

func TestAnOutageThatBeginsJustBeforeADeadlineIsNotCharged(t *testing.T) {
	for _, left := range []time.Duration{50 * time.Millisecond, 200 * time.Millisecond, 700 * time.Millisecond, 1300 * time.Millisecond} {
		for _, outage := range []time.Duration{8 * time.Second, 11 * time.Minute} {
			if outage > time.Minute && left > 50*time.Millisecond {
				continue
			}
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				down := r.pulse()
				id := r.beginByGateway()
				time.Sleep(10*time.Second - left)
				down.Store(true)
				time.Sleep(outage)
				for range 3 {
					if m := r.spectate(id); m.GetVersion() != 6 || m.GetClock().GetDeadline().AsTime().Before(time.Now()) {
						t.Fatalf("with %v left, an outage of %v brought the match to %v", left, outage, m)
					}
				}
				down.Store(false)
				must.Get(r.control.Pulse(t.Context(), &matchv1.PulseRequest{}))
				r.moveByGateway(id, "ann", "C3")
			})
		}
	}
}

func TestAGatewayThatDiesBeforeItsFirstPulseIsAnOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		id := r.beginByGateway()
		time.Sleep(time.Minute)
		must.Get(r.control.Pulse(t.Context(), &matchv1.PulseRequest{}))
		r.moveByGateway(id, "ann", "C3")
	})
}

func TestATimeoutIsDecidedAtTheNextPulse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.pulse()
		time.Sleep(10 * time.Millisecond)
		id := r.beginByGateway()
		time.Sleep(11 * time.Second)
		m := r.spectate(id)
		if late := m.GetFinishTime().AsTime().Sub(m.GetCreateTime().AsTime()) - 10*time.Second; m.GetResult().GetText() != "W+T" || late > 600*time.Millisecond {
			t.Errorf("%v after the deadline the result was %v", late, m.GetResult())
		}
	})
}

func TestTheClocksOfGRPCPlayersRunWithNoGateway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.pulse().Store(true)
		time.Sleep(5 * time.Second)
		id := r.begin(tenSecondsATurn)
		r.play(id, "E5", "D4")
		version := r.get(id).GetVersion()
		time.Sleep(9 * time.Second)
		if m := r.get(id); m.GetVersion() != version {
			t.Errorf("a read added events: %v", m)
		}
		time.Sleep(1100 * time.Millisecond)
		if m := r.get(id); m.GetResult().GetText() != "W+T" {
			t.Errorf("the clock did not run: %v", m)
		}
	})
}

func TestOutagesAreStillGivenBackAfterTheClockIsSetBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.stop()
		// A synctest bubble's clock cannot go back, but the entity can be an hour ahead.
		ahead := time.Now().Add(time.Hour).UnixMilli()
		must.Get(store.Update(t.Context(), r.store, uptimeKey, func(store.Entity) (*store.Commit, bool, error) {
			value, err := store.Marshal(&stored.Uptime{ServingTime: ahead, GatewayTime: ahead, DirectServingTime: ahead})
			return &store.Commit{Value: value}, true, err
		}))
		r.start()
		down := r.pulse()
		id := r.beginByGateway()
		down.Store(true)
		time.Sleep(20 * time.Second)
		must.Get(r.control.Pulse(t.Context(), &matchv1.PulseRequest{}))
		r.moveByGateway(id, "ann", "C3")
	})
}

func TestPulsesAreNotStoredWhileThereIsNoGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		down := r.pulse()
		wantRest := func() {
			time.Sleep(2 * time.Second)
			before := must.Get(r.store.Get(t.Context(), uptimeKey)).Version
			time.Sleep(time.Minute + 100*time.Millisecond)
			if writes := must.Get(r.store.Get(t.Context(), uptimeKey)).Version - before; writes != 0 {
				t.Errorf("%d writes in a minute", writes)
			}
		}
		wantRest()

		// The next game gains nothing by the rest.
		id := r.beginByGateway()
		time.Sleep(10*time.Second + 600*time.Millisecond)
		if m := r.spectate(id); m.GetResult().GetText() != "W+T" || m.GetVersion() != 7 {
			t.Errorf("after its deadline the match is %v", m)
		}
		wantRest()

		// Nor is it charged for an outage that begins before its first pulse.
		down.Store(true)
		id = r.beginByGateway()
		time.Sleep(time.Minute)
		must.Get(r.control.Pulse(t.Context(), &matchv1.PulseRequest{}))
		time.Sleep(time.Second)
		r.moveByGateway(id, "ann", "C3")
	})
}
