package webtest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

type fields = map[string]any

// A contract makes calls as the server's own OpenAPI document describes them,
// and holds each request and answer to that document.
type contract struct {
	t      *testing.T
	client *http.Client
	doc    *openapi3.T
	routes map[string]*routers.Route
	// succeeded has the operations that have answered 200.
	succeeded map[string]bool
}

func newContract(t *testing.T, s *servertest.Server) *contract {
	t.Helper()
	response, err := s.HTTP.Get(servertest.URL + "/openapi.json")
	must.Succeed(t, err)
	defer response.Body.Close()
	doc, err := openapi3.NewLoader().LoadFromIoReader(response.Body)
	must.Succeed(t, err)
	must.Succeed(t, doc.Validate(t.Context()))
	// The document lets an answer have more fields, for later releases. This one may not.
	for _, schema := range doc.Components.Schemas {
		if schema.Value.Type.Is("object") {
			schema.Value.AdditionalProperties.Has = new(false)
		}
	}
	c := &contract{t: t, client: s.HTTP, doc: doc, routes: map[string]*routers.Route{}, succeeded: map[string]bool{}}
	for path, item := range doc.Paths.Map() {
		for method, op := range item.Operations() {
			c.routes[op.OperationID] = &routers.Route{Spec: doc, Path: path, PathItem: item, Method: method, Operation: op}
		}
	}
	return c
}

func init() {
	for _, fileType := range []string{"application/x-go-sgf", "image/svg+xml", "text/csv"} {
		openapi3filter.RegisterBodyDecoder(fileType, openapi3filter.FileBodyDecoder)
	}
}

// request puts each field where the document says that it goes. The field
// "file" is a raw body.
func (c *contract) request(token, operation string, given fields) *openapi3filter.RequestValidationInput {
	c.t.Helper()
	route := c.routes[operation]
	if route == nil {
		c.t.Fatalf("the document has no operation %s", operation)
	}
	path, query, header, inPath, inBody := route.Path, url.Values{}, http.Header{}, map[string]string{}, fields{}
	for name, value := range given {
		switch parameters, text := route.Operation.Parameters, fmt.Sprint(value); {
		case parameters.GetByInAndName("path", name) != nil:
			path, inPath[name] = strings.Replace(path, "{"+name+"}", text, 1), text
		case parameters.GetByInAndName("query", name) != nil:
			query.Set(name, text)
		case parameters.GetByInAndName("header", name) != nil, name == "Accept":
			header.Set(name, text)
		default:
			inBody[name] = value
		}
	}
	var body []byte
	if file, ok := inBody["file"].(string); ok {
		body = []byte(file)
		header.Set("Content-Type", "application/x-go-sgf")
	} else if route.Operation.RequestBody != nil || len(inBody) > 0 {
		var err error
		body, err = json.Marshal(inBody)
		must.Succeed(c.t, err)
		header.Set("Content-Type", "application/json")
	}
	if token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	ctx, cancel := context.WithTimeout(c.t.Context(), 2*testenv.Patience)
	c.t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, route.Method, servertest.URL+path+"?"+query.Encode(), bytes.NewReader(body))
	must.Succeed(c.t, err)
	request.Header = header
	options := &openapi3filter.Options{IncludeResponseStatus: true}
	options.AuthenticationFunc = func(context.Context, *openapi3filter.AuthenticationInput) error {
		if token == "" {
			return errors.New("no login")
		}
		return nil
	}
	return &openapi3filter.RequestValidationInput{Request: request, PathParams: inPath, Route: route, Options: options}
}

// send makes a call, and checks whatever it answers against the document.
func (c *contract) send(input *openapi3filter.RequestValidationInput) (status int, body answer) {
	c.t.Helper()
	response, err := c.client.Do(input.Request)
	must.Succeed(c.t, err)
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	must.Succeed(c.t, err)
	if err := openapi3filter.ValidateResponse(c.t.Context(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: input, Status: response.StatusCode, Header: response.Header,
		Body: io.NopCloser(bytes.NewReader(body)), Options: input.Options,
	}); err != nil {
		c.t.Errorf("%s: %.600s\nin %s", input.Route.Operation.OperationID, err, body)
	}
	return response.StatusCode, body
}

// call makes a call that the document allows and that must succeed.
func (c *contract) call(token, operation string, given fields) answer {
	c.t.Helper()
	input := c.request(token, operation, given)
	must.Succeed(c.t, openapi3filter.ValidateRequest(c.t.Context(), input))
	status, body := c.send(input)
	if status != http.StatusOK {
		c.t.Fatalf("%s: %d %s", operation, status, body)
	}
	c.succeeded[operation] = true
	return body
}

// watch opens a stream. Its result reads and checks messages up to one that has the field.
func (c *contract) watch(token, operation string, given fields) (until func(field string) answer) {
	c.t.Helper()
	input := c.request(token, operation, given)
	must.Succeed(c.t, openapi3filter.ValidateRequest(c.t.Context(), input))
	response, err := c.client.Do(input.Request)
	must.Succeed(c.t, err)
	c.t.Cleanup(func() { _ = response.Body.Close() })
	contentType := response.Header.Get("Content-Type")
	content := input.Route.Operation.Responses.Status(http.StatusOK).Value.Content.Get(contentType)
	if response.StatusCode != http.StatusOK || content == nil {
		c.t.Fatalf("%s: status %d with %s", operation, response.StatusCode, contentType)
	}
	c.succeeded[operation] = true
	// The stream is read all along, or the server would drop it during a slow tour.
	scanner, lines := bufio.NewScanner(response.Body), make(chan string, 10_000)
	go func() {
		defer close(lines)
		for scanner.Scan() {
			lines <- scanner.Text()
		}
	}()
	return func(field string) answer {
		c.t.Helper()
		for text := range lines {
			line, isData := strings.CutPrefix(text, "data: ")
			if line == "" || (!isData && strings.HasPrefix(contentType, "text/event-stream")) {
				continue
			}
			var message fields
			must.Succeed(c.t, json.Unmarshal([]byte(line), &message))
			if err := content.Schema.Value.VisitJSON(message, openapi3.EnableJSONSchema2020()); err != nil {
				c.t.Errorf("%s: %.600s\nin %s", operation, err, line)
			}
			if message[field] != nil {
				return answer(line)
			}
		}
		c.t.Fatalf("%s ended before a %s: %v", operation, field, scanner.Err())
		return nil
	}
}

// An answer is the body of a response.
type answer []byte

// at returns the value at a path such as "matches.0.id", as text.
func (a answer) at(path string) string {
	var value any
	_ = json.Unmarshal(a, &value)
	for key := range strings.SplitSeq(path, ".") {
		switch parent := value.(type) {
		case fields:
			value = parent[key]
		case []any:
			if i, _ := strconv.Atoi(key); i < len(parent) {
				value = parent[i]
				continue
			}
			return ""
		default:
			return ""
		}
	}
	return fmt.Sprint(value)
}
