package auth

import "context"

// Caller is who made a call. The zero Caller has no login.
type Caller struct {
	// ID and Name are those of the account.
	ID   string
	Name string
	// Guest is set for an account with no password.
	Guest bool
	// Session names the login or the API token that the access token came from.
	Session string
	// Service is set for another service of the deployment, which has no ID.
	Service bool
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
