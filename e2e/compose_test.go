package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/compose-spec/compose-go/v2/cli"
	"github.com/compose-spec/compose-go/v2/types"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

var services = testenv.Services()

// loadCompose reads the compose file as it would be in a checkout whose .env has these lines.
func loadCompose(t *testing.T, settings ...string) *types.Project {
	return loadComposeFiles(t, []string{"docker-compose.yml"}, settings...)
}

func loadComposeFiles(t *testing.T, files []string, settings ...string) *types.Project {
	return loadCheckout(t, linkedCheckout(t, settings...), files)
}

// linkedCheckout returns a directory with the deployment's files, and with these lines in .env.
func linkedCheckout(t *testing.T, settings ...string) string {
	dir := t.TempDir()
	for _, name := range []string{"docker-compose.yml", "deploy"} {
		must.Succeed(t, os.Symlink(filepath.Join(testenv.Root(t), name), filepath.Join(dir, name)))
	}
	if len(settings) > 0 {
		writeSettings(t, dir, settings...)
	}
	return dir
}

func writeSettings(t *testing.T, dir string, settings ...string) {
	must.Succeed(t, os.WriteFile(filepath.Join(dir, ".env"), []byte(strings.Join(settings, "\n")+"\n"), 0o600))
}

// loadCheckout reads compose files in a directory, with its .env.
func loadCheckout(t *testing.T, dir string, files []string) *types.Project {
	for i, name := range files {
		files[i] = filepath.Join(dir, name)
	}
	options, err := cli.NewProjectOptions(files,
		cli.WithWorkingDirectory(dir), cli.WithEnvFiles(), cli.WithDotEnv, cli.WithDefaultProfiles())
	must.Succeed(t, err)
	project, err := options.LoadProject(t.Context())
	must.Succeed(t, err)
	return project
}

func TestComposePublishesOnlyTheGateway(t *testing.T) {
	project := loadCompose(t)
	maker := project.Services["secret"]
	if _, err := os.Stat(filepath.Join(maker.Build.Context, maker.Build.Dockerfile)); err != nil {
		t.Error(err)
	}
	for name, service := range project.Services {
		if (len(service.Ports) > 0) != (name == "gateway") {
			t.Errorf("%s publishes %v", name, service.Ports)
		}
		if slices.Contains(services, name) && service.Image != maker.Image {
			t.Errorf("%s has the image %s, and the one built is %s", name, service.Image, maker.Image)
		}
	}
}

// Docker gives a new volume to root, unless the image has a directory where it is mounted.
func TestTheImageOwnsEveryVolumeThatItWritesTo(t *testing.T) {
	project := loadCompose(t)
	_, image := deployFile(t, "Dockerfile")
	for name, service := range project.Services {
		for _, mount := range service.Volumes {
			made := strings.Replace(mount.Target, "/var/lib/tengen/", "/out/state/", 1)
			if service.Image == project.Services["secret"].Image && !mount.ReadOnly && !regexp.MustCompile(`mkdir .* `+made+`\s`).MatchString(image) {
				t.Errorf("%s could not write to %s", name, mount.Target)
			}
		}
	}
}

func TestTheKataGoFileGivesTheBotAnEngineAndKeepsItsSecret(t *testing.T) {
	bot := loadComposeFiles(t, []string{"docker-compose.yml", "deploy/katago.yml"}).Services["bot"]
	if _, image := deployFile(t, "Dockerfile"); !strings.Contains(image, " AS "+bot.Build.Target+"\n") {
		t.Errorf("the Dockerfile has no stage %q", bot.Build.Target)
	}
	if len(bot.Volumes) != 2 || bot.Environment["TENGEN_SECRET_FILE"] == nil {
		t.Fatalf("the bot has %v and %v", bot.Volumes, bot.Environment)
	}
	config := bot.Volumes[1]
	if _, err := os.Stat(config.Source); err != nil || !strings.HasSuffix(*bot.Environment["TENGEN_REVIEW_ENGINE"], "-config "+config.Target) {
		t.Errorf("KataGo's configuration is mounted as %v: %v", config, err)
	}
}

func TestTheMonitoringProfileStaysOnThisMachine(t *testing.T) {
	project, err := loadCompose(t).WithProfiles([]string{"monitoring"})
	must.Succeed(t, err)
	_, scrape := deployFile(t, "prometheus.yml")
	if admin := *project.Services["match"].Environment["TENGEN_ADMIN"]; !strings.Contains(scrape, "port: "+admin[1:]) {
		t.Errorf("Prometheus does not scrape %s", admin)
	}
	for _, name := range []string{"collector", "jaeger", "prometheus", "grafana"} {
		service, err := project.GetService(name)
		must.Succeed(t, err)
		for _, port := range service.Ports {
			if port.HostIP != "127.0.0.1" {
				t.Errorf("%s is published on %q", name, port.HostIP)
			}
		}
		for _, mount := range service.Volumes {
			if _, err := os.Stat(mount.Source); mount.Type == types.VolumeTypeBind && err != nil {
				t.Error(err)
			}
		}
	}
}

func TestOneEnvFileHoldsEverySetting(t *testing.T) {
	_, example := deployFile(t, "example.env")
	_, monitoring := deployFile(t, "monitoring.env")
	project := loadCompose(t, strings.ReplaceAll(example, "#TENGEN", "TENGEN"), "OTEL_EXPORTER_OTLP_HEADERS=x-team=go", "TENGEN_GUESTS=false"+monitoring, "OTEL_PROPAGATORS=b3")
	gateway, match := project.Services["gateway"], project.Services["match"]
	if port := gateway.Ports[0]; port.HostIP != "0.0.0.0" || port.Published != "80" || match.GetScale() != 3 || project.Services["grafana"].Name == "" {
		t.Errorf("the gateway is published as %v, match has %d replicas, and these run: %v", port, match.GetScale(), project.ServiceNames())
	}
	if guests := *gateway.Environment["TENGEN_GUESTS"]; guests != "false" {
		t.Errorf("a last line with no newline has become %q", guests)
	}
	_, alerts := deployFile(t, "alerts.yml")
	_, scrape := deployFile(t, "prometheus.yml")
	if !regexp.MustCompile(`names: .*\bbackup\b`).MatchString(scrape) {
		t.Error("Prometheus would not learn of the backups")
	}
	for _, name := range services {
		service := project.Services[name]
		for _, variable := range []string{"TENGEN_SIGN_UP", "OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_HEADERS", "OTEL_PROPAGATORS"} {
			if service.Environment[variable] == nil {
				t.Errorf("%s does not get %s", name, variable)
			}
		}
		if !slices.Equal(service.SecurityOpt, []string{"no-new-privileges:false"}) {
			t.Errorf("%s has %v", name, service.SecurityOpt)
		}
		if !strings.Contains(alerts, `"job", "`+name+`"`) || !regexp.MustCompile(`names: .*\b`+name+`\b`).MatchString(scrape) {
			t.Errorf("Prometheus would not notice that %s is down", name)
		}
	}
	if policy := project.Services["secret"].PullPolicy; policy == types.PullPolicyBuild {
		t.Error("every start would build the image, and a new image recreates every container")
	}
}

// engine does what Docker would, with processes for containers: each host and
// port becomes a port on loopback, and each volume a directory.
type engine struct {
	t       *testing.T
	project *types.Project
	addrs   map[string]string
	volumes map[string]string
}

var hostAndPort = regexp.MustCompile(`[a-z0-9.]*:\d{4}`)

// localize rewrites the addresses and paths in words as service would meet them.
func (e *engine) localize(service types.ServiceConfig, words ...string) []string {
	words = slices.Clone(words)
	for i, word := range words {
		word = hostAndPort.ReplaceAllStringFunc(word, func(addr string) string { return e.resolve(service, addr) })
		for _, mount := range service.Volumes {
			if before, after, ok := strings.Cut(word, mount.Target); ok && (before == "" || strings.HasSuffix(before, "=")) {
				word = before + e.source(mount) + after
				break
			}
		}
		words[i] = word
	}
	return words
}

func (e *engine) source(mount types.ServiceVolumeConfig) string {
	if mount.Type == types.VolumeTypeBind {
		return mount.Source
	}
	if e.volumes[mount.Source] == "" {
		e.volumes[mount.Source] = e.t.TempDir()
	}
	return e.volumes[mount.Source]
}

func (e *engine) resolve(from types.ServiceConfig, addr string) string {
	host, port, _ := strings.Cut(addr, ":")
	if host == "" || host == "127.0.0.1" {
		host = from.Name
	}
	to := e.project.Services[host]
	if !slices.ContainsFunc(from.NetworksByPriority(), func(n string) bool { return slices.Contains(to.NetworksByPriority(), n) }) {
		e.t.Fatalf("%s shares no network with %s", from.Name, host)
	}
	if e.addrs[host+":"+port] == "" {
		e.addrs[host+":"+port] = testenv.FreeAddr(e.t)
	}
	return e.addrs[host+":"+port]
}

func (e *engine) environment(service types.ServiceConfig) []string {
	env := []string{}
	for key, value := range service.Environment {
		if value != nil {
			env = append(env, e.localize(service, key+"="+*value)...)
		}
	}
	return env
}

func (e *engine) run(name, program string, args ...string) *testenv.Process {
	service := e.project.Services[name]
	p := testenv.NewProcess(e.t, name, program, e.localize(service, args...), e.environment(service))
	p.Start()
	return p
}

func (e *engine) makeSecret() {
	if code := e.run("secret", testenv.Binary(e.t), e.project.Services["secret"].Command...).Wait(); code != 0 {
		e.t.Fatalf("the secret service ended with %d", code)
	}
}

func (e *engine) runRedis() *testenv.Process {
	redis := e.project.Services["redis"]
	host, port, _ := strings.Cut(e.resolve(redis, ":6379"), ":")
	p := e.run("redis", testenv.Program(e.t, redis.Command[0]), slices.Concat(redis.Command[1:], []string{"--bind", host, "--port", port})...)
	check := redis.HealthCheck.Test
	p.Await("health", func() bool {
		return exec.Command(testenv.Program(e.t, check[1]), slices.Concat([]string{"-h", host, "-p", port}, check[2:])...).Run() == nil
	})
	return p
}

// up starts everything, with Redis last since nothing may rely on the order.
func (e *engine) up() []*testenv.Process {
	e.makeSecret()
	var processes []*testenv.Process
	for _, name := range services {
		processes = append(processes, e.run(name, testenv.Binary(e.t), e.project.Services[name].Command...))
	}
	redis := e.runRedis()
	for i, name := range services {
		service := e.project.Services[name]
		check := service.HealthCheck.Test
		if !slices.Equal(check[:2], []string{"CMD", "tengen"}) {
			e.t.Fatalf("the health check of %s is %q, and the image has only tengen", name, check)
		}
		processes[i].Await("health", func() bool { return healthy(e.t, e.localize(service, check[2:]...)...) })
	}
	return append(processes, redis)
}

func TestComposeServicesPlayAGameAndKeepIt(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "redis-server")
	e := &engine{t, loadCompose(t), map[string]string{}, map[string]string{}}
	gateway := e.project.Services["gateway"]
	d := &deployment{Fleet: &testenv.Fleet{URLs: []string{"http://" + e.resolve(gateway, ":"+strconv.Itoa(int(gateway.Ports[0].Target)))}}}
	processes := e.up()
	d.AwaitReady(t)

	player := d.guest(t)
	solo := player.create(t, body{"mode": "MODE_SOLO", "boardSize": 9, "cpuLevel": "CPU_LEVEL_EASY"})
	player.act(t, solo.GetId(), "/moves", body{"point": "E5"})
	player.watch(t, solo.GetId()).until(t, moveNumber(2))
	g := d.sitDown(t, nil)
	g.play(t, walls()[:6]...)

	// The volumes keep the game, and the secret that signed the logins.
	for _, p := range processes {
		p.Kill()
	}
	if check := e.localize(gateway, gateway.HealthCheck.Test[2:]...); healthy(t, check...) {
		t.Error("the health check passes with nothing running")
	}
	e.up()
	d.AwaitReady(t)
	g.finishWalls(t)
}
