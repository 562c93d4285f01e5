package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/bench"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func deployFile(t *testing.T, name string) (path, text string) {
	path = filepath.Join(testenv.Root(t), "deploy", filepath.FromSlash(name))
	data, err := os.ReadFile(path)
	must.Succeed(t, err)
	return path, string(data)
}

func TestTheBenchAndTheMetricsAgree(t *testing.T) {
	t.Parallel()
	d := startEmbedded(t)
	record := filepath.Join(t.TempDir(), "game.sgf")
	must.Succeed(t, os.WriteFile(record, []byte("(;SZ[9];B[ee];W[cc];B[gg];W[cg];B[gc])"), 0o600))
	output, err := exec.CommandContext(t.Context(), testenv.Binary(t),
		"bench", "--server", d.URLs[0], "--rate", "60", "--duration", "1s", "--matches", "4", "--watchers", "3", "--json", record).Output()
	must.Succeed(t, err)
	var report bench.Report
	must.Succeed(t, json.Unmarshal(output, &report))
	played := d.Metric("all", `tengen_rpcs_total{method="MatchService/PlayMove",reason="OK"}`)
	if report.Moves.Count != 60 || report.Events.Count != 180 || played != 60 || report.Moves.P50 <= 0 || report.Moves.P99 < report.Moves.P50 {
		t.Errorf("the server counts %v moves, and the report is %s", played, output)
	}

	g := d.sitDown(t, nil)
	g.black.watch(t, g.GetId())
	for _, metric := range []string{"tengen_live_matches", `tengen_open_streams{method="MatchService/WatchMatch"}`} {
		testenv.Eventually(t, metric+" to be 1", func() bool { return d.Metric("all", metric) == 1 })
	}
	if version := tengen(t, "version"); d.Metric("all", "tengen_build_info") != 1 || !strings.Contains(d.Processes["all"].Output(), "version="+strings.Fields(version)[1]) {
		t.Errorf("the log or the metrics lack what tengen version says: %s", version)
	}
	_, page := testenv.Get("http://" + d.Admin["all"] + "/metrics")
	if strings.Contains(page, g.GetId()) || strings.Contains(page, g.black.id) {
		t.Error("a label names a match or an account")
	}
	if status, _ := testenv.Get("http://" + d.Admin["all"] + "/debug/pprof/heap"); status != http.StatusOK || d.status("/metrics") != http.StatusNotFound {
		t.Errorf("a profile got %d on the admin address, and the metrics %d on the public one", status, d.status("/metrics"))
	}
	wantKnownMetrics(t, page+dailyBackupsMetrics(t, d))
}

// dailyBackupsMetrics starts daily backups, and returns their metrics once one has been taken.
func dailyBackupsMetrics(t *testing.T, d *deployment) string {
	began, admin := time.Now().Unix(), testenv.FreeAddr(t)
	args := []string{"backup", t.TempDir(), "--daily-at", "03:00", "--server", d.URLs[0], "--admin", admin}
	p := testenv.NewProcess(t, "backup", testenv.Binary(t), args, []string{"TENGEN_SECRET=" + testenv.Secret})
	p.Start()
	fleet := testenv.Fleet{Admin: map[string]string{"backup": admin}}
	p.Await("the time of a backup", func() bool { return fleet.Metric("backup", "tengen_newest_backup_timestamp_seconds") >= float64(began) })
	_, page := testenv.Get("http://" + admin + "/metrics")
	terminate(t, "backup", p)
	return page
}

// wantKnownMetrics checks the metrics and labels that the dashboard and the alerts name.
func wantKnownMetrics(t *testing.T, page string) {
	for _, name := range []string{"grafana/tengen.json", "alerts.yml"} {
		_, text := deployFile(t, name)
		uses := regexp.MustCompile(`\b((?:tengen|process|go)_\w+)(\{.*?\})?`).FindAllStringSubmatch(text, -1)
		if len(uses) == 0 {
			t.Errorf("%s names no metric", name)
		}
		for _, use := range uses {
			sample := regexp.MustCompile(`(?m)^` + use[1] + `[{ ].*`).FindString(page)
			for _, label := range regexp.MustCompile(`(\w+)[=!]`).FindAllStringSubmatch(use[2], -1) {
				if label[1] != "job" && !strings.Contains(sample, label[1]+"=") {
					sample = ""
				}
			}
			if sample == "" {
				t.Errorf("%s asks for %s, which is not exported", name, use[0])
			}
		}
	}
}

func TestPrometheusAcceptsItsConfigsAndTheDashboardsQueries(t *testing.T) {
	t.Parallel()
	promtool := func(args ...string) {
		if output, err := exec.CommandContext(t.Context(), testenv.Program(t, "promtool"), args...).CombinedOutput(); err != nil {
			t.Errorf("promtool %q: %v\n%s", args, err, output)
		}
	}
	config, _ := deployFile(t, "prometheus.yml")
	promtool("check", "config", config)
	promtool("test", "rules", filepath.Join("testdata", "alerts.yml"))

	var dashboard struct {
		Panels []struct{ Targets []struct{ Expr string } }
	}
	_, text := deployFile(t, "grafana/tengen.json")
	must.Succeed(t, json.Unmarshal([]byte(text), &dashboard))
	rules := "groups:\n- name: dashboard\n  rules:\n"
	for i, panel := range dashboard.Panels {
		for j, target := range panel.Targets {
			rules += fmt.Sprintf("  - {record: q%d_%d, expr: %q}\n", i, j, strings.ReplaceAll(target.Expr, "$__rate_interval", "1m"))
		}
	}
	path := filepath.Join(t.TempDir(), "rules.yml")
	must.Succeed(t, os.WriteFile(path, []byte(rules), 0o600))
	promtool("check", "rules", path)
}

func TestADeadCollectorStopsNothing(t *testing.T) {
	t.Parallel()
	env := []string{"OTEL_EXPORTER_OTLP_ENDPOINT=http://" + testenv.FreeAddr(t), "OTEL_BSP_MAX_QUEUE_SIZE=8", "OTEL_BSP_MAX_EXPORT_BATCH_SIZE=8"}
	d := startWithRedis(t, testenv.Plan{Env: env})
	d.sitDown(t, nil).finishWalls(t)
	d.redis.Kill()
	d.stranger().try(t, "/v1/matches/any", nil)
	if terminate(t, "all", d.Processes["all"]); !regexp.MustCompile(`GetMatch.* trace_id=[0-9a-f]{32}`).MatchString(d.Processes["all"].Output()) {
		t.Error("the log of a failed call has no trace id")
	}
}
