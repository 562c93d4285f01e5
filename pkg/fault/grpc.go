package fault

import (
	"context"
	"errors"
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/rpc/code"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/protoadapt"
	"google.golang.org/protobuf/types/known/durationpb"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/words"
)

// domain marks an ErrorInfo as Tengen's.
const domain = "tengen"

// Code returns the gRPC code that the reason's declaration gives it.
func (e *Error) Code() codes.Code {
	if value := e.Reason.Descriptor().Values().ByNumber(e.Reason.Number()); value != nil {
		if name, _ := proto.GetExtension(value.Options(), apiv1.E_Status).(string); name != "" {
			return codes.Code(code.Code_value[name])
		}
	}
	return codes.Unknown
}

// GRPCStatus lets a gRPC handler return the fault as it is.
func (e *Error) GRPCStatus() *status.Status {
	details := []protoadapt.MessageV1{&errdetails.ErrorInfo{Reason: e.Reason.String(), Domain: domain, Metadata: e.metadata()}}
	if len(e.Fields) > 0 {
		bad := &errdetails.BadRequest{}
		for _, field := range e.Fields {
			bad.FieldViolations = append(bad.FieldViolations, &errdetails.BadRequest_FieldViolation{
				Field: valid(field.Path), Description: valid(field.Description),
			})
		}
		details = append(details, bad)
	}
	if e.RetryAfter > 0 {
		details = append(details, &errdetails.RetryInfo{RetryDelay: durationpb.New(e.RetryAfter)})
	}
	plain := status.New(e.Code(), valid(e.Message))
	if detailed, err := plain.WithDetails(details...); err == nil {
		return detailed
	}
	return plain
}

// A message may quote bad input, and protobuf refuses text that is not UTF-8.
func valid(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

// From returns the fault that a caller should see for an error that is not
// nil. One that is no fault, here or at the far end of a gRPC call, becomes
// UNAVAILABLE or INTERNAL with a message that gives nothing away.
func From(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		return Unavailable()
	}
	var remote interface{ GRPCStatus() *status.Status }
	if !errors.As(err, &remote) {
		return internal()
	}
	s := remote.GRPCStatus()
	if known := decode(s); known.Reason != apiv1.Reason_REASON_UNSPECIFIED {
		return known
	}
	switch s.Code() {
	case codes.Unavailable, codes.DeadlineExceeded, codes.Canceled, codes.Unimplemented:
		return Unavailable()
	case codes.ResourceExhausted: // gRPC's own answer to an oversized message
		return Of(apiv1.Reason_TOO_LARGE, words.New("request.tooLarge", "The request is too large."))
	case codes.InvalidArgument:
		return Of(apiv1.Reason_INVALID_ARGUMENT, words.New("request.malformed", "{.detail}", "detail", s.Message()))
	default:
		return internal()
	}
}

// Unavailable returns the fault for a part of the server that cannot be reached.
func Unavailable() *Error {
	return UnavailableBecause(words.New("server.unavailable", "A part of the server cannot be reached just now; try again."))
}

// UnavailableBecause is [Unavailable] with a message of its own.
func UnavailableBecause(wording *words.Message) *Error {
	e := Of(apiv1.Reason_UNAVAILABLE, wording)
	e.RetryAfter = time.Second
	return e
}

func internal() *Error {
	return Of(apiv1.Reason_INTERNAL, words.New("server.failed", "The server failed; its log has the cause."))
}

func decode(s *status.Status) *Error {
	e := &Error{Message: s.Message()}
	var metadata map[string]string
	for _, detail := range s.Details() {
		switch detail := detail.(type) {
		case *errdetails.ErrorInfo:
			if detail.GetDomain() == domain {
				e.Reason, metadata = apiv1.Reason(apiv1.Reason_value[detail.GetReason()]), detail.GetMetadata()
			}
		case *errdetails.BadRequest:
			for _, field := range detail.GetFieldViolations() {
				e.Fields = append(e.Fields, Field{Path: field.GetField(), Description: field.GetDescription()})
			}
		case *errdetails.RetryInfo:
			e.RetryAfter = detail.GetRetryDelay().AsDuration()
		}
	}
	e.readMetadata(metadata)
	return e
}
