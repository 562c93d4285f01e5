// Package words holds all that Tengen says to people. A [Message] is an id with
// values, which can be stored and sent as it is. A [Language] puts it into words.
//
// Each language is one file in the folder languages, from ids to templates of
// text/template with single braces. tools/generate writes the English one from the
// calls of [New] and its like, so that the English stands where it is said.
package words

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Message is something to say, in no language yet. It must not change once it is shared.
type Message struct {
	ID string
	// Values are the same in every language. A message within this one, say under the
	// name "cause", has its id in "cause.messageId" and its values in "cause.NAME".
	Values map[string]string
}

const nestedID = ".messageId"

// New takes an id, its template in English, and the names and values in turn. The first
// two must be literals, and the template is only read by tools/generate.
//
// A duration is kept as seconds, a time as RFC 3339, and an error or a *Message as a
// message within this one. A false, a zero time and a nil are left out.
func New(id, _ string, values ...any) *Message {
	m := &Message{ID: id}
	if len(values) > 0 {
		m.Values = make(map[string]string, len(values)/2)
	}
	for i := 0; i+1 < len(values); i += 2 {
		m.set(values[i].(string), values[i+1])
	}
	return m
}

func (m *Message) set(name string, value any) {
	switch v := value.(type) {
	case nil:
	case *Message:
		if v == nil {
			return
		}
		m.Values[name+nestedID] = v.ID
		for inner, text := range v.Values {
			m.Values[name+"."+inner] = text
		}
	case error:
		m.set(name, Of(v))
	case bool:
		if v {
			m.Values[name] = "true"
		}
	case time.Duration:
		m.Values[name] = strconv.FormatFloat(float64(v.Milliseconds())/1000, 'f', -1, 64)
	case time.Time:
		if !v.IsZero() {
			m.Values[name] = v.UTC().Format(time.RFC3339)
		}
	case []string:
		m.set(name, strings.Join(v, ","))
	default:
		// A value may quote bad input, and protobuf refuses text that is not UTF-8.
		m.Values[name] = strings.ToValidUTF8(fmt.Sprint(v), "\uFFFD")
	}
}

// nested returns the message that is within this one under a name.
func (m *Message) nested(name string) *Message {
	inner := &Message{ID: m.Values[name+nestedID], Values: map[string]string{}}
	for key, text := range m.Values {
		if rest, ok := strings.CutPrefix(key, name+"."); ok {
			inner.Values[rest] = text
		}
	}
	return inner
}

// String returns the message in English.
func (m *Message) String() string { return English.Say(m) }

// Verbatim returns a message that is the same text in every language.
func Verbatim(text string) *Message { return New("verbatim", "{.text}", "text", text) }

// Sentences returns one message that says several, one after the other.
func Sentences(first *Message, rest ...*Message) *Message {
	if len(rest) == 0 {
		return first
	}
	return New("format.sentences", "{.first} {.second}", "first", first, "second", Sentences(rest[0], rest[1:]...))
}

// Clip returns at most so many characters of a text, for a value that quotes a caller.
func Clip(text string, length int) string { return fmt.Sprintf("%.*s", length, text) }
