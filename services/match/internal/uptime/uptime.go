// Package uptime measures the time during which a deployment could not take
// moves, so that no player is charged for it.
//
// One record holds the last moment when a move could have gone all the way:
// from a gateway, through a match replica and the rules service, into the store.
// Any gap in those moments longer than [Threshold] is an outage, and is added to
// a running total. A match remembers the total at its last change, and so knows
// how much to give back without anything having to visit every match.
package uptime

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const (
	// Interval is how often signs of life are expected.
	Interval = 500 * time.Millisecond
	// Threshold is the longest gap between them that is no outage.
	Threshold = 3 * Interval
	// gatewayPatience is when silent gateways are taken to be gone for good, as
	// in a deployment that is called over gRPC alone.
	gatewayPatience = 10 * time.Minute
	readTimeout     = 2 * time.Second
)

var key = store.Key{Kind: "uptime", ID: "deployment"}

// Ledger keeps the record. It is safe for concurrent use.
type Ledger struct {
	store store.Store
	probe func(context.Context) error
	known atomic.Pointer[stored.Uptime]
	reads singleflight.Group
}

// New returns a ledger. The probe checks what a move needs besides the store.
func New(s store.Store, probe func(context.Context) error) *Ledger {
	return &Ledger{store: s, probe: probe}
}

// Downtime returns the length of all outages so far, one that goes on included.
func (l *Ledger) Downtime(ctx context.Context) (time.Duration, error) {
	known := l.known.Load()
	if known == nil || gap(known, time.Now()) > Threshold {
		// Only the store can tell an outage from a beat that another replica took.
		_, err, _ := l.reads.Do("", func() (any, error) { return nil, l.refresh(ctx) })
		if err != nil {
			return 0, err
		}
		known = l.known.Load()
	}
	return total(known, time.Now()), nil
}

func (l *Ledger) refresh(ctx context.Context) error {
	// Other callers share this read, so the first one's leaving must not end it.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readTimeout)
	defer cancel()
	record, err := l.store.Get(ctx, key)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	u, err := decode(record)
	if err == nil {
		l.known.Store(u)
	}
	return err
}

// Pulse takes a gateway's sign of life.
func (l *Ledger) Pulse(ctx context.Context) error { return l.beat(ctx, true) }

// Run keeps the record until ctx ends, for as long as no gateway does.
func (l *Ledger) Run(ctx context.Context) {
	ticker := time.NewTicker(Interval)
	defer ticker.Stop()
	for {
		attempt, cancel := context.WithTimeout(ctx, Threshold)
		// A beat that fails is just what the record is there to show.
		_ = l.beat(attempt, false)
		cancel()
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func (l *Ledger) beat(ctx context.Context, fromGateway bool) error {
	u, err := store.Update(ctx, l.store, key, func(record store.Record) (*store.Commit, *stored.Uptime, error) {
		u, err := decode(record)
		if err != nil || !wanted(u, fromGateway, time.Now()) {
			return nil, u, err
		}
		// This record is in just one part of the store.
		if err := errors.Join(l.store.Ping(ctx), l.probe(ctx)); err != nil {
			return nil, u, err
		}
		now := time.Now()
		u.Downtime, u.ServingTime = total(u, now).Milliseconds(), now.UnixMilli()
		if fromGateway {
			u.GatewayTime = now.UnixMilli()
		}
		value, err := store.Marshal(u)
		return &store.Commit{Value: value}, u, err
	})
	if err == nil {
		l.known.Store(u)
	}
	return err
}

// wanted reports whether a beat has anything to add. Of many replicas' beats in
// one interval, only the first is written.
func wanted(u *stored.Uptime, fromGateway bool, now time.Time) bool {
	sinceGateway := now.Sub(time.UnixMilli(u.GetGatewayTime()))
	if fromGateway {
		return sinceGateway >= Interval/2
	}
	return sinceGateway >= gatewayPatience && (u.GetServingTime() == 0 || gap(u, now) >= Interval/2)
}

func gap(u *stored.Uptime, now time.Time) time.Duration {
	return now.Sub(time.UnixMilli(u.GetServingTime()))
}

func total(u *stored.Uptime, now time.Time) time.Duration {
	downtime := time.Duration(u.GetDowntime()) * time.Millisecond
	if current := gap(u, now); u.GetServingTime() != 0 && current > Threshold {
		downtime += current
	}
	return downtime
}

func decode(record store.Record) (*stored.Uptime, error) {
	u := &stored.Uptime{}
	if record.Version == 0 {
		return u, nil
	}
	return u, store.Unmarshal(record.Value, u)
}
