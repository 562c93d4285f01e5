// Package fault is the one kind of error that Tengen's API has: a stable
// reason, and a message that a player can read. A fault keeps both across any
// number of gRPC hops.
package fault

import (
	"fmt"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/words"
)

// Error is a refused or failed call.
type Error struct {
	Reason  apiv1.Reason
	Message string
	// Wording is the id and the values of Message. It is nil if the fault is not the server's own.
	Wording *words.Message
	// Fields names the parts of the request that are at fault, if any.
	Fields []Field
	// RetryAfter is how long to wait before calling again, if that is known.
	RetryAfter time.Duration
}

// Field is a part of a request that was refused.
type Field struct {
	// Path is spelled as in JSON, such as "timeControl.perTurn.limit".
	Path        string
	Description string
	// Wording is the id and the values of Description, or nil.
	Wording *words.Message
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// New returns a fault with a formatted message. Like [Invalid] and [RateLimited] it is
// the same in every language, so the server uses [Refused] and its like instead.
func New(reason apiv1.Reason, format string, args ...any) error {
	return &Error{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// Invalid returns an INVALID_ARGUMENT fault about one field. Its message is the
// field's path followed by the description, as in "komi: must be …".
func Invalid(path, format string, args ...any) error {
	description := fmt.Sprintf(format, args...)
	return &Error{
		Reason:  apiv1.Reason_INVALID_ARGUMENT,
		Message: path + ": " + description,
		Fields:  []Field{{Path: path, Description: description}},
	}
}

// RateLimited returns a RATE_LIMITED fault that says how long to wait.
func RateLimited(wait time.Duration, format string, args ...any) error {
	return &Error{Reason: apiv1.Reason_RATE_LIMITED, Message: fmt.Sprintf(format, args...), RetryAfter: wait}
}

// ReasonOf returns the reason that a caller would get for err, which may have
// come over gRPC. For nil it is REASON_UNSPECIFIED.
func ReasonOf(err error) apiv1.Reason {
	if err == nil {
		return apiv1.Reason_REASON_UNSPECIFIED
	}
	return From(err).Reason
}
