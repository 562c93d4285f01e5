// Package rpc is how Tengen's services serve and call gRPC. Every server made
// here checks who is calling against the method's declared access, validates
// the request, and answers errors as faults, so a handler does none of that.
package rpc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/pkg/api/policy"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// maxMessage leaves room for the largest SGF file and for what it parses to.
	maxMessage = 16 << 20
	// longestCall bounds a call that is not a stream, whatever its own deadline,
	// unless its method allows longer.
	longestCall = 30 * time.Second
	// Windows of a fixed size spare each call the ping by which gRPC would size them.
	streamWindow, connWindow = 64 << 10, 4 << 20
	// pingEvery is how often a client may ask for a sign of life.
	pingEvery = 10 * time.Second
	// streamWorkers goroutines keep their grown stacks from one call to the next.
	streamWorkers = 32
)

// ServerConfig is what a server needs.
type ServerConfig struct {
	Auth   *auth.Authority
	Logger *slog.Logger
	// Credentials, if set, knows keys, and which logins have ended. Without it no
	// key is taken, and an access token is good until it expires.
	Credentials Credentials
	// Names, if set, puts the name of each account that an answer or an event mentions in it.
	Names *account.Names
	// Visitors, if set, may refuse the reads of callers with no login or key.
	Visitors Visitors
	// Streams ends every open stream as UNAVAILABLE when it is done, so that
	// GracefulStop has only short calls to wait for. Nil never ends them.
	Streams context.Context
	// Limit, if set, may refuse a call that is otherwise in order. Its context
	// holds the caller, and ends with the call.
	Limit func(ctx context.Context, method string) error
	// Keep, if set, may refuse a call that Limit allows for what it would store.
	Keep func(ctx context.Context, method string, requestBytes int) error
	// Meter, if set, may delay or refuse a call that Limit allows. If it returns a
	// function, that is told the bytes of the request and of the first answer, as soon
	// as there is one or the call ends.
	Meter func(ctx context.Context, method string) (done func(bytes int), err error)
	// Pace, if set, is asked about each stream that is let in. If it returns a function,
	// that is told the bytes of each message after the first, and may delay it.
	Pace func(ctx context.Context) (wait func(bytes int) error)
	// Observe, if set, is told of each call as it starts, and returns what to tell
	// of its end. A call that its caller gave up ends with [context.Canceled].
	Observe func(method string, stream bool) (ended func(error))
}

// NewServer returns a gRPC server with no services yet.
func NewServer(config ServerConfig, options ...grpc.ServerOption) *grpc.Server {
	if _, server := StatsHandlers(); server != nil {
		options = append(options, grpc.StatsHandler(server))
	}
	unary, stream := Interceptors(config)
	return grpc.NewServer(append([]grpc.ServerOption{
		grpc.ChainUnaryInterceptor(unary),
		grpc.ChainStreamInterceptor(stream),
		grpc.MaxRecvMsgSize(maxMessage),
		grpc.StaticStreamWindowSize(streamWindow),
		grpc.StaticConnWindowSize(connWindow),
		grpc.NumStreamWorkers(streamWorkers),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: pingEvery / 2, PermitWithoutStream: true}),
		// A client behind a load balancer finds new replicas only when a connection
		// ends. Streams on an aged connection go on.
		grpc.KeepaliveParams(keepalive.ServerParameters{Time: 3 * pingEvery, Timeout: pingEvery, MaxConnectionAge: 5 * time.Minute}),
	}, options...)...)
}

// Interceptors returns the guard that [NewServer] puts before every handler.
func Interceptors(config ServerConfig) (grpc.UnaryServerInterceptor, grpc.StreamServerInterceptor) {
	if config.Streams == nil {
		config.Streams = context.Background()
	}
	if config.Observe == nil {
		config.Observe = func(string, bool) func(error) { return func(error) {} }
	}
	return guard(config).unary, guard(config).stream
}

type guard ServerConfig

func (g guard) unary(ctx context.Context, request any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (response any, err error) {
	if !ours(info.FullMethod) {
		return handler(ctx, request)
	}
	p := policy.Of(info.FullMethod)
	ctx, cancel := context.WithTimeout(ctx, max(longestCall, p.Timeout))
	defer cancel()
	defer g.answer(ctx, info.FullMethod, g.Observe(info.FullMethod, false), &err)
	admitted, err := g.admit(ctx, info.FullMethod, p, request)
	if err != nil {
		return nil, err
	}
	answered, err := g.meter(admitted, info.FullMethod, request)
	if err != nil {
		return nil, err
	}
	defer func() { answered(response) }()
	if response, err = handler(admitted, request); err == nil && g.Names != nil {
		err = g.Names.Fill(ctx, response.(proto.Message))
	}
	return response, err
}

func (g guard) stream(server any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler) (err error) {
	ctx, cancel := context.WithCancel(stream.Context())
	defer cancel()
	defer context.AfterFunc(g.Streams, cancel)()
	guarded := &guardedStream{ServerStream: stream, ctx: ctx}
	if !ours(info.FullMethod) {
		return handler(server, guarded)
	}
	guarded.names = g.Names
	guarded.admit = func(request any) (context.Context, error) {
		admitted, err := g.admit(ctx, info.FullMethod, policy.Of(info.FullMethod), request)
		if err == nil {
			guarded.answered, err = g.meter(admitted, info.FullMethod, request)
		}
		if err != nil {
			return nil, err
		}
		if g.Credentials != nil {
			token, _ := bearerToken(ctx)
			admitted = g.Credentials.Watch(admitted, auth.From(admitted), token)
		}
		if g.Visitors != nil && auth.From(admitted) == (auth.Caller{}) {
			var end context.CancelCauseFunc
			admitted, end = context.WithCancelCause(admitted)
			g.Visitors.Watch(admitted, end)
		}
		return g.pace(admitted), nil
	}
	defer g.answer(ctx, info.FullMethod, g.Observe(info.FullMethod, true), &err)
	defer func() {
		// A send can fail before the end of the caller's context has reached ctx.
		if errors.Is(stream.Context().Err(), context.Canceled) {
			cancel()
		}
	}()
	defer guarded.begin(nil)
	err = handler(server, guarded)
	// The stream's own context ends with its login or key, and then says why.
	if ended, ok := errors.AsType[*fault.Error](context.Cause(guarded.ctx)); ok {
		return ended
	}
	// A stream that was cut short must not look complete.
	return cmp.Or(err, ctx.Err())
}

// guardedStream admits a call when its request arrives, since a ticket is in it.
type guardedStream struct {
	grpc.ServerStream
	ctx   context.Context
	admit func(request any) (context.Context, error)
	names *account.Names
	// answered is set from the call's admission until its first message or header.
	answered func(response any)
}

func (s *guardedStream) begin(response any) {
	if s.answered != nil {
		s.answered(response)
		s.answered = nil
	}
}

func (s *guardedStream) SendHeader(header metadata.MD) error {
	s.begin(nil)
	return s.ServerStream.SendHeader(header)
}

func (s *guardedStream) SendMsg(response any) (err error) {
	if s.names != nil {
		// Many streams may be sending the same message.
		if response, err = s.names.Filled(s.ctx, response.(proto.Message)); err != nil {
			return err
		}
	}
	s.begin(response)
	if p, paced := s.ctx.Value(pacerKey{}).(*pacer); paced {
		if err := p.before(response); err != nil {
			return err
		}
	}
	return s.ServerStream.SendMsg(response)
}

func (s *guardedStream) Context() context.Context { return s.ctx }

func (s *guardedStream) RecvMsg(request any) error {
	if err := s.ServerStream.RecvMsg(request); err != nil || s.admit == nil {
		return err
	}
	ctx, err := s.admit(request)
	if err == nil {
		s.ctx = ctx
	}
	return err
}

// answer turns a handler's error or panic into a fault, and logs what the fault
// does not tell the caller.
func (g guard) answer(ctx context.Context, method string, ended func(error), err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
	if *err == nil {
		ended(nil)
		return
	}
	known := fault.From(*err)
	if errors.Is(*err, store.ErrUnavailable) || errors.Is(*err, store.ErrClosed) {
		known = fault.Unavailable()
	}
	var end error = known
	switch {
	case errors.Is(ctx.Err(), context.Canceled):
		end = context.Canceled
	case known.Reason == apiv1.Reason_INTERNAL:
		g.Logger.ErrorContext(ctx, "call failed", "method", method, "error", *err)
	case known.Reason == apiv1.Reason_UNAVAILABLE && !policy.Of(method).Quiet:
		g.Logger.WarnContext(ctx, "call found a part of the server unavailable", "method", method, "error", *err)
	}
	ended(end)
	*err = status.ErrorProto(known.In(Language(ctx)).GRPCStatus().Proto())
}
