package webhook

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/feed/internal/eventlog"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

// atOnce is the most requests that one receiver gets at a time.
const atOnce = 32

// courier makes one webhook's attempts. Those about one subject, such as a match, go one
// after another in the feed's order. The rest go side by side, and pass a subject that
// has a long line.
type courier struct {
	*Webhooks
	id string
	// events holds those that are due, by position.
	events map[int64]*feedv1.FeedEvent
	// busy has the subjects of the attempts that are under way, or are not yet stored.
	busy  map[string]bool
	ended chan *send
	// hasRoom is set if more attempts could have started than there were.
	hasRoom bool
}

// send is an attempt, and what came of it.
type send struct {
	attempt
	outcome
	// event is nil if it has left the store.
	event *feedv1.FeedEvent
	// retry is set if the attempt came from the index of retries.
	retry bool
}

func (s *send) subject() string {
	e := s.event
	return cmp.Or(e.GetTournamentId(), e.GetChallenge().GetId(), e.GetReportId(), e.GetMatchId(), e.GetAccountId(), e.GetId())
}

func newCourier(w *Webhooks, id string) *courier {
	return &courier{Webhooks: w, id: id, events: map[int64]*feedv1.FeedEvent{}, busy: map[string]bool{}, ended: make(chan *send, atOnce), hasRoom: true}
}

// run returns when nothing is due or under way.
func (r *courier) run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	var sending sync.WaitGroup
	defer sending.Wait()
	defer cancel()
	var ended []*send
	for until := time.Now().Add(serveFor); ; {
		hadRoom := r.hasRoom
		hook, advanced, err := r.advance(ctx, ended)
		if err != nil {
			return err
		}
		putDown := hook.GetPaused() || time.Now().After(until)
		if !putDown {
			if err := r.start(ctx, hook, &sending); err != nil {
				return err
			}
		}
		switch feedMayHaveMore := !putDown && r.hasRoom && (advanced || !hadRoom); {
		case feedMayHaveMore:
			ended = r.await(ctx, 0)
		case len(r.busy) > 0:
			ended = r.await(ctx, pollEvery)
		default:
			return nil
		}
		// What a shutdown cut short is not the receiver's failure.
		if err := ctx.Err(); err != nil {
			return err
		}
	}
}

// await returns the attempts that have ended, and waits for one as long as patience allows.
func (r *courier) await(ctx context.Context, patience time.Duration) (ended []*send) {
	if patience > 0 {
		select {
		case s := <-r.ended:
			ended = append(ended, s)
		case <-time.After(patience):
		case <-ctx.Done():
		}
	}
	for len(r.ended) > 0 {
		ended = append(ended, <-r.ended)
	}
	return ended
}

// start begins the attempts that are due, as far as there is room.
func (r *courier) start(ctx context.Context, hook *stored.Webhook, sending *sync.WaitGroup) error {
	due, err := r.dueRetries(ctx, hook)
	if err != nil {
		return err
	}
	for _, position := range hook.GetWaiting() {
		due = append(due, &send{attempt: attempt{position, 1}})
	}
	for _, s := range due {
		if len(r.busy) == atOnce {
			break
		}
		if s.event, err = r.event(ctx, s.position); err != nil {
			return err
		}
		if !r.busy[s.subject()] {
			r.busy[s.subject()] = true
			sending.Go(func() { r.ended <- r.try(ctx, hook, s) })
		}
	}
	r.hasRoom = len(r.busy) < atOnce
	return nil
}

// dueRetries returns the earliest of them, in the feed's order.
func (r *courier) dueRetries(ctx context.Context, hook *stored.Webhook) (due []*send, err error) {
	if !retryIsDue(hook) {
		return nil, nil
	}
	entries, err := r.store.Page(ctx, store.Query{Owner: key(r.id), Index: retriesIndex, Limit: 2 * atOnce})
	for i := 0; err == nil && i < len(entries) && entries[i].Score <= time.Now().UnixMilli(); i++ {
		s := &send{retry: true}
		s.attempt, err = parseAttempt(entries[i].Member)
		due = append(due, s)
	}
	slices.SortFunc(due, func(a, b *send) int { return cmp.Compare(a.position, b.position) })
	return due, err
}

func retryIsDue(hook *stored.Webhook) bool {
	return hook.GetRetrying() > 0 && hook.GetRetryTime() <= time.Now().UnixMilli()
}

// event returns nil for one that has left the store.
func (r *courier) event(ctx context.Context, position int64) (*feedv1.FeedEvent, error) {
	if event, known := r.events[position]; known {
		return event, nil
	}
	entry, err := r.log.At(ctx, position)
	if err != nil && !errors.Is(err, eventlog.ErrExpired) {
		return nil, err
	}
	r.events[position] = entry.Event
	return entry.Event, nil
}

func (r *courier) try(ctx context.Context, hook *stored.Webhook, s *send) *send {
	if s.event == nil {
		return s
	}
	err := worker.Recover(func() error {
		s.outcome = r.post(ctx, hook, s.event, s.number)
		return nil
	})
	if err != nil {
		r.logger.ErrorContext(ctx, "a delivery panicked", "webhook", r.id, "error", err)
		s.Delivery = &feedv1.Delivery{EventId: s.event.GetId(), Error: "the server failed"}
	}
	if pause, again := s.pause(s.retryAfter); again && !s.GetDelivered() {
		s.RetryTime = timestamppb.New(time.Now().Add(pause))
	}
	return s
}
