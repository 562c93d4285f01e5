package e2e

import (
	"flag"
	"os/exec"
	"runtime"
	"strconv"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestMain(m *testing.M) {
	// These tests spend most of their time waiting for clocks, so more of them than
	// there are cores can run at once. A -parallel on the command line still wins.
	_ = flag.Set("test.parallel", strconv.Itoa(max(4, runtime.GOMAXPROCS(0))))
	testenv.Main(m)
}

// deployment is a running Tengen.
type deployment struct {
	*testenv.Fleet
	redis *testenv.RedisServer
	// faulty is set by a test that breaks things. Its clients then retry as the
	// API tells them to; otherwise a 503 fails the test.
	faulty bool
}

func (d *deployment) status(path string) int {
	status, _ := testenv.Get(d.URLs[0] + path)
	return status
}

// startEmbedded runs all the services in one process, on the embedded store.
func startEmbedded(t *testing.T) *deployment {
	return &deployment{Fleet: testenv.StartFleet(t, testenv.Plan{})}
}

// startWithRedis adds a Redis, set up as Tengen ships it, to a plan.
func startWithRedis(t *testing.T, plan testenv.Plan) *deployment {
	redis := testenv.StartRedis(t, testenv.ShippedRedisConfig(t))
	plan.Redis = redis.URL
	return &deployment{Fleet: testenv.StartFleet(t, plan), redis: redis}
}

// startOnRedis runs all the services in one process, on Redis.
func startOnRedis(t *testing.T) *deployment { return startWithRedis(t, testenv.Plan{}) }

// onBothStores runs a test on one process with each store.
func onBothStores(t *testing.T, test func(*testing.T, *deployment)) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T) *deployment{"embedded": startEmbedded, "redis": startOnRedis} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, start(t))
		})
	}
}

// startSix runs a process for each service, and two for match: "match" and "match2".
func startSix(t *testing.T, env ...string) *deployment {
	return startWithRedis(t, testenv.Plan{Apart: true, Replicas: map[string]int{"match": 2}, Env: env})
}

// healthy runs a health check's command.
func healthy(t *testing.T, args ...string) bool {
	return exec.CommandContext(t.Context(), testenv.Binary(t), args...).Run() == nil
}
