package words

// Error returns an error that says a message, and whose text is that in English. It takes
// what [New] does, and wraps each value that is an error.
func Error(id, english string, values ...any) error {
	e := &wordedError{message: New(id, english, values...)}
	for _, value := range values {
		if cause, ok := value.(error); ok {
			e.causes = append(e.causes, cause)
		}
	}
	return e
}

// Wrap returns an error that says the message, and that errors.Is takes for kind.
func (m *Message) Wrap(kind error) error { return &wordedError{m, []error{kind}} }

// Of returns what an error says. That is its text in every language, unless it has a
// method Wording, as those from [Error] do.
func Of(err error) *Message {
	// An error that only wraps such a one has more to say than that.
	if worded, ok := err.(interface{ Wording() *Message }); ok {
		return worded.Wording()
	}
	return Verbatim(err.Error())
}

type wordedError struct {
	message *Message
	causes  []error
}

func (e *wordedError) Error() string     { return e.message.String() }
func (e *wordedError) Wording() *Message { return e.message }
func (e *wordedError) Unwrap() []error   { return e.causes }
