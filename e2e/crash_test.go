package e2e

import (
	"net/http"
	"sync"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// Each replica is killed in turn, with moves under way, so that the watcher loses
// its stream's source whichever it is on.
func TestGameSurvivesEachMatchReplica(t *testing.T) {
	t.Parallel()
	d := startSix(t)
	g := d.sitDown(t, nil)
	w := d.stranger().watch(t, g.GetId())
	d.faulty = true
	moves := walls()
	for i, name := range []string{"match", "match2"} {
		g.play(t, moves[8*i:8*i+2]...)
		w.until(t, moveNumber(g.GetMoveCount()))
		var killer sync.WaitGroup
		killer.Go(d.Processes[name].Kill)
		g.play(t, moves[8*i+2:8*i+8]...)
		killer.Wait()
		w.until(t, moveNumber(g.GetMoveCount()))
		if i == 0 {
			d.Processes[name].Start()
		}
	}
	g.finishWalls(t)
	w.wantWhole(t, g.Match, append(moves, "pass", "pass"))
}

func TestGameSurvivesARedisCrash(t *testing.T) {
	t.Parallel()
	d := startSix(t)
	g := d.sitDown(t, nil)
	w := d.stranger().watch(t, g.GetId())
	g.play(t, walls()[:5]...)
	d.faulty = true

	d.redis.Kill()
	status, header, answer := g.mover().try(t, "/v1/matches/"+g.GetId()+"/moves", once(body{"point": "A1"}))
	if status != http.StatusServiceUnavailable || header.Get("Retry-After") == "" {
		t.Errorf("with Redis down a move got %d, Retry-After %q: %s", status, header.Get("Retry-After"), answer)
	}
	testenv.Eventually(t, "/readyz to answer 503", func() bool { return d.status("/readyz") == http.StatusServiceUnavailable })
	d.redis.Start()

	g.finishWalls(t)
	w.wantWhole(t, g.Match, append(walls(), "pass", "pass"))
}

func TestAcknowledgedMoveSurvivesACrash(t *testing.T) {
	onBothStores(t, func(t *testing.T, d *deployment) {
		g := d.sitDown(t, nil)
		move := once(body{"point": walls()[0]})
		g.black.act(t, g.GetId(), "/moves", move)
		d.Processes["all"].Kill()
		d.Processes["all"].Start()
		d.AwaitReady(t)

		stored := g.white.match(t, g.GetId())
		g.Match = g.black.act(t, g.GetId(), "/moves", move)
		if stored.GetMoveCount() != 1 || g.GetMoveCount() != 1 {
			t.Fatalf("the match has %d moves after the restart and %d after a retry, want 1", stored.GetMoveCount(), g.GetMoveCount())
		}
		g.finishWalls(t)
	})
}

func TestOnlyTheCPUWaitsForTheBot(t *testing.T) {
	t.Parallel()
	d := startSix(t)
	player := d.guest(t)
	solo := player.create(t, body{"mode": "MODE_SOLO", "boardSize": 9, "cpuLevel": "CPU_LEVEL_EASY"}).GetId()
	d.Processes["bot"].Kill()

	player.act(t, solo, "/moves", body{"point": "E5"})
	d.sitDown(t, nil).finishWalls(t)
	if status := d.status("/readyz"); status != http.StatusOK {
		t.Errorf("/readyz answers %d while people can play", status)
	}
	if m := player.match(t, solo); m.GetMoveCount() != 1 || m.GetPhase() != matchv1.Phase_PHASE_PLAYING {
		t.Fatalf("with the bot down, the CPU's match is %v", m)
	}

	d.Processes["bot"].Start()
	player.await(t, solo, "the CPU's move", func(m *matchv1.Match) bool { return m.GetMoveCount() == 2 })
}
