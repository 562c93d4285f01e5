package socket

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"runtime/debug"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/gateway/internal/api"
	"github.com/tengen-go/tengen/services/gateway/internal/stream"
)

// What one socket may have under way. The limits of its account and its address
// hold as well, and are lower.
const (
	maxCalls   = 256
	maxStreams = 2000
	maxBytes   = 4 << 20
	// maxPath is what the HTTP server allows a request's line and headers.
	maxPath = 32 << 10
)

// load is what requests hold until their last message has been written.
type load struct{ calls, streams, bytes int }

func (l load) plus(other load, times int) load {
	return load{l.calls + times*other.calls, l.streams + times*other.streams, l.bytes + times*other.bytes}
}

var errCancelled = errors.New("the client cancelled the request")

func (c *conn) handle(m *message) {
	c.mu.Lock()
	cancel := c.running[m.ID]
	c.mu.Unlock()
	switch {
	case m.Cancel:
		// One that has ended meanwhile has had its last message.
		if cancel != nil {
			cancel()
		}
	case cancel != nil:
		c.finish(m, fault.BadField("id", "socket.idInUse", "{.id} belongs to a call or stream that is still under way", "id", m.ID))
	case m.Ping:
		c.finish(m, nil)
	case m.Token != nil:
		c.finish(m, c.setToken(*m.Token))
	default:
		if err := c.start(m); err != nil {
			c.finish(m, err)
		}
	}
}

func (c *conn) finish(m *message, err error) {
	last, _ := c.ending(m, err)
	c.send(last)
}

func (c *conn) newRequest(m *message) (*api.Request, error) {
	if len(m.Path) > maxPath {
		return nil, fault.Refused(apiv1.Reason_TOO_LARGE, "socket.pathTooLong", "The path is longer than {.maxKib} KiB.", "maxKib", maxPath>>10)
	}
	address, err := url.ParseRequestURI(m.Path)
	if err != nil || address.Host != "" {
		return nil, fault.BadField("path", "socket.badPath", `{quote .path} is not a path and query such as "/v1/me/matches?pageSize=5"`,
			"path", words.Clip(m.Path, 100))
	}
	if m.Method == http.MethodHead {
		return nil, &api.MethodError{Method: m.Method, Allow: "GET, POST"}
	}
	target, err := c.server.API.Find(m.Method, address.Path)
	if string(m.Body) == "null" {
		m.Body = nil
	}
	return &api.Request{
		Target: target, Query: address.RawQuery, Body: bytes.NewReader(m.Body), BodyLength: int64(len(m.Body)),
		Client: c.client, Authorization: c.login.authorization, Language: c.languageOf(m),
	}, err
}

// start begins a call or a stream, or refuses it.
func (c *conn) start(m *message) error {
	request, err := c.newRequest(m)
	if err != nil {
		return err
	}
	parent, cost := c.ctx, load{calls: 1, bytes: len(m.Path) + len(m.Body)}
	if request.Route.IsStream() {
		parent, cost.calls, cost.streams = c.streams, 0, 1
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch total := c.load.plus(cost, 1); {
	case c.server.Draining.Err() != nil:
		return fault.Unavailable()
	case total.calls > maxCalls, total.bytes > maxBytes:
		return fault.SlowDown(time.Second, "rate.socketCalls", "This socket has too many calls under way; wait for their answers.")
	case total.streams > maxStreams:
		return fault.SlowDown(time.Minute, "rate.socketStreams", "This socket has {.max} streams open, which is the most allowed; close one.",
			"max", maxStreams)
	}
	ctx, cancel := context.WithCancelCause(parent)
	c.running[m.ID], c.load = func() { cancel(errCancelled) }, c.load.plus(cost, 1)
	c.work.Add(1)
	job := func() {
		defer c.work.Done()
		last := c.run(ctx, m, request)
		cancel(nil)
		// The client may use the id again as soon as it has the last message.
		c.mu.Lock()
		delete(c.running, m.ID)
		c.mu.Unlock()
		c.send(last)
		c.mu.Lock()
		c.load = c.load.plus(cost, -1)
		c.mu.Unlock()
	}
	if request.Route.IsStream() {
		go job()
	} else {
		c.server.workers.run(c.server.Draining, job)
	}
	return nil
}

// run returns the request's last message.
func (c *conn) run(ctx context.Context, m *message, request *api.Request) (last []byte) {
	ctx, end := request.Route.Observe(ctx, nil)
	status := http.StatusOK
	defer func() {
		// The HTTP server does this for a request of its own.
		if cause := recover(); cause != nil {
			c.server.Logger.ErrorContext(ctx, "a request on a socket panicked", "panic", cause, "stack", string(debug.Stack()))
			last, status = c.ending(m, errors.New("panic"))
		}
		end(status)
	}()
	if !request.Route.IsStream() {
		answer, err := c.server.API.Call(ctx, request)
		if err == nil {
			return answered(m.ID, answer)
		}
		last, status = c.ending(m, err)
		return last
	}
	source, err := c.server.API.Open(ctx, request)
	accepted := err == nil
	if accepted {
		err = c.forward(ctx, m, source)
	}
	if errors.Is(err, io.EOF) || errors.Is(context.Cause(ctx), errCancelled) {
		err = nil
	}
	if last, status = c.ending(m, err); accepted {
		status = http.StatusOK // It counts as a stream over HTTP does, however it ended.
	}
	return last
}

// forward sends a stream's events, and returns what ended it.
func (c *conn) forward(ctx context.Context, m *message, source stream.Source) error {
	if m.Ack {
		c.send(frame(m.ID, `"open":true`, nil))
	}
	for ctx.Err() == nil {
		event, err := source.Next()
		if err != nil {
			return err
		}
		c.sendEvent(m.ID, event.JSON)
	}
	return ctx.Err()
}
