package rest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"unicode/utf8"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	maxJSON = 64 << 10
	maxFile = 1 << 20
)

// checkBody reads the request's body, and puts back one that will decode.
func checkBody(r *http.Request, route *route) error {
	if route.body == "" {
		return nil
	}
	limit := int64(maxFile)
	if route.body == "*" {
		limit = maxJSON
	}
	tooLarge := fault.New(apiv1.Reason_TOO_LARGE, "The body is larger than the %d KiB that this route takes.", limit>>10)
	if r.ContentLength > limit {
		return tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
	switch {
	case err != nil:
		return fault.New(apiv1.Reason_INVALID_ARGUMENT, "The body was cut short, or took too long to arrive.")
	case int64(len(data)) > limit:
		return tooLarge
	case route.body == "*":
		if data, err = checkJSON(data, route); err != nil {
			return err
		}
	}
	r.Body = io.NopCloser(bytes.NewReader(data))
	return nil
}

func checkJSON(data []byte, route *route) ([]byte, error) {
	// Some Windows programs start a file with a byte order mark.
	if data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\uFEFF"))); len(data) == 0 {
		return []byte("{}"), nil
	}
	if !utf8.Valid(data) {
		return nil, fault.New(apiv1.Reason_INVALID_ARGUMENT, "The body is not UTF-8.")
	}
	var object map[string]any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	err := decoder.Decode(&object)
	if _, wrongType := errors.AsType[*json.UnmarshalTypeError](err); wrongType || err == nil && object == nil {
		return nil, fault.New(apiv1.Reason_INVALID_ARGUMENT, "The body must be a JSON object.")
	} else if err != nil {
		return nil, fault.New(apiv1.Reason_INVALID_ARGUMENT, "The body is not valid JSON: %v.", err)
	} else if decoder.InputOffset() != int64(len(data)) {
		return nil, fault.New(apiv1.Reason_INVALID_ARGUMENT, "The body goes on after its JSON object.")
	}
	var c checker
	if err := c.object(object, route.method.Input(), ""); err != nil || !c.respelled {
		return data, err
	}
	return json.Marshal(object)
}
