package rest

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
)

// longestSilence is two missed keep-alives and a little more.
const longestSilence = 35 * time.Second

var errSilent = status.Error(codes.Unavailable, "the stream has gone silent")

// stream reads NDJSON as the answers to one request.
type stream struct {
	conn   *Conn
	method string
	ctx    context.Context
	cancel context.CancelCauseFunc
	lines  *bufio.Scanner
	err    error
}

// NewStream starts a call that has many answers. It ignores call options.
func (c *Conn) NewStream(ctx context.Context, _ *grpc.StreamDesc, method string, _ ...grpc.CallOption) (grpc.ClientStream, error) {
	ctx, cancel := c.whileOpen(ctx)
	return &stream{conn: c, method: method, ctx: ctx, cancel: cancel}, nil
}

// SendMsg leaves a refusal for RecvMsg to report, as gRPC does.
func (s *stream) SendMsg(request any) error {
	defer s.watchdog().Stop()
	answer, err := s.conn.send(s.ctx, s.method, request.(proto.Message))
	if s.err = err; err == nil {
		context.AfterFunc(s.ctx, func() { _ = answer.Body.Close() })
		s.lines = bufio.NewScanner(answer.Body)
		s.lines.Buffer(nil, maxAnswer)
		s.lines.Split(wholeLines)
	}
	return nil
}

// wholeLines drops a last line that was cut short.
func wholeLines(data []byte, _ bool) (advance int, line []byte, err error) {
	return bufio.ScanLines(data, false)
}

func (s *stream) watchdog() *time.Timer {
	return time.AfterFunc(longestSilence, func() { s.cancel(errSilent) })
}

func (s *stream) RecvMsg(event any) error {
	if s.err == nil {
		s.err = s.next(event)
	}
	if s.err != nil {
		s.cancel(nil)
	}
	return s.err
}

func (s *stream) next(event any) error {
	watchdog := s.watchdog()
	defer watchdog.Stop()
	for s.lines.Scan() {
		line := bytes.TrimSpace(s.lines.Bytes())
		if len(line) == 0 {
			watchdog.Reset(longestSilence)
			continue
		}
		if found := faultIn(line); found != nil {
			return found
		}
		return s.conn.decode(line, event)
	}
	if err := s.lines.Err(); err != nil {
		return lost(s.ctx, err)
	}
	return io.EOF
}

func (s *stream) Context() context.Context   { return s.ctx }
func (*stream) Header() (metadata.MD, error) { return metadata.MD{}, nil }
func (*stream) Trailer() metadata.MD         { return nil }
func (*stream) CloseSend() error             { return nil }
