package api

import (
	"math"
	"net/http"
	"strings"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/genproto/googleapis/rpc/code"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/gateway/internal/apijson"
)

// Refusal is an error as a client is told of it.
type Refusal struct {
	Status int
	// RetryAfter is in seconds, and 0 if no wait is known.
	RetryAfter int
	// Body is an ErrorResponse as JSON.
	Body []byte
}

// Refuse gives an error the API's one shape.
func Refuse(err error) Refusal {
	f := fault.From(err)
	status := httpStatus(f)
	valid := func(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }
	body := &apiv1.Error{Code: int32(status), Status: code.Code(f.Code()).String(), Reason: f.Reason, Message: valid(f.Message)}
	for _, field := range f.Fields {
		body.Details = append(body.Details, &apiv1.FieldViolation{Field: valid(field.Path), Description: valid(field.Description)})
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
