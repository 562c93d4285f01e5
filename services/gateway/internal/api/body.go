package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	maxJSON = 64 << 10
	// MaxFile is the largest body that any route takes.
	MaxFile = 1 << 20
)

// Decode gives a handler the body, as its request's file or as the whole request.
func (x *exchange) Decode(into any) error {
	if file, ok := into.(**httpbody.HttpBody); ok {
		if *file = (&httpbody.HttpBody{Data: unquote(x.body)}); wrapsFile(x.body) {
			x.err = fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "request.wrappedFile",
				"The body is a JSON object. Send the file itself, or its text as a JSON string.")
		}
		return x.err
	}
	// Most bodies are read at once. The checks explain a failure, or respell a value.
	request := into.(proto.Message)
	if protojson.Unmarshal(x.body, request) == nil {
		return nil
	}
	if x.body, x.err = checkJSON(x.body, request.ProtoReflect().Descriptor()); x.err != nil {
		return x.err
	}
	return protojson.Unmarshal(x.body, request)
}

func (a *API) readBody(ctx context.Context, r *Request) ([]byte, error) {
	if r.Route.body == "" {
		return nil, nil
	}
	limit := int64(maxJSON)
	if r.Route.takesFile() {
		limit = MaxFile
	}
	if r.BodyLength > limit {
		return nil, tooLarge(limit)
	}
	body := io.LimitReader(r.Body, limit+1)
	data, err := io.ReadAll(io.LimitReader(body, maxJSON+1))
	if err == nil && len(data) > maxJSON && r.Route.takesFile() {
		size := int(limit)
		if r.BodyLength > 0 {
			size = int(r.BodyLength)
		}
		if refusal := a.allowFile(ctx, r, size); refusal != nil {
			// A client that is still sending would see a broken connection, and not the answer.
			_, _ = io.Copy(io.Discard, body)
			return nil, refusal
		}
		whole := bytes.NewBuffer(slices.Grow(data, size+bytes.MinRead))
		_, err = whole.ReadFrom(body)
		data = whole.Bytes()
	}
	switch {
	case err != nil:
		return nil, fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "request.cutShort", "The body was cut short, or took too long to arrive.")
	case int64(len(data)) > limit:
		return nil, tooLarge(limit)
	}
	return data, nil
}

func tooLarge(limit int64) error {
	if limit == MaxFile {
		return fault.Refused(apiv1.Reason_TOO_LARGE, "request.fileTooLarge",
			"The file is larger than {.maxKib} KiB, the most that the server takes for any purpose.", "maxKib", limit>>10)
	}
	return fault.Refused(apiv1.Reason_TOO_LARGE, "request.bodyTooLarge", "The body is larger than the {.maxKib} KiB that this route takes.",
		"maxKib", limit>>10)
}

// wrapsFile reports a JSON object with an SGF file inside, which would be read with its escapes left in.
func wrapsFile(body []byte) bool {
	return bytes.HasPrefix(body, []byte("{")) && bytes.Contains(body, []byte("(;")) && json.Valid(body)
}

// unquote returns the text of a file that was sent as a JSON string, as the
// socket and most generated clients send it, and any other file as it is. The text
// gets a byte order mark, since it is UTF-8 now whatever charset it names.
func unquote(file []byte) []byte {
	var text string
	if bytes.HasPrefix(file, []byte(`"`)) && json.Unmarshal(file, &text) == nil {
		return []byte("\uFEFF" + strings.TrimPrefix(text, "\uFEFF"))
	}
	return file
}

// checkJSON refuses a body, or returns it as protojson can read it.
func checkJSON(data []byte, message protoreflect.MessageDescriptor) ([]byte, error) {
	// Some Windows programs start a file with a byte order mark.
	if data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF"))); len(data) == 0 {
		return []byte("{}"), nil
	}
	if !utf8.Valid(data) {
		return nil, fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "request.bodyNotUtf8", "The body is not UTF-8.")
	}
	var object map[string]any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	err := decoder.Decode(&object)
	if _, wrongType := errors.AsType[*json.UnmarshalTypeError](err); wrongType || err == nil && object == nil {
		return nil, fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "request.bodyNotObject", "The body must be a JSON object.")
	} else if err != nil {
		return nil, fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "request.badJson", "The body is not valid JSON: {.detail}.", "detail", err.Error())
	} else if decoder.InputOffset() != int64(len(data)) {
		return nil, fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "request.bodyGoesOn", "The body goes on after its JSON object.")
	}
	var c checker
	if err := c.object(object, message, ""); err != nil || !c.respelled {
		return data, err
	}
	return json.Marshal(object)
}
