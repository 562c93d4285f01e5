package client

import (
	"context"
	"crypto/rand"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/pkg/api/policy"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/client/internal/rest"
)

// attemptTimeout gives up on an answer that the server, which allows a call 30
// seconds, cannot still be working on.
const attemptTimeout = 35 * time.Second

// conn is what the generated clients call.
type conn struct {
	client    *Client
	transport grpc.ClientConnInterface
}

// Invoke may send any call again: each one either takes a requestId or does no
// harm when it arrives twice.
func (c conn) Invoke(ctx context.Context, method string, request, response any, options ...grpc.CallOption) error {
	ctx, request = c.withLanguage(ctx), withRequestID(request.(proto.Message))
	send := func(ctx context.Context) error {
		return c.client.retry(ctx, method, func() error {
			ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
			defer cancel()
			return c.transport.Invoke(ctx, method, request, response, options...)
		})
	}
	var err error
	p := policy.Of(method)
	if p.WithoutLogin {
		err = send(ctx)
	} else {
		err = c.client.withLogin(ctx, send)
	}
	// A session that takes a scope to get is someone else's.
	own := c.client.key == "" && p.Scope == apiv1.Scope_SCOPE_UNSPECIFIED
	if session, ok := response.(*lobbyv1.Session); ok && err == nil && own && ctx.Value(renewalKey{}) == nil {
		exchanged, _ := request.(*lobbyv1.ExchangeApiTokenRequest)
		c.client.login.current.Store(newLogin(session, exchanged.GetApiToken()))
	}
	return err
}

// NewStream sends the login as it stands, unless a watch has already put it in.
func (c conn) NewStream(ctx context.Context, desc *grpc.StreamDesc, method string, options ...grpc.CallOption) (grpc.ClientStream, error) {
	if header, _ := metadata.FromOutgoingContext(ctx); len(header.Get(authorization)) == 0 {
		ctx = c.client.authorize(ctx, c.client.login.current.Load())
	}
	return c.transport.NewStream(c.withLanguage(ctx), desc, method, options...)
}

// withLanguage adds the client's language, unless the call has one of its own.
func (c conn) withLanguage(ctx context.Context) context.Context {
	if c.client.language == "" {
		return ctx
	}
	if header, _ := metadata.FromOutgoingContext(ctx); len(header.Get(rest.LanguageHeader)) > 0 {
		return ctx
	}
	return metadata.AppendToOutgoingContext(ctx, rest.LanguageHeader, c.client.language)
}

// withRequestID fills in an empty requestId on a copy, so that the caller can
// use the same request for another call.
func withRequestID(request proto.Message) proto.Message {
	field := request.ProtoReflect().Descriptor().Fields().ByName("request_id")
	if field == nil || request.ProtoReflect().Has(field) {
		return request
	}
	copied := request.ProtoReflect().New()
	proto.Merge(copied.Interface(), request)
	copied.Set(field, protoreflect.ValueOfString(rand.Text()))
	return copied.Interface()
}
