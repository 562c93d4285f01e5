package e2e

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"go.yaml.in/yaml/v4"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/kube"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// longestDNSCache is what the chart's drainSeconds allows for.
const longestDNSCache = 30

var (
	dnsLag    = flag.Int("dns-lag", 2, "the seconds by which the cluster's DNS is late; the chart allows for 30")
	drainTime = flag.Int("drain", -1, "the chart's drainSeconds (default its own, less what -dns-lag is under 30)")
)

// chartOperator follows docs/kubernetes.md in a directory that has the chart and values.yaml.
type chartOperator struct {
	*kube.Cluster
	t      *testing.T
	dir    string
	values map[string]any
}

func newChartOperator(t *testing.T) *chartOperator {
	o := &chartOperator{Cluster: kube.Start(t, time.Duration(*dnsLag)*time.Second), t: t, dir: t.TempDir()}
	must.Succeed(t, os.CopyFS(filepath.Join(o.dir, "deploy", "helm"), os.DirFS(filepath.Join(testenv.Root(t), "deploy", "helm"))))
	must.Succeed(t, yaml.Unmarshal([]byte(testenv.Example(t, "docs/kubernetes.md", "Installing", "yaml")), &o.values))
	return o
}

func (o *chartOperator) set(key string, value any) {
	o.values[key] = value
	must.Succeed(o.t, os.WriteFile(filepath.Join(o.dir, "values.yaml"), must.Get(yaml.Marshal(o.values)), 0o600))
}

func (o *chartOperator) run(script string, env ...string) string {
	o.t.Helper()
	began := time.Now()
	output, err := o.Shell(o.dir, script, env...)
	if err != nil {
		o.t.Fatalf("%s: %v\n%s\n%s", script, err, output, o.Troubles())
	}
	o.t.Logf("%.1f s: %.100q", time.Since(began).Seconds(), script)
	return output
}

// example returns the last script under a heading.
func (o *chartOperator) example(heading string) string {
	scripts := testenv.Examples(o.t, "docs/kubernetes.md", heading, "sh")
	return scripts[len(scripts)-1]
}

func (o *chartOperator) pod(component string) *kube.Pod {
	pods := o.Pods()
	return pods[slices.IndexFunc(pods, func(p *kube.Pod) bool { return p.Metadata.Labels["app.kubernetes.io/component"] == component })]
}

// TestTheChartFromInstallToRestore is one story, since a cluster and each rollout are slow.
func TestTheChartFromInstallToRestore(t *testing.T) {
	t.Parallel()
	o := newChartOperator(t)
	redis, postgres := testenv.StartRedis(t, testenv.ShippedRedisConfig(t)), testenv.StartPostgres(t)
	o.wantStrictChecksToPass()

	drain := *drainTime
	if drain < 0 {
		drain = renderChart(t).container("match").Lifecycle.PreStop.Sleep.Seconds - longestDNSCache + *dnsLag
	}
	o.set("drainSeconds", drain)
	o.set("trustedProxies", []string{"127.0.0.1"})
	o.set("env", body{"TENGEN_ARCHIVE_AFTER": "0s"})
	o.run(o.example("Installing"), "REDIS_URL="+redis.URL, "POSTGRES_URL="+postgres.URL)
	d := &deployment{Fleet: &testenv.Fleet{URLs: []string{o.ServeIngress("tengen", "tengen-gateway")}}, faulty: true}
	d.AwaitReady(t)
	wantASocket(t, d)
	ada := o.makeFirstAdministrator(d)
	g := d.sitDown(t, nil)
	g.play(t, walls()[:4]...)

	whilePlaying(t, ada, func() {
		o.wantAWrongSettingToStopOnlyItsNewPod()
		o.rollEveryPod()
	})
	if output := o.pod("gateway").Output(); strings.Contains(output, "trusted-proxy") {
		t.Errorf("the gateway does not trust the ingress:\n%s", output)
	}
	o.wantAFailedBackupToEndItsCommand()
	archived := o.awaitArchivedGame(postgres.URL)
	o.wantAnOutageToRestartNothing(redis)
	d.AwaitReady(t)
	// The backup that was taken during the rollout lacks these.
	g.play(t, walls()[4:8]...)

	o.upgradeThroughARestore(testenv.Redis(t), postgres.NewDatabase(t))
	redis.Kill()
	d.AwaitReady(t)
	g.finishWalls(t)
	wantResult(t, ada.match(t, archived).GetResult(), "B+R")
	if backups := must.Answer(os.ReadDir(o.Volume("tengen-backups")))(t); len(backups) != 2 {
		t.Errorf("the volume has %v, want two backups", backups)
	}
	for _, trouble := range o.Troubles() {
		t.Error(trouble)
	}
}

// wantStrictChecksToPass covers the options that the rest of the story leaves off. A
// PodMonitor is left out, since the API server does not have its schema.
func (o *chartOperator) wantStrictChecksToPass() {
	o.run("kubectl create namespace strict; kubectl label namespace strict pod-security.kubernetes.io/warn=restricted\n" +
		"kubectl -n strict wait --for=create serviceaccount/default --timeout=2m")
	check := func(flags string) string {
		return "helm template tengen deploy/helm/tengen -n strict " + flags + " >all.yaml\n" +
			"kubectl create -f all.yaml --dry-run=server --validate=strict --warnings-as-errors"
	}
	o.run(check("'" + strings.Join(everyChartOption(o.t), "' '") + "' --set=podMonitor.enabled=false"))
	output, err := o.Shell(o.dir, check("--set=services.bot.podSecurityContext.runAsUser=0,services.rules.affinity.misspelt=1 -s templates/deployments.yaml"))
	if err == nil || !strings.Contains(output, "would violate PodSecurity") || !strings.Contains(output, "unknown field") {
		o.t.Errorf("the checks miss a root user or an unknown field: %v\n%s", err, output)
	}
}

func wantASocket(t *testing.T, d *deployment) {
	socket, _, err := websocket.Dial(t.Context(), d.URLs[0]+"/v1/socket", nil) //nolint:bodyclose // Dial closes it
	must.Succeed(t, err)
	must.Succeed(t, socket.Ping(socket.CloseRead(t.Context())))
	must.Succeed(t, socket.CloseNow())
}

func (o *chartOperator) makeFirstAdministrator(d *deployment) client {
	d.account(o.t, "ada")
	_, args, _ := strings.Cut(o.example("The first administrator"), "exec deployment/tengen-gateway -- tengen ")
	if output, err := o.pod("gateway").Exec(strings.Fields(args)...); err != nil {
		o.t.Fatalf("tengen %s: %v\n%s", args, err, output)
	}
	ada := d.logIn(o.t, "/v1/sessions", body{"name": "ada", "password": password})
	if status, _, answer := ada.try(o.t, "/v1/admin/keys", nil); status != http.StatusOK {
		o.t.Fatalf("ada is no admin: %d %s", status, answer)
	}
	return ada
}

func (o *chartOperator) wantAWrongSettingToStopOnlyItsNewPod() {
	o.run("helm upgrade tengen deploy/helm/tengen -n tengen -f values.yaml --set services.match.env.TENGEN_ARCHIVE_AFTER=1d")
	var troubles []string
	testenv.Eventually(o.t, "a pod to fail", func() bool {
		troubles = o.Troubles()
		return troubles != nil
	})
	if len(troubles) != 1 || !strings.Contains(troubles[0], "TENGEN_ARCHIVE_AFTER") {
		o.t.Errorf("want one pod that names the setting, got %q", troubles)
	}
}

// rollEveryPod changes the pods' drain, which also spares the later steps that wait. It
// takes a backup while the old pods drain.
func (o *chartOperator) rollEveryPod() {
	old := slices.DeleteFunc(o.Pods(), func(p *kube.Pod) bool { return p.Spec.RestartPolicy == "Never" })
	o.set("drainSeconds", 0)
	o.set("services", body{"gateway": body{"drainSeconds": 1}})
	o.run(o.example("Upgrading"))
	o.run(o.example("Backups"))
	for _, p := range old {
		testenv.Eventually(o.t, p.Metadata.Name+" to end", func() bool { return !slices.Contains(o.Pods(), p) })
	}
	o.t.Logf("%d pods have ended", len(old))
	// This fails if a budget selects no pod.
	o.run("kubectl -n tengen wait --for=jsonpath={.status.disruptionsAllowed}=1 poddisruptionbudget --all --timeout=1m")
}

func (o *chartOperator) wantAFailedBackupToEndItsCommand() {
	o.run(`kubectl -n tengen get cronjob tengen-backup -o yaml |
		sed 's/^  name: .*/  name: failing/; s/backoffLimit: .*/backoffLimit: 0/; s/--keep=.*/--keep=some/' | kubectl create -f -`)
	script := strings.NewReplacer("cronjob/tengen-backup", "cronjob/failing", "--timeout=10s", "--timeout=0").Replace(o.example("Backups"))
	output, err := o.Shell(o.dir, script)
	if troubles := o.Troubles(); err == nil || strings.Count(output, "condition met") != 1 || len(troubles) != 1 {
		o.t.Errorf("a backup that failed with %q gave %v:\n%s", troubles, err, output)
	}
	o.run("kubectl -n tengen delete cronjob failing")
}

func (o *chartOperator) awaitArchivedGame(database string) (id string) {
	testenv.Eventually(o.t, "a game in the archive", func() bool {
		id = strings.Join(testenv.SQL(o.t, database, "SELECT match_id FROM results LIMIT 1"), "")
		return id != ""
	})
	return id
}

func (o *chartOperator) wantAnOutageToRestartNothing(redis *testenv.RedisServer) {
	redis.Kill()
	defer redis.Start()
	for name, wantReady := range map[string]bool{"gateway": true, "match": false} {
		p := o.pod(name)
		c := p.Spec.Containers[0]
		if alive, ready := p.Passes(c.LivenessProbe), p.Passes(c.ReadinessProbe); !alive || ready != wantReady {
			o.t.Errorf("without Redis, %s is alive: %v, and ready: %v", name, alive, ready)
		}
	}
}

// upgradeThroughARestore takes the steps to a higher format, and on the way moves the data
// to new stores. Only the chart claims that format: the migration has tests of its own.
func (o *chartOperator) upgradeThroughARestore(redis, archive string) {
	path, chart := deployFile(o.t, "helm/tengen/Chart.yaml")
	checkOut := func(format int) {
		text := strings.Replace(chart, fmt.Sprintf(`format: "%d"`, store.Format), fmt.Sprintf(`format: "%d"`, format), 1)
		must.Succeed(o.t, os.WriteFile(filepath.Join(o.dir, strings.TrimPrefix(path, testenv.Root(o.t))), []byte(text), 0o600))
	}
	checkOut(store.Format + 1)
	if output, err := o.Shell(o.dir, o.example("Upgrading")); err == nil || !strings.Contains(output, "stores format "+strconv.Itoa(store.Format)) {
		o.t.Fatalf("a higher format was not refused: %v\n%s", err, output)
	}
	checkOut(store.Format)
	o.run(o.example("Maintenance"))
	// On a new cluster, there is no pod to wait for.
	o.run(o.example("Maintenance"))
	o.run(o.example("Backups"))
	o.run(fmt.Sprintf(`kubectl -n tengen patch secret tengen -p '{"stringData": {"redis": %q, "archive": %q}}'`, redis, archive))
	o.run(o.example("Restoring"))
	checkOut(store.Format + 1)
	o.run(o.example("Upgrading"))
}
