package redisstore

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/pkg/store/storetest"
)

const syncAtOnce = "repl-diskless-sync-delay 0\n"

// withPort gives an address as Redis's configuration wants it.
func withPort(server *testenv.RedisServer) string { return strings.Replace(server.Addr, ":", " ", 1) }

func startReplica(t *testing.T, master *testenv.RedisServer, config string) *testenv.RedisServer {
	replica := testenv.StartRedis(t, config+"\nreplicaof "+withPort(master))
	replica.Await("a first copy", func() bool { return strings.Contains(replica.Output(), "Finished with success") })
	return replica
}

// awaitReplicas waits until a store with wait_replicas has them. Redis streams
// to a new replica up to a second after it reports the first copy done.
func awaitReplicas(t *testing.T, s *Store) {
	testenv.Eventually(t, "the replicas to count", func() bool { return s.Ping(t.Context()) == nil })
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
	awaitReplicas(t, s)
	must.Succeed(t, s.Commit(t.Context(), move(key, 1)))
	wantMoves(t, open(t, replica.URL), key, 2)
}

func TestSentinelFailover(t *testing.T) {
	t.Parallel()
	const config = syncAtOnce + "requirepass data\nmasterauth data"
	master := testenv.StartRedis(t, config)
	startReplica(t, master, config)
	sentinel := testenv.StartRedis(t, fmt.Sprintf(`requirepass watch
sentinel monitor go %s 1
sentinel auth-pass go data
sentinel down-after-milliseconds go 2000
sentinel failover-timeout go 3000`, withPort(master)), "--sentinel")
	sentinel.Await("word of the replica", func() bool { return strings.Contains(sentinel.Output(), "+slave") })

	url := "redis+sentinel://:data@" + sentinel.Addr + "?master_name=go&sentinel_password=watch"
	awaitReplicas(t, open(t, url+"&wait_replicas=1"))
	storetest.RunWithoutNotices(t, func(t *testing.T) store.Store { return open(t, url+"&wait_replicas=1") })

	s := open(t, url)
	changes := watchKey(t, s, key)
	must.Succeed(t, open(t, url+"&wait_replicas=1").Commit(t.Context(), move(key, 0)))
	awaitNotice(t, changes, "")

	master.Kill()
	wantRecovery(t, s, key, changes)
}

// wantRecovery checks a record with one move, whose master has just been lost or
// changed: its watcher is told of a gap, the move is there, and play goes on.
func wantRecovery(t *testing.T, s *Store, key store.Key, changes <-chan store.Change) {
	t.Helper()
	awaitNotice(t, changes, "")
	testenv.Eventually(t, "a commit to succeed", func() bool {
		return !errors.Is(s.Commit(t.Context(), move(key, 1)), store.ErrUnavailable)
	})
	awaitNotice(t, changes, "2")
	wantMoves(t, s, key, 2)
}
