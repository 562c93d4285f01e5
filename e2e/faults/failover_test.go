//go:build linux

package faults

import (
	"fmt"
	"math/rand/v2"
	"net"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func replicatedConfig(t *testing.T) string {
	return testenv.ShippedRedisConfig(t) + "repl-diskless-sync-delay 0\n"
}

// pair is a master and its replica.
type pair struct{ master, replica *testenv.RedisServer }

func (p *pair) awaitInStep(t *testing.T) {
	testenv.Eventually(t, "a replica in step", func() bool {
		// Redis may have changed their roles by itself, on a busy machine.
		if p.replica.Says("state=online", "INFO") {
			p.master, p.replica = p.replica, p.master
		}
		return p.master.Says("state=online", "INFO") && p.replica.Says("master_link_status:up", "INFO")
	})
}

// loseMaster kills the master at the worst time, when it has changes that its
// replica never got. It stays down for that long, and comes back as the replica.
func (p *pair) loseMaster(t *testing.T, atLeast time.Duration, rejoin func()) {
	p.awaitInStep(t)
	p.replica.Signal(syscall.SIGSTOP)
	p.master.Do("CLIENT", "KILL", "TYPE", "replica")
	time.Sleep(200 * time.Millisecond)
	p.master.Kill()
	time.Sleep(atLeast)
	p.replica.Signal(syscall.SIGCONT)
	testenv.Eventually(t, "a new master", func() bool { return p.replica.Says("role:master", "INFO") })
	p.master, p.replica = p.replica, p.master
	p.replica.Start()
	rejoin()
	p.awaitInStep(t)
}

func (p *pair) follow() {
	host, port, _ := net.SplitHostPort(p.master.Addr)
	p.replica.Do("REPLICAOF", host, port)
}

func onSentinel(t *testing.T) world {
	p := &pair{testenv.StartRedis(t, replicatedConfig(t)), testenv.StartRedis(t, replicatedConfig(t))}
	p.follow()
	p.awaitInStep(t)
	sentinel := testenv.StartRedis(t, fmt.Sprintf("sentinel monitor go %s 1\nsentinel down-after-milliseconds go 2000\nsentinel failover-timeout go 3000",
		strings.Replace(p.master.Addr, ":", " ", 1)), "--sentinel")
	w := twice(t, testenv.Plan{Redis: "redis+sentinel://" + sentinel.Addr + "?master_name=go"})
	w.faults = append(w.replicaFaults("match"), injection{"Sentinel fails over to a replica that is behind", func(*rand.Rand) {
		sentinel.Await("word of the replica", func() bool {
			return sentinel.Says("flags slave ", "SENTINEL", "REPLICAS", "go") && sentinel.Says("master-link-status ok", "SENTINEL", "REPLICAS", "go")
		})
		// Sentinel would make it a replica too, but only after 10 s.
		p.loseMaster(t, 0, p.follow)
	}}, w.keepBackingUp(t))
	return w
}

func onCluster(t *testing.T) world {
	ctx, all := t.Context(), testenv.StartRedisCluster(t, replicatedConfig(t)+"cluster-replica-validity-factor 0\ncluster-allow-replica-migration no\ncluster-require-full-coverage no", 3)
	var pairs []*pair
	for i := range 3 {
		pairs = append(pairs, &pair{all[i], all[3+i]})
	}
	w := twice(t, testenv.Plan{Redis: "redis+cluster://" + all[0].Addr + "?addr=" + all[1].Addr + "&addr=" + all[2].Addr})
	w.faults = []injection{
		{"the Cluster loses a master whose replica is behind", func(rng *rand.Rand) { pairs[rng.IntN(3)].loseMaster(t, 0, func() {}) }},
		// The hard case is one whose loss the record of outages does not feel itself.
		{"the Cluster is without a master for longer than a turn", func(rng *rand.Rand) {
			others := slices.DeleteFunc(slices.Clone(pairs), func(p *pair) bool { return p.master.Says("uptime", "KEYS", "*:record:uptime:*") })
			others[rng.IntN(len(others))].loseMaster(t, longOutage, func() {})
		}},
		{"move a third of a master's partitions", func(rng *rand.Rand) {
			var masters []*testenv.RedisServer
			for _, i := range rng.Perm(3) {
				pairs[i].awaitInStep(t)
				masters = append(masters, pairs[i].master)
			}
			keys := masters[0].Client().Keys(ctx, "tengen:{??}:barrier").Val()
			slices.Sort(keys)
			for _, key := range keys[:len(keys)/3] {
				testenv.MoveSlot(key, masters[0], masters[1], masters[2])
			}
		}},
		w.keepBackingUp(t),
	}
	return w
}
