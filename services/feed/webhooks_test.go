package feed_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/feedtype"
	"github.com/tengen-go/tengen/internal/store/redisstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
)

// receiver is a registered webhook and the server on loopback that it posts to.
type receiver struct {
	site
	id, secret string
	posts      chan post
}

type post struct {
	header http.Header
	body   []byte
	event  *feedv1.FeedEvent
}

func (p post) signedWith(secret string) bool {
	return must.Get(standardwebhooks.NewWebhook(secret)).Verify(p.body, p.header) == nil
}

// receive registers a receiver. A nil answer takes every event.
func (s site) receive(answer http.HandlerFunc, types ...string) *receiver {
	r := &receiver{site: s, posts: make(chan post, 100)}
	listening := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		p := post{request.Header, must.Get(io.ReadAll(request.Body)), &feedv1.FeedEvent{}}
		if err := protojson.Unmarshal(p.body, p.event); err != nil {
			s.t.Error(err)
		}
		if r.posts <- p; answer != nil {
			answer(w, request)
		}
	}))
	s.t.Cleanup(listening.Close)
	made := must.Get(s.CreateWebhook(s.t.Context(), &feedv1.CreateWebhookRequest{Url: listening.URL, Types: types}))
	r.id, r.secret = made.GetWebhook().GetId(), made.GetSecret()
	return r
}

// want takes the next post, which must be of a type and about a match.
func (r *receiver) want(eventType, match string) post {
	r.t.Helper()
	select {
	case p := <-r.posts:
		if p.event.GetType() != eventType || p.event.GetMatchId() != match {
			r.t.Fatalf("got %s, want %s of %q", p.body, eventType, match)
		}
		return p
	case <-time.After(testenv.Patience):
		r.t.Fatalf("no %s of %q came", eventType, match)
		return post{}
	}
}

func (r *receiver) state() *feedv1.Webhook {
	return must.Get(r.GetWebhook(r.t.Context(), &feedv1.GetWebhookRequest{Id: r.id})).GetWebhook()
}

// settled waits until nothing is left to send, and returns the deliveries.
func (r *receiver) settled() []*feedv1.Delivery {
	testenv.Eventually(r.t, "the webhook to catch up", func() bool {
		hook := r.state()
		return hook.GetBacklog() == 0 && hook.GetRetrying() == 0
	})
	return must.Get(r.ListDeliveries(r.t.Context(), &feedv1.ListDeliveriesRequest{Id: r.id})).GetDeliveries()
}

func (r *receiver) test() *feedv1.Delivery {
	return must.Get(r.TestWebhook(r.t.Context(), &feedv1.TestWebhookRequest{Id: r.id})).GetDelivery()
}

func TestAWebhookIsSentTheFeedsEventsOfItsTypesSignedAndInOrder(t *testing.T) {
	t.Parallel()
	s := start(t)
	s.publish(feedtype.MatchFinished, "before")
	matches, results := s.receive(nil, "match.*"), s.receive(nil, feedtype.MatchFinished)
	types := []string{feedtype.MatchOpened, feedtype.MatchStarted, feedtype.MatchFinished}
	s.publish(feedtype.RatingChanged, "m")
	for _, eventType := range types {
		s.publish(eventType, "m")
	}
	for i, event := range must.Get(s.read("", 0)).GetEvents()[2:] {
		p := matches.want(types[i], "m")
		if !proto.Equal(p.event, event) || p.header.Get("Webhook-Id") != event.GetId() || strings.Contains(event.GetId(), ".") {
			t.Errorf("got %v %s, want the feed's %v", p.header, p.body, event)
		}
		if !p.signedWith(matches.secret) || p.signedWith(results.secret) {
			t.Errorf("%v is not signed with the webhook's secret alone", p.header)
		}
	}
	results.want(feedtype.MatchFinished, "m")
	if all := results.settled(); len(all) != 1 || !all[0].GetDelivered() || all[0].GetStatus() != http.StatusOK {
		t.Errorf("the deliveries are %v", all)
	}
}

func TestAFailedDeliveryComesAgainOnRedis(t *testing.T) {
	t.Parallel()
	redis := must.Get(redisstore.Open(t.Context(), testenv.Redis(t)))
	t.Cleanup(func() { _ = redis.Close() })
	s := start(t, servertest.On(redis))
	var calls atomic.Int32
	r := s.receive(func(w http.ResponseWriter, _ *http.Request) {
		if calls.Add(1) == 1 {
			http.Error(w, "not now", http.StatusServiceUnavailable)
		}
	})
	s.publish(feedtype.MatchFinished, "m")
	if first, second := r.want(feedtype.MatchFinished, "m"), r.want(feedtype.MatchFinished, "m"); string(first.body) != string(second.body) {
		t.Errorf("got %s and then %s", first.body, second.body)
	}
	all := r.settled()
	if len(all) != 2 || !all[0].GetDelivered() || all[0].GetAttempt() != 2 || all[1].GetError() != "the receiver answered 503: not now" {
		t.Errorf("the deliveries are %v", all)
	}
}

func TestAReceiverThatHangsDelaysNoOther(t *testing.T) {
	t.Parallel()
	s, release := start(t), make(chan struct{})
	defer close(release)
	stuck, quick := s.receive(func(http.ResponseWriter, *http.Request) { <-release }), s.receive(nil)
	s.publish(feedtype.MatchFinished, "a")
	stuck.want(feedtype.MatchFinished, "a")
	quick.want(feedtype.MatchFinished, "a")
	s.publish(feedtype.MatchFinished, "b")
	quick.want(feedtype.MatchFinished, "b")
	if hook := stuck.state(); hook.GetBacklog() != 2 {
		t.Errorf("the other receiver was served only after this one's attempt had ended: %v", hook)
	}
}

func TestARedirectIsAFailureAndAnEndlessAnswerIsCutShort(t *testing.T) {
	s := start(t)
	redirecting := s.receive(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
	})
	if got := redirecting.test(); got.GetDelivered() || got.GetStatus() != http.StatusTemporaryRedirect || len(redirecting.posts) != 1 {
		t.Errorf("after %d requests the delivery is %v", len(redirecting.posts), got)
	}
	endless := s.receive(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusBadRequest)
		for err := error(nil); err == nil; {
			_, err = io.WriteString(w, strings.Repeat("碁\xff", 1000))
		}
	})
	if got := endless.test(); got.GetStatus() != http.StatusBadRequest || len(got.GetError()) > 200 || got.GetRetryTime() != nil {
		t.Errorf("the delivery is %v", got)
	}
	if all := endless.settled(); len(all) != 1 || all[0].GetEventType() != "webhook.test" {
		t.Errorf("the deliveries are %v", all)
	}
}

func TestAnOldSecretSignsOnlyDuringTheOverlap(t *testing.T) {
	r := start(t).receive(nil)
	rotate := func(overlap *durationpb.Duration, requestID string) string {
		return must.Get(r.RotateWebhookSecret(t.Context(), &feedv1.RotateWebhookSecretRequest{Id: r.id, Overlap: overlap, RequestId: requestID})).GetSecret()
	}
	second := rotate(nil, "once")
	if again := rotate(nil, "once"); again != second || second == r.secret {
		t.Errorf("the secrets are %s, %s, and from the repeated request %s", r.secret, second, again)
	}
	r.test()
	if p := r.want("webhook.test", ""); !p.signedWith(r.secret) || !p.signedWith(second) {
		t.Errorf("%v lacks a signature", p.header)
	}
	third := rotate(durationpb.New(0), "")
	r.test()
	if p := r.want("webhook.test", ""); p.signedWith(r.secret) || p.signedWith(second) || !p.signedWith(third) {
		t.Errorf("%v is not signed with the newest secret alone", p.header)
	}
}

func TestAReplaySendsOneEventOrAllAfterACursor(t *testing.T) {
	t.Parallel()
	s := start(t)
	for _, eventType := range []string{feedtype.MatchOpened, feedtype.MatchStarted, feedtype.MatchFinished} {
		s.publish(eventType, "m")
	}
	r, events := s.receive(nil), must.Get(s.read("", 0)).GetEvents()
	for _, c := range []struct {
		request *feedv1.ReplayWebhookRequest
		want    []*feedv1.FeedEvent
	}{
		{&feedv1.ReplayWebhookRequest{Id: r.id, EventId: events[1].GetId()}, events[1:2]},
		{&feedv1.ReplayWebhookRequest{Id: r.id, After: events[0].GetCursor()}, events[1:]},
		{&feedv1.ReplayWebhookRequest{Id: r.id, All: true}, events},
	} {
		must.Get(s.ReplayWebhook(t.Context(), c.request))
		for _, event := range c.want {
			r.want(event.GetType(), "m")
		}
		r.settled()
	}
	_, err := s.ReplayWebhook(t.Context(), &feedv1.ReplayWebhookRequest{Id: r.id, EventId: "evt_0"})
	wantReason(t, err, apiv1.Reason_NOT_FOUND)
	_, err = s.ReplayWebhook(t.Context(), &feedv1.ReplayWebhookRequest{Id: r.id})
	wantReason(t, err, apiv1.Reason_INVALID_ARGUMENT)
}

func TestGonePausesAWebhookAndResumingLosesNothing(t *testing.T) {
	t.Parallel()
	s := start(t)
	var back atomic.Bool
	r := s.receive(func(w http.ResponseWriter, _ *http.Request) {
		if !back.Load() {
			w.WriteHeader(http.StatusGone)
		}
	})
	s.publish(feedtype.MatchFinished, "a")
	testenv.Eventually(t, "the pause", func() bool { return r.state().GetPaused() })
	s.publish(feedtype.MatchFinished, "b")
	if hook := r.state(); hook.GetBacklog() != 1 || hook.GetRetrying() != 1 {
		t.Errorf("the paused webhook is %v", hook)
	}
	back.Store(true)
	must.Get(s.ResumeWebhook(t.Context(), &feedv1.ResumeWebhookRequest{Id: r.id}))
	if all := r.settled(); len(all) != 3 || !all[0].GetDelivered() || !all[1].GetDelivered() || all[0].GetEventId() == all[1].GetEventId() {
		t.Errorf("the deliveries are %v", all)
	}
}

func TestRegisteringIsCheckedRepeatableAndBounded(t *testing.T) {
	s := start(t)
	// Nothing is published here, so nothing is sent to this URL.
	const url = "http://127.0.0.1/hook"
	for _, bad := range []*feedv1.CreateWebhookRequest{
		{Url: "127.0.0.1/hook"},
		{Url: "ftp://127.0.0.1/"},
		{Url: "http://"},
		{Url: "http://name:password@127.0.0.1/"},
		{Url: url + "\n"},
		{Url: url, Types: []string{"match.finish"}},
		{Url: url, Types: []string{"matches.*"}},
	} {
		_, err := s.CreateWebhook(t.Context(), bad)
		wantReason(t, err, apiv1.Reason_INVALID_ARGUMENT)
	}
	request := &feedv1.CreateWebhookRequest{Url: url, RequestId: "once"}
	made := must.Get(s.CreateWebhook(t.Context(), request))
	if again := must.Get(s.CreateWebhook(t.Context(), request)); !proto.Equal(made, again) {
		t.Errorf("got %v and then %v", made, again)
	}
	_, err := s.CreateWebhook(t.Context(), &feedv1.CreateWebhookRequest{Url: url + "2", RequestId: "once"})
	wantReason(t, err, apiv1.Reason_REQUEST_ID_REUSED)

	for range 99 {
		must.Get(s.CreateWebhook(t.Context(), &feedv1.CreateWebhookRequest{Url: url}))
	}
	_, err = s.CreateWebhook(t.Context(), &feedv1.CreateWebhookRequest{Url: url})
	wantReason(t, err, apiv1.Reason_LIMIT_REACHED)
	must.Get(s.DeleteWebhook(t.Context(), &feedv1.DeleteWebhookRequest{Id: made.GetWebhook().GetId()}))
	_, err = s.GetWebhook(t.Context(), &feedv1.GetWebhookRequest{Id: made.GetWebhook().GetId()})
	wantReason(t, err, apiv1.Reason_NOT_FOUND)
	if all := must.Get(s.ListWebhooks(t.Context(), &feedv1.ListWebhooksRequest{})).GetWebhooks(); len(all) != 99 {
		t.Errorf("%d webhooks are listed, want 99", len(all))
	}
}
