package worker

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/store"
)

// idleEvery is less than [store.DueSoon], so an entry that is added between two looks
// at a queue either sends a hint or is seen before it is due.
const idleEvery = 2 * time.Second

// nextTick returns the next multiple of a period. Waking a process costs more than most
// steps do, and so jobs whose periods divide one another wake it once for all.
func nextTick(period time.Duration) time.Time {
	now := time.Now()
	return now.Add(period - time.Duration(now.UnixNano())%period)
}

// waitUntil reports whether it was a nudge that ended the wait.
func waitUntil(ctx context.Context, at time.Time, nudge <-chan struct{}, hints <-chan store.Change) (nudged bool) {
	if !time.Now().Before(at) {
		// As well as being of no use, a timer that is already due can crash the race
		// detector under testing/synctest.
		return false
	}
	select {
	case <-nudge:
		return true
	case <-time.After(time.Until(at)):
	case <-hints:
	case <-ctx.Done():
	}
	return false
}

// Queue is a shared index whose scores say when there is work, in Unix milliseconds.
type Queue struct {
	Store store.Store
	Index string
}

// queueWatch is a running job's view of its queue.
type queueWatch struct {
	Queue
	hints <-chan store.Change
}

// dropHints comes before a step, which finds all that the hints so far were about.
func (q *queueWatch) dropHints() {
	for range len(q.hints) {
		<-q.hints
	}
}

// await returns when the queue may have something due, or at once if that cannot be
// told. It reports whether it was a nudge that ended the wait.
func (q *queueWatch) await(ctx context.Context, nudge <-chan struct{}) (nudged bool) {
	if q.Store == nil || len(q.hints) > 0 {
		return false
	}
	var err error
	if q.hints == nil {
		if q.hints, err = q.Store.Watch(ctx, store.IndexKey(q.Index)); err != nil {
			return false
		}
	}
	first, err := q.Store.Page(ctx, store.Query{Index: q.Index, Limit: 1})
	if err != nil {
		return false
	}
	until := nextTick(idleEvery)
	if len(first) > 0 && first[0].Score <= until.UnixMilli() {
		until = time.UnixMilli(first[0].Score)
	}
	return waitUntil(ctx, until, nudge, q.hints)
}
