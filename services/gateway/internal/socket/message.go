package socket

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"github.com/coder/websocket"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/gateway/internal/api"
)

// message is what a client sends: a token, a ping, a cancel or a request.
type message struct {
	ID     int64   `json:"id"`
	Token  *string `json:"token"`
	Ping   bool    `json:"ping"`
	Cancel bool    `json:"cancel"`
	// Language is written as an Accept-Language header is.
	Language string `json:"language"`

	Method string          `json:"method"`
	Path   string          `json:"path"`
	Body   json.RawMessage `json:"body"`
	// Ack asks to be told when a stream has been accepted, since one that is
	// resumed may have nothing to send for a long while.
	Ack bool `json:"ack"`
}

// parse returns even a refused message, which has its id if that could be read.
func parse(kind websocket.MessageType, data []byte) (*message, error) {
	var m struct {
		message
		GivenID *int64 `json:"id"`
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&m)
	if m.GivenID != nil {
		m.ID = *m.GivenID
	}
	kinds := 0
	for _, is := range []bool{m.Token != nil, m.Ping, m.Cancel, m.Path != ""} {
		if is {
			kinds++
		}
	}
	wrongType, _ := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case kind != websocket.MessageText, wrongType != nil && wrongType.Field == "", err == nil && decoder.More():
		err = fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "socket.notObject", "A message must be one JSON object, sent as text.")
	case wrongType != nil:
		err = fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "socket.wrongType",
			"In a message, id is a whole number; token, method, path and language are strings; and ping, cancel and ack are true or false.")
	case err != nil:
		err = fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "socket.unreadable", "The message cannot be read: {.detail}.",
			"detail", words.Clip(err.Error(), 200))
	case m.GivenID == nil:
		err = fault.BadField("id", "socket.noId", "is missing; number each message")
	case kinds != 1:
		err = fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "socket.oneKind", "A message has exactly one of token, ping, cancel and path.")
	case m.Path != "" && m.Method == "":
		err = fault.BadField("method", "socket.noMethod", "is missing; it is GET or POST")
	}
	return &m.message, err
}

// frame returns a message to the client that has the id, the fields, and as the
// value of the last of those, the JSON.
func frame(id int64, fields string, value []byte) []byte {
	out := make([]byte, 0, len(`{"id":1234567890,}`)+len(fields)+len(value))
	out = strconv.AppendInt(append(out, `{"id":`...), id, 10)
	return append(append(append(append(out, ','), fields...), value...), '}')
}

func success(id int64) []byte { return frame(id, `"status":200`, nil) }

func answered(id int64, answer api.Answer) []byte {
	if answer.ContentType != "application/json" {
		answer.Body, _ = json.Marshal(string(answer.Body)) //nolint:errchkjson // any string can be written
	}
	return frame(id, `"status":200,"body":`, answer.Body)
}

func (c *conn) languageOf(m *message) words.Language {
	if m.Language == "" {
		return c.language
	}
	return api.Language(m.Language)
}

// ending returns the last message of a call or stream, and its status.
func (c *conn) ending(m *message, err error) (last []byte, status int) {
	if err == nil {
		return success(m.ID), http.StatusOK
	}
	refusal := api.Refuse(err, c.languageOf(m))
	fields := fmt.Sprintf(`"status":%d,"body":`, refusal.Status)
	if refusal.RetryAfter > 0 {
		fields = fmt.Sprintf(`"status":%d,"retryAfter":%d,"body":`, refusal.Status, refusal.RetryAfter)
	}
	return frame(m.ID, fields, refusal.Body), refusal.Status
}
