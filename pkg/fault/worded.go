package fault

import (
	"slices"
	"strings"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/words"
)

// Refused returns a fault that can be said in any language. After the reason it takes
// what [words.New] does, as the next three do too.
func Refused(reason apiv1.Reason, id, english string, values ...any) error {
	return Of(reason, words.New(id, english, values...))
}

// BadField returns an INVALID_ARGUMENT fault about one field. The English is a clause
// that follows the field's path, as in "komi: must be …".
func BadField(path, id, english string, values ...any) error {
	return OfFields(apiv1.Reason_INVALID_ARGUMENT, Field{Path: path, Wording: words.New(id, english, values...)})
}

// SlowDown returns a RATE_LIMITED fault that says how long to wait.
func SlowDown(wait time.Duration, id, english string, values ...any) error {
	e := Of(apiv1.Reason_RATE_LIMITED, words.New(id, english, values...))
	e.RetryAfter = wait
	return e
}

// LimitReached returns a LIMIT_REACHED fault. Its id is "limit." and the limit's name,
// which also becomes the value "limit". The values must include "max".
func LimitReached(id, english string, values ...any) error {
	return Refused(apiv1.Reason_LIMIT_REACHED, id, english, append(values, "limit", strings.TrimPrefix(id, "limit."))...)
}

// Of returns a fault that says a message.
func Of(reason apiv1.Reason, wording *words.Message) *Error {
	return &Error{Reason: reason, Message: wording.String(), Wording: wording}
}

// OfFields returns a fault about one field or more, each with its Path and Wording. Its
// own Wording is about the first, and its Message tells of them all.
func OfFields(reason apiv1.Reason, fields ...Field) *Error {
	return (&Error{Reason: reason, Fields: fields, Wording: fields[0].sentence()}).In(words.English)
}

func (f Field) sentence() *words.Message {
	return words.New("request.badField", "{if .field}{.field}: {end}{.problem}", "field", f.Path, "problem", f.Wording)
}

// In returns a copy of the fault in a language. Text with no known Wording stays as it is.
func (e *Error) In(language words.Language) *Error {
	said := *e
	said.Message, said.Fields = language.SayOr(e.Wording, e.Message), slices.Clone(e.Fields)
	for i, field := range e.Fields {
		said.Fields[i].Description = language.SayOr(field.Wording, field.Description)
	}
	if len(e.Fields) > 1 && !slices.ContainsFunc(e.Fields, func(f Field) bool { return f.Wording == nil }) {
		parts := make([]string, len(e.Fields))
		for i, field := range e.Fields {
			parts[i] = language.SayOr(field.sentence(), field.Path+": "+field.Description)
		}
		said.Message = strings.Join(parts, "; ")
	}
	return &said
}
