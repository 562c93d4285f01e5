package kube

import (
	"context"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"sync/atomic"
	"syscall"
	"time"
)

// Pod is a process, run from a pod's first container. One that crashes is not started again.
type Pod struct {
	PodTemplate
	node *node
	ip   netip.Addr
	// deletion gets the seconds of grace.
	deletion        chan int
	deleting, ended atomic.Bool
}

func (p *Pod) container() Container { return p.Spec.Containers[0] }

// url returns the path of an object in the pod's namespace.
func (p *Pod) url(kind, name string) string {
	return "/api/v1/namespaces/" + p.Metadata.Namespace + "/" + kind + "/" + name
}

func (p *Pod) logFile() string { return p.node.path(p.Metadata.UID + ".log") }

// Output returns all that the pod has written.
func (p *Pod) Output() string {
	text, _ := os.ReadFile(p.logFile())
	return string(text)
}

// Exec runs another tengen in the pod, and returns its output.
func (p *Pod) Exec(args ...string) (string, error) {
	// The default of this flag is a port of the pod's own.
	cmd, err := p.command(p.node.tb.Context(), append(args, "--server=http://127.0.0.1:8080"))
	if err != nil {
		return "", err
	}
	output, err := cmd.CombinedOutput()
	return string(output), err
}

// run takes the pod from its scheduling to its removal.
func (p *Pod) run(ctx context.Context) error {
	api, url := p.node.api, p.url("pods", p.Metadata.Name)
	binding := fields{"metadata": fields{"name": p.Metadata.Name}, "target": fields{"name": nodeName}}
	if err := api.call(ctx, http.MethodPost, url+"/binding", binding, nil); err != nil {
		return err
	}
	cmd, err := p.command(ctx, p.container().Args)
	if err != nil {
		return err
	}
	output, err := os.Create(p.logFile())
	if err != nil {
		return err
	}
	defer output.Close()
	cmd.Stdout, cmd.Stderr = output, output
	if err := cmd.Start(); err != nil {
		return err
	}
	alive, exited := context.WithCancel(context.WithoutCancel(ctx))
	p.node.running.Go(func() {
		defer exited()
		if err := cmd.Wait(); err != nil && ctx.Err() == nil {
			p.node.report(p, "ended with "+err.Error())
		}
	})
	if err := p.supervise(ctx, alive, cmd); err != nil {
		return err
	}
	return api.call(ctx, http.MethodDelete, url+"?gracePeriodSeconds=0", nil, nil)
}

// supervise returns once the pod has been deleted and its process has ended.
func (p *Pod) supervise(ctx, alive context.Context, cmd *exec.Cmd) error {
	probing := make(chan error, 1)
	go func() { probing <- p.probe(ctx, alive) }()
	select {
	case grace := <-p.deletion:
		kill := time.AfterFunc(time.Duration(grace)*time.Second, func() { _ = cmd.Process.Kill() })
		defer kill.Stop()
		if pause(alive, p.container().Lifecycle.PreStop.Sleep.Seconds) {
			_ = cmd.Process.Signal(syscall.SIGTERM)
		}
		<-alive.Done()
		return <-probing
	case <-alive.Done():
	}
	phase := "Running"
	if p.Spec.RestartPolicy == "Never" {
		phase = map[bool]string{true: "Succeeded", false: "Failed"}[cmd.ProcessState.Success()]
	}
	if err := <-probing; err != nil {
		return err
	} else if err := p.setStatus(ctx, phase, false); err != nil {
		return err
	}
	select {
	case <-p.deletion:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *Pod) setStatus(ctx context.Context, phase string, ready bool) error {
	condition := fields{"type": "Ready", "status": map[bool]string{true: "True", false: "False"}[ready], "lastTransitionTime": time.Now()}
	status := fields{"phase": phase, "podIP": p.ip, "podIPs": []fields{{"ip": p.ip}}, "conditions": []fields{condition}}
	return p.node.api.call(ctx, http.MethodPatch, p.url("pods", p.Metadata.Name)+"/status", fields{"status": status}, nil)
}

// pause reports whether the seconds passed before ctx ended.
func pause(ctx context.Context, seconds int) bool {
	select {
	case <-time.After(time.Duration(seconds) * time.Second):
		return true
	case <-ctx.Done():
		return false
	}
}
