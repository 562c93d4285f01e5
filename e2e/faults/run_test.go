//go:build linux

package faults

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/client"
)

var (
	seed        = flag.Uint64("seed", 1, "decides the order and targets of the faults, and the moves")
	totalFaults = flag.Int("faults", 0, "how many faults to inject over all deployments; each kind comes at least once")
	totalMoves  = flag.Int("moves", 2000, "how many moves to play over all deployments, at least")
)

// shortForm reports whether only a few faults are wanted.
func shortForm() bool { return *totalFaults == 0 && !testenv.Long() }

func TestMain(m *testing.M) { testenv.Main(m) }

// injection breaks something, and returns when it has been mended.
type injection struct {
	name   string
	inject func(*rand.Rand)
}

// world is a deployment, and the ways in which it can be broken.
type world struct {
	*testenv.Fleet
	faults []injection
	// vital holds the sets of processes without which no move can be made.
	vital [][]string
	// only, if set, matches the names of the faults to inject.
	only string
}

// run is one spell of play. It stops at the first broken promise.
type run struct {
	world
	t *testing.T
	// operator has the deployment's secret.
	operator *client.Client
	ctx      context.Context
	broken   context.CancelCauseFunc
	// closing is set when the players are to finish their games and start no more.
	closing      atomic.Bool
	moves, games atomic.Int64
	// opened counts the matches of all the lanes, and members holds their players' clients.
	opened  atomic.Int64
	members sync.Map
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
	r := &run{world: w, t: t}
	r.ctx, r.broken = context.WithCancelCause(t.Context())
	defer r.broken(nil)
	r.operator = must.Get(client.New(client.Config{Address: r.URLs[0], Key: must.Get(auth.New(testenv.Secret)).ServiceToken()}))
	defer r.operator.Close()
	consumers := r.startConsumers(t)
	w.faults = slices.DeleteFunc(slices.Concat(w.faults, consumers.faults(), []injection{r.outageBeforeADeadline()}), func(f injection) bool {
		return !regexp.MustCompile(w.only).MatchString(f.name)
	})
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
	if r.ctx.Err() == nil {
		lanes.Go(func() { r.newLane(tables).verifyConsumers(consumers) })
		lanes.Wait()
	}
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
		// quick matches the names of its faults in the short form, which leaves it out if there are none.
		quick string
	}{
		{"Redis", func(t *testing.T) world { return onOneRedis(t, testenv.Plan{}) }, 60, "kill -9 a replica of (match|lobby|feed)|subscriptions|consumer|receiver"},
		{"Sentinel", onSentinel, 10, ""},
		{"Cluster", onCluster, 15, ""},
		{"Embedded", onEmbedded, 15, "^kill -9$|^fill the disk$|deadline"},
	} {
		t.Run(deployment.name, func(t *testing.T) {
			if shortForm() && deployment.quick == "" {
				testenv.LongOnly(t)
			}
			t.Parallel()
			w := deployment.start(t)
			if shortForm() {
				w.only = deployment.quick
			}
			share := func(total int) int { return (total*deployment.percent + 99) / 100 }
			if err := w.play(t, share(*totalFaults), share(*totalMoves)); err != nil {
				t.Error(err)
			}
		})
	}
}
