package rpc

import (
	"context"
	"strings"
	"time"

	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/pkg/api/policy"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// Credentials knows what a bearer token cannot say by itself.
type Credentials interface {
	// Key returns the caller that a key stands for.
	Key(ctx context.Context, secret string) (auth.Caller, error)
	// KnowsKey reports whether a key was good when it was last looked up. It reads no store.
	KnowsKey(secret string) bool
	// Login returns the caller of a sound access token as their account now
	// stands. It refuses a login that has ended as UNAUTHENTICATED, and a suspended
	// account as SUSPENDED.
	Login(ctx context.Context, caller auth.Caller) (auth.Caller, error)
	// SilenceReason returns a moderator's words for an account's silence, if they can be read.
	SilenceReason(ctx context.Context, accountID string) string
	// Watch returns a context that ends, with the refusal as its cause, when the
	// caller's login or key does. token is their bearer token. ctx must end.
	Watch(ctx context.Context, caller auth.Caller, token string) context.Context
}

// ours tells Tengen's methods from gRPC's own health and reflection.
func ours(method string) bool { return !strings.HasPrefix(method, "/grpc.") }

// admit lets a call in or refuses it, and puts the caller in its context.
func (g guard) admit(ctx context.Context, method string, p policy.Policy, request any) (context.Context, error) {
	ctx = withOrigin(ctx, g.Auth)
	caller, err := g.identify(ctx, p, request)
	if err == nil && caller.ID != "" {
		caller, err = g.update(ctx, p, caller)
	}
	if err != nil {
		return nil, err
	}
	if p.Speech && caller.SilencedUntil > time.Now().UnixMilli() {
		return nil, g.silenced(ctx, caller)
	}
	if err := allow(p, caller); err != nil {
		return nil, err
	}
	if g.Visitors != nil && p.Closable && caller == (auth.Caller{}) {
		if err := g.Visitors.Admit(ctx); err != nil {
			return nil, err
		}
	}
	if message, ok := request.(proto.Message); ok {
		if err := validate(message, caller); err != nil {
			return nil, err
		}
	}
	ctx = auth.With(ctx, caller)
	if g.Limit != nil && !caller.Service {
		err = g.Limit(ctx, method)
	}
	if g.Keep != nil && !caller.Service && err == nil {
		err = g.Keep(ctx, method, size(request))
	}
	return ctx, err
}

// meter starts to measure an admitted call. It returns what to tell of the call's
// first answer, or of its end with nil.
func (g guard) meter(ctx context.Context, method string, request any) (answered func(response any), err error) {
	var done func(bytes int)
	if g.Meter != nil && !auth.From(ctx).Service {
		done, err = g.Meter(ctx, method)
	}
	if done == nil {
		return func(any) {}, err
	}
	asked := size(request)
	return func(response any) { done(asked + size(response)) }, nil
}

func size(message any) int {
	m, _ := message.(proto.Message)
	return proto.Size(m)
}

func bearerToken(ctx context.Context) (string, error) {
	values := metadata.ValueFromIncomingContext(ctx, "authorization")
	if len(values) == 0 {
		return "", nil
	}
	scheme, token, _ := strings.Cut(values[0], " ")
	if token = strings.TrimSpace(token); token == "" || !strings.EqualFold(scheme, "bearer") {
		return "", fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.badHeader", `Send a login as "Authorization: Bearer <accessToken>".`)
	}
	return token, nil
}

func (g guard) identify(ctx context.Context, p policy.Policy, request any) (auth.Caller, error) {
	switch token, err := bearerToken(ctx); {
	case err != nil:
		return auth.Caller{}, err
	case auth.IsKey(token):
		return g.key(ctx, p, token)
	case token != "":
		return g.Auth.Verify(token, time.Now())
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

func (g guard) key(ctx context.Context, p policy.Policy, secret string) (auth.Caller, error) {
	switch {
	case g.Credentials != nil:
		return g.Credentials.Key(ctx, secret)
	case p.Access == apiv1.Access_ACCESS_ANYONE && (g.Visitors == nil || !p.Closable):
		return auth.Caller{}, nil
	default:
		return auth.Caller{}, fault.Refused(apiv1.Reason_NOT_CONFIGURED, "key.cannotCheck",
			"This service cannot check keys: start it with --lobby, so that it can ask.")
	}
}

// update brings the caller of an access token up to date with their account.
func (g guard) update(ctx context.Context, p policy.Policy, caller auth.Caller) (auth.Caller, error) {
	if g.Credentials == nil || p.WithoutLogin {
		// Nothing here could tell that a role has been taken away.
		caller.Scopes = 0
		return caller, nil
	}
	current, err := g.Credentials.Login(ctx, caller)
	if p.EndsLogin && fault.ReasonOf(err) == apiv1.Reason_UNAUTHENTICATED {
		return caller, nil
	}
	return current, err
}

func (g guard) silenced(ctx context.Context, caller auth.Caller) error {
	var reason string
	if g.Credentials != nil {
		reason = g.Credentials.SilenceReason(ctx, caller.ID)
	}
	return Silenced(caller, reason)
}

// Silenced returns the refusal of a silenced caller's words, given the moderator's reason.
// It is for a method that is `speech` only with some requests.
func Silenced(caller auth.Caller, reason string) error {
	return fault.Refused(apiv1.Reason_SILENCED, "account.silenced",
		"A moderator has silenced you, so you cannot write anything that others would read.",
		"reason", reason, "until", stored.EndTime(caller.SilencedUntil))
}

func allow(p policy.Policy, caller auth.Caller) error {
	switch {
	case p.Access == apiv1.Access_ACCESS_ANYONE,
		p.Access == apiv1.Access_ACCESS_LOGIN && caller.ID != "",
		p.Access == apiv1.Access_ACCESS_SERVICE && caller.Service,
		p.Access != apiv1.Access_ACCESS_UNSPECIFIED && caller.Has(p.Scope):
		return nil
	case caller == auth.Caller{}:
		return fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.needed",
			`This call needs a login or a key, sent as "Authorization: Bearer <token>".`)
	case p.Scope != apiv1.Scope_SCOPE_UNSPECIFIED:
		scope := strings.ToLower(strings.TrimPrefix(p.Scope.String(), "SCOPE_"))
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "access.scope", "This call needs a key or a role with the scope {quote .scope}.",
			"scope", scope)
	case p.Access == apiv1.Access_ACCESS_LOGIN:
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "access.playersOnly", "This call is made with a player's login, not a service's.")
	default:
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "access.servicesOnly", "Only another service may make this call.")
	}
}
