package rest

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"github.com/grpc-ecosystem/grpc-gateway/v2/utilities"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/tengen-go/tengen/internal/broadcast"
	"github.com/tengen-go/tengen/internal/relay"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// When a match replica goes away, its streams are taken up at another.
const (
	resumeFor   = 5 * time.Second
	resumePause = 100 * time.Millisecond
)

// upstream is the gRPC stream behind an HTTP one.
type upstream struct {
	route     *route
	request   proto.Message
	eventType protoreflect.MessageType
	// received knows no field, so it keeps a whole event as its unknown ones.
	received emptypb.Empty
	// watch is the request again if the stream is a match's, which alone is
	// numbered. It is kept at the last event that came.
	watch  *matchv1.WatchMatchRequest
	stream grpc.ClientStream
	// hangUp ends the stream, and opened is its context.
	opened context.Context
	hangUp context.CancelFunc

	// audiences, if set, may take over from the stream. shared is set when one has.
	audiences *audiences
	shared    *broadcast.Reader[relayed]
}

func newUpstream(route *route, r *http.Request, params map[string]string) (*upstream, error) {
	requestType, err := protoregistry.GlobalTypes.FindMessageByName(route.method.Input().FullName())
	if err != nil {
		return nil, err
	}
	eventType, err := protoregistry.GlobalTypes.FindMessageByName(route.method.Output().FullName())
	if err != nil {
		return nil, err
	}
	u := &upstream{route: route, request: requestType.New().Interface(), eventType: eventType}
	values := r.URL.Query()
	for name, value := range params {
		values.Set(name, value)
	}
	if err := runtime.PopulateQueryParameters(u.request, values, utilities.NewDoubleArray(nil)); err != nil {
		return nil, fault.New(apiv1.Reason_INVALID_ARGUMENT, "%v", err)
	}
	u.watch, _ = u.request.(*matchv1.WatchMatchRequest)
	if id := r.Header.Get("Last-Event-ID"); id != "" && u.watch != nil {
		return u, u.resumeAt(id)
	}
	return u, nil
}

// eventID returns the SSE id of the last event, or nothing if it has no number.
func (u *upstream) eventID() string {
	switch {
	case u.watch == nil:
		return ""
	case u.watch.GetIncludePrivate():
		return fmt.Sprintf("%d.%d", u.watch.GetAfter(), u.watch.GetPrivateAfter())
	default:
		return strconv.Itoa(int(u.watch.GetAfter()))
	}
}

// resumeAt overrides the query, which an EventSource repeats when it calls again.
func (u *upstream) resumeAt(id string) error {
	public, private, both := strings.Cut(id, ".")
	after, err := strconv.ParseInt(public, 10, 32)
	if u.watch.After = new(int32(after)); err == nil && both {
		after, err = strconv.ParseInt(private, 10, 32)
		u.watch.PrivateAfter = int32(after)
	}
	if err != nil {
		return fault.Invalid("Last-Event-ID", "%.40q is not the id of an event", id)
	}
	return nil
}

// open starts the stream, and waits until the service has accepted or refused
// it. One that is over before it began gives io.EOF.
func (u *upstream) open(ctx context.Context) (err error) {
	method := "/" + string(u.route.method.Parent().FullName()) + "/" + string(u.route.method.Name())
	if u.hangUp != nil {
		u.hangUp()
	}
	if u.shared = nil; u.audiences != nil {
		ctx = relay.Offer(ctx)
	}
	u.opened, u.hangUp = context.WithCancel(ctx)
	if u.stream, err = u.route.conn.NewStream(u.opened, &grpc.StreamDesc{ServerStreams: true}, method); err != nil {
		return err
	}
	// Whatever makes these fail, RecvMsg tells it.
	_ = u.stream.SendMsg(u.request)
	_ = u.stream.CloseSend()
	if header, _ := u.stream.Header(); header == nil {
		return u.stream.RecvMsg(&u.received)
	}
	return nil
}

// next returns the next event, or io.EOF at the stream's proper end.
func (u *upstream) next(ctx context.Context) (*transcoded, error) {
	event, err := u.receive()
	for giveUp := time.Now().Add(resumeFor); u.resumable(err) && time.Now().Before(giveUp); {
		select {
		case <-ctx.Done():
			return nil, err
		case <-time.After(resumePause):
		}
		if err = u.open(ctx); err == nil {
			event, err = u.receive()
			giveUp = time.Now().Add(resumeFor)
		}
	}
	if err == nil && u.watch != nil {
		if event.seq != 0 {
			u.watch.After = new(event.seq)
		}
		u.watch.PrivateAfter = max(u.watch.GetPrivateAfter(), event.privateSeq)
	}
	return event, err
}

func (u *upstream) receive() (*transcoded, error) {
	if u.shared == nil {
		if err := u.stream.RecvMsg(&u.received); err != nil {
			return nil, err
		}
		event, err := transcode(u.eventType, u.received.ProtoReflect().GetUnknown())
		if err != nil || !event.handOver {
			return event, err
		}
		// An audience goes by the service's numbers, whatever its first member asked for.
		u.watch.After, u.watch.PrivateAfter = new(event.seq), event.privateSeq
		if u.shared, err = u.audiences.join(u); err != nil {
			return nil, err
		}
	}
	return u.receiveShared()
}

func (u *upstream) resumable(err error) bool {
	return u.watch != nil && fault.ReasonOf(err) == apiv1.Reason_UNAVAILABLE
}
