// Package rest lets the generated gRPC clients call a gateway, by following
// each method's google.api.http option.
package rest

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
)

// maxAnswer bounds one answer or event.
const maxAnswer = 64 << 20

// LanguageHeader is the metadata, and the HTTP header, that chooses the language of answers.
const LanguageHeader = "accept-language"

// lenient lets a newer server add fields.
var lenient = protojson.UnmarshalOptions{DiscardUnknown: true}

// Conn is a gateway, as a grpc.ClientConnInterface.
type Conn struct {
	base   string
	client *http.Client
	open   context.Context
	close  context.CancelFunc
}

// New returns the gateway at a URL, which may end in a path. A nil client is
// the default one.
func New(address string, client *http.Client) (*Conn, error) {
	base, err := url.Parse(address)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" || base.RawQuery+base.Fragment != "" {
		return nil, fmt.Errorf("%q is not an address of the form https://host[:port][/path]", address)
	}
	// Following a redirect would turn a POST into a GET, or send a password on.
	direct := *cmp.Or(client, http.DefaultClient)
	direct.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	c := &Conn{base: strings.TrimRight(base.String(), "/"), client: &direct}
	c.open, c.close = context.WithCancel(context.Background())
	return c, nil
}

// Close ends every call and stream.
func (c *Conn) Close() error {
	c.close()
	return nil
}

// whileOpen returns a context that also ends when the Conn is closed.
func (c *Conn) whileOpen(ctx context.Context) (context.Context, context.CancelCauseFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	if c.open.Err() != nil {
		cancel(nil)
	}
	stop := context.AfterFunc(c.open, func() { cancel(nil) })
	context.AfterFunc(ctx, func() { stop() })
	return ctx, cancel
}

// Invoke makes a call. It ignores call options.
func (c *Conn) Invoke(ctx context.Context, method string, request, response any, _ ...grpc.CallOption) error {
	ctx, cancel := c.whileOpen(ctx)
	defer cancel(nil)
	answer, err := c.send(ctx, method, request.(proto.Message))
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	body, err := io.ReadAll(io.LimitReader(answer.Body, maxAnswer))
	if err != nil {
		return lost(ctx, err)
	}
	if file, ok := response.(*httpbody.HttpBody); ok {
		file.ContentType, file.Data = answer.Header.Get("Content-Type"), body
		return nil
	}
	return c.decode(body, response)
}

func (c *Conn) decode(body []byte, into any) error {
	if err := lenient.Unmarshal(body, into.(proto.Message)); err != nil {
		return status.Errorf(codes.Unknown, "%s does not answer as a Tengen server: %v", c.base, err)
	}
	return nil
}

// send returns an answer only if it is a success.
func (c *Conn) send(ctx context.Context, method string, message proto.Message) (*http.Response, error) {
	request, err := newRequest(ctx, c.base, method, message)
	if err != nil {
		return nil, err
	}
	header, _ := metadata.FromOutgoingContext(ctx)
	for _, login := range header.Get("authorization") {
		request.Header.Add("Authorization", login)
	}
	for _, language := range header.Get(LanguageHeader) {
		request.Header.Add(LanguageHeader, language)
	}
	answer, err := c.client.Do(request)
	if err != nil {
		return nil, lost(ctx, err)
	}
	// No content is a stream that has nothing more to tell.
	if answer.StatusCode != http.StatusOK && answer.StatusCode != http.StatusNoContent {
		defer answer.Body.Close()
		return nil, c.refusal(answer)
	}
	return answer, nil
}
