package webhook

import (
	"context"
	"errors"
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

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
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
	r := &rig{t: t, answer: answer, Webhooks: &Webhooks{store: s, log: eventlog.New(s, account.NewNames(s))}}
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

func TestAnEventIsTriedForAboutThreeDaysAndThenPausesItsWebhook(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, always(http.StatusInternalServerError))
		r.publish("a")
		for r.serveDue(); !r.state().GetPaused(); r.serveDue() {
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
		hook := r.state()
		if hook.GetPauseCause() != feedv1.PauseCause_PAUSE_CAUSE_FAILING || hook.GetAlertTime() == nil || hook.GetMissed() != 0 || hook.GetRetrying() != 1 {
			t.Errorf("at the end the webhook is %v", hook)
		}
	})
}

// failUntilPaused lets time pass until an event has had all its attempts.
func (r *rig) failUntilPaused() {
	r.answer = always(http.StatusServiceUnavailable)
	for r.serveDue(); !r.state().GetPaused(); r.serveDue() {
		time.Sleep(25 * time.Hour)
	}
	r.answer, r.received = always(http.StatusOK), nil
}

// expireAll does what the feed would to all its events, and reports how many segments left the store.
func (r *rig) expireAll() (purged int) {
	time.Sleep(time.Second)
	for must.Get(r.log.Expire(r.t.Context(), time.Now())) {
	}
	for must.Get(r.log.Purge(r.t.Context(), r.Need)) {
		purged++
	}
	return purged
}

func numbered(prefix string, count int) (ids []string) {
	for i := range count {
		ids = append(ids, fmt.Sprint(prefix, i))
	}
	return ids
}

func TestEventsAreKeptPastTheFeedsRetentionUntilTheyAreDelivered(t *testing.T) {
	for name, stop := range map[string]func(*rig){
		"paused by an admin": func(r *rig) { must.Do(r.Pause(r.t.Context(), r.id)) },
		"paused by failures": (*rig).failUntilPaused,
	} {
		synctest.Test(t, func(t *testing.T) {
			r, later := newRig(t, always(http.StatusOK)), numbered("later", 2100)
			r.publish("first")
			stop(r)
			r.publish(later...)
			if purged := r.expireAll(); purged > 0 {
				t.Errorf("%s: %d segments left the store", name, purged)
			}
			if _, err := r.log.Read(t.Context(), eventlog.Place{}, 1); !errors.Is(err, eventlog.ErrExpired) {
				t.Errorf("%s: a consumer's cursor from before gives %v", name, err)
			}
			if must.Do(r.AlertOnLongPauses(t.Context(), time.Now())); r.state().GetAlertTime() == nil {
				t.Errorf("%s: no one is alerted of %v", name, r.state())
			}
			must.Do(r.Resume(t.Context(), r.id, false))
			r.serveDue()
			if want := append(later, "first"); !slices.Equal(slices.Sorted(slices.Values(r.received)), slices.Sorted(slices.Values(want))) {
				t.Errorf("%s: the receiver got %d events of %d", name, len(r.received), len(want))
			}
			if hook, purged := r.state(), r.expireAll(); purged != 2 || hook.GetAlertTime() != nil || hook.GetMissed() != 0 {
				t.Errorf("%s: at the end %d segments left the store, and the webhook is %v", name, purged, hook)
			}
		})
	}
}

func TestAnEventThatIsAlwaysRefusedIsKeptUntilItIsSkipped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, func(request *http.Request) (int, http.Header) {
			if request.Header.Get("Webhook-Id") == "poison" {
				return http.StatusBadRequest, nil
			}
			return http.StatusOK, nil
		})
		r.publish(append([]string{"poison"}, numbered("good", 1100)...)...)
		r.serveDue()
		whileRetrying := r.expireAll()
		r.failUntilPaused()
		whilePaused := r.expireAll()
		must.Do(r.Resume(t.Context(), r.id, true))
		r.serveDue()
		if hook := r.state(); whileRetrying+whilePaused > 0 || r.expireAll() != 1 || hook.GetMissed() != 1 || hook.GetRetrying() != 0 || len(r.received) > 0 {
			t.Errorf("%d and %d segments left early, the receiver got %v, and the webhook is %v", whileRetrying, whilePaused, r.received, hook)
		}
	})
}

func TestEventsThatAnEarlierReleaseDeletedAreCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, always(http.StatusOK))
		r.publish(numbered("", 1001)...)
		time.Sleep(time.Second)
		for must.Get(r.log.Expire(t.Context(), time.Now())) {
		}
		must.Get(r.log.Purge(t.Context(), func(context.Context, int64) (bool, error) { return false, nil }))
		if r.serveDue(); !slices.Equal(r.received, []string{"1000"}) || r.state().GetMissed() != 1000 {
			t.Errorf("the receiver got %v, and the webhook is %v", r.received, r.state())
		}
	})
}

func TestALongLineAboutOneSubjectKeepsItsOrderAndDelaysNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, func(*http.Request) (int, http.Header) {
			time.Sleep(2500 * time.Millisecond)
			return http.StatusOK, nil
		})
		joins := numbered("join", 1000)
		var events []*feedv1.FeedEvent
		for _, id := range joins {
			events = append(events, &feedv1.FeedEvent{Id: id, Type: "tournament.joined", TournamentId: "t"})
		}
		must.Do(r.log.Append(t.Context(), events))
		var published time.Time
		go func() {
			time.Sleep(6 * time.Second)
			published = time.Now()
			r.publish("game")
		}()
		r.serveDue()
		game := slices.Index(r.received, "game")
		if late := r.times[game].Sub(published); late > pollEvery || !slices.Equal(slices.Delete(r.received, game, game+1), joins) {
			t.Errorf("the game's event came %v late, and the others as %v", late, r.received)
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

func TestAReplayAskedForDuringADeliveryIsNotLost(t *testing.T) {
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

func TestTheLatestDeliveriesAreKeptAndListedNewestFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, always(http.StatusOK))
		ids := numbered("", 2*logSize+50)
		var events []*feedv1.FeedEvent
		for _, id := range ids {
			events = append(events, &feedv1.FeedEvent{Id: id, Type: "match.turn", MatchId: "m"})
		}
		must.Do(r.log.Append(t.Context(), events))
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
