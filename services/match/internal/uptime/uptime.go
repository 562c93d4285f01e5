// Package uptime measures the time during which a deployment could not take
// moves, so that no player is charged for it.
//
// One record holds the last moment when a move could have gone all the way:
// from a gateway, through a match replica and the rules service, into the store.
// Any gap in those moments longer than [Threshold] is an outage, and is added to
// a running total. A match remembers the total at its last change, and so knows
// how much to give back without anything having to visit every match.
//
// The record holds the same for the path that starts at the match service, since
// a player who calls it by gRPC needs no gateway.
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
	// pollEvery is how often the record is read while something waits for a sign.
	pollEvery   = 25 * time.Millisecond
	readTimeout = 2 * time.Second
)

var key = store.Key{Kind: "uptime", ID: "deployment"}

// Ledger keeps the record. It is safe for concurrent use.
type Ledger struct {
	store store.Store
	probe func(context.Context) error
	known atomic.Pointer[stored.Uptime]
	// readTime is when this replica last read the record, in Unix milliseconds.
	readTime atomic.Int64
	shared   singleflight.Group
}

// New returns a ledger. The probe checks what a move needs besides the store.
func New(s store.Store, probe func(context.Context) error) *Ledger {
	return &Ledger{store: s, probe: probe}
}

// Read returns what is known of the outages so far.
func (l *Ledger) Read(ctx context.Context) (Reading, error) {
	known := l.known.Load()
	// Only the store can tell an outage from a beat that another replica took.
	if r := read(known, time.Now()); known == nil || r.Direct.Down || r.Gateway.Down && !l.readLately() {
		if err := l.share(ctx, "read", l.refresh); err != nil {
			return Reading{}, err
		}
	}
	return read(l.known.Load(), time.Now()), nil
}

// readLately spares the store a read for each move where no gateway runs any more.
func (l *Ledger) readLately() bool {
	return time.Since(time.UnixMilli(l.readTime.Load())).Abs() < pollEvery
}

// AwaitVerdict returns once a path is known to have been up at a time that has
// passed, or to be in an outage that began before it. That takes up to [Interval]
// while all is well, and never more than [Threshold].
func (l *Ledger) AwaitVerdict(ctx context.Context, at time.Time, direct bool) (Reading, error) {
	for tries := 0; ; tries++ {
		known := l.known.Load()
		reading := read(known, time.Now())
		if path := reading.Path(direct); !path.UpAt.Before(at) || path.Down && tries > 0 {
			return reading, nil
		}
		if tries > 0 {
			select {
			case <-time.After(pollEvery):
			case <-ctx.Done():
				return Reading{}, ctx.Err()
			}
		}
		if direct || known.GetGatewayTime() == 0 {
			// This replica can give the sign itself. If that fails, the wait shows it.
			_ = l.share(ctx, "beat", func(ctx context.Context) error { return l.beat(ctx, false, at) })
		}
		if err := l.share(ctx, "read", l.refresh); err != nil {
			return Reading{}, err
		}
	}
}

// share does work once for all who ask for it at the same time.
func (l *Ledger) share(ctx context.Context, name string, work func(context.Context) error) error {
	_, err, _ := l.shared.Do(name, func() (any, error) {
		// The first caller's leaving must not end it for the others.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readTimeout)
		defer cancel()
		return nil, work(ctx)
	})
	return err
}

func (l *Ledger) refresh(ctx context.Context) error {
	record, err := l.store.Get(ctx, key)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	u, err := decode(record)
	if err == nil {
		l.known.Store(u)
		l.readTime.Store(time.Now().UnixMilli())
	}
	return err
}

// Pulse takes a gateway's sign of life.
func (l *Ledger) Pulse(ctx context.Context) error {
	// Of many gateways' pulses in one interval, only the first is written.
	return l.beat(ctx, true, time.Now().Add(-Interval/2))
}

// Run keeps the record until ctx ends, whenever no gateway does.
func (l *Ledger) Run(ctx context.Context) {
	ticker := time.NewTicker(Interval)
	defer ticker.Stop()
	for {
		since := time.Now().Add(-Interval / 2)
		if !read(l.known.Load(), time.Now()).Gateway.Down && l.known.Load().GetGatewayTime() != 0 {
			// The next pulse is probably on its way.
			since = time.Now().Add(-Interval * 5 / 4)
		}
		attempt, cancel := context.WithTimeout(ctx, Threshold)
		// A beat that fails is just what the record is there to show.
		_ = l.beat(attempt, false, since)
		cancel()
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// beat records that moves can be taken now, unless that is known of a moment
// since the given one.
func (l *Ledger) beat(ctx context.Context, fromGateway bool, since time.Time) error {
	u, err := store.Update(ctx, l.store, key, func(record store.Record) (*store.Commit, *stored.Uptime, error) {
		u, err := decode(record)
		last := u.GetDirectServingTime()
		if fromGateway {
			last = u.GetGatewayTime()
		}
		if at := time.UnixMilli(last); err != nil || last >= since.UnixMilli() && !inFuture(at, time.Now()) {
			return nil, u, err
		}
		// This record is in just one part of the store.
		if err := errors.Join(l.store.Ping(ctx), l.probe(ctx)); err != nil {
			return nil, u, err
		}
		advance(u, fromGateway, time.Now())
		value, err := store.Marshal(u)
		return &store.Commit{Value: value}, u, err
	})
	if err == nil {
		l.known.Store(u)
	}
	return err
}

func decode(record store.Record) (*stored.Uptime, error) {
	u := &stored.Uptime{}
	if record.Version == 0 {
		return u, nil
	}
	return u, store.Unmarshal(record.Value, u)
}
