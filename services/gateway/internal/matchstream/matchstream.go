// Package matchstream adds to package stream what is special to a match: its
// events are numbered, so its stream can be taken up at another replica, and its
// spectators can share one.
package matchstream

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	"github.com/tengen-go/tengen/internal/broadcast"
	"github.com/tengen-go/tengen/internal/inprocess"
	"github.com/tengen-go/tengen/internal/relay"
	"github.com/tengen-go/tengen/internal/rpc"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/gateway/internal/stream"
)

// When a match replica goes away, its streams are taken up at another.
const (
	resumeFor   = 5 * time.Second
	resumePause = 100 * time.Millisecond
)

// NewOpener returns [stream.Open] with a match's stream added. The connection carries
// the service credential, so that a stream which spectators share is no one's. visitors
// may be nil.
func NewOpener(asService grpc.ClientConnInterface, visitors rpc.Visitors) stream.Opener {
	shared := &audiences{match: asService, visitors: visitors}
	return func(ctx context.Context, call stream.Call) (stream.Source, error) {
		request, ok := call.Request.(*matchv1.WatchMatchRequest)
		if !ok {
			return stream.Open(ctx, call)
		}
		call.Options = []grpc.CallOption{inprocess.HandOver{}}
		header := call.Header
		call.Header = func() metadata.MD { return relay.Offer(header()) }
		w := &watch{ctx: ctx, call: call, request: request, audiences: shared}
		w.loggedIn = w.request.GetTicket() != "" || len(header().Get("authorization")) > 0
		if err := w.resumeAt(call.LastEventID); err != nil {
			return nil, err
		}
		return w, w.open()
	}
}

// watch is one viewer's stream, or an audience's.
type watch struct {
	ctx  context.Context
	call stream.Call
	// request is the call's. It is kept at the last event that came.
	request  *matchv1.WatchMatchRequest
	loggedIn bool

	upstream *stream.Upstream
	// hangUp ends upstream, and opened is its context.
	opened context.Context
	hangUp context.CancelCauseFunc

	// audiences may take over from upstream. shared is set when one has.
	audiences *audiences
	shared    *broadcast.Reader[relayed]
	// pace, if set, delays each event from when an audience first took over. It goes on
	// through a catch-up at the service, where each new call would start with a full budget.
	pace func(bytes int) error
}

func (w *watch) Next() (stream.Event, error) {
	event, err := w.next()
	if err == nil && w.pace != nil {
		err = w.pace(event.Size())
	}
	if err != nil {
		return stream.Event{}, err
	}
	if w.request.GetIncludePrivate() {
		return stream.Event{ID: fmt.Sprintf("%d.%d", w.request.GetAfter(), w.request.GetPrivateAfter()), JSON: event.JSON}, nil
	}
	return stream.Event{ID: strconv.Itoa(int(w.request.GetAfter())), JSON: event.JSON}, nil
}

// resumeAt reads the ID of an event, if there is one.
func (w *watch) resumeAt(id string) error {
	if id == "" {
		return nil
	}
	public, private, both := strings.Cut(id, ".")
	after, err := strconv.ParseInt(public, 10, 32)
	if w.request.After = new(int32(after)); err == nil && both {
		after, err = strconv.ParseInt(private, 10, 32)
		w.request.PrivateAfter = int32(after)
	}
	if err != nil {
		return stream.BadEventID(id)
	}
	return nil
}

func (w *watch) open() (err error) {
	if w.hangUp != nil {
		w.hangUp(nil)
	}
	w.shared = nil
	w.opened, w.hangUp = context.WithCancelCause(w.ctx)
	w.upstream, err = stream.Dial(w.opened, w.call)
	return err
}

// next returns the next event, from another replica if need be.
func (w *watch) next() (*stream.Encoded, error) {
	event, err := w.receive()
	for giveUp := time.Now().Add(resumeFor); fault.ReasonOf(err) == apiv1.Reason_UNAVAILABLE && time.Now().Before(giveUp); {
		select {
		case <-w.ctx.Done():
			return nil, err
		case <-time.After(resumePause):
		}
		if err = w.open(); err == nil {
			event, err = w.receive()
			giveUp = time.Now().Add(resumeFor)
		}
	}
	if err != nil {
		return nil, err
	}
	if seq := matchEvent(event).GetSeq(); seq != 0 {
		w.request.After = &seq
	}
	w.request.PrivateAfter = max(w.request.GetPrivateAfter(), matchEvent(event).GetPrivateSeq())
	return event, nil
}

func (w *watch) receive() (*stream.Encoded, error) {
	if w.shared == nil {
		event, err := w.upstream.Receive()
		if err != nil || matchEvent(event).GetHandOver() == nil {
			return event, err
		}
		if err := w.joinAudience(matchEvent(event)); err != nil {
			return nil, err
		}
	}
	return w.receiveShared()
}

func matchEvent(e *stream.Encoded) *matchv1.Event { return e.Message.(*matchv1.Event) }
