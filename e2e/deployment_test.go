package e2e

import (
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testenv"
)

// deployment is a running Tengen.
type deployment struct {
	// url is the gateway's.
	url string
	// processes holds each by its service's name, or by "all".
	processes map[string]*testenv.Process
	redis     *testenv.RedisServer
	// faulty is set by a test that breaks things. Its clients then retry as the
	// API tells them to; otherwise a 503 fails the test.
	faulty bool
}

func newDeployment(t *testing.T) *deployment {
	binary(t)
	return &deployment{url: "http://" + testenv.FreeAddr(t), processes: map[string]*testenv.Process{}}
}

func (d *deployment) httpAddr() string { return strings.TrimPrefix(d.url, "http://") }

// start runs tengen with no environment but env.
func (d *deployment) start(t *testing.T, name string, args []string, env ...string) {
	d.processes[name] = testenv.NewProcess(t, name, binary(t), args, append([]string{"TENGEN_RATE_LIMIT=false"}, env...))
	d.processes[name].Start()
}

// startRedis starts Redis with the settings that Tengen ships.
func (d *deployment) startRedis(t *testing.T) {
	config, err := os.ReadFile(filepath.Join(testenv.Root(t), "deploy", "redis.conf"))
	must(t, err)
	d.redis = testenv.StartRedis(t, string(config))
}

func (d *deployment) awaitReady(t *testing.T) {
	t.Helper()
	testenv.Eventually(t, "/readyz to answer 200", func() bool { return d.status("/readyz") == http.StatusOK })
}

func (d *deployment) status(path string) int {
	response, err := httpClient.Get(d.url + path)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body)
	return response.StatusCode
}

const secret = "TENGEN_SECRET=a secret that only these tests use, and long enough"

// startEmbedded runs all the services in one process, on the embedded store.
func startEmbedded(t *testing.T) *deployment {
	d := newDeployment(t)
	d.start(t, "all", []string{"serve", "--http", d.httpAddr(), "--data", t.TempDir()})
	d.awaitReady(t)
	return d
}

// startOnRedis runs all the services in one process, on Redis.
func startOnRedis(t *testing.T) *deployment {
	d := newDeployment(t)
	d.startRedis(t)
	d.start(t, "all", []string{"serve", "--http", d.httpAddr(), "--redis", d.redis.URL}, secret)
	d.awaitReady(t)
	return d
}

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
	d := newDeployment(t)
	d.startRedis(t)
	addr := map[string]string{}
	for _, name := range []string{"lobby", "match", "match2", "rules", "bot", "clock"} {
		addr[name] = testenv.FreeAddr(t)
	}
	matches := addr["match"] + "," + addr["match2"]
	match := []string{"match", "--redis", d.redis.URL, "--rules", addr["rules"], "--bot", addr["bot"]}
	for name, args := range map[string][]string{
		"gateway": {"gateway", "--http", d.httpAddr(), "--lobby", addr["lobby"], "--match", matches, "--rules", addr["rules"], "--clock", addr["clock"]},
		"lobby":   {"lobby", "--redis", d.redis.URL, "--match", matches},
		"match":   match,
		"match2":  match,
		"rules":   {"rules"},
		"bot":     {"bot"},
		"clock":   {"clock", "--redis", d.redis.URL, "--match", matches},
	} {
		args = append([]string{"serve"}, args...)
		if name != "gateway" {
			args = append(args, "--grpc", addr[name])
		}
		d.start(t, name, args, append([]string{secret}, env...)...)
	}
	for name, at := range addr {
		d.processes[name].Await("health", func() bool { return healthy(t, "health", at) })
	}
	d.awaitReady(t)
	return d
}

// healthy runs a health check's command.
func healthy(t *testing.T, args ...string) bool {
	return exec.CommandContext(t.Context(), binary(t), args...).Run() == nil
}
