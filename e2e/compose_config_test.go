package e2e

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// composeConfig is what "docker compose config" says of each service.
type composeConfig map[string]map[string]any

func configWith(t *testing.T, checkout string, settings ...string) composeConfig {
	t.Helper()
	writeSettings(t, checkout, settings...)
	command := exec.CommandContext(t.Context(), testenv.Program(t, "docker-compose"), "config", "--format", "json")
	var notes strings.Builder
	// No engine is needed, and none must be reached.
	command.Dir, command.Stderr, command.Env = checkout, &notes, []string{"HOME=" + checkout, "DOCKER_HOST=unix:///dev/null"}
	output, err := command.Output()
	if err != nil && strings.HasPrefix(run(t, command.Path, "version", "--short"), "1.") {
		testenv.Missing(t, "a docker-compose later than version 1")
	}
	if err != nil || notes.Len() > 0 {
		t.Fatalf("docker-compose config with %q: %v\n%s", settings, err, &notes)
	}
	var project struct{ Services composeConfig }
	must.Succeed(t, json.Unmarshal(output, &project))
	return project.Services
}

// changesTo returns the services that "up" would replace, with + before one that it would
// add, and = before one that only changes its number of containers.
func (c composeConfig) changesTo(next composeConfig) string {
	// These are left out of the hash by which compose tells that a container is outdated.
	hashed := func(service map[string]any) map[string]any {
		service = maps.Clone(service)
		for _, key := range []string{"build", "pull_policy", "depends_on", "profiles"} {
			delete(service, key)
		}
		if deploy, ok := service["deploy"].(map[string]any); ok {
			deploy = maps.Clone(deploy)
			delete(deploy, "replicas")
			service["deploy"] = deploy
		}
		return service
	}
	var changes []string
	for _, name := range slices.Sorted(maps.Keys(next)) {
		switch {
		case c[name] == nil:
			changes = append(changes, "+"+name)
		case !reflect.DeepEqual(hashed(c[name]), hashed(next[name])):
			changes = append(changes, name)
		case !reflect.DeepEqual(c[name]["deploy"], next[name]["deploy"]):
			changes = append(changes, "="+name)
		}
	}
	return strings.Join(changes, " ")
}

func TestASettingReplacesOnlyTheContainersThatItIsFor(t *testing.T) {
	t.Parallel()
	const all = "backup bot clock feed gateway lobby match rules study tournament"
	_, https := deployFile(t, "https.env")
	changes := map[string]string{
		"TENGEN_PUBLISH=0.0.0.0:80":                         "gateway",
		"TENGEN_TRUSTED_PROXY=172.16.0.0/12":                "gateway",
		"TENGEN_ARCHIVE=postgres://elsewhere/tengen":        "backup match",
		"TENGEN_ARCHIVE_AFTER=1h":                           "backup match",
		"TENGEN_BACKUP_AT=04:30":                            "backup",
		"TENGEN_BACKUP_KEEP=7":                              "backup",
		"TENGEN_BACKUP_REPLICAS=0":                          "=backup",
		"COMPOSE_FILE=docker-compose.yml:deploy/katago.yml": "bot",
		"COMPOSE_PROFILES=monitoring":                       "+collector +grafana +jaeger +prometheus",
		https + "TENGEN_DOMAIN=go.example.org":              "+caddy gateway",
		"TENGEN_SIGN_UP=false":                              all,
	}
	for _, name := range services[1:] {
		changes["TENGEN_"+strings.ToUpper(name)+"_REPLICAS=2"] = "=" + name
	}
	checkout, start := linkedCheckout(t), "TENGEN_MATCH_REPLICAS=3"
	before := configWith(t, checkout, start)
	for setting, want := range changes {
		if got := before.changesTo(configWith(t, checkout, start, setting)); got != want {
			t.Errorf("%s changes %q, want %q", setting, got, want)
		}
	}
}

func TestEveryVariableOfTheComposeFileIsKeptFromTheOtherServices(t *testing.T) {
	file := must.Get(os.ReadFile(filepath.Join(testenv.Root(t), "docker-compose.yml")))
	rules := loadCompose(t).Services["rules"].Environment
	for _, use := range regexp.MustCompile(`\$\{(\w+)`).FindAllSubmatch(file, -1) {
		if value := rules[string(use[1])]; value == nil || *value != "" {
			t.Errorf("a change of %s would replace every container", use[1])
		}
	}
}

func TestTheInstalledComposeReadsEveryFileAndProfile(t *testing.T) {
	t.Parallel()
	_, example := deployFile(t, "example.env")
	_, https := deployFile(t, "https.env")
	_, monitoring := deployFile(t, "monitoring.env")
	example = regexp.MustCompile(`(?m)^#([A-Z])`).ReplaceAllString(example, "$1")
	for _, settings := range [][]string{{example, https, monitoring}, {example, monitoring, https}} {
		config := configWith(t, linkedCheckout(t), settings...)
		published := config["gateway"]["ports"].([]any)[0].(map[string]any)["host_ip"]
		if config["caddy"] == nil || config["grafana"] == nil || config["bot"]["build"] == nil || published != "127.0.0.1" {
			t.Errorf("the services are %q, and the gateway is published on %v", slices.Sorted(maps.Keys(config)), published)
		}
	}
}

func TestTheDocsNameOneLowestVersionOfCompose(t *testing.T) {
	named := map[string]bool{}
	for _, name := range []string{"README.md", "docs/operating.md", "docker-compose.yml"} {
		text := must.Get(os.ReadFile(filepath.Join(testenv.Root(t), name)))
		named[string(regexp.MustCompile(`Compose [\d.]+ or later`).Find(text))] = true
	}
	if len(named) != 1 || named[""] {
		t.Errorf("they say %v", named)
	}
}
