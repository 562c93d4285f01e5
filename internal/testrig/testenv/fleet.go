package testenv

import (
	"cmp"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Secret is the secret of every [Fleet].
const Secret = "a secret that only these tests use, and long enough"

// Plan describes a deployment. The zero Plan is one process on the embedded
// store, with no rate limits.
type Plan struct {
	// Binary defaults to [Binary].
	Binary string
	// Redis is the store's URL. Without it, Data is its directory, or a new one.
	Redis, Data string
	// Apart gives each service a process of its own.
	Apart bool
	// Services, if set, are the only ones that run when apart.
	Services []string
	// Replicas says of which processes there are more than one, by service or as "all".
	Replicas map[string]int
	// Env is added to every process's environment, which is otherwise nearly empty.
	Env []string
	// Link, if set, returns the address by which others reach a process's own.
	Link func(address string) string
}

// Fleet is the running processes of a deployment.
type Fleet struct {
	// URLs holds the address of each gateway.
	URLs []string
	// Processes and the addresses of their gRPC and their metrics are by name:
	// "all", or a service's, with a number from its second replica on.
	Processes   map[string]*Process
	GRPC, Admin map[string]string
}

// CoreServices returns the names of the six services that every deployment has.
func CoreServices() []string { return []string{"gateway", "lobby", "match", "rules", "bot", "clock"} }

// Services returns the names of all the services.
func Services() []string { return append(CoreServices(), "feed", "tournament", "study") }

// StartFleet starts a deployment, and waits until all of it is ready.
func StartFleet(tb testing.TB, plan Plan) *Fleet {
	tb.Helper()
	if plan.Binary == "" {
		plan.Binary = Binary(tb)
	}
	if plan.Link == nil {
		plan.Link = func(address string) string { return address }
	}
	f := &Fleet{Processes: map[string]*Process{}, GRPC: map[string]string{}, Admin: map[string]string{}}
	env := []string{"TENGEN_RATE_LIMIT=false", "TENGEN_SECRET=" + Secret, "TENGEN_REDIS=" + plan.Redis, "TENGEN_DATA=" + cmp.Or(plan.Data, tb.TempDir())}
	services, commands := []string{"all"}, map[string][]string{}
	if plan.Apart {
		if services = plan.Services; services == nil {
			services = Services()
		}
	}
	for _, service := range services {
		var peers []string
		for replica := range max(1, plan.Replicas[service]) {
			name := service + strings.TrimPrefix(strconv.Itoa(replica+1), "1")
			commands[name] = f.command(tb, service, name, plan.Link)
			if f.GRPC[name] != "" {
				peers = append(peers, plan.Link(f.GRPC[name]))
			}
		}
		env = append(env, "TENGEN_"+strings.ToUpper(service)+"="+strings.Join(peers, ","))
	}
	for name, command := range commands {
		f.Processes[name] = NewProcess(tb, name, plan.Binary, command, slices.Concat(env, plan.Env))
		f.Processes[name].Start()
	}
	for name, address := range f.GRPC {
		f.Processes[name].Await("health", func() bool { return exec.Command(plan.Binary, "health", address).Run() == nil })
	}
	f.AwaitReady(tb)
	return f
}

func (f *Fleet) command(tb testing.TB, service, name string, link func(string) string) []string {
	f.Admin[name] = FreeAddr(tb)
	command := []string{"serve", "--admin", f.Admin[name]}
	if service != "all" {
		command = append(command, service)
	}
	if service != "gateway" {
		f.GRPC[name] = FreeAddr(tb)
		command = append(command, "--grpc", f.GRPC[name])
	}
	if service == "gateway" || service == "all" {
		address := FreeAddr(tb)
		f.URLs, command = append(f.URLs, "http://"+link(address)), append(command, "--http", address)
	}
	return command
}

// AwaitUp waits until a process that was started again is serving.
func (f *Fleet) AwaitUp(p *Process) {
	p.Await("its metrics", func() bool {
		status, _ := Get("http://" + f.Admin[p.name] + "/metrics")
		return status == http.StatusOK
	})
}

// AwaitReady waits until every gateway says that a game can be played.
func (f *Fleet) AwaitReady(tb testing.TB) {
	tb.Helper()
	for _, url := range f.URLs {
		Eventually(tb, "/readyz to answer 200", func() bool {
			status, _ := Get(url + "/readyz")
			return status == http.StatusOK
		})
	}
}

// Get fetches a URL. The status is 0 if no whole answer came.
func Get(url string) (status int, body string) {
	response, err := (&http.Client{Timeout: Patience}).Get(url)
	if err != nil {
		return 0, ""
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return 0, ""
	}
	return response.StatusCode, string(data)
}

// Metric returns the sum of a process's samples that start with a name, and with
// any labels after it.
func (f *Fleet) Metric(process, prefix string) (sum float64) {
	_, page := Get("http://" + f.Admin[process] + "/metrics")
	for line := range strings.Lines(page) {
		if strings.HasPrefix(line, prefix) {
			value, _ := strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndexByte(line, ' '):]), 64)
			sum += value
		}
	}
	return sum
}

// ShippedRedisConfig returns the settings for Redis that Tengen ships.
func ShippedRedisConfig(tb testing.TB) string {
	tb.Helper()
	config, err := os.ReadFile(filepath.Join(Root(tb), "deploy", "redis.conf"))
	if err != nil {
		tb.Fatal(err)
	}
	return string(config)
}
