package inprocess

import (
	"cmp"
	"context"
	"io"
	"sync"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

// window is how many messages a handler may send before its caller reads any.
const window = 8

// NewStream implements [grpc.ClientConnInterface]. It ignores any option but [HandOver],
// which it applies to the handler's messages alone.
func (c *Conn) NewStream(ctx context.Context, _ *grpc.StreamDesc, name string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	m, call, err := c.begin(ctx, name, true)
	if err != nil {
		return nil, err
	}
	p := &pipe{
		call: call, requests: make(chan parcel, 1), responses: make(chan parcel, window),
		headerSent: make(chan struct{}), done: make(chan struct{}), aborted: c.aborted, handOver: handsOver(options),
	}
	go func() {
		defer c.calls.Done()
		p.err = call.end(c.handle(m, name, serverEnd{p}))
		close(p.done)
		close(p.responses)
	}()
	return clientEnd{p}, nil
}

// handle runs a method on a stream. gRPC lets a caller reach a unary one that way too.
func (c *Conn) handle(m method, name string, stream grpc.ServerStream) error {
	if m.unary == nil {
		info := &grpc.StreamServerInfo{FullMethod: name, IsClientStream: m.stream.ClientStreams, IsServerStream: m.stream.ServerStreams}
		return c.config.Stream(m.service, stream, info, m.stream.Handler)
	}
	answer, err := m.unary(m.service, stream.Context(), stream.RecvMsg, c.config.Unary)
	if err != nil {
		return err
	}
	return stream.SendMsg(answer)
}

// pipe is what the two ends of a stream share.
type pipe struct {
	*call
	requests, responses chan parcel
	closeRequests       sync.Once
	aborted             <-chan struct{}
	handOver            bool

	// header is settled when headerSent is closed.
	header     metadata.MD
	headerSent chan struct{}
	sendHeader sync.Once

	// trailer and err are settled when done is closed.
	trailer metadata.MD
	err     error
	done    chan struct{}
}

// gaveUp returns the status of a stream whose caller's context has ended.
func (p *pipe) gaveUp() error { return status.FromContextError(p.client.Err()).Err() }

type clientEnd struct{ *pipe }

func (c clientEnd) Context() context.Context { return c.client }

func (c clientEnd) SendMsg(message any) error {
	sent, err := pack(message, false)
	if err != nil {
		return err
	}
	select {
	case c.requests <- sent:
		return nil
	case <-c.done:
		// A generated client gives up on an error here, before it has read the status.
		return nil
	case <-c.client.Done():
		return c.gaveUp()
	}
}

func (c clientEnd) CloseSend() error {
	c.closeRequests.Do(func() { close(c.requests) })
	return nil
}

// Header returns nil for a stream that ended with none, as gRPC does.
func (c clientEnd) Header() (metadata.MD, error) {
	select {
	case <-c.headerSent:
	case <-c.done:
	case <-c.client.Done():
	}
	select {
	case <-c.headerSent:
		return metadata.Join(c.header), nil
	default:
		return nil, nil
	}
}

func (c clientEnd) RecvMsg(into any) error {
	received, err := c.receive()
	if err != nil {
		return err
	}
	return received.unpack(into)
}

func (c clientEnd) receive() (parcel, error) {
	select {
	case received, open := <-c.responses:
		if !open {
			return parcel{}, cmp.Or(c.err, io.EOF)
		}
		return received, nil
	case <-c.client.Done():
		return parcel{}, c.gaveUp()
	}
}

func (c clientEnd) Trailer() metadata.MD {
	select {
	case <-c.done:
		return c.trailer
	default:
		return nil
	}
}

type serverEnd struct{ *pipe }

func (s serverEnd) Context() context.Context { return s.server }

func (s serverEnd) SetHeader(header metadata.MD) error {
	select {
	case <-s.headerSent:
		return errHeaderSent
	default:
		s.header = metadata.Join(s.header, header)
		return nil
	}
}

func (s serverEnd) SendHeader(header metadata.MD) error {
	defer s.flushHeader()
	return s.SetHeader(header)
}

func (s serverEnd) flushHeader() { s.sendHeader.Do(func() { close(s.headerSent) }) }

func (s serverEnd) SetTrailer(trailer metadata.MD) { s.trailer = metadata.Join(s.trailer, trailer) }

func (s serverEnd) SendMsg(message any) error {
	sent, err := pack(message, s.handOver)
	if err != nil {
		return err
	}
	s.flushHeader()
	select {
	case s.responses <- sent:
		return nil
	case <-s.client.Done():
		return s.gaveUp()
	case <-s.aborted:
		return errNotServing
	}
}

func (s serverEnd) RecvMsg(into any) error {
	select {
	case received, open := <-s.requests:
		if !open {
			return io.EOF
		}
		return received.unpack(into)
	case <-s.client.Done():
		return s.gaveUp()
	case <-s.aborted:
		return errNotServing
	}
}
