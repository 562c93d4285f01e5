package rest

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/tengen-go/tengen/services/gateway/internal/api"
	"github.com/tengen-go/tengen/services/gateway/internal/stream"
)

// stream writes a route's events as Server-Sent Events or as NDJSON.
func (h *Handler) stream(ctx context.Context, w http.ResponseWriter, r *http.Request, request *api.Request) (status int) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(h.Draining, cancel)()

	request.LastEventID = strings.ToValidUTF8(r.Header.Get("Last-Event-ID"), "\uFFFD")
	source, err := h.API.Open(ctx, request)
	sse := strings.Contains(strings.Join(r.Header["Accept"], ","), "text/event-stream")
	switch {
	case errors.Is(err, io.EOF) && sse:
		// This is the one answer after which an EventSource does not call again.
		w.WriteHeader(http.StatusNoContent)
		return http.StatusNoContent
	case err != nil && !errors.Is(err, io.EOF):
		return WriteError(w, r, err)
	}

	out := startFrames(w, sse, cancel)
	defer out.close()
	if r.Method == http.MethodHead {
		return http.StatusOK
	}
	for err == nil {
		var event stream.Event
		if event, err = source.Next(); err == nil {
			out.send(event.ID, event.JSON)
		}
	}
	if !errors.Is(err, io.EOF) {
		out.send("", api.Refuse(err, request.Language).Body)
	}
	return http.StatusOK
}
