package webhook

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/pkg/store/boltstore"
	"github.com/tengen-go/tengen/services/feed/internal/eventlog"
)

// rig is a webhook whose receiver is a function, for tests in a synctest bubble.
type rig struct {
	*Webhooks
	t      *testing.T
	id     string
	answer func(*http.Request) (status int, header http.Header)

	mu       sync.Mutex
	received []string
	times    []time.Time
}

func newRig(t *testing.T, answer func(*http.Request) (int, http.Header)) *rig {
	s := must.Get(boltstore.Open(filepath.Join(t.TempDir(), "store")))
	t.Cleanup(func() { _ = s.Close() })
	r := &rig{t: t, answer: answer, Webhooks: &Webhooks{store: s, log: eventlog.New(s)}}
	r.Webhooks = r.newReplica()
	var err error
	if r.id, _, err = r.Create(t.Context(), "http://127.0.0.1/hook", nil, ""); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *rig) newReplica() *Webhooks {
	w := New(r.store, r.log, slog.New(slog.DiscardHandler))
	w.client.Transport = r
	return w
}

func (r *rig) RoundTrip(request *http.Request) (*http.Response, error) {
	r.mu.Lock()
	r.received, r.times = append(r.received, request.Header.Get("Webhook-Id")), append(r.times, time.Now())
	r.mu.Unlock()
	status, header := r.answer(request)
	if err := request.Context().Err(); err != nil {
		return nil, err
	}
	return &http.Response{StatusCode: status, Header: header, Body: io.NopCloser(strings.NewReader("sorry"))}, nil
}

func (r *rig) publish(ids ...string) {
	var events []*feedv1.FeedEvent
	for _, id := range ids {
		events = append(events, &feedv1.FeedEvent{Id: id, Type: "match.finished"})
	}
	if err := r.log.Append(r.t.Context(), events); err != nil {
		r.t.Fatal(err)
	}
}

// serveDue does what one poll would, and waits for it.
func (r *rig) serveDue() {
	for _, id := range must.Get(r.withWork(r.t.Context())) {
		if err := r.serve(r.t.Context(), id); err != nil {
			r.t.Fatal(err)
		}
	}
}

func (r *rig) state() *feedv1.Webhook { return must.Get(r.Get(r.t.Context(), r.id)) }

func always(status int) func(*http.Request) (int, http.Header) {
	return func(*http.Request) (int, http.Header) { return status, nil }
}

func TestAnEventIsTriedWithGrowingPausesForAboutThreeDays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, always(http.StatusInternalServerError))
		r.publish("a")
		for r.serveDue(); r.state().GetRetrying() == 1; r.serveDue() {
			latest, _, _ := r.Deliveries(t.Context(), r.id, 1, "")
			time.Sleep(time.Until(latest[0].GetRetryTime().AsTime()) - 2*time.Millisecond)
			if early := must.Get(r.withWork(t.Context())); len(early) > 0 {
				t.Fatalf("attempt %d is due early", len(r.times)+1)
			}
			time.Sleep(2 * time.Millisecond)
		}
		if span := r.times[len(r.times)-1].Sub(r.times[0]); len(r.times) != 13 || span < 70*time.Hour || span > 80*time.Hour {
			t.Errorf("%d attempts over %v", len(r.times), span)
		}
		for i := 2; i < len(r.times); i++ {
			if r.times[i].Sub(r.times[i-1]) <= r.times[i-1].Sub(r.times[i-2]) {
				t.Errorf("the pause before attempt %d did not grow", i+1)
			}
		}
		if hook := r.state(); hook.GetMissed() != 1 || hook.GetRetrying() != 0 || len(must.Get(r.withWork(t.Context()))) > 0 {
			t.Errorf("at the end the webhook is %v", hook)
		}
	})
}

func TestRetryAfterIsHeededUpToAnHour(t *testing.T) {
	for header, want := range map[string]time.Duration{"90": 90 * time.Second, "999999": time.Hour} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, func(*http.Request) (int, http.Header) {
				return http.StatusTooManyRequests, http.Header{"Retry-After": {header}}
			})
			r.publish("a")
			r.serveDue()
			if latest, _, _ := r.Deliveries(t.Context(), r.id, 1, ""); time.Until(latest[0].GetRetryTime().AsTime()) != want {
				t.Errorf("Retry-After %s gave %v, want a pause of %v", header, latest[0], want)
			}
		})
	}
}

func TestAReceiverThatNeverAnswersIsGivenUpOnAndKeepsItsLease(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, func(request *http.Request) (int, http.Header) {
			<-request.Context().Done()
			return 0, nil
		})
		r.publish("a")
		ctx, stop := context.WithTimeout(t.Context(), postTimeout+600*time.Millisecond)
		defer stop()
		var replicas sync.WaitGroup
		replicas.Go(func() { r.Run(ctx) })
		replicas.Go(func() { r.newReplica().Run(ctx) })
		replicas.Wait()
		all, _, _ := r.Deliveries(t.Context(), r.id, 0, "")
		if len(r.received) != 1 || len(all) != 1 || all[0].GetDuration().AsDuration() != postTimeout || all[0].GetRetryTime() == nil {
			t.Errorf("the receiver got %v, and the deliveries are %v", r.received, all)
		}
	})
}

func TestAnotherReplicaSendsWhatOneThatStoppedHadInHand(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		r := newRig(t, func(*http.Request) (int, http.Header) {
			stop()
			return http.StatusOK, nil
		})
		r.publish("a")
		r.Run(ctx)
		later, cancel := context.WithTimeout(t.Context(), leaseFor+time.Second)
		defer cancel()
		r.newReplica().Run(later)
		all, _, _ := r.Deliveries(t.Context(), r.id, 0, "")
		if !slices.Equal(r.received, []string{"a", "a"}) || len(all) != 1 || !all[0].GetDelivered() || all[0].GetAttempt() != 1 {
			t.Errorf("the receiver got %v, and the deliveries are %v", r.received, all)
		}
	})
}

func TestAReplayAskedForDuringAWaveIsNotLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r *rig
		var once sync.Once
		r = newRig(t, func(*http.Request) (int, http.Header) {
			once.Do(func() { _ = r.Rewind(t.Context(), r.id, eventlog.Place{}) })
			return http.StatusOK, nil
		})
		r.publish("a")
		r.serveDue()
		if !slices.Equal(r.received, []string{"a", "a"}) {
			t.Errorf("the receiver got %v", r.received)
		}
	})
}

func TestEventsThatExpireDuringAPauseAreCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, always(http.StatusOK))
		_ = r.SetPaused(t.Context(), r.id, true)
		r.publish("a", "b")
		r.serveDue()
		time.Sleep(time.Hour)
		r.publish("c")
		must.Get(r.log.Expire(t.Context(), time.Now()))
		_ = r.SetPaused(t.Context(), r.id, false)
		r.serveDue()
		if !slices.Equal(r.received, []string{"c"}) || r.state().GetMissed() != 2 {
			t.Errorf("the receiver got %v, and the webhook is %v", r.received, r.state())
		}
	})
}

func TestTheLatestDeliveriesAreKeptAndListedNewestFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, always(http.StatusOK))
		var ids []string
		for i := range 2*logSize + 50 {
			ids = append(ids, fmt.Sprint(i))
		}
		r.publish(ids...)
		r.serveDue()
		var listed []string
		for token, first := "", true; first || token != ""; first = false {
			page, next, err := r.Deliveries(t.Context(), r.id, 70, token)
			if token = next; err != nil {
				t.Fatal(err)
			}
			for _, delivery := range page {
				listed = append(listed, delivery.GetEventId())
			}
		}
		if slices.Reverse(listed); !slices.Equal(listed, ids[logSize:]) {
			t.Errorf("listed %d deliveries: %v", len(listed), listed)
		}
		if dropped := must.Get(r.store.ReadLog(t.Context(), key(r.id), deliveriesLog(0), 0, 1)); len(dropped) > 0 {
			t.Error("the oldest log is still stored")
		}
	})
}

// The check is called directly: nothing is dialled.
func TestOnlyLinkLocalAddressesAreRefused(t *testing.T) {
	for address, refused := range map[string]bool{"127.0.0.1:80": false, "[::1]:80": false, "[fe80::1]:80": true} {
		if err := checkAddress("tcp", address, nil); (err != nil) != refused {
			t.Errorf("%s: %v", address, err)
		}
	}
}
