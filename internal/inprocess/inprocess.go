// Package inprocess is a gRPC connection to services in the same process, with no
// HTTP/2 between them. Calls go through the generated clients and the server's
// interceptors. As over a network, messages are encoded and errors become statuses,
// and a handler sees its caller's metadata and deadline but none of its values.
//
// A caller may spare the encoding with [HandOver].
//
// One thing differs. A call runs on its caller's goroutine, so it returns when the
// handler does, even if the deadline has passed.
package inprocess

import (
	"context"
	"sync"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/stats"
	"google.golang.org/grpc/status"
)

// Config is what stands around every call.
type Config struct {
	Unary  grpc.UnaryServerInterceptor
	Stream grpc.StreamServerInterceptor
	// ClientStats and ServerStats, if set, are told when a call starts and ends.
	ClientStats, ServerStats stats.Handler
}

// Conn is both ends of the connection. Clients may be made from it at any time.
// Services are registered before [Conn.Serve].
type Conn struct {
	config  Config
	methods map[string]method

	mu      sync.RWMutex
	serving bool
	calls   sync.WaitGroup
	// aborted is closed when a shutdown has waited long enough.
	aborted chan struct{}
}

var (
	errNotServing = status.Error(codes.Unavailable, "the server is not serving")
	errHeaderSent = status.Error(codes.Internal, "the header has been sent")
)

// method has either a unary handler or a stream's.
type method struct {
	service any
	unary   grpc.MethodHandler
	stream  *grpc.StreamDesc
}

// RegisterService implements [grpc.ServiceRegistrar].
func (c *Conn) RegisterService(desc *grpc.ServiceDesc, service any) {
	if c.methods == nil {
		c.methods = map[string]method{}
	}
	prefix := "/" + desc.ServiceName + "/"
	for _, m := range desc.Methods {
		c.methods[prefix+m.MethodName] = method{service: service, unary: m.Handler}
	}
	for _, s := range desc.Streams {
		c.methods[prefix+s.StreamName] = method{service: service, stream: &s}
	}
}

// Serve starts to take calls. Until then they fail as UNAVAILABLE.
func (c *Conn) Serve(config Config) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.config, c.serving, c.aborted = config, true, make(chan struct{})
}

// Shutdown refuses new calls, and waits until those under way are over or ctx ends.
// A handler that is still waiting for its caller then gets an error.
func (c *Conn) Shutdown(ctx context.Context) {
	c.mu.Lock()
	wasServing := c.serving
	c.serving = false
	c.mu.Unlock()
	if !wasServing {
		return
	}
	defer close(c.aborted)
	idle := make(chan struct{})
	go func() {
		c.calls.Wait()
		close(idle)
	}()
	select {
	case <-idle:
	case <-ctx.Done():
	}
}

// Invoke implements [grpc.ClientConnInterface]. It ignores any option but [HandOver].
func (c *Conn) Invoke(ctx context.Context, name string, request, response any, options ...grpc.CallOption) error {
	handOver := handsOver(options)
	sent, err := pack(request, handOver)
	if err != nil {
		return err
	}
	m, call, err := c.begin(ctx, name, false)
	if err != nil {
		return err
	}
	defer c.calls.Done()
	answer, err := m.unary(m.service, call.server, sent.unpack, c.config.Unary)
	if err == nil {
		sent, err = pack(answer, handOver)
	}
	if err := call.end(err); err != nil {
		return err
	}
	return sent.unpack(response)
}

// begin finds a method and counts a call to it as under way.
func (c *Conn) begin(ctx context.Context, name string, stream bool) (method, *call, error) {
	if err := ctx.Err(); err != nil {
		return method{}, nil, status.FromContextError(err).Err()
	}
	c.mu.RLock()
	defer c.mu.RUnlock()
	if !c.serving {
		return method{}, nil, errNotServing
	}
	m, known := c.methods[name]
	if !known || !stream && m.unary == nil {
		return m, nil, status.Errorf(codes.Unimplemented, "unknown method %s", name)
	}
	c.calls.Add(1)
	return m, startCall(ctx, &c.config, name), nil
}
