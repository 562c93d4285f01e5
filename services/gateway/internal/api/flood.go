package api

import (
	"context"
	"crypto/sha256"
	"net/netip"
	"strings"

	"github.com/tengen-go/tengen/pkg/auth"
)

// unknownKeyRate is how many keys a second that are not known to be good a gateway
// looks up for clients who are past their limit, so that made-up keys cannot
// carry a flood on to the lobby.
const unknownKeyRate = 20

// Allow refuses a client that has made too many requests, unless it has a key: a
// site's backend speaks for all its users from one address.
func (a *API) Allow(ctx context.Context, client netip.Addr, authorization []string) error {
	if a.config.Allow == nil {
		return nil
	}
	err := a.config.Allow(client)
	if err != nil && len(authorization) == 1 {
		if _, token, _ := strings.Cut(authorization[0], " "); a.isGoodKey(ctx, token) {
			return nil
		}
	}
	return err
}

func (a *API) isGoodKey(ctx context.Context, token string) bool {
	if a.config.Credentials == nil || !auth.IsKey(token) {
		return false
	}
	id := sha256.Sum256([]byte(token))
	if _, wasGood := a.goodKeys.Get(id); !wasGood && !a.unknownKeys.Allow() {
		return false
	}
	if _, err := a.config.Credentials.Key(ctx, token); err != nil {
		a.goodKeys.Delete(id)
		return false
	}
	a.goodKeys.Set(id, struct{}{})
	return true
}
