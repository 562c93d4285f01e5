package api

import (
	"context"
	"net/netip"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const longestToken = 4096

// admit refuses a client that is over its limit, or whose Authorization gRPC could not carry.
func (a *API) admit(ctx context.Context, client netip.Addr, authorization []string) error {
	if err := a.Allow(ctx, client, authorization); err != nil {
		return err
	}
	for _, value := range authorization {
		if len(value) > longestToken || strings.ContainsFunc(value, func(c rune) bool { return c < ' ' || c > '~' }) {
			return fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.malformedToken", "The access token is not valid.")
		}
	}
	if len(authorization) > 1 {
		return fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.twoHeaders", "Send only one Authorization header.")
	}
	return nil
}

// Identify checks an access token or a key ahead of its use, and returns its
// account, if it has one. It grants nothing: the services check it again.
func (a *API) Identify(ctx context.Context, client netip.Addr, token string) (accountID string, err error) {
	header, credentials := []string{"Bearer " + token}, a.config.Credentials
	if err := a.admit(ctx, client, header); err != nil {
		return "", err
	}
	if auth.IsKey(token) && credentials != nil {
		_, err := credentials.Key(ctx, token)
		return "", err
	}
	caller, err := a.config.Auth.Verify(token, time.Now())
	if caller.ID != "" && credentials != nil {
		_, err = credentials.Login(ctx, caller)
	}
	return caller.ID, err
}
