package rest

import (
	"context"
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/genproto/googleapis/rpc/code"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// WriteError answers with an error in the API's one shape.
func WriteError(w http.ResponseWriter, err error) {
	f := fault.From(err)
	header := w.Header()
	header.Set("Content-Type", "application/json")
	header.Set("Cache-Control", "no-store")
	if f.RetryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(int(math.Ceil(f.RetryAfter.Seconds()))))
	}
	status := httpStatus(f)
	if status == http.StatusUnauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	w.WriteHeader(status)
	_, _ = w.Write(append(errorJSON(f), '\n')) //nolint:gosec // JSON, and sent as such
}

func httpStatus(f *fault.Error) int {
	switch f.Reason {
	case apiv1.Reason_TOO_LARGE:
		return http.StatusRequestEntityTooLarge
	case apiv1.Reason_METHOD_NOT_ALLOWED:
		return http.StatusMethodNotAllowed
	default:
		return runtime.HTTPStatusFromCode(f.Code())
	}
}

func errorJSON(f *fault.Error) []byte {
	valid := func(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }
	body := &apiv1.Error{Code: int32(httpStatus(f)), Status: code.Code(f.Code()).String(), Reason: f.Reason, Message: valid(f.Message)}
	for _, field := range f.Fields {
		body.Details = append(body.Details, &apiv1.FieldViolation{Field: valid(field.Path), Description: valid(field.Description)})
	}
	// Only text that is not UTF-8 could fail to encode.
	data, _ := encoding.Marshal(&apiv1.ErrorResponse{Error: body})
	return data
}

// NoRoute returns the error for a path that the gateway does not serve.
func NoRoute(r *http.Request) error {
	return fault.New(apiv1.Reason_NOT_FOUND, "There is no route %.100q; /docs lists them.", r.URL.Path)
}

func callError(_ context.Context, _ *runtime.ServeMux, _ runtime.Marshaler, w http.ResponseWriter, _ *http.Request, err error) {
	WriteError(w, err)
}

func routingError(_ context.Context, _ *runtime.ServeMux, _ runtime.Marshaler, w http.ResponseWriter, r *http.Request, status int) {
	if status == http.StatusMethodNotAllowed {
		WriteError(w, fault.New(apiv1.Reason_METHOD_NOT_ALLOWED, "This route does not take %.20s; /docs lists the routes.", r.Method))
		return
	}
	WriteError(w, NoRoute(r))
}
