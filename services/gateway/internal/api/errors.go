package api

import (
	"math"
	"net/http"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/genproto/googleapis/rpc/code"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/gateway/internal/apijson"
)

// MethodError is the error for a path that is served, but not with the HTTP
// method that was asked for.
type MethodError struct {
	Method string
	// Allow lists the methods that the path takes, as that header does.
	Allow string
}

func (e *MethodError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the fault that the client is sent.
func (e *MethodError) Unwrap() error {
	return fault.Refused(apiv1.Reason_METHOD_NOT_ALLOWED, "request.wrongMethod", "This route does not take {.method}, only {.allowed}.",
		"method", words.Clip(e.Method, 20), "allowed", e.Allow)
}

// NoRoute returns the error for a path that the gateway does not serve.
func NoRoute(path string) error {
	return fault.Refused(apiv1.Reason_NOT_FOUND, "request.noRoute", "There is no route {quote .path}; /docs lists them.",
		"path", words.Clip(path, 100))
}

// Refusal is an error as a client is told of it.
type Refusal struct {
	Status int
	// RetryAfter is in seconds, and 0 if no wait is known.
	RetryAfter int
	// Body is an ErrorResponse as JSON.
	Body []byte
}

// Refuse gives an error the API's one shape. It words it anew, since the error may be the
// gateway's own, or that of a stream which viewers with other languages share.
func Refuse(err error, language words.Language) Refusal {
	f := fault.From(err).In(language)
	status := httpStatus(f)
	valid := func(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }
	body := &apiv1.Error{Code: int32(status), Status: code.Code(f.Code()).String(), Reason: f.Reason, Message: valid(f.Message)}
	wording := wire.Wording(f.Wording)
	body.MessageId, body.MessageValues = wording.GetMessageId(), wording.GetMessageValues()
	for _, field := range f.Fields {
		wording := wire.Wording(field.Wording)
		body.Details = append(body.Details, &apiv1.FieldViolation{
			Field: valid(field.Path), Description: valid(field.Description),
			MessageId: wording.GetMessageId(), MessageValues: wording.GetMessageValues(),
		})
	}
	// Only text that is not UTF-8 could fail to encode.
	data, _ := apijson.Marshal(&apiv1.ErrorResponse{Error: body})
	return Refusal{Status: status, RetryAfter: int(math.Ceil(f.RetryAfter.Seconds())), Body: data}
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
