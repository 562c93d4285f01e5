package auth

import (
	"context"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
)

// Caller is who made a call. The zero Caller has no login.
type Caller struct {
	// ID and Name are those of the account. A key has a name too.
	ID   string
	Name string
	// Guest is set for an account that has not registered.
	Guest bool
	// Session names the login or the API token that the access token came from.
	Session string
	// Service is set for another service of the deployment, which has no ID.
	Service bool
	// Key is the id of the key that made the call. A key has no ID either.
	Key string
	// Scopes are those of the key, or of the account's role.
	Scopes Scopes
	// SilencedUntil is when the account may write in chat again, in Unix milliseconds.
	SilencedUntil int64
	// StatusTime is when the account's name, role or silence had last changed, in
	// Unix milliseconds, as these were read. A later change overrules them.
	StatusTime int64
}

// Has reports whether the caller may do what a scope allows. Another service of
// the deployment may do it all.
func (c Caller) Has(scope apiv1.Scope) bool {
	return scope != apiv1.Scope_SCOPE_UNSPECIFIED && (c.Service || c.Scopes&ScopesOf(scope, apiv1.Scope_SCOPE_ADMIN) != 0)
}

// Scopes is a set of scopes.
type Scopes uint32

// ScopesOf returns the set of these scopes.
func ScopesOf(scopes ...apiv1.Scope) (set Scopes) {
	for _, scope := range scopes {
		if scope > apiv1.Scope_SCOPE_UNSPECIFIED {
			set |= 1 << scope
		}
	}
	return set
}

type callerKey struct{}

// With returns a context that carries the caller.
func With(ctx context.Context, c Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, c)
}

// From returns the caller of the call that ctx belongs to.
func From(ctx context.Context) Caller {
	c, _ := ctx.Value(callerKey{}).(Caller)
	return c
}
