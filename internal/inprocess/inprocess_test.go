package inprocess_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/grpc/test/bufconn"

	"github.com/tengen-go/tengen/internal/inprocess"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

type (
	request  = grpc_health_v1.HealthCheckRequest
	response = grpc_health_v1.HealthCheckResponse
	valueKey struct{}
)

// service does what a request's text says.
type service struct {
	grpc_health_v1.UnimplementedHealthServer
}

func (service) Check(ctx context.Context, r *request) (*response, error) {
	switch r.GetService() {
	case "describe":
		_, passesOn := metadata.FromOutgoingContext(ctx)
		deadline, _ := ctx.Deadline()
		return nil, status.Errorf(codes.Aborted, "%v %v %v %v", metadata.ValueFromIncomingContext(ctx, "name"), ctx.Value(valueKey{}), passesOn, time.Until(deadline))
	case "derive":
		before := runtime.NumGoroutine()
		for range 100 {
			_, cancel := context.WithCancel(ctx)
			defer cancel()
		}
		if more := runtime.NumGoroutine() - before; more >= 50 {
			return nil, fmt.Errorf("100 contexts started %d goroutines", more)
		}
	case "fail":
		return nil, errors.New("a plain error")
	case "wait":
		<-ctx.Done()
		time.Sleep(time.Millisecond)
		return nil, errors.New("too late to be heard")
	}
	r.Service = "changed by the handler"
	return &response{Status: grpc_health_v1.HealthCheckResponse_SERVING}, nil
}

func (service) Watch(r *request, stream grpc.ServerStreamingServer[response]) (err error) {
	for step := range strings.FieldsSeq(r.GetService()) {
		switch step {
		case "header":
			err = stream.SendHeader(metadata.Pairs("name", "value"))
		case "send":
			err = stream.Send(&response{})
		case "flood":
			for err == nil {
				err = stream.Send(&response{})
			}
		case "fail":
			err = status.Error(codes.NotFound, "no")
		case "wait":
			<-stream.Context().Done()
			time.Sleep(time.Millisecond)
		}
	}
	return err
}

func direct() *inprocess.Conn {
	conn := &inprocess.Conn{}
	grpc_health_v1.RegisterHealthServer(conn, service{})
	conn.Serve(inprocess.Config{Stream: func(service any, stream grpc.ServerStream, _ *grpc.StreamServerInfo, handler grpc.StreamHandler) error {
		return handler(service, stream)
	}})
	return conn
}

func overHTTP2(t *testing.T) grpc.ClientConnInterface {
	listener, server := bufconn.Listen(1<<16), grpc.NewServer()
	grpc_health_v1.RegisterHealthServer(server, service{})
	go func() { _ = server.Serve(listener) }()
	conn := must.Get(rpc.DialInProcess(func(ctx context.Context) (net.Conn, error) { return listener.DialContext(ctx) }))
	t.Cleanup(func() {
		_ = conn.Close()
		server.Stop()
	})
	return conn
}

func outcome(err error) string {
	if code := status.Code(err); code == codes.DeadlineExceeded || code == codes.Unimplemented {
		return code.String()
	}
	return fmt.Sprint(err)
}

// observe returns all that a caller can see of some calls.
func observe(ctx context.Context, conn grpc.ClientConnInterface) (seen []string) {
	ctx = metadata.AppendToOutgoingContext(context.WithValue(ctx, valueKey{}, "the caller's"), "name", "value")
	client := grpc_health_v1.NewHealthClient(conn)
	for _, text := range []string{"", "describe", "fail", "wait"} {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		r := &request{Service: text}
		answer, err := client.Check(ctx, r)
		seen = append(seen, fmt.Sprintln("call", r.GetService(), answer.GetStatus(), outcome(err)))
		cancel()
	}
	for _, steps := range []string{"", "fail", "header", "header fail", "send send", "send fail", "send wait", "wait"} {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		stream := must.Get(client.Watch(ctx, &request{Service: steps}))
		header, _ := stream.Header()
		var err error
		received := -1
		for ; err == nil; received++ {
			_, err = stream.Recv()
		}
		seen = append(seen, fmt.Sprintln("stream", steps, header != nil, header["name"], received, errors.Is(err, io.EOF), outcome(err)))
		cancel()
	}
	return append(seen, outcome(conn.Invoke(ctx, "/no.Such/Method", &request{}, &response{})))
}

func TestACallerSeesWhatItWouldOverHTTP2(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		got, want := observe(t.Context(), direct()), observe(t.Context(), overHTTP2(t))
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("got %q, and over HTTP/2 %q", got[i], want[i])
			}
		}
		time.Sleep(time.Second)
	})
}

func TestShutdownWaitsForCallsAndThenFreesAStreamThatNobodyReads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn := direct()
		client := grpc_health_v1.NewHealthClient(conn)
		unread := must.Get(client.Watch(t.Context(), &request{Service: "flood"}))
		patience, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		conn.Shutdown(patience)
		if patience.Err() == nil {
			t.Error("Shutdown did not wait for the stream")
		}
		if _, err := client.Check(t.Context(), &request{}); status.Code(err) != codes.Unavailable {
			t.Errorf("a new call got %v", err)
		}
		synctest.Wait()
		var err error
		for err == nil {
			_, err = unread.Recv()
		}
		if status.Code(err) != codes.Unavailable {
			t.Errorf("the stream ended with %v", err)
		}
	})
}

func TestAContextMadeByAHandlerCostsNoGoroutine(t *testing.T) {
	conn := &inprocess.Conn{}
	grpc_health_v1.RegisterHealthServer(conn, service{})
	conn.Serve(inprocess.Config{})
	must.Answer(grpc_health_v1.NewHealthClient(conn).Check(t.Context(), &request{Service: "derive"}))(t)
}

func TestAMessageThatIsHandedOverSharesWhatLiesBelowIt(t *testing.T) {
	status := &response{Status: grpc_health_v1.HealthCheckResponse_SERVING}
	conn := &inprocess.Conn{}
	grpc_health_v1.RegisterHealthServer(conn, fixed{status: status})
	conn.Serve(inprocess.Config{Stream: func(srv any, s grpc.ServerStream, _ *grpc.StreamServerInfo, handle grpc.StreamHandler) error {
		return handle(srv, s)
	}})
	for _, options := range [][]grpc.CallOption{nil, {inprocess.HandOver{}}} {
		got := must.Answer(grpc_health_v1.NewHealthClient(conn).List(t.Context(), &grpc_health_v1.HealthListRequest{}, options...))(t).GetStatuses()["a"]
		if got.GetStatus() != status.GetStatus() || (got == status) != (options != nil) {
			t.Errorf("with the options %v: got %v at %p, from %p", options, got, got, status)
		}
		stream := must.Answer(conn.NewStream(t.Context(), &grpc.StreamDesc{ServerStreams: true}, grpc_health_v1.Health_Watch_FullMethodName, options...))(t)
		must.Succeed(t, stream.SendMsg(&request{}))
		if take := inprocess.Taker(stream); (take != nil) != (options != nil) || take != nil && must.Get(take()) != status {
			t.Errorf("with the options %v, a stream's message was not taken as it should be", options)
		}
	}
}

// fixed answers with the same message each time.
type fixed struct {
	grpc_health_v1.UnimplementedHealthServer
	status *response
}

func (f fixed) List(context.Context, *grpc_health_v1.HealthListRequest) (*grpc_health_v1.HealthListResponse, error) {
	return &grpc_health_v1.HealthListResponse{Statuses: map[string]*response{"a": f.status}}, nil
}

func (f fixed) Watch(_ *request, stream grpc.ServerStreamingServer[response]) error {
	return stream.Send(f.status)
}
