package e2e

import (
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// startClock begins a game whose next timeout is a loss for Black.
func startClock(t *testing.T, d *deployment, limit string) *table {
	g := d.sitDown(t, body{"timeControl": perTurn(limit)})
	g.play(t, walls()[:2]...)
	return g
}

// wantTimeout waits for a timeout without touching the match, since a read might
// itself bring it about: it follows Black's history, which the lobby keeps.
func wantTimeout(t *testing.T, g *table) {
	t.Helper()
	testenv.Eventually(t, "the game in Black's history", func() bool { return len(history(t, g.black)) > 0 })
	w := g.black.stranger().watch(t, g.GetId())
	end := w.until(t, finished)
	wantResult(t, end.GetFinished().GetResult(), "W+T")
	var deadline time.Time
	for _, e := range w.events {
		if at := e.GetClock().GetDeadline(); at != nil {
			deadline = at.AsTime()
		}
	}
	late := end.GetTime().AsTime().Sub(deadline)
	t.Logf("the timeout came %v after its deadline", late)
	if late < 0 || deadline.Before(g.GetClock().GetDeadline().AsTime()) {
		t.Errorf("the game ended at %v, and Black was promised until %v", end.GetTime().AsTime(), g.GetClock().GetDeadline().AsTime())
	}
}

func TestTimeoutFiresWithNobodyConnected(t *testing.T) {
	onBothStores(t, func(t *testing.T, d *deployment) { wantTimeout(t, startClock(t, d, "3s")) })
}

func TestTimeoutFiresAfterARestart(t *testing.T) {
	onBothStores(t, func(t *testing.T, d *deployment) {
		g := startClock(t, d, "4s")
		d.Processes["all"].Kill()
		d.Processes["all"].Start()
		d.AwaitReady(t)
		wantTimeout(t, g)
	})
}

// wantOutageForgiven keeps a part of the server down until after Black's
// deadline. Black must then still be able to move.
func wantOutageForgiven(t *testing.T, d *deployment, stop, start func()) {
	g := startClock(t, d, "6s")
	d.faulty = true
	promised := g.GetClock().GetDeadline().AsTime()
	stop()
	// The length of the outage is what is being tested.
	time.Sleep(time.Until(promised) + time.Second)
	start()
	d.AwaitReady(t)

	m := g.black.match(t, g.GetId())
	t.Logf("of 6s, Black has %v left", m.GetClock().GetDeadline().AsTime().Sub(m.GetClock().GetServerTime().AsTime()))
	if m.GetPhase() != matchv1.Phase_PHASE_PLAYING || !m.GetClock().GetDeadline().AsTime().After(m.GetClock().GetServerTime().AsTime()) {
		t.Fatalf("after the outage the match is %v", m)
	}
	g.play(t, walls()[2])
}

func TestOutageIsNotCharged(t *testing.T) {
	onBothStores(t, func(t *testing.T, d *deployment) {
		wantOutageForgiven(t, d, d.Processes["all"].Kill, d.Processes["all"].Start)
	})
}

func TestOutageOfOnePartIsNotCharged(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"redis", "gateway", "rules"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := startSix(t)
			if name == "redis" {
				wantOutageForgiven(t, d, d.redis.Kill, d.redis.Start)
			} else {
				wantOutageForgiven(t, d, d.Processes[name].Kill, d.Processes[name].Start)
			}
		})
	}
}
