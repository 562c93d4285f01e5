package rest

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
)

// faultIn returns the fault that a body holds, or nil.
func faultIn(body []byte) *fault.Error {
	var answer apiv1.ErrorResponse
	if lenient.Unmarshal(body, &answer) != nil || answer.GetError() == nil {
		return nil //nolint:nilerr // a body that cannot be read holds none
	}
	found := &fault.Error{Reason: answer.GetError().GetReason(), Message: answer.GetError().GetMessage(), Wording: wordingOf(answer.GetError())}
	for _, field := range answer.GetError().GetDetails() {
		found.Fields = append(found.Fields, fault.Field{Path: field.GetField(), Description: field.GetDescription(), Wording: wordingOf(field)})
	}
	return found
}

// worded is an error or one of its details.
type worded interface {
	GetMessageId() string
	GetMessageValues() map[string]string
}

func wordingOf(w worded) *words.Message {
	if w.GetMessageId() == "" {
		return nil
	}
	return &words.Message{ID: w.GetMessageId(), Values: w.GetMessageValues()}
}

// refusal reads an answer that is not a success. It may be a proxy's.
func (c *Conn) refusal(answer *http.Response) error {
	body, _ := io.ReadAll(io.LimitReader(answer.Body, maxAnswer)) // the status says enough without it
	seconds, _ := strconv.ParseUint(answer.Header.Get("Retry-After"), 10, 32)
	wait := time.Duration(seconds) * time.Second
	if found := faultIn(body); found != nil {
		found.RetryAfter = wait
		return found
	}
	switch location := answer.Header.Get("Location"); {
	case answer.StatusCode == http.StatusTooManyRequests:
		return fault.RateLimited(wait, "%s answers %s.", c.base, answer.Status)
	case answer.StatusCode >= http.StatusInternalServerError:
		return status.Errorf(codes.Unavailable, "%s answers %s", c.base, answer.Status)
	case location != "":
		return status.Errorf(codes.Unknown, "%s redirects to %q; use that address", c.base, location)
	default:
		return status.Errorf(codes.Unknown, "%s answers %s, and not as a Tengen server", c.base, answer.Status)
	}
}

// lost gives a failure of the network the code that gRPC would.
func lost(ctx context.Context, err error) error {
	if cause := context.Cause(ctx); errors.Is(cause, errSilent) {
		return cause
	} else if cause != nil {
		return status.FromContextError(ctx.Err()).Err()
	}
	// The URL may hold an invite code, and errors end up in logs.
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted || errors.Is(err, http.ErrSchemeMismatch) {
		return status.Error(codes.Unknown, err.Error())
	}
	return status.Error(codes.Unavailable, err.Error())
}
