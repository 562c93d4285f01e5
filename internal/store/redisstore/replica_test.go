package redisstore

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/storetest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

const syncAtOnce = "repl-diskless-sync-delay 0\n"

// withPort gives an address as Redis's configuration wants it.
func withPort(server *testenv.RedisServer) string { return strings.Replace(server.Addr, ":", " ", 1) }

func startReplica(t *testing.T, master *testenv.RedisServer, config string) *testenv.RedisServer {
	replica := testenv.StartRedis(t, config+"\nreplicaof "+withPort(master))
	replica.Await("a first copy", func() bool { return strings.Contains(replica.Output(), "Finished with success") })
	return replica
}

// awaitReplicas waits until a store's commits reach that many. Redis streams to a new
// replica up to a second after it reports the first copy done.
func awaitReplicas(t *testing.T, s *Store, count int) {
	testenv.Eventually(t, "the replicas to count", func() bool { return s.Ping(t.Context()) == nil && s.need(partitionOf(key)).replicas == count })
}

func TestAChangeIsHiddenUntilItsReplicasHaveIt(t *testing.T) {
	t.Parallel()
	master := testenv.StartRedis(t, syncAtOnce)
	s := open(t, master.URL+"?wait_replicas=1")
	changes := watchKey(t, s, key)
	wantUnavailable(t, s.Commit(t.Context(), move(key, 0)), "only 0 replicas")
	// The master has the change, but no one may see it yet.
	if change := <-changes; change.Notice != nil {
		t.Errorf("a watcher heard %q", change.Notice)
	}
	_, err := s.Get(t.Context(), key)
	wantUnavailable(t, err, "only 0 replicas")

	replica := startReplica(t, master, "")
	awaitReplicas(t, s, 1)
	must.Succeed(t, s.Commit(t.Context(), move(key, 1)))
	wantMoves(t, open(t, replica.URL), key, 2)
}

// watchedPair is a master, its replica and their Sentinel.
type watchedPair struct {
	master, replica, sentinel *testenv.RedisServer
	url                       string
}

func startWatchedPair(t *testing.T) watchedPair {
	const config = syncAtOnce + "requirepass data\nmasterauth data"
	p := watchedPair{master: testenv.StartRedis(t, config)}
	p.replica = startReplica(t, p.master, config)
	p.sentinel = testenv.StartRedis(t, fmt.Sprintf(`requirepass watch
sentinel monitor go %s 1
sentinel auth-pass go data
sentinel down-after-milliseconds go 2000
sentinel failover-timeout go 3000`, withPort(p.master)), "--sentinel")
	p.sentinel.Await("word of the replica", func() bool { return strings.Contains(p.sentinel.Output(), "+slave") })
	p.url = "redis+sentinel://:data@" + p.sentinel.Addr + "?master_name=go&sentinel_password=watch"
	return p
}

func TestSentinelFailover(t *testing.T) {
	t.Parallel()
	p := startWatchedPair(t)
	s := open(t, p.url)
	awaitReplicas(t, s, 1)
	storetest.RunWithoutNotices(t, func(t *testing.T) store.Store { return open(t, p.url) })

	changes := watchKey(t, s, key)
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
	awaitNotice(t, changes, "")
	p.master.Kill()
	wantRecovery(t, s, key, changes)
}

// For some seconds of a planned failover, both servers take writes.
func TestAPlannedFailoverLosesNoCommitAndNoWatcher(t *testing.T) {
	t.Parallel()
	p := startWatchedPair(t)
	s := open(t, p.url)
	awaitReplicas(t, s, 1)
	changes := watchKey(t, s, key)
	sentinel := redis.NewSentinelClient(&redis.Options{Addr: p.sentinel.Addr, Password: "watch"})
	defer sentinel.Close()
	var acknowledged int64
	play := func() {
		entity, err := s.Get(t.Context(), key)
		if err == nil && entity.Version < acknowledged {
			t.Fatalf("%d moves were acknowledged, and %d are there", acknowledged, entity.Version)
		}
		if s.Commit(t.Context(), move(key, entity.Version)) == nil {
			acknowledged = entity.Version + 1
		}
	}
	testenv.Eventually(t, "a failover to begin", func() bool { play(); return sentinel.Failover(t.Context(), "go").Err() == nil })
	testenv.Eventually(t, "the new master", func() bool { play(); return s.need(partitionOf(key)).replicas == 0 })
	// More changes come than the old master can have left waiting.
	heard := -cap(changes)
	testenv.Eventually(t, "the watcher to hear the new master", func() bool {
		for play(); len(changes) > 0; heard++ {
			<-changes
		}
		return heard > 3
	})
	if strings.Contains(p.sentinel.Output(), "+convert-to-slave") {
		t.Error("the watcher heard nothing until Sentinel had cut it off from the old master")
	}
	wantMoves(t, open(t, "redis://:data@"+p.replica.Addr), key, int(acknowledged))
}

func TestAMasterGoesOnWithoutALostReplicaOnceSentinelConfirmsIt(t *testing.T) {
	t.Parallel()
	p := startWatchedPair(t)
	s := open(t, p.url)
	s.monitor.grace = 0
	awaitReplicas(t, s, 1)
	p.sentinel.Kill()
	p.replica.Kill()
	for range 2 {
		wantUnavailable(t, s.Commit(t.Context(), move(keysIn(0, 1)[0], 0)), "only 0 replicas")
		must.Succeed(t, s.check(t.Context()))
	}
	p.sentinel.Start()
	awaitReplicas(t, s, 0)
	must.Succeed(t, s.Commit(t.Context(), move(key, 0)))
}

// The replica may be promoted next, so it counts even if no check has seen it.
func TestAReplicaThatComesBackIsAwaitedAtOnce(t *testing.T) {
	t.Parallel()
	for _, stays := range []bool{true, false} {
		master := testenv.StartRedis(t, syncAtOnce)
		startReplica(t, master, "").Kill()
		master.Await("the replica's absence", func() bool { return master.Says("connected_slaves:0", "INFO") })
		s := open(t, master.URL)
		s.monitor.start.Do(func() {}) // No check comes by itself.
		must.Succeed(t, s.Commit(t.Context(), move(key, 0)))

		replica := startReplica(t, master, "")
		master.Await("a replica in step", func() bool { return master.Says("state=online", "INFO") })
		if !stays {
			replica.Kill()
			master.Await("its absence", func() bool { return master.Says("connected_slaves:0", "INFO") })
		}
		// Redis may not stream to the one that stays for another second, so that commit may fail too.
		if err := s.Commit(t.Context(), move(key, 1)); s.need(partitionOf(key)).replicas != 1 || !stays && err == nil {
			t.Errorf("with a replica that stays (%t), a commit gave %v and needs %+v", stays, err, s.need(partitionOf(key)))
		}
	}
}

func TestHowManyReplicasAreAwaited(t *testing.T) {
	var count replicaCount
	now := time.Now()
	for _, step := range []struct {
		what  string
		after time.Duration
		found master
		want  int
	}{
		{"two replicas", 0, master{runID: "a", replicas: 2}, 2},
		{"one has just gone", replicaGrace, master{runID: "a", replicas: 1}, 2},
		{"it stays away", time.Second, master{runID: "a", replicas: 1}, 1},
		{"it is back", time.Second, master{runID: "a", replicas: 2}, 2},
		{"one is promoted, and the other does not follow it yet", time.Second, master{runID: "b"}, 1},
		{"the other never does", replicaGrace + time.Second, master{runID: "b"}, 0},
		{"one has come and gone between two looks", time.Second, master{runID: "b", syncs: 1}, 1},
		{"it stays away too", replicaGrace + time.Second, master{runID: "b", syncs: 1}, 0},
		{"one is loading", time.Second, master{runID: "b", syncs: 2, attached: 1}, 0},
		{"it has gone, perhaps after catching up", time.Second, master{runID: "b", syncs: 2}, 1},
		{"a master with no log has a replica that is loading", time.Second, master{runID: "c", attached: 1, logFault: "none"}, 1},
	} {
		now = now.Add(step.after)
		if count.observe(step.found, now, replicaGrace, func() bool { return true }); count.awaited != step.want {
			t.Errorf("%s: commits wait for %d, want %d", step.what, count.awaited, step.want)
		}
	}
}

// wantRecovery checks an entity with one move, whose master has just been lost or
// changed: its watcher is told of a gap, the move is there, and play goes on.
func wantRecovery(t *testing.T, s *Store, key store.Key, changes <-chan store.Change) {
	t.Helper()
	awaitNotice(t, changes, "")
	testenv.Eventually(t, "a commit to succeed", func() bool {
		entity, err := s.Get(t.Context(), key)
		return err == nil && entity.Version == 1 && s.Commit(t.Context(), move(key, 1)) == nil
	})
	if s.need(partitionOf(key)).any() {
		// Where a failover can happen, a change comes with no notice.
		awaitNotice(t, changes, "")
	} else {
		awaitNotice(t, changes, "2")
	}
	wantMoves(t, s, key, 2)
}
