//go:build linux

package faults

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testenv"
)

var (
	seed        = flag.Uint64("seed", 1, "decides the order and targets of the faults, and the moves")
	totalFaults = flag.Int("faults", 0, "how many faults to inject over all deployments; each kind comes at least once")
	totalMoves  = flag.Int("moves", 2000, "how many moves to play over all deployments, at least")
)

func TestMain(m *testing.M) { testenv.Main(m) }

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// injection breaks something, and returns when it has been mended.
type injection struct {
	name   string
	inject func(*rand.Rand)
}

// world is a deployment, and the ways in which it can be broken.
type world struct {
	*testenv.Fleet
	faults []injection
}

// run is one spell of play. It stops at the first broken promise.
type run struct {
	world
	ctx    context.Context
	broken context.CancelCauseFunc
	// closing is set when the players are to finish their games and start no more.
	closing      atomic.Bool
	moves, games atomic.Int64
	// steps counts what each lane of players has got done.
	steps []*atomic.Int64
}

// promise is one that was broken.
type promise struct{ name, detail string }

func (p *promise) Error() string { return p.name + ": " + p.detail }

// fail ends the run and the calling goroutine.
func (r *run) fail(name, format string, args ...any) {
	r.broken(&promise{name, fmt.Sprintf(format, args...)})
	runtime.Goexit()
}

// play injects faults until there have been enough of them and of moves, and
// returns the promise that was broken, if any.
func (w world) play(t *testing.T, faults, moves int) error {
	r := &run{world: w}
	r.ctx, r.broken = context.WithCancelCause(t.Context())
	defer r.broken(nil)
	var lanes sync.WaitGroup
	for i, play := range append(slices.Repeat([]func(*lane){(*lane).playRatedGames}, tables), (*lane).playTheCPU, (*lane).waitForTimeouts) {
		l := r.newLane(i)
		lanes.Go(func() { play(l) })
	}
	rng, injected := rand.New(rand.NewPCG(*seed, 0)), 0
	faults = max(faults, len(w.faults))
	for r.awaitPlay(0); injected < faults && r.ctx.Err() == nil; injected++ {
		if injected%len(w.faults) == 0 {
			rng.Shuffle(len(w.faults), func(i, j int) { w.faults[i], w.faults[j] = w.faults[j], w.faults[i] })
		}
		f := w.faults[injected%len(w.faults)]
		t.Logf("fault %d of %d, after %d moves: %s", injected+1, faults, r.moves.Load(), f.name)
		f.inject(rng)
		r.awaitPlay(moves * (injected + 1) / faults)
	}
	r.closing.Store(true)
	lanes.Wait()
	t.Logf("%d faults, %d acknowledged moves, %d games checked", injected, r.moves.Load(), r.games.Load())
	return context.Cause(r.ctx)
}

// awaitPlay waits until there have been so many moves, and every table has made
// two more. So no turn spans two faults.
func (r *run) awaitPlay(moves int) {
	for _, steps := range r.steps {
		for want := steps.Load() + 2; r.ctx.Err() == nil && (steps.Load() < want || int(r.moves.Load()) < moves); {
			time.Sleep(10 * time.Millisecond)
		}
	}
}

func TestPromisesHoldUnderFaults(t *testing.T) {
	for _, deployment := range []struct {
		name  string
		start func(*testing.T) world
		// percent is its share of the faults and moves.
		percent int
	}{
		{"Redis", func(t *testing.T) world { return onOneRedis(t, testenv.Plan{}) }, 60},
		{"Sentinel", onSentinel, 10},
		{"Cluster", onCluster, 15},
		{"Embedded", onEmbedded, 15},
	} {
		t.Run(deployment.name, func(t *testing.T) {
			t.Parallel()
			share := func(total int) int { return (total*deployment.percent + 99) / 100 }
			if err := deployment.start(t).play(t, share(*totalFaults), share(*totalMoves)); err != nil {
				t.Error(err)
			}
		})
	}
}
