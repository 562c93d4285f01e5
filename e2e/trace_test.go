package e2e

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	collector "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	tracev1 "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// receiver is an OTLP collector.
type receiver struct {
	collector.UnimplementedTraceServiceServer

	mu    sync.Mutex
	spans map[string]span
	// text is all that it was sent.
	text strings.Builder
}

type span struct {
	*tracev1.Span
	service string
}

func (r *receiver) Export(_ context.Context, request *collector.ExportTraceServiceRequest) (*collector.ExportTraceServiceResponse, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.text.WriteString(request.String())
	for _, resource := range request.GetResourceSpans() {
		var service string
		for _, a := range resource.GetResource().GetAttributes() {
			if a.GetKey() == "service.name" {
				service = strings.TrimPrefix(a.GetValue().GetStringValue(), "tengen-")
			}
		}
		for _, scope := range resource.GetScopeSpans() {
			for _, s := range scope.GetSpans() {
				r.spans[string(s.GetSpanId())] = span{s, service}
			}
		}
	}
	return &collector.ExportTraceServiceResponse{}, nil
}

// has reports whether a span whose name ends in name descends from a root span
// through just these services.
func (r *receiver) has(name string, through ...string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, s := range r.spans {
		if !strings.HasSuffix(s.GetName(), name) {
			continue
		}
		path := []string{s.service}
		for len(s.GetParentSpanId()) > 0 {
			s = r.spans[string(s.GetParentSpanId())]
			path = append(path, s.service)
		}
		slices.Reverse(path)
		if slices.Equal(slices.Compact(path), through) {
			return true
		}
	}
	return false
}

func TestTraceFollowsAMoveAcrossProcesses(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must.Succeed(t, err)
	r, server := &receiver{spans: map[string]span{}}, grpc.NewServer()
	collector.RegisterTraceServiceServer(server, r)
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(server.Stop)

	d := startSix(t, "OTEL_EXPORTER_OTLP_ENDPOINT=http://"+listener.Addr().String(), "OTEL_EXPORTER_OTLP_PROTOCOL=grpc", "OTEL_BSP_SCHEDULE_DELAY=100")
	player := d.account(t, "ann")
	id := player.create(t, body{"mode": "MODE_SOLO", "boardSize": 9, "cpuLevel": "CPU_LEVEL_EASY"}).GetId()
	player.watch(t, id)
	player.act(t, id, "/moves", body{"point": "E5"})

	for _, want := range [][]string{
		{"ControlService/CreateMatch", "gateway", "lobby", "match"},
		{"RulesService/Play", "gateway", "match", "rules"},
		{"redis commit", "gateway", "match"},
		{"send to a watcher", "gateway", "match"},
		{"Move", "gateway", "match", "bot"},
	} {
		testenv.Eventually(t, "the span "+want[0]+" by way of "+strings.Join(want[1:], ", "), func() bool { return r.has(want[0], want[1:]...) })
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, private := range []string{player.token, password, testenv.Secret} {
		if strings.Contains(r.text.String(), private) {
			t.Errorf("a trace holds %q", private)
		}
	}
}

func TestTheStandardVariablesChooseExportersAndPropagators(t *testing.T) {
	t.Parallel()
	const traceID = "463ac35c9f6413ad48485a3953bb6124"
	var exported atomic.Bool
	endpoint := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		spans, _ := io.ReadAll(r.Body)
		if json.Valid(spans) && strings.Contains(strings.ToLower(string(spans)), traceID) && r.Header.Get("X-Team") == "go" {
			exported.Store(true)
		}
	}))
	t.Cleanup(endpoint.Close)
	d := &deployment{Fleet: testenv.StartFleet(t, testenv.Plan{Env: []string{
		"OTEL_TRACES_EXPORTER=otlp,console", "OTEL_EXPORTER_OTLP_ENDPOINT=" + endpoint.URL, "OTEL_EXPORTER_OTLP_PROTOCOL=http/json",
		"OTEL_EXPORTER_OTLP_HEADERS=x-team=go", "OTEL_PROPAGATORS=b3", "OTEL_BSP_SCHEDULE_DELAY=50",
	}})}
	request := d.stranger().request(t, "/v1/time", nil)
	request.Header.Set("B3", traceID+"-a2fb4a1d1a96d312-1")
	response, err := httpClient.Do(request)
	must.Succeed(t, err)
	must.Succeed(t, response.Body.Close())
	testenv.Eventually(t, "the caller's trace as JSON, with the header", exported.Load)
	testenv.Eventually(t, "the caller's trace on the console", func() bool { return strings.Contains(d.Processes["all"].Output(), traceID) })
}
