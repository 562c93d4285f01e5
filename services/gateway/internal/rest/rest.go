// Package rest carries the API over plain HTTP: a call as a request and its
// answer, and a stream as Server-Sent Events or NDJSON.
package rest

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"strconv"
	"time"

	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/gateway/internal/api"
)

// Handler serves the API's routes.
type Handler struct {
	API            *api.API
	TrustedProxies []netip.Prefix
	// Draining ends the open streams when it is done.
	Draining context.Context
}

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	target, err := h.API.Find(r.Method, r.URL.Path)
	if err != nil {
		WriteError(w, r, err)
		return
	}
	ctx, end := target.Route.Observe(r.Context(), r.Header)
	request := &api.Request{
		Target: target, Query: r.URL.RawQuery, Body: r.Body, BodyLength: r.ContentLength,
		Client: ClientAddress(r, h.TrustedProxies), Authorization: func() []string { return r.Header["Authorization"] },
		Language: chooseLanguage(w, r),
	}
	w.Header().Set("Cache-Control", "no-store")
	// This fails only where a connection has no deadlines, or is already closed.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(2*stallTimeout + target.Route.Timeout))
	if target.Route.IsStream() {
		end(h.stream(ctx, w, r, request))
	} else {
		end(h.call(ctx, w, r, request))
	}
}

func (h *Handler) call(ctx context.Context, w http.ResponseWriter, r *http.Request, request *api.Request) (status int) {
	answer, err := h.API.Call(ctx, request)
	if err != nil {
		return WriteError(w, r, err)
	}
	w.Header().Set("Content-Type", answer.ContentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(answer.Body)))
	_, _ = w.Write(answer.Body)
	return http.StatusOK
}

// chooseLanguage returns the language to answer in, and says so in the answer's headers.
func chooseLanguage(w http.ResponseWriter, r *http.Request) words.Language {
	language, header := api.Language(r.Header["Accept-Language"]...), w.Header()
	if header["Content-Language"] == nil {
		header.Set("Content-Language", language.String())
		header.Add("Vary", "Accept-Language")
	}
	return language
}

// WriteError answers with an error in the API's one shape.
func WriteError(w http.ResponseWriter, r *http.Request, err error) (status int) {
	refusal, header := api.Refuse(err, chooseLanguage(w, r)), w.Header()
	header.Set("Content-Type", "application/json")
	header.Set("Cache-Control", "no-store")
	if refusal.RetryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(refusal.RetryAfter))
	}
	if refusal.Status == http.StatusUnauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	if wrong, ok := errors.AsType[*api.MethodError](err); ok {
		header.Set("Allow", wrong.Allow)
	}
	w.WriteHeader(refusal.Status)
	_, _ = w.Write(append(refusal.Body, '\n'))
	return refusal.Status
}
