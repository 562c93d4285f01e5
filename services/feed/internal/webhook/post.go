package webhook

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"syscall"
	"time"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/metrics"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

const (
	postTimeout = 15 * time.Second
	// longestAnswer is how much of an answer's headers, and of its body, is read.
	longestAnswer = 16 << 10
	// longestError is how much of a failure's cause is kept.
	longestError = 200
)

func newClient() *http.Client {
	return &http.Client{
		Transport: &http.Transport{
			Proxy:             http.ProxyFromEnvironment,
			DialContext:       (&net.Dialer{Control: checkAddress}).DialContext,
			ForceAttemptHTTP2: true, DisableCompression: true, MaxResponseHeaderBytes: longestAnswer,
			MaxIdleConnsPerHost: atOnce, IdleConnTimeout: time.Minute, TLSHandshakeTimeout: postTimeout,
		},
		Timeout:       postTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// checkAddress keeps deliveries from link-local addresses, where a cloud serves a
// machine's credentials. Private networks are allowed: that is where receivers are.
func checkAddress(_, address string, _ syscall.RawConn) error {
	if to, err := netip.ParseAddrPort(address); err != nil || to.Addr().Unmap().IsLinkLocalUnicast() {
		return fmt.Errorf("%s is a link-local address, to which no webhook is sent", address)
	}
	return nil
}

// outcome is what came of one attempt.
type outcome struct {
	*feedv1.Delivery
	// retryAfter is the pause that the receiver asked for, if it did.
	retryAfter time.Duration
}

// post makes one attempt to deliver an event.
func (w *Webhooks) post(ctx context.Context, hook *stored.Webhook, event *feedv1.FeedEvent, number int) outcome {
	start := time.Now()
	o := outcome{Delivery: &feedv1.Delivery{EventId: event.GetId(), EventType: event.GetType(), Attempt: int32(number), Time: timestamppb.New(start)}}
	err := w.exchange(ctx, hook, event, &o)
	o.Delivered, o.Duration = err == nil, durationpb.New(time.Since(start))
	if err == nil {
		metrics.WebhooksDelivered.Inc()
		return o
	}
	metrics.WebhooksFailed.Inc()
	if failed, ok := errors.AsType[*url.Error](err); ok {
		// The outer error only repeats the URL.
		err = failed.Err
	}
	o.Error = strings.ToValidUTF8(err.Error()[:min(len(err.Error()), longestError)], "")
	return o
}

func (w *Webhooks) exchange(ctx context.Context, hook *stored.Webhook, event *feedv1.FeedEvent, o *outcome) error {
	request, err := newRequest(ctx, hook, event, time.Now())
	if err != nil {
		return err
	}
	response, err := w.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	// The status decides, even if the rest never comes.
	answer, _ := io.ReadAll(io.LimitReader(response.Body, longestAnswer))
	o.Status = int32(response.StatusCode)
	if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 31); err == nil {
		o.retryAfter = time.Duration(seconds) * time.Second
	}
	switch response.StatusCode / 100 {
	case 2:
		return nil
	case 3:
		return fmt.Errorf("the receiver answered %d, and redirects are not followed", response.StatusCode)
	default:
		return fmt.Errorf("the receiver answered %d: %s", response.StatusCode, bytes.TrimSpace(answer))
	}
}

func newRequest(ctx context.Context, hook *stored.Webhook, event *feedv1.FeedEvent, now time.Time) (*http.Request, error) {
	// As REST gives the event. protojson varies its spaces, which Compact takes out.
	spaced, err := protojson.MarshalOptions{EmitUnpopulated: true}.Marshal(event)
	if err != nil {
		return nil, err
	}
	var body bytes.Buffer
	if err := json.Compact(&body, spaced); err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, hook.GetUrl(), &body)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Tengen")
	request.Header.Set("Webhook-Id", event.GetId())
	request.Header.Set("Webhook-Timestamp", strconv.FormatInt(now.Unix(), 10))
	request.Header.Set("Webhook-Signature", signatures(hook, event.GetId(), now, body.Bytes()))
	return request, nil
}
