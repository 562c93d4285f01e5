package e2e

import (
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/kube"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/internal/version"
)

// manifest is any object that the chart makes.
type manifest struct {
	Kind     string
	Metadata kube.Metadata
	Spec     struct {
		Replicas    *int
		Template    kube.PodTemplate
		JobTemplate struct {
			Spec struct{ Template kube.PodTemplate }
		}
		ClusterIP   string
		Ports       []struct{ TargetPort string }
		PodSelector labelSelector
		Ingress     []ingressRule
	}
	text string
}

type labelSelector struct{ MatchLabels map[string]string }

type ingressRule struct {
	Ports []struct{ Port int }
	From  []policyPeer
}

type policyPeer struct{ PodSelector, NamespaceSelector *labelSelector }

// rendering has the objects by kind and the end of the name, as in "Deployment/match".
type rendering map[string]manifest

func (r rendering) container(service string) kube.Container {
	return r["Deployment/"+service].Spec.Template.Spec.Containers[0]
}

// helmOffline runs a command of helm that needs no cluster on the chart, and knows of none.
func helmOffline(t *testing.T, args ...string) (string, error) {
	helm, home := exec.CommandContext(t.Context(), testenv.Program(t, "helm"), args...), t.TempDir()
	helm.Args = append(helm.Args, filepath.Join(testenv.Root(t), "deploy", "helm", "tengen"), "--namespace=go", "--kube-version=1.30.0")
	helm.Env = []string{"HOME=" + home, "KUBECONFIG=" + filepath.Join(home, "none")}
	output, err := helm.CombinedOutput()
	return string(output), err
}

func renderChart(t *testing.T, flags ...string) rendering {
	t.Helper()
	output, err := helmOffline(t, append([]string{"template", "tengen"}, flags...)...)
	if err != nil {
		t.Fatalf("helm template %q: %v\n%s", flags, err, output)
	}
	objects := rendering{}
	for documents := yaml.NewDecoder(strings.NewReader(output)); ; {
		var document any
		if err := documents.Decode(&document); errors.Is(err, io.EOF) {
			return objects
		} else if err != nil {
			t.Fatal(err)
		}
		m := manifest{text: string(must.Get(json.Marshal(document)))}
		must.Succeed(t, json.Unmarshal([]byte(m.text), &m))
		objects[m.Kind+"/"+strings.TrimPrefix(m.Metadata.Name, "tengen-")] = m
	}
}

// documentedValues returns the flags that give helm the examples under some headings.
func documentedValues(t *testing.T, headings ...string) (flags []string) {
	for _, heading := range headings {
		path := filepath.Join(t.TempDir(), "values.yaml")
		must.Succeed(t, os.WriteFile(path, []byte(testenv.Example(t, "docs/kubernetes.md", heading, "yaml")), 0o600))
		flags = append(flags, "--values="+path)
	}
	return flags
}

// everyChartOption turns on all that is off by default.
func everyChartOption(t *testing.T) []string {
	return append(documentedValues(t, "Installing", "Letting others in", "Settings for one service"),
		"--set=maintenance=true,restore=a.backup,backupVolume.shell=true,backupVolume.storageClassName=slow,gatewayService.type=LoadBalancer",
		"--set=gatewayService.annotations.a=b,podLabels.a=b,podAnnotations.a=b,nodeSelector.a=b,priorityClassName=system-node-critical,imagePullSecrets[0].name=a",
		"--set=tolerations[0].operator=Exists,affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[0].weight=1")
}

func TestTheChartPassesLint(t *testing.T) {
	t.Parallel()
	for _, flags := range [][]string{nil, everyChartOption(t)} {
		if output, err := helmOffline(t, append([]string{"lint", "--strict"}, flags...)...); err != nil {
			t.Errorf("helm lint %q: %v\n%s", flags, err, output)
		}
	}
}

func TestTheChartHasTheSourcesVersionAndFormat(t *testing.T) {
	var chart struct {
		Version     string            `yaml:"version"`
		AppVersion  string            `yaml:"appVersion"`
		Annotations map[string]string `yaml:"annotations"`
	}
	_, text := deployFile(t, "helm/tengen/Chart.yaml")
	must.Succeed(t, yaml.Unmarshal([]byte(text), &chart))
	if chart.Version != version.Number || chart.AppVersion != version.Number || chart.Annotations["tengen/format"] != strconv.Itoa(store.Format) {
		t.Errorf("Chart.yaml has %+v, and the source is %s with format %d", chart, version.Number, store.Format)
	}
	if build := testenv.Example(t, "docs/kubernetes.md", "Installing", "sh"); strings.Count(build, "/tengen:"+version.Number) != 2 {
		t.Errorf("docs/kubernetes.md does not build and push the tag %s:\n%s", version.Number, build)
	}
}

func TestTheChartWiresTheServicesAsComposeDoes(t *testing.T) {
	t.Parallel()
	chart, compose := renderChart(t), loadCompose(t)
	for _, name := range services {
		c, theirs := chart.container(name), compose.Services[name]
		for _, peer := range services {
			if flag := "--" + peer; slices.Contains(c.Args, flag+"=tengen-"+peer+".go.svc.cluster.local.:9000") != slices.Contains(theirs.Command, flag) {
				t.Errorf("%s has %q in the chart, and %q in compose", name, c.Args, theirs.Command)
			}
		}
		for _, variable := range []string{"TENGEN_REDIS", "TENGEN_ARCHIVE"} {
			given := slices.ContainsFunc(c.Env, func(v kube.Variable) bool { return v.Name == variable && v.ValueFrom.SecretKeyRef.Name != "" })
			if value := theirs.Environment[variable]; given != (value != nil && *value != "") {
				t.Errorf("%s gets %s from only one of the chart and compose", name, variable)
			}
		}
		if service := chart["Service/"+name].Spec; (service.ClusterIP == "None") == (name == "gateway") || len(service.Ports) != 1 || service.Ports[0].TargetPort == "metrics" {
			t.Errorf("the Service is %s", chart["Service/"+name].text)
		}
		if c.Image != "ghcr.io/tengen-go/tengen:"+version.Number || len(c.Resources.Requests) != 2 || len(c.Resources.Limits) != 2 {
			t.Errorf("%s has the image %s and the resources %v", name, c.Image, c.Resources)
		}
	}
}

func TestAChartValueChangesOnlyTheObjectsThatItIsAbout(t *testing.T) {
	t.Parallel()
	before := renderChart(t)
	for setting, want := range map[string]string{
		// So nothing is random, as a secret that the chart made would be.
		"services.match.replicas=2":   "",
		"services.match.replicas=0":   "Deployment/match",
		"services.bot.env.A=false":    "Deployment/bot",
		"trustedProxies={10.0.0.0/8}": "Deployment/gateway",
		"backup.keep=0":               "CronJob/backup",
		"services.study.enabled=false": "Deployment/gateway Deployment/lobby Deployment/study PodDisruptionBudget/study " +
			"Service/study",
		"maintenance=true": "CronJob/backup Deployment/clock Deployment/feed Deployment/lobby Deployment/match Deployment/study " +
			"Deployment/tournament",
	} {
		after := renderChart(t, "--set="+setting)
		changed := slices.DeleteFunc(slices.Sorted(maps.Keys(before)), func(key string) bool { return before[key].text == after[key].text })
		if got := strings.Join(changed, " "); got != want {
			t.Errorf("%s changes %q, want %q", setting, got, want)
		}
	}
}

func TestAServicesOwnChartValuesOverruleTheSharedOnes(t *testing.T) {
	t.Parallel()
	chart := renderChart(t, "--set-json=env.BIG=10000000", "--set=env.ON=true,services.match.env.ON=false,archive.enabled=false",
		"--set=services.match.drainSeconds=0,services.match.image.tag=next,services.lobby.replicas=null,redis.secretName=mine,redis.key=url",
		"--set=resources.requests.memory=1Gi,services.match.resources.limits.cpu=null,services.bot.image.repository=example.org:5000/tengen")
	match, got := chart.container("match"), map[string]string{}
	for _, v := range match.Env {
		got[v.Name] = v.Value + v.ValueFrom.SecretKeyRef.Name + v.ValueFrom.SecretKeyRef.Key
	}
	want := map[string]string{"BIG": "10000000", "ON": "false", "TENGEN_LOG_FORMAT": "json", "TENGEN_REDIS": "mineurl", "TENGEN_SECRET": "tengensecret"}
	if !maps.Equal(got, want) || match.Lifecycle.PreStop.Sleep.Seconds != 0 || match.Image != "ghcr.io/tengen-go/tengen:next" {
		t.Errorf("match is %+v", match)
	}
	for _, name := range services {
		r := chart.container(name).Resources
		if _, limited := r.Limits["cpu"]; r.Requests["memory"] != "1Gi" || r.Limits["memory"] != "1Gi" || limited == (name == "match") {
			t.Errorf("%s has the resources %v", name, r)
		}
	}
	if lobby := chart["Deployment/lobby"]; lobby.Spec.Replicas != nil || chart.container("lobby").Lifecycle.PreStop.Sleep.Seconds == 0 {
		t.Errorf("the lobby is %s", lobby.text)
	}
}

func TestTheChartKeepsTheSiteShutWhileABackupIsCopiedToANewCluster(t *testing.T) {
	t.Parallel()
	chart := renderChart(t, regexp.MustCompile(`--set|\S+=true`).FindAllString(testenv.Example(t, "docs/kubernetes.md", "On a new cluster", "sh"), -1)...)
	if *chart["Deployment/lobby"].Spec.Replicas != 0 || chart["Pod/shell"].text == "" {
		t.Errorf("the lobby is %s, and the shell %q", chart["Deployment/lobby"].text, chart["Pod/shell"].text)
	}
}

func TestTheChartRefusesWrongValuesByName(t *testing.T) {
	t.Parallel()
	for setting, want := range map[string]string{
		"services.mach.replicas=2":                      "'mach' not allowed",
		"services.match.replicas=many":                  "/services/match/replicas",
		"services.match.enabled=false":                  "'enabled' not allowed",
		"redis.url=redis://redis":                       "'url' not allowed",
		"image.repository=example.org/tengen:1":         "/image/repository",
		"secret.secretName=":                            "/secret/secretName",
		"trustedProxies={ingress-nginx}":                "/trustedProxies/0",
		"backup.schedule=03:00":                         "/backup/schedule",
		"networkPolicy.grpcFrom[0].namespace=rewards":   "'namespace' not allowed",
		"services.feed.enabled=false":                   "tournaments need the feed",
		"ingress.enabled=true":                          "needs ingress.host",
		"ingress.enabled=true,ingress.host=example.org": "needs trustedProxies",
		"podMonitor.enabled=true":                       "needs networkPolicy.metricsFrom",
		"restore=newest":                                "restore needs maintenance",
		"backup.enabled=false,backupVolume.shell=true":  "no volume of backups",
		"env.TENGEN_SECRET=a":                           `use the value "secret"`,
		"services.gateway.env.TENGEN_HTTP_CERT=a":       "cannot have TENGEN_HTTP_CERT",
	} {
		if output, err := helmOffline(t, "template", "tengen", "--set="+setting); err == nil || !strings.Contains(output, want) {
			t.Errorf("%s: want a refusal with %q, got %v: %.300s", setting, want, err, output)
		}
	}
}

func (s *labelSelector) selects(labels map[string]string) bool {
	for key, value := range s.MatchLabels {
		if labels[key] != value {
			return false
		}
	}
	return true
}

// admits says whether the network policies let a pod in a namespace reach a service's port.
func (r rendering) admits(namespace string, labels map[string]string, service string, port int) bool {
	isCaller := func(peer policyPeer) bool {
		near := namespace == "go"
		if peer.NamespaceSelector != nil {
			near = peer.NamespaceSelector.selects(map[string]string{"kubernetes.io/metadata.name": namespace})
		}
		return near && (peer.PodSelector == nil || peer.PodSelector.selects(labels))
	}
	isolated := false
	for _, policy := range r {
		if policy.Kind != "NetworkPolicy" || !policy.Spec.PodSelector.selects(r["Deployment/"+service].Spec.Template.Metadata.Labels) {
			continue
		}
		isolated = true
		for _, rule := range policy.Spec.Ingress {
			// An empty list stands for all.
			if (len(rule.Ports) == 0 || slices.Contains(rule.Ports, struct{ Port int }{port})) && (len(rule.From) == 0 || slices.ContainsFunc(rule.From, isCaller)) {
				return true
			}
		}
	}
	return !isolated
}

func TestTheChartsNetworkPoliciesKeepGRPCAndMetricsInside(t *testing.T) {
	t.Parallel()
	plain, opened := renderChart(t), renderChart(t, documentedValues(t, "Letting others in")...)
	lobby, backup := plain["Deployment/lobby"].Spec.Template.Metadata.Labels, plain["CronJob/backup"].Spec.JobTemplate.Spec.Template.Metadata.Labels
	for _, caller := range []struct {
		namespace     string
		labels        map[string]string
		plain, opened string
	}{
		{"go", lobby, "grpc http", "grpc"},
		{"go", backup, "grpc http", "grpc http"},
		{"go", nil, "http", ""},
		{"elsewhere", lobby, "http", ""},
		{"ingress-nginx", nil, "http", "http"},
		{"rewards", nil, "http", "grpc"},
		{"monitoring", nil, "http", "metrics"},
	} {
		reached := func(chart rendering) string {
			names := map[string]bool{}
			for _, service := range services {
				for _, port := range chart.container(service).Ports {
					if chart.admits(caller.namespace, caller.labels, service, port.ContainerPort) {
						names[port.Name] = true
					}
				}
			}
			return strings.Join(slices.Sorted(maps.Keys(names)), " ")
		}
		if reached(plain) != caller.plain || reached(opened) != caller.opened {
			t.Errorf("%v: it reaches %q by default, and %q with the documented peers", caller, reached(plain), reached(opened))
		}
	}
}
