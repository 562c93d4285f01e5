package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/compose-spec/compose-go/v2/types"
	"github.com/spf13/pflag"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// dockerHost is a machine on which the manual's lines can be pasted into a shell. Its
// docker is a script that asks the test what to do, and then becomes the container's
// process if there is one. So redirections and exit codes are real.
type dockerHost struct {
	*engine
	checkout, home string
	// images has the binary of each tag.
	images map[string]string
	// containers has Tengen's, whether they are running or not.
	containers map[string]*container
	redis      *testenv.Process
	postgres   *testenv.PostgresServer
	// postgresUp is false also while it is starting, which lasts until someone waits for it.
	postgresUp, postgresStarting bool
}

type container struct {
	*testenv.Process
	// definition is all that compose would replace it for.
	definition string
	running    bool
}

func newDockerHost(t *testing.T, checkout string) *dockerHost {
	testenv.Program(t, "redis-server")
	h := &dockerHost{
		engine: &engine{t, nil, map[string]string{}, map[string]string{}}, checkout: checkout, home: t.TempDir(),
		images: map[string]string{}, containers: map[string]*container{},
	}
	h.load()
	return h
}

func (h *dockerHost) load() {
	h.project = loadCheckout(h.t, h.checkout, []string{"docker-compose.yml"})
}

// site returns the deployment behind the gateway's port, once it is ready.
func (h *dockerHost) site() *deployment {
	d := &deployment{Fleet: &testenv.Fleet{URLs: []string{"http://" + h.resolve(h.project.Services["gateway"], ":8080")}}}
	for name, c := range h.containers {
		c.Await("health", func() bool { return h.isHealthy(name) })
	}
	d.AwaitReady(h.t)
	return d
}

func (h *dockerHost) isHealthy(name string) bool {
	service := h.project.Services[name]
	return healthy(h.t, h.localize(service, service.HealthCheck.Test[2:]...)...)
}

// mustPaste is paste for lines that must work.
func (h *dockerHost) mustPaste(lines string, variables ...string) string {
	h.t.Helper()
	output, err := h.paste(lines, variables...)
	if err != nil {
		h.t.Fatalf("%s\nended with %v:\n%s", lines, err, output)
	}
	return output
}

// paste runs lines in the checkout, in a shell that goes on after a failure as a user's does.
func (h *dockerHost) paste(lines string, variables ...string) (string, error) {
	t, calls, answers := h.t, make(chan []string), make(chan string)
	ctx, cancel := context.WithTimeout(t.Context(), 3*testenv.Patience)
	// The calls are answered in the test's own goroutine, which alone may fail it.
	daemon := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case calls <- strings.Split(strings.TrimSuffix(string(must.Get(io.ReadAll(r.Body))), "\x00"), "\x00"):
		case <-ctx.Done():
		}
		select {
		case answer := <-answers:
			fmt.Fprint(w, answer)
		case <-ctx.Done():
		}
	}))
	defer daemon.Close()
	defer cancel()
	// The script is read by sh, since a file that was just written may be too busy to be run.
	script, log := filepath.Join(t.TempDir(), "docker"), must.Get(os.Create(filepath.Join(t.TempDir(), "output")))
	defer log.Close()
	must.Succeed(t, os.WriteFile(script, fmt.Appendf(nil, `eval "$(printf '%%s\0' "$@" | %s -fsS --data-binary @- %s || echo exit 125)"`,
		testenv.Program(t, "curl"), daemon.URL), 0o600))
	shell := exec.CommandContext(ctx, testenv.Program(t, "bash"), "-c", "docker() { sh "+quote(script)+` "$@"; }`+"\n"+lines)
	shell.Dir, shell.Env, shell.Stdout, shell.Stderr = h.checkout, append(variables, "HOME="+h.home, "PATH="+os.Getenv("PATH")), log, log
	must.Succeed(t, shell.Start())
	ended := make(chan error, 1)
	go func() { ended <- shell.Wait() }()
	for {
		select {
		case call := <-calls:
			// As under sudo, none of the shell's variables reach it.
			h.load()
			answers <- h.docker(call)
		case <-time.After(20 * time.Millisecond):
			if h.postgresStarting && strings.Contains(string(must.Get(os.ReadFile(log.Name()))), "Waiting up to") {
				h.startPostgres()
			}
		case err := <-ended:
			return string(must.Get(os.ReadFile(log.Name()))), err
		}
	}
}

func quote(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return strings.Join(quoted, " ")
}

// docker does what a command asks for, and returns what is left for the shell to run.
func (h *dockerHost) docker(args []string) string {
	flags := pflag.NewFlagSet("docker", pflag.ContinueOnError)
	flags.SetInterspersed(false)
	build, noDeps, noTTY := flags.Bool("build", false, ""), flags.Bool("no-deps", false, ""), flags.BoolP("no-TTY", "T", false, "")
	recreate := flags.Bool("force-recreate", false, "")
	// There is no --user or --volume: under rootless Docker, a user's id is not theirs in a container.
	_, _ = flags.Bool("rm", false, ""), flags.BoolP("detach", "d", false, "")
	must.Succeed(h.t, flags.Parse(args[2:]))
	operands := flags.Args()
	if slices.Contains(operands, "-") && !*noTTY {
		h.t.Errorf("%q may get a terminal, which damages a backup", args)
	}
	switch args[0] + " " + args[1] {
	case "compose build":
		h.build(operands[0])
	case "compose up":
		if *build || h.images[h.project.Services["secret"].Image] == "" {
			h.build("secret")
		}
		if *recreate {
			h.down()
		}
		h.converge()
	case "compose start":
		h.start()
	case "compose stop":
		h.stop(operands...)
	case "compose down":
		h.down()
	case "volume rm":
		h.removeVolumes(operands)
	case "compose cp":
		name, path, _ := strings.Cut(operands[0], ":")
		return quote("cp", "-pR", h.localize(h.project.Services[name], path)[0], operands[1])
	case "compose exec":
		if c := h.containers[operands[0]]; c == nil || !c.running || operands[1] != "tengen" {
			return "exit 1"
		}
		return h.commandIn(h.project.Services[operands[0]], operands[2:])
	case "compose run":
		return h.oneOff(operands[0], operands[1:], *noDeps)
	default:
		h.t.Fatalf("the stand-in for docker cannot do %q", args)
	}
	return "exit 0"
}

func (h *dockerHost) build(name string) {
	h.project = must.Answer(h.project.WithServicesEnabled(name))(h.t)
	if h.project.Services[name].Build == nil {
		h.t.Fatalf("%s builds no image", name)
	}
	h.images[h.project.Services[name].Image] = testenv.Binary(h.t)
}

func (h *dockerHost) binaryOf(service types.ServiceConfig) string {
	if h.images[service.Image] == "" {
		h.t.Fatalf("%s needs the image %s, which has not been built", service.Name, service.Image)
	}
	return h.images[service.Image]
}

// commandIn returns the shell's line for running tengen as a service's container would.
func (h *dockerHost) commandIn(service types.ServiceConfig, args []string) string {
	// The image has no /tmp, nor any other place to write to.
	dir, env := h.t.TempDir(), append([]string{"TMPDIR=" + filepath.Join(h.home, "nowhere")}, h.environment(service)...)
	if service.WorkingDir != "" {
		dir = h.localize(service, service.WorkingDir)[0]
	}
	return "cd " + quote(dir) + " && exec env -i " + quote(slices.Concat(env, []string{h.binaryOf(service)}, h.localize(service, args...))...)
}

func (h *dockerHost) oneOff(name string, args []string, noDeps bool) string {
	h.project = must.Answer(h.project.WithServicesEnabled(name))(h.t)
	h.project = must.Answer(h.project.WithServicesEnvironmentResolved(true))(h.t)
	service := h.project.Services[name]
	if len(args) == 0 {
		args = service.Command
	}
	for dependency := range service.DependsOn {
		if !noDeps {
			h.startDependency(dependency)
		}
	}
	for _, mount := range service.Volumes {
		if h.volumes[mount.Source] == "" && h.binaryOf(service) != testenv.Binary(h.t) {
			h.t.Fatalf("an old image is the first to mount %s, which root would then own", mount.Source)
		}
		h.source(mount)
	}
	return h.commandIn(service, args)
}

func (h *dockerHost) startDependency(name string) {
	switch name {
	case "secret":
		if h.images[h.project.Services[name].Image] == "" {
			h.build(name)
		}
		h.makeSecret()
	case "redis":
		if h.redis == nil {
			h.redis = h.runRedis()
		}
	case "postgres":
		if h.postgres == nil {
			h.postgres = testenv.StartPostgres(h.t)
			testenv.SQL(h.t, h.postgres.URL, "CREATE DATABASE tengen STRATEGY FILE_COPY")
			h.addrs["postgres:5432"] = must.Get(url.Parse(h.postgres.URL)).Host
			h.postgres.Kill()
		}
		h.postgresStarting = !h.postgresUp
	default:
		h.t.Fatalf("a one-off command would start %s", name)
	}
}

func (h *dockerHost) startPostgres() {
	if !h.postgresUp {
		h.postgres.Start()
	}
	h.postgresUp, h.postgresStarting = true, false
}

func (h *dockerHost) killPostgres() {
	h.postgres.Kill()
	h.postgresUp, h.postgresStarting = false, false
}

// converge is "up": it replaces the containers that differ from the file, and starts all.
func (h *dockerHost) converge() {
	for _, name := range []string{"secret", "redis", "postgres"} {
		h.startDependency(name)
	}
	for name, service := range h.project.Services {
		if service.Image != h.project.Services["secret"].Image || name == "secret" {
			continue
		}
		binary, args, env := h.binaryOf(service), h.localize(service, service.Command...), h.environment(service)
		slices.Sort(env)
		definition := string(must.Get(json.Marshal([]any{binary, args, env})))
		if old := h.containers[name]; old == nil || old.definition != definition {
			h.stop(name)
			h.containers[name] = &container{Process: testenv.NewProcess(h.t, name, binary, args, env), definition: definition}
		}
	}
	h.start()
}

func (h *dockerHost) start() {
	h.startPostgres()
	for _, c := range h.containers {
		if !c.running {
			c.Start()
			c.running = true
		}
	}
}

func (h *dockerHost) stop(names ...string) {
	var stopping []*container
	for _, name := range names {
		must.Answer(h.project.GetService(name))(h.t)
		if c := h.containers[name]; c != nil && c.running {
			c.Signal(syscall.SIGTERM)
			c.running, stopping = false, append(stopping, c)
		}
	}
	for _, c := range stopping {
		c.Wait()
	}
}

func (h *dockerHost) down() {
	h.stop(h.project.ServiceNames()...)
	h.redis.Kill()
	h.killPostgres()
	h.redis, h.containers = nil, map[string]*container{}
}

func (h *dockerHost) removeVolumes(names []string) {
	for _, name := range names {
		key := strings.TrimPrefix(name, h.project.Name+"_")
		if h.project.Volumes[key].Name != name || h.redis != nil {
			h.t.Fatalf("the volume %s does not exist, or is in use", name)
		}
		if delete(h.volumes, key); key == "postgres" {
			h.postgres = nil
		}
	}
}
