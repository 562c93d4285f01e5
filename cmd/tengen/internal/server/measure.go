package server

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/pkg/fault"
)

// measureCall is an [rpc.ServerConfig.Observe].
func measureCall(method string, stream bool) func(error) {
	method = method[strings.LastIndexByte(method, '.')+1:]
	start := time.Now()
	if stream {
		metrics.OpenStreams.WithLabelValues(method).Inc()
	}
	return func(err error) {
		if stream {
			metrics.OpenStreams.WithLabelValues(method).Dec()
		} else {
			metrics.RPCSeconds.WithLabelValues(method).Observe(time.Since(start).Seconds())
		}
		reason := "OK"
		if errors.Is(err, context.Canceled) {
			reason = "CANCELLED"
		} else if err != nil {
			reason = fault.ReasonOf(err).String()
		}
		metrics.RPCs.WithLabelValues(method, reason).Inc()
	}
}

// measuredStore counts and times the commits to a store.
type measuredStore struct{ store.Store }

func (s measuredStore) Commit(ctx context.Context, c store.Commit) error {
	start := time.Now()
	err := s.Store.Commit(ctx, c)
	metrics.CommitLength.Observe(time.Since(start).Seconds())
	outcome := "stored"
	if errors.Is(err, store.ErrConflict) {
		outcome = "conflict"
	} else if err != nil {
		outcome = "failed"
	}
	metrics.Commits.WithLabelValues(c.Key.Kind, outcome).Inc()
	return err
}
