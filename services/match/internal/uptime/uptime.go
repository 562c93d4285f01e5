// Package uptime measures the time during which a deployment could not take
// moves, so that no player is charged for it.
//
// One entity holds the last moment when a move could have gone all the way:
// from a gateway, through a match replica and the rules service, into the store.
// Any gap in those moments longer than [Threshold] is an outage, and is added to
// a running total. A match remembers the total at its last change, and so knows
// how much to give back without anything having to visit every match.
//
// The entity holds the same for the path that starts at the match service, since
// a player who calls it by gRPC needs no gateway.
//
// While no match is under way the entity rests, and nothing is written. A rest counts
// as an outage, so a game that begins unnoticed can gain time but never lose any.
package uptime

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const (
	// Interval is how often signs of life are expected.
	Interval = 500 * time.Millisecond
	// Threshold is the longest gap between them that is no outage.
	Threshold = 3 * Interval
	// pollEvery is how often the entity is read while something waits for a sign.
	pollEvery   = 25 * time.Millisecond
	readTimeout = 2 * time.Second
)

var key = store.Key{Kind: "uptime", ID: "deployment"}

// Ledger keeps the entity. It is safe for concurrent use.
type Ledger struct {
	store   store.Store
	probe   func(context.Context) error
	anyLive func(context.Context) (bool, error)
	known   atomic.Pointer[stored.Uptime]
	// readTime is when this replica last read the entity, in Unix milliseconds.
	readTime            atomic.Int64
	reads, beats, wakes worker.Shared
}

// New returns a ledger. The probe checks what a move needs besides the store, and
// anyLive tells whether a match is under way.
func New(s store.Store, probe func(context.Context) error, anyLive func(context.Context) (bool, error)) *Ledger {
	return &Ledger{store: s, probe: probe, anyLive: anyLive}
}

// Read returns what is known of the outages so far. It first ends a rest, so that
// none of that is given to a match that is about to start.
func (l *Ledger) Read(ctx context.Context) (Reading, error) {
	known := l.known.Load()
	// Only the store can tell an outage from a beat that another replica took.
	if r := read(known, time.Now()); known == nil || r.Direct.Down || r.Gateway.Down && !l.readLately() {
		if err := l.reads.Do(ctx, readTimeout, l.refresh); err != nil {
			return Reading{}, err
		}
	}
	if l.known.Load().GetResting() {
		// A store that takes no writes can still be read.
		_ = l.wakes.Do(ctx, readTimeout, l.wake)
	}
	return read(l.known.Load(), time.Now()), nil
}

func (l *Ledger) wake(ctx context.Context) error {
	return l.update(ctx, func(u *stored.Uptime) (changed bool, err error) {
		if changed = u.GetResting(); changed {
			endRest(u, time.Now())
		}
		return changed, nil
	})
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
			_ = l.beats.Do(ctx, readTimeout, func(ctx context.Context) error { return l.beat(ctx, false, at) })
		}
		if err := l.reads.Do(ctx, readTimeout, l.refresh); err != nil {
			return Reading{}, err
		}
	}
}

func (l *Ledger) refresh(ctx context.Context) error {
	entity, err := l.store.Get(ctx, key)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	u, err := decode(entity)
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

// NoteGateway is told of a player's call that came through a gateway. Until the first
// pulse is stored, a gateway's outage would pass for a deployment that has none.
func (l *Ledger) NoteGateway(ctx context.Context) {
	if l.known.Load().GetGatewayTime() == 0 {
		// If this fails, so will the call's own commit.
		_ = l.Pulse(ctx)
	}
}

// Job returns the work of keeping the entity whenever no gateway does.
func (l *Ledger) Job() worker.Job {
	return worker.Job{Name: "uptime", Every: Interval, Timeout: Threshold, AtOnce: true, Step: func(ctx context.Context) (bool, error) {
		since := time.Now().Add(-Interval / 2)
		if !read(l.known.Load(), time.Now()).Gateway.Down && l.known.Load().GetGatewayTime() != 0 {
			// The next pulse is probably on its way.
			since = time.Now().Add(-Interval * 5 / 4)
		}
		// A beat that fails is just what the entity is there to show.
		_ = l.beat(ctx, false, since)
		return false, nil
	}}
}

// beat records that moves can be taken now, unless that is known of a moment
// since the given one, or there is still no match to take them.
func (l *Ledger) beat(ctx context.Context, fromGateway bool, since time.Time) error {
	return l.update(ctx, func(u *stored.Uptime) (bool, error) {
		last := u.GetDirectServingTime()
		if fromGateway {
			last = u.GetGatewayTime()
		}
		if last >= since.UnixMilli() && !inFuture(time.UnixMilli(last), time.Now()) {
			return false, nil
		}
		// The first pulse is always stored, since it shows that there are gateways.
		live, err := l.anyLive(ctx)
		if err != nil || !live && u.GetResting() && last != 0 {
			return false, err
		}
		// This entity is in just one part of the store.
		if err := errors.Join(l.store.Ping(ctx), l.probe(ctx)); err != nil {
			return false, err
		}
		advance(u, fromGateway, time.Now())
		u.Resting = !live
		return true, nil
	})
}

// update stores the entity if change says that it has changed it.
func (l *Ledger) update(ctx context.Context, change func(*stored.Uptime) (bool, error)) error {
	u, err := store.Update(ctx, l.store, key, func(entity store.Entity) (*store.Commit, *stored.Uptime, error) {
		u, err := decode(entity)
		if err != nil {
			return nil, nil, err
		}
		if changed, err := change(u); err != nil || !changed {
			return nil, u, err
		}
		value, err := store.Marshal(u)
		return &store.Commit{Value: value}, u, err
	})
	if err == nil {
		l.known.Store(u)
	}
	return err
}

func decode(entity store.Entity) (*stored.Uptime, error) {
	u := &stored.Uptime{}
	if entity.Version == 0 {
		return u, nil
	}
	return u, store.Unmarshal(entity.Value, u)
}
