// Package kube runs as much of a Kubernetes cluster as needs no containers. etcd, the API
// server and the controllers are the real programs. This package stands in for the
// scheduler, the kubelet, DNS and an ingress controller: a pod is a process of tengen on a
// loopback address of its own. Nothing enforces a network policy or a resource limit.
package kube

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// Cluster lasts as long as its test.
type Cluster struct {
	tb        testing.TB
	dir       string
	api       *apiClient
	endpoints endpoints
	node      *node
	running   sync.WaitGroup
}

// Start starts a cluster whose DNS gives every answer as it was dnsLag ago, which is the
// worst that a cache of that length can do.
func Start(tb testing.TB, dnsLag time.Duration) *Cluster {
	tb.Helper()
	if runtime.GOOS != "linux" {
		tb.Skip("this test needs all of 127.0.0.0/8, as Linux has it")
	}
	for _, program := range []string{"etcd", "kube-apiserver", "kube-controller-manager", "kubectl", "helm"} {
		testenv.Program(tb, program)
	}
	c := &Cluster{tb: tb, dir: tb.TempDir()}
	apiServer := c.startAPIServer(c.startEtcd())
	binary := buildWithClusterDNS(tb)
	apiServer.Await("readiness", func() bool { return c.api.ready(tb.Context()) })
	c.start("kube-controller-manager", "--kubeconfig="+c.path("kubeconfig"), "--secure-port=0", "--leader-elect=false",
		"--kube-api-qps=500", "--kube-api-burst=500", "--flex-volume-plugin-dir="+c.path("plugins"),
		"--controllers=deployment,replicaset,job,endpointslice,disruption,serviceaccount,garbagecollector")
	// Cleanups run last first, so the pods end before what they talk to.
	tb.Cleanup(c.running.Wait)
	c.node = newNode(c, binary, c.serveDNS(dnsLag))
	must.Succeed(tb, c.api.call(tb.Context(), http.MethodPost, "/api/v1/nodes", fields{"metadata": fields{"name": nodeName}}, nil))
	c.background(func(ctx context.Context) error { return watch(ctx, c.api, "/api/v1/pods", c.node.notice) })
	c.background(func(ctx context.Context) error {
		return watch(ctx, c.api, "/apis/discovery.k8s.io/v1/endpointslices", c.endpoints.notice)
	})
	return c
}

func (c *Cluster) path(name string) string { return filepath.Join(c.dir, name) }

func (c *Cluster) write(name string, data []byte) string {
	must.Succeed(c.tb, os.WriteFile(c.path(name), data, 0o600))
	return c.path(name)
}

func (c *Cluster) start(program string, args ...string) *testenv.Process {
	p := testenv.NewProcess(c.tb, program, testenv.Program(c.tb, program), args, []string{"HOME=" + c.dir, "GOGC=400"})
	p.Start()
	return p
}

// background runs work whose error fails the test, unless that has ended.
func (c *Cluster) background(work func(context.Context) error) {
	ctx := c.tb.Context()
	c.running.Go(func() {
		if err := work(ctx); err != nil && ctx.Err() == nil {
			c.tb.Error(err)
		}
	})
}

func (c *Cluster) startEtcd() (url string) {
	url, peers := "http://"+testenv.FreeAddr(c.tb), "http://"+testenv.FreeAddr(c.tb)
	c.start("etcd", "--data-dir="+c.path("etcd"), "--listen-client-urls="+url, "--advertise-client-urls="+url,
		"--listen-peer-urls="+peers, "--initial-advertise-peer-urls="+peers, "--initial-cluster=default="+peers, "--unsafe-no-fsync",
	).Await("health", func() bool {
		status, _ := testenv.Get(url + "/health")
		return status == http.StatusOK
	})
	return url
}

const kubeconfig = `{"apiVersion": "v1", "kind": "Config", "current-context": "test",
"clusters": [{"name": "test", "cluster": {"server": %q, "certificate-authority": %q}}],
"users": [{"name": "test", "user": {"token": %q}}],
"contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}]}`

func (c *Cluster) startAPIServer(etcd string) *testenv.Process {
	address := testenv.FreeAddr(c.tb)
	host, port, _ := net.SplitHostPort(address)
	c.api = &apiClient{url: "https://" + address, token: rand.Text(), caFile: c.path("apiserver.crt")}
	c.write("kubeconfig", fmt.Appendf(nil, kubeconfig, c.api.url, c.api.caFile, c.api.token))
	key := must.Get(x509.MarshalECPrivateKey(must.Get(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))))
	keyFile := c.write("accounts.key", pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: key}))
	return c.start("kube-apiserver", "--etcd-servers="+etcd, "--cert-dir="+c.dir,
		"--bind-address="+host, "--advertise-address="+host, "--secure-port="+port, "--endpoint-reconciler-type=none",
		"--token-auth-file="+c.write("tokens", []byte(c.api.token+",test,test,system:masters\n")),
		"--service-account-issuer="+c.api.url, "--service-account-key-file="+keyFile, "--service-account-signing-key-file="+keyFile,
		"--service-cluster-ip-range=198.51.100.0/24", "--watch-cache=false", "--enable-priority-and-fairness=false")
}

// Shell runs a script in a directory, and returns its output. Its helm and kubectl know of
// no cluster but this one.
func (c *Cluster) Shell(dir, script string, env ...string) (string, error) {
	ctx, cancel := context.WithTimeout(c.tb.Context(), 4*testenv.Patience)
	defer cancel()
	shell := exec.CommandContext(ctx, "sh", "-e", "-c", script)
	shell.Dir, shell.WaitDelay = dir, time.Second
	shell.Env = append(env, "PATH="+os.Getenv("PATH"), "HOME="+c.dir, "KUBECONFIG="+c.path("kubeconfig"))
	output, err := shell.CombinedOutput()
	return string(output), err
}
