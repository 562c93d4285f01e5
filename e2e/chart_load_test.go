package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// rolloutLoad plays games and calls every service, and counts each call that fails at its
// first try. Only streams may end, and be resumed.
type rolloutLoad struct {
	*deployment
	over                 atomic.Bool
	moves, others, games atomic.Int64

	mu       sync.Mutex
	failures map[string]int
}

// rolloutPace keeps each player well inside the rate limits.
const rolloutPace = 100 * time.Millisecond

// whilePlaying runs some steps under that load. The deployment must be a faulty one.
func whilePlaying(t *testing.T, admin client, steps func()) {
	l, routes := &rolloutLoad{deployment: admin.deployment, failures: map[string]int{}}, otherRoutes(t, admin)
	var players sync.WaitGroup
	for i := range 4 {
		players.Go(func() { t.Run(fmt.Sprint("table ", i), l.playGames) })
	}
	players.Go(func() { t.Run("other calls", func(t *testing.T) { l.callOthers(t, admin, routes) }) })
	defer func() {
		l.over.Store(true)
		players.Wait()
		t.Logf("%d moves in %d games, and %d other calls", l.moves.Load(), l.games.Load(), l.others.Load())
		if len(l.failures) > 0 || l.games.Load() == 0 || l.others.Load() == 0 {
			t.Errorf("these calls failed: %v", l.failures)
		}
	}()
	steps()
}

// count makes a call once, and reports whether it succeeded.
func (l *rolloutLoad) count(t *testing.T, c client, what, path string, content body) bool {
	status, _, answer := c.try(t, path, content)
	if status != http.StatusOK {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.failures[what]++; l.failures[what] == 1 {
			t.Logf("%s: %d %s", what, status, answer)
		}
	}
	return status == http.StatusOK
}

func (l *rolloutLoad) playGames(t *testing.T) {
	black, white := l.guest(t), l.guest(t)
	for !l.over.Load() {
		id := black.create(t, body{"boardSize": 19, "color": "COLOR_BLACK"}).GetId()
		white.act(t, id, ":join", nil)
		w := l.stranger().watch(t, id)
		var played []string
		// Each side fills rows of its own, so every move is legal.
		for n := 0; n < 2 || n < 100 && !l.over.Load(); n++ {
			mover, point := []client{black, white}[n%2], fmt.Sprintf("%c%d", "ABCDEFGHJKLMNOPQRST"[n/2%19], 1+n/38+n%2*10)
			move := body{"point": point, "moveNumber": n + 1, "requestId": rand.Text()}
			if !l.count(t, mover, "moves", "/v1/matches/"+id+"/moves", move) {
				mover.call(t, "/v1/matches/"+id+"/moves", move, &matchv1.MatchResponse{})
			}
			w.until(t, moveNumber(int32(n+1)))
			played = append(played, point)
			l.moves.Add(1)
			time.Sleep(rolloutPace)
		}
		ended := white.act(t, id, ":resign", nil)
		// No move was lost or doubled: neither on the way to a watcher, nor in the stored log.
		w.wantWhole(t, ended, played)
		l.stranger().watch(t, id).wantWhole(t, ended, played)
		l.games.Add(1)
	}
}

// otherRoutes returns a route of each service that a move does not need, once all answer.
// Those may reach DNS a moment later than the ones that /readyz asks.
func otherRoutes(t *testing.T, admin client) []string {
	solo := admin.create(t, body{"mode": "MODE_SOLO", "boardSize": 9, "cpuLevel": "CPU_LEVEL_EASY"}).GetId()
	routes := []string{"/v1/me", "/v1/time", "/v1/tournaments", "/v1/me/boards", "/v1/webhooks", "/v1/matches/" + solo + "/estimate"}
	for _, route := range routes {
		testenv.Eventually(t, route, func() bool {
			status, _, _ := admin.try(t, route, nil)
			return status != http.StatusServiceUnavailable
		})
	}
	return routes
}

func (l *rolloutLoad) callOthers(t *testing.T, admin client, routes []string) {
	for round := 0; !l.over.Load(); round++ {
		for _, route := range routes {
			// The bot's rate limit is a lower one.
			if round%20 == 0 || !strings.HasSuffix(route, "/estimate") {
				l.count(t, admin, route, route, nil)
				l.others.Add(1)
			}
		}
		time.Sleep(rolloutPace)
	}
}
