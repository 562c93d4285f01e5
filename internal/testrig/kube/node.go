package kube

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

const nodeName = "test"

// node takes every pod, as the scheduler and the kubelet of a cluster with one machine would.
type node struct {
	*Cluster
	binary, dns string
	network     *network

	mu       sync.Mutex
	pods     []*Pod
	troubles []string
}

func newNode(c *Cluster, binary, dns string) *node {
	n := &node{Cluster: c, binary: binary, dns: dns, network: newNetwork(c.tb)}
	c.tb.Cleanup(func() {
		if !c.tb.Failed() {
			return
		}
		for _, p := range n.find(func(*Pod) bool { return true }) {
			lines := strings.SplitAfter(p.Output(), "\n")
			c.tb.Logf("the output of %s ends:\n%s", p.Metadata.Name, strings.Join(lines[max(0, len(lines)-4):], ""))
		}
	})
	return n
}

func (n *node) notice(object PodTemplate, deleted bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	known := slices.IndexFunc(n.pods, func(p *Pod) bool { return p.Metadata.UID == object.Metadata.UID })
	if known < 0 {
		p := &Pod{PodTemplate: object, node: n, ip: n.network.newPodIP(), deletion: make(chan int, 1)}
		known, n.pods = len(n.pods), append(n.pods, p)
		n.background(func(ctx context.Context) error {
			defer p.ended.Store(true)
			if err := p.run(ctx); err != nil && !errors.Is(err, errGone) {
				return fmt.Errorf("pod %s: %w", p.Metadata.Name, err)
			}
			return nil
		})
	}
	grace := object.Metadata.DeletionGracePeriodSeconds
	if deleted {
		grace = new(0)
	}
	if p := n.pods[known]; grace != nil && !p.deleting.Swap(true) {
		p.deletion <- *grace
	}
}

func (n *node) find(wanted func(*Pod) bool) []*Pod {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(n.pods), func(p *Pod) bool { return !wanted(p) })
}

func (n *node) report(p *Pod, trouble string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.troubles = append(n.troubles, p.Metadata.Name+" "+trouble+":\n"+p.Output())
}

// Pods returns the pods that have not been taken away. One that drains is still there.
func (c *Cluster) Pods() []*Pod { return c.node.find(func(p *Pod) bool { return !p.ended.Load() }) }

// Troubles returns, with its output, each pod since the last call that has ended with an
// error, outlasted its grace period, or failed its liveness probe.
func (c *Cluster) Troubles() []string {
	c.node.mu.Lock()
	defer c.node.mu.Unlock()
	troubles := c.node.troubles
	c.node.troubles = nil
	return troubles
}
