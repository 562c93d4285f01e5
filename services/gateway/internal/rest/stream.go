package rest

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"google.golang.org/grpc/metadata"

	"github.com/tengen-go/tengen/pkg/fault"
)

// stream serves a streaming method as Server-Sent Events or as NDJSON.
func (a *api) stream(w http.ResponseWriter, r *http.Request, route *route, params map[string]string) {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(a.Draining, cancel)()
	header := a.forwarded(r)
	header.Set("authorization", r.Header["Authorization"]...)
	ctx = metadata.NewOutgoingContext(ctx, header)

	source, err := newUpstream(route, r, params)
	if err == nil {
		if source.watch != nil {
			source.audiences = &a.audiences
		}
		aside(func() { err = source.open(ctx) })
	}
	sse := strings.Contains(strings.Join(r.Header["Accept"], ","), "text/event-stream")
	switch {
	case errors.Is(err, io.EOF) && sse:
		// This is the one answer after which an EventSource does not call again.
		w.WriteHeader(http.StatusNoContent)
		return
	case err != nil && !errors.Is(err, io.EOF):
		WriteError(w, err)
		return
	}

	out := startFrames(w, sse, cancel)
	defer out.close()
	for err == nil {
		var event *transcoded
		if event, err = source.next(ctx); err == nil {
			out.send(source.eventID(), event.json)
		}
	}
	if !errors.Is(err, io.EOF) {
		out.send("", errorJSON(fault.From(err)))
	}
}

// aside runs deep work on a stack of its own. A goroutine keeps a stack that has
// grown, and that of a stream lasts for hours.
func aside(work func()) {
	done := make(chan any)
	go func() {
		defer func() { done <- recover() }()
		work()
	}()
	if cause := <-done; cause != nil {
		panic(cause)
	}
}
