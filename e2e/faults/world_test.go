//go:build linux

package faults

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// twice starts two replicas of each service.
func twice(t *testing.T, plan testenv.Plan) world {
	plan.Apart, plan.Replicas = true, map[string]int{}
	for _, service := range testenv.Services() {
		plan.Replicas[service] = 2
	}
	return world{Fleet: testenv.StartFleet(t, plan), vital: [][]string{{"gateway", "gateway2"}, {"match", "match2"}, {"rules", "rules2"}}}
}

func (w world) replicaFaults(service string) []injection {
	pick := func(rng *rand.Rand) *testenv.Process { return w.Processes[service+[]string{"", "2"}[rng.IntN(2)]] }
	return []injection{
		{"kill -9 a replica of " + service, func(rng *rand.Rand) {
			p := pick(rng)
			p.Kill()
			briefly(rng)
			p.Start()
			w.AwaitUp(p)
		}},
		{"SIGSTOP a replica of " + service, func(rng *rand.Rand) {
			p := pick(rng)
			p.Signal(syscall.SIGSTOP)
			briefly(rng)
			p.Signal(syscall.SIGCONT)
		}},
	}
}

// outage kills every replica of a service for longer than a player has for a turn.
func (w world) outage(names ...string) {
	w.kill(names)
	time.Sleep(longOutage)
	w.restart(names)
}

func (w world) kill(names []string) {
	for _, name := range names {
		w.Processes[name].Kill()
	}
}

func (w world) restart(names []string) {
	for _, name := range names {
		w.Processes[name].Start()
	}
	for _, name := range names {
		w.AwaitUp(w.Processes[name])
	}
}

// onOneRedis has the settings that Tengen ships, and a link in front of everything.
func onOneRedis(t *testing.T, plan testenv.Plan) world {
	store := testenv.StartRedis(t, testenv.ShippedRedisConfig(t))
	toRedis, toServices := &links{t: t}, &links{t: t}
	plan.Redis, plan.Link = "redis://"+toRedis.add(store.Addr), toServices.add
	// The short form needs no PostgreSQL, and a mutant's store hides what these need.
	var storage []injection
	archived := !shortForm() && plan.Binary == ""
	if archived {
		storage = append(storage, addArchive(t, &plan))
	}
	w := twice(t, plan)
	if archived {
		storage = append(storage, w.keepBackingUp(t))
	}
	w.faults = slices.Concat(storage, toRedis.faults("Redis"), toServices.faults("a service"))
	for _, service := range testenv.Services() {
		w.faults = append(w.faults, w.replicaFaults(service)...)
	}
	w.faults = append(w.faults,
		injection{"kill -9 all of a service for longer than a turn", func(rng *rand.Rand) {
			service := testenv.Services()[rng.IntN(len(testenv.Services()))]
			w.outage(service, service+"2")
		}},
		injection{"kill -9 Redis, and restart it from its append-only file", func(rng *rand.Rand) {
			store.Kill()
			time.Sleep(time.Duration(rng.Int64N(int64(longOutage + time.Second))))
			store.Start()
		}},
		injection{"leave Redis no memory", func(rng *rand.Rand) {
			store.Do("CONFIG", "SET", "maxmemory", "1")
			time.Sleep(time.Duration(rng.Int64N(int64(longOutage + time.Second))))
			store.Do("CONFIG", "SET", "maxmemory", "0")
		}},
		injection{"drop the subscriptions at Redis", func(*rand.Rand) { store.Do("CLIENT", "KILL", "TYPE", "pubsub") }},
	)
	return w
}

func onEmbedded(t *testing.T) world {
	data := t.TempDir()
	w := world{Fleet: testenv.StartFleet(t, testenv.Plan{Data: data}), vital: [][]string{{"all"}}}
	p := w.Processes["all"]
	// Writes past a limit on the file's size fail as those to a full disk do, and
	// setting one needs no privilege. This one cuts transactions off part way.
	fill := func(rng *rand.Rand) (mend func()) {
		var before unix.Rlimit
		must.Do(unix.Prlimit(p.PID(), unix.RLIMIT_FSIZE, nil, &before))
		limit := rng.Uint64N(min(uint64(must.Get(os.Stat(filepath.Join(data, "tengen.db"))).Size())/2, 256<<10))
		must.Do(unix.Prlimit(p.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: limit, Max: before.Max}, nil))
		briefly(rng)
		return func() { must.Do(unix.Prlimit(p.PID(), unix.RLIMIT_FSIZE, &before, nil)) }
	}
	restart := func(*rand.Rand) {
		p.Kill()
		p.Start()
	}
	w.faults = []injection{
		{"kill -9", restart},
		{"kill -9 for longer than a turn", func(*rand.Rand) { w.outage("all") }},
		{"fill the disk", func(rng *rand.Rand) { fill(rng)() }},
		{"fill the disk, and kill -9", func(rng *rand.Rand) {
			fill(rng)
			restart(rng)
		}},
		w.keepBackingUp(t),
	}
	return w
}
