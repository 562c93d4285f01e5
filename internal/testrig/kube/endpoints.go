package kube

import (
	"net/netip"
	"sync"
	"time"
)

// endpointSlice is what the controller has found for a Service.
type endpointSlice struct {
	Metadata  Metadata
	Endpoints []struct {
		Addresses  []netip.Addr
		Conditions struct{ Ready bool }
	}
	Ports []struct {
		Name string
		Port int
	}
	seen time.Time
}

// endpoints remembers every state of every Service, so that it can answer late.
type endpoints struct {
	mu      sync.Mutex
	history []endpointSlice
}

func (e *endpoints) notice(slice endpointSlice, deleted bool) {
	if deleted {
		slice.Endpoints = nil
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	slice.seen = time.Now()
	e.history = append(e.history, slice)
}

// ready returns the pods that a Service had some time ago, by the name of each of its ports.
func (e *endpoints) ready(namespace, service string, ago time.Duration) map[string][]netip.AddrPort {
	e.mu.Lock()
	defer e.mu.Unlock()
	then := map[string]endpointSlice{}
	for _, slice := range e.history {
		if m := slice.Metadata; m.Namespace == namespace && m.Labels["kubernetes.io/service-name"] == service && time.Since(slice.seen) >= ago {
			then[m.Name] = slice
		}
	}
	found := map[string][]netip.AddrPort{}
	for _, slice := range then {
		for _, endpoint := range slice.Endpoints {
			for _, port := range slice.Ports {
				if endpoint.Conditions.Ready {
					found[port.Name] = append(found[port.Name], netip.AddrPortFrom(endpoint.Addresses[0], uint16(port.Port)))
				}
			}
		}
	}
	return found
}
