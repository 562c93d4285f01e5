// Package api turns a request for a route into a gRPC call, and its answer into
// JSON, whatever carried the request. It learns the routes from the protos' HTTP
// rules, and checks each request strictly against its message.
package api

import (
	"context"
	"errors"
	"io"
	"net/netip"

	"golang.org/x/time/rate"
	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/freshstack"
	"github.com/tengen-go/tengen/internal/rpc"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/gateway/internal/apijson"
	"github.com/tengen-go/tengen/services/gateway/internal/stream"
)

// Config is what the API needs.
type Config struct {
	// Peers has the connection that serves each proto package. The routes of a
	// package that has none answer NOT_CONFIGURED.
	Peers map[protoreflect.FullName]grpc.ClientConnInterface
	// Openers has, by method, the streams that need more than [stream.Open].
	Openers map[string]stream.Opener
	Auth    *auth.Authority
	// Credentials may be nil, and then no key is known.
	Credentials rpc.Credentials
	// Allow, if set, may refuse a request by its client's address.
	Allow func(netip.Addr) error
	// AllowFile, if set, may likewise refuse a large file of that many bytes.
	AllowFile func(client netip.Addr, bytes int) error
	// Pace, if set, gives each stream its [stream.Call.Pace].
	Pace func(stream context.Context, client netip.Addr, caller auth.Caller) (wait func(bytes int) error)
}

// API answers requests. It is safe for concurrent use.
type API struct {
	config     Config
	routes     []*Route
	largeFiles *rate.Limiter
}

// New returns the API of every proto package that the program imports.
func New(config Config) (*API, error) {
	routes, err := loadRoutes(config.Peers)
	return &API{config: config, routes: routes, largeFiles: rate.NewLimiter(largeFileRate, largeFileBurst)}, err
}

// Request is what a client asks of a route.
type Request struct {
	Target
	// Query is the query string, still encoded.
	Query string
	Body  io.Reader
	// BodyLength is what the client says that the body holds, or else -1.
	BodyLength int64
	Client     netip.Addr
	// Authorization returns the values of that header. A stream asks again when it
	// has to reach another replica, by when the login may have been renewed.
	Authorization func() []string
	// LastEventID, if set, resumes a stream.
	LastEventID string
}

// Answer is the body of a call that succeeded.
type Answer struct {
	// FileType is the media type of a file, and empty for JSON.
	FileType string
	Body     []byte
}

// Call answers a request for a route that is not a stream.
func (a *API) Call(ctx context.Context, r *Request) (Answer, error) {
	request, err := a.admit(ctx, r)
	if err != nil {
		return Answer{}, err
	}
	ctx, cancel := context.WithTimeout(metadata.NewOutgoingContext(ctx, a.header(r)), r.Route.Timeout)
	defer cancel()
	response := r.Route.output.New().Interface()
	if err := r.Route.conn.Invoke(ctx, r.Route.fullMethod, request, response, grpc.StaticMethod()); err != nil {
		return Answer{}, err
	}
	if file, ok := response.(*httpbody.HttpBody); ok {
		return Answer{FileType: file.GetContentType(), Body: file.GetData()}, nil
	}
	body, err := apijson.Marshal(response)
	return Answer{Body: body}, err
}

// Open starts a stream that lasts no longer than ctx, and waits until the service
// has accepted or refused it. One that is over before it began gives io.EOF.
func (a *API) Open(ctx context.Context, r *Request) (source stream.Source, err error) {
	open := a.config.Openers[r.Route.fullMethod]
	if open == nil {
		open = stream.Open
	}
	freshstack.Run(func() {
		call := stream.Call{
			Conn: r.Route.conn, Method: r.Route.fullMethod, EventType: r.Route.output, LastEventID: r.LastEventID,
			Header: func() metadata.MD { return a.header(r) }, Pace: func() func(int) error { return a.pace(ctx, r) },
		}
		if call.Request, err = a.admit(ctx, r); err == nil {
			source, err = open(ctx, call)
		}
	})
	return source, err
}

// admit refuses a request, or returns it as its method's message.
func (a *API) admit(ctx context.Context, r *Request) (proto.Message, error) {
	if err := a.Allow(ctx, r.Client, r.Authorization()); err != nil {
		return nil, err
	}
	if err := checkAuthorization(r.Authorization()); err != nil {
		return nil, err
	}
	parameters, err := r.parameters()
	if err != nil {
		return nil, err
	}
	request := r.Route.input.New().Interface()
	err = a.readBody(ctx, r, request)
	if err == nil {
		err = setParameters(request, parameters)
	}
	if _, explained := errors.AsType[*fault.Error](err); err != nil && !explained {
		return nil, fault.New(apiv1.Reason_INVALID_ARGUMENT, "%v", err)
	}
	if err == nil && r.Route.conn == nil {
		return nil, fault.New(apiv1.Reason_NOT_CONFIGURED, "This server does not run the %s service.", r.Route.service())
	}
	return request, err
}

// header returns a call's metadata. Nothing else of the client's may be in it.
func (a *API) header(r *Request) metadata.MD {
	header := rpc.Forwarded(a.config.Auth, r.Client)
	header.Set("authorization", r.Authorization()...)
	return header
}
