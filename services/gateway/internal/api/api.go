// Package api answers a request for a route through grpc-gateway's generated handlers,
// whatever carried the request. It adds the limits, and checks each request strictly
// against its message.
package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/netip"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"golang.org/x/time/rate"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/reflect/protoregistry"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/freshstack"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/gateway/internal/stream"
)

// Config is what the API needs.
type Config struct {
	// Register adds the generated handlers, each with a client made from a [Peer].
	Register func(*runtime.ServeMux) error
	// Open starts each stream.
	Open stream.Opener
	Auth *auth.Authority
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
	mux        *runtime.ServeMux
	largeFiles *rate.Limiter
}

// New returns the API.
func New(config Config) (*API, error) {
	a := &API{config: config, mux: newMux(), largeFiles: rate.NewLimiter(largeFileRate, largeFileBurst)}
	return a, config.Register(a.mux)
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
	// Language is that of the answer, and of every event of a stream.
	Language words.Language
	// LastEventID, if set, resumes a stream.
	LastEventID string
}

// Answer is the body of a call that succeeded.
type Answer struct {
	ContentType string
	Body        []byte
}

// Call checks a request and runs its route's handler. A stream needs [API.Open].
func (a *API) Call(ctx context.Context, r *Request) (Answer, error) {
	if err := a.admit(ctx, r.Client, r.Authorization()); err != nil {
		return Answer{}, err
	}
	query, err := r.checkParameters()
	if err != nil {
		return Answer{}, err
	}
	x := &exchange{ReadCloser: http.NoBody, header: http.Header{}}
	if x.body, err = a.readBody(ctx, r); err != nil {
		return Answer{}, err
	}
	ctx, cancel := context.WithTimeout(metadata.NewOutgoingContext(ctx, a.header(r)), r.Route.Timeout)
	defer cancel()
	// The handler gets none of the client's headers, which it would turn into metadata.
	r.handler(x, (&http.Request{Body: x, Form: query}).WithContext(ctx), r.variables)
	return Answer{ContentType: x.header.Get("Content-Type"), Body: x.answer}, x.err
}

// Open starts a stream that lasts no longer than ctx, and waits until the service
// has accepted or refused it. One that is over before it began gives io.EOF.
func (a *API) Open(ctx context.Context, r *Request) (source stream.Source, err error) {
	freshstack.Run(func() { source, err = a.open(ctx, r) })
	return source, err
}

func (a *API) open(ctx context.Context, r *Request) (stream.Source, error) {
	_, err := a.Call(ctx, r)
	decoded, ok := errors.AsType[*unopened](err)
	if !ok {
		return nil, err
	}
	call := decoded.call
	call.LastEventID = r.LastEventID
	call.Header = func() metadata.MD { return a.header(r) }
	call.Pace = func() func(int) error { return a.pace(ctx, r) }
	if call.EventType, err = protoregistry.GlobalTypes.FindMessageByName(r.Route.method.Output().FullName()); err != nil {
		return nil, err
	}
	return a.config.Open(ctx, call)
}

// header returns a call's metadata. Nothing else of the client's may be in it.
func (a *API) header(r *Request) metadata.MD {
	header := rpc.Forwarded(a.config.Auth, r.Client)
	header.Set("authorization", r.Authorization()...)
	if r.Language != words.English {
		header.Set(rpc.LanguageHeader, r.Language.String())
	}
	return header
}
