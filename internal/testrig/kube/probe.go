package kube

import (
	"context"
	"net/http"
	"slices"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/health/grpc_health_v1"

	"github.com/tengen-go/tengen/internal/testrig/must"
)

// probe keeps the pod's status up to date while its process is alive.
func (p *Pod) probe(ctx, alive context.Context) error {
	c := p.container()
	if err := p.setStatus(ctx, "Running", false); err != nil || c.ReadinessProbe == nil {
		return err
	}
	if !p.awaitVerdict(alive, c.StartupProbe, true) {
		return nil
	}
	p.node.running.Go(func() {
		if p.awaitVerdict(alive, c.LivenessProbe, false) && !p.deleting.Load() {
			p.node.report(p, "failed its liveness probe")
		}
	})
	for ready := true; p.awaitVerdict(alive, c.ReadinessProbe, ready); ready = !ready {
		if err := p.setStatus(ctx, "Running", ready); err != nil {
			return err
		}
	}
	return nil
}

// awaitVerdict repeats a probe until it passes once, or until it has failed as often in a
// row as it may. It reports false if the process ends first.
func (p *Pod) awaitVerdict(alive context.Context, probe *Probe, pass bool) bool {
	for failures := 0; ; {
		if failures++; p.Passes(probe) {
			failures = 0
		}
		if pass && failures == 0 || !pass && failures == probe.FailureThreshold {
			return alive.Err() == nil
		}
		if !pause(alive, probe.PeriodSeconds) {
			return false
		}
	}
}

// Passes runs one of the pod's probes once.
func (p *Pod) Passes(probe *Probe) bool {
	ctx, cancel := context.WithTimeout(p.node.tb.Context(), time.Duration(probe.TimeoutSeconds)*time.Second)
	defer cancel()
	if probe.GRPC != nil {
		address := p.node.network.address(p.ip, probe.GRPC.Port)
		conn := must.Get(grpc.NewClient("passthrough:///"+address, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithNoProxy()))
		defer conn.Close()
		answer, _ := grpc_health_v1.NewHealthClient(conn).Check(ctx, &grpc_health_v1.HealthCheckRequest{})
		return answer.GetStatus() == grpc_health_v1.HealthCheckResponse_SERVING
	}
	ports := p.container().Ports
	named := slices.IndexFunc(ports, func(port Port) bool { return port.Name == probe.HTTPGet.Port })
	if named < 0 {
		return false
	}
	url := "http://" + p.node.network.address(p.ip, ports[named].ContainerPort) + probe.HTTPGet.Path
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(must.Get(http.NewRequestWithContext(ctx, http.MethodGet, url, nil)))
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode < http.StatusBadRequest
}
