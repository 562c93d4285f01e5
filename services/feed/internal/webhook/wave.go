package webhook

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/metrics"
	"github.com/tengen-go/tengen/internal/worker"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/feed/internal/eventlog"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

const (
	// waveSize is the most requests that one receiver gets at a time. A wave has up
	// to that many new events, and as many retries.
	waveSize = 32
	// waveTimeout bounds a wave. An attempt that it cuts short has failed.
	waveTimeout = time.Minute
	// scanSize is how many events a wave looks at to find those that are wanted.
	scanSize = 200
)

// wave is the attempts that are made together, and stored by one commit.
type wave struct {
	hook  *stored.Webhook
	sends []*send
	// to is the webhook's place afterwards.
	to eventlog.Place
	// skipped counts the events that left the feed before the webhook came to them.
	skipped int64
	// lost holds the retries whose events have left the feed.
	lost []attempt
}

type send struct {
	attempt
	outcome
	event *feedv1.FeedEvent
	// queued is set if the attempt came from the index of retries.
	queued bool
}

func (v *wave) empty() bool {
	return len(v.sends) == 0 && len(v.lost) == 0 && v.to == eventlog.PlaceOf(v.hook.GetPlace())
}

func (w *Webhooks) nextWave(ctx context.Context, id string, hook *stored.Webhook) (*wave, error) {
	v := &wave{hook: hook, to: eventlog.PlaceOf(hook.GetPlace())}
	if err := w.addNewEvents(ctx, v); err != nil {
		return nil, err
	}
	if hook.GetRetrying() == 0 || hook.GetRetryTime() > time.Now().UnixMilli() {
		return v, nil
	}
	return v, w.addRetries(ctx, id, v)
}

func (w *Webhooks) addNewEvents(ctx context.Context, v *wave) error {
	size := scanSize
	if len(v.hook.GetTypes()) == 0 {
		size = waveSize
	}
	entries, err := w.log.Read(ctx, v.to, size)
	if errors.Is(err, eventlog.ErrExpired) {
		start, err := w.log.Start(ctx)
		v.to, v.skipped = start, max(start.Position-v.to.Position, 0)
		return err
	}
	for _, entry := range entries {
		if len(v.sends) == waveSize {
			break
		}
		if v.to = entry.Place; wants(v.hook.GetTypes(), entry.Event.GetType()) {
			v.sends = append(v.sends, &send{attempt: attempt{entry.Place.Position, 1}, event: entry.Event})
		}
	}
	return err
}

func (w *Webhooks) addRetries(ctx context.Context, id string, v *wave) error {
	due, err := w.store.Page(ctx, store.Query{Owner: key(id), Index: retriesIndex, Limit: waveSize})
	if err != nil {
		return err
	}
	for _, retry := range due {
		if retry.Score > time.Now().UnixMilli() {
			break
		}
		a, err := parseAttempt(retry.Member)
		if err != nil {
			return err
		}
		switch entry, err := w.log.At(ctx, a.position); {
		case errors.Is(err, eventlog.ErrExpired):
			v.lost = append(v.lost, a)
		case err != nil:
			return err
		default:
			v.sends = append(v.sends, &send{attempt: a, event: entry.Event, queued: true})
		}
	}
	return nil
}

// send makes a wave's attempts. Those about one subject, such as a match, go one
// after another in the feed's order, and the rest side by side.
func (w *Webhooks) send(ctx context.Context, v *wave) error {
	ctx, cancel := context.WithTimeout(ctx, waveTimeout)
	defer cancel()
	slices.SortFunc(v.sends, func(a, b *send) int { return cmp.Compare(a.position, b.position) })
	bySubject := map[string][]*send{}
	for _, s := range v.sends {
		e := s.event
		subject := cmp.Or(e.GetTournamentId(), e.GetChallenge().GetId(), e.GetReportId(), e.GetMatchId(), e.GetAccountId(), e.GetId())
		bySubject[subject] = append(bySubject[subject], s)
	}
	return worker.Each(slices.Collect(maps.Values(bySubject)), waveSize, func(sends []*send) error {
		for _, s := range sends {
			s.outcome = w.post(ctx, v.hook, s.event, s.number)
			if pause, again := s.pause(s.retryAfter); again && !s.GetDelivered() {
				s.RetryTime = timestamppb.New(time.Now().Add(pause))
			}
		}
		return nil
	})
}

// record puts what came of a wave in a change of its webhook.
func (w *Webhooks) record(ctx context.Context, id string, c *change, v *wave) error {
	// A replay, or a replica that took the lease meanwhile, may have moved the place.
	if c.GetRewinds() == v.hook.GetRewinds() && eventlog.PlaceOf(c.GetPlace()) == eventlog.PlaceOf(v.hook.GetPlace()) {
		c.Place = v.to.Stored()
	}
	c.Missed += v.missed()
	var retries []store.IndexChange
	for _, a := range v.lost {
		retries = append(retries, a.done())
	}
	for _, s := range v.sends {
		if s.queued {
			retries = append(retries, s.done())
		}
	}
	for _, s := range v.sends {
		if s.GetRetryTime() != nil {
			retries = append(retries, attempt{s.position, s.number + 1}.dueAt(s.GetRetryTime().AsTime()))
		}
		// By the specification, that is how a receiver says that it wants no more.
		c.Paused = c.GetPaused() || s.GetStatus() == http.StatusGone
		if err := c.logDelivery(s.Delivery); err != nil {
			return err
		}
	}
	return w.changeRetries(ctx, id, c, retries)
}

// missed counts the events that the wave gave up.
func (v *wave) missed() int64 {
	missed := v.skipped + int64(len(v.lost))
	for _, s := range v.sends {
		if !s.GetDelivered() && s.GetRetryTime() == nil {
			missed++
		}
	}
	return missed
}

// report tells the operator of the events that a recorded wave gave up.
func (w *Webhooks) report(ctx context.Context, id string, v *wave) {
	if missed := v.missed(); missed > 0 {
		metrics.WebhookMisses.Add(float64(missed))
		w.logger.WarnContext(ctx, "a webhook gave events up", "webhook", id, "events", missed)
	}
}
