package rpc

import (
	"context"
	"strings"
	"sync"
	"time"

	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/auth"
	"github.com/tengen-go/tengen/pkg/fault"
)

// ours tells Tengen's methods from gRPC's own health and reflection.
func ours(method string) bool { return !strings.HasPrefix(method, "/grpc.") }

// admit lets a call in or refuses it, and puts the caller in its context.
func (g guard) admit(ctx context.Context, method string, request any) (context.Context, error) {
	caller, err := g.identify(ctx, request)
	if err != nil {
		return nil, err
	}
	if err := allow(accessOf(method), caller); err != nil {
		return nil, err
	}
	if message, ok := request.(proto.Message); ok {
		if err := validate(message, caller); err != nil {
			return nil, err
		}
	}
	ctx = withOrigin(auth.With(ctx, caller), g.Auth)
	if g.Limit != nil && !caller.Service {
		return ctx, g.Limit(ctx, method)
	}
	return ctx, nil
}

func (g guard) identify(ctx context.Context, request any) (auth.Caller, error) {
	if values := metadata.ValueFromIncomingContext(ctx, "authorization"); len(values) > 0 {
		scheme, token, _ := strings.Cut(values[0], " ")
		if !strings.EqualFold(scheme, "bearer") {
			return auth.Caller{}, fault.New(apiv1.Reason_UNAUTHENTICATED, `Send a login as "Authorization: Bearer <accessToken>".`)
		}
		return g.Auth.Verify(strings.TrimSpace(token), time.Now())
	}
	stream, ok := request.(interface{ GetTicket() string })
	if !ok || stream.GetTicket() == "" {
		return auth.Caller{}, nil
	}
	var matchID string
	if match, ok := request.(interface{ GetId() string }); ok {
		matchID = match.GetId()
	}
	return g.Auth.VerifyTicket(stream.GetTicket(), matchID, time.Now())
}

func allow(access apiv1.Access, caller auth.Caller) error {
	switch {
	case access == apiv1.Access_ACCESS_ANYONE,
		access == apiv1.Access_ACCESS_LOGIN && caller.ID != "",
		access == apiv1.Access_ACCESS_SERVICE && caller.Service:
		return nil
	case caller == auth.Caller{}:
		return fault.New(apiv1.Reason_UNAUTHENTICATED, `This call needs a login, sent as "Authorization: Bearer <accessToken>".`)
	case access == apiv1.Access_ACCESS_LOGIN:
		return fault.New(apiv1.Reason_PERMISSION_DENIED, "This call is made with a player's login, not a service's.")
	default:
		return fault.New(apiv1.Reason_PERMISSION_DENIED, "Only another service may make this call.")
	}
}

var accessByMethod sync.Map

// accessOf reads the access option of a method, named as in "/pkg.Service/Method".
func accessOf(method string) apiv1.Access {
	if cached, ok := accessByMethod.Load(method); ok {
		return cached.(apiv1.Access)
	}
	var access apiv1.Access
	name := protoreflect.FullName(strings.ReplaceAll(strings.TrimPrefix(method, "/"), "/", "."))
	if descriptor, err := protoregistry.GlobalFiles.FindDescriptorByName(name); err == nil {
		access, _ = proto.GetExtension(descriptor.Options(), apiv1.E_Access).(apiv1.Access)
	}
	accessByMethod.Store(method, access)
	return access
}
