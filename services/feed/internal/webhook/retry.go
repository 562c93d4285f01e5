package webhook

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/tengen-go/tengen/internal/store"
)

// retriesIndex is a webhook's own index of the attempts to come, by their time.
const retriesIndex = "retries"

// pauses holds the wait after each failed attempt: a little over three days in all.
var pauses = []time.Duration{
	time.Second, 5 * time.Second, 30 * time.Second, 2 * time.Minute, 10 * time.Minute, 30 * time.Minute,
	2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 14 * time.Hour, 20 * time.Hour, 24 * time.Hour,
}

// longestRetryAfter bounds the wait that a receiver may ask for.
const longestRetryAfter = time.Hour

// attempt names one try at an event: the position after the event, and the
// try's number from 1.
type attempt struct {
	position int64
	number   int
}

func (a attempt) member() string { return fmt.Sprint(a.position, " ", a.number) }

func parseAttempt(member string) (a attempt, err error) {
	_, err = fmt.Sscan(member, &a.position, &a.number)
	return a, err
}

func (a attempt) dueAt(t time.Time) store.IndexChange {
	return store.IndexChange{Index: retriesIndex, Member: a.member(), Score: t.UnixMilli()}
}

func (a attempt) done() store.IndexChange {
	return store.IndexChange{Index: retriesIndex, Member: a.member(), Remove: true}
}

// pause returns how long after this attempt's failure the next comes, if one does.
// It varies by a tenth, so that what failed together does not come back together.
func (a attempt) pause(retryAfter time.Duration) (pause time.Duration, again bool) {
	if a.number > len(pauses) {
		return 0, false
	}
	pause = pauses[a.number-1]
	return max(pause-pause/20+rand.N(pause/10), min(retryAfter, longestRetryAfter)), true
}

// changeRetries applies changes to a webhook's retries, and keeps their count and
// the time of the earliest true. What it reads is guarded by the entity's version.
func (w *Webhooks) changeRetries(ctx context.Context, id string, c *change, changes []store.IndexChange) error {
	if len(changes) == 0 {
		return nil
	}
	final := map[string]store.IndexChange{}
	var members []string
	for _, change := range changes {
		final[change.Member], members = change, append(members, change.Member)
	}
	present, err := w.store.Scores(ctx, key(id), retriesIndex, members...)
	if err != nil {
		return err
	}
	earliest, err := w.store.Page(ctx, store.Query{Owner: key(id), Index: retriesIndex, Limit: len(present) + 1})
	if err != nil {
		return err
	}
	c.Retrying, c.RetryTime = c.GetRetrying()-int32(len(present)), store.MaxScore
	for _, entry := range earliest {
		if _, changed := final[entry.Member]; !changed {
			c.RetryTime = min(c.GetRetryTime(), entry.Score)
		}
	}
	for _, change := range final {
		if !change.Remove {
			c.Retrying, c.RetryTime = c.GetRetrying()+1, min(c.GetRetryTime(), change.Score)
		}
	}
	c.commit.Own = append(c.commit.Own, changes...)
	return nil
}
