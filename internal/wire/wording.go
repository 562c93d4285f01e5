package wire

import (
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/words"
)

// Wording returns a message as it is sent and stored, or nil for nil. A record keeps the
// English beside it, for a later release that no longer has its id.
func Wording(m *words.Message) *apiv1.Wording {
	if m == nil {
		return nil
	}
	return &apiv1.Wording{MessageId: m.ID, MessageValues: m.Values}
}

// ReadWording returns the message of a text. One with no wording is the same in every language.
func ReadWording(w *apiv1.Wording, text string) *words.Message {
	if w == nil {
		return words.Verbatim(text)
	}
	return &words.Message{ID: w.GetMessageId(), Values: w.GetMessageValues()}
}

// Say returns a text in a language, if it has a wording that this release knows.
func Say(language words.Language, w *apiv1.Wording, text string) string {
	if w == nil {
		return text
	}
	return language.SayOr(ReadWording(w, text), text)
}
