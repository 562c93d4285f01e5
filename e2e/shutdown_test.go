package e2e

import (
	"io"
	"syscall"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func terminate(t *testing.T, name string, p *testenv.Process) {
	t.Helper()
	began := time.Now()
	p.Signal(syscall.SIGTERM)
	if code := p.Wait(); code != 0 {
		t.Fatalf("%s ended with %d", name, code)
	}
	t.Logf("%s stopped in %v", name, time.Since(began))
}

func TestSIGTERMEndsOpenStreamsCleanly(t *testing.T) {
	onBothStores(t, func(t *testing.T, d *deployment) {
		g := d.sitDown(t, nil)
		streams := map[string]io.Reader{}
		for _, path := range []string{"/v1/matches/" + g.GetId() + "/events", "/v1/me/events", "/v1/lobby/events"} {
			streams[path] = g.black.open(t, path, "")
		}
		terminate(t, "all", d.Processes["all"])
		for path, stream := range streams {
			if text, err := io.ReadAll(stream); err != nil {
				t.Errorf("%s was cut (%v) after %s", path, err, text)
			}
		}
	})
}

func TestRollingRestartCostsARetryingClientNothing(t *testing.T) {
	t.Parallel()
	d := startSix(t)
	g := d.sitDown(t, nil)
	w := g.black.watch(t, g.GetId())
	g.white.open(t, "/v1/me/events", "")
	d.faulty = true
	for name, p := range d.Processes {
		terminate(t, name, p)
		p.Start()
		g.play(t, walls()[g.GetMoveCount():][:1]...)
		w.until(t, moveNumber(g.GetMoveCount()))
	}
	g.finishWalls(t)
	w.wantWhole(t, g.Match, append(walls(), "pass", "pass"))
}
