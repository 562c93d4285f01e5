package api

import (
	"context"
	"crypto/sha256"
	"net/netip"
	"strings"

	"github.com/tengen-go/tengen/pkg/auth"
)

// Allow refuses a client that has made too many requests, unless it has a key: a
// site's backend speaks for all its users from one address.
func (a *API) Allow(ctx context.Context, client netip.Addr, authorization []string) error {
	if a.config.Allow == nil {
		return nil
	}
	refusal := a.config.Allow(client)
	if len(authorization) != 1 || a.config.Credentials == nil {
		return refusal
	}
	_, token, _ := strings.Cut(authorization[0], " ")
	if !auth.IsKey(token) {
		return refusal
	}
	// A key is learnt within the limit. Past it, only one that was good before is looked
	// up, so that made-up keys cannot carry a flood on to the lobby.
	id := sha256.Sum256([]byte(token))
	if _, wasGood := a.goodKeys.Get(id); refusal == nil && wasGood || refusal != nil && !wasGood {
		return refusal
	}
	if _, err := a.config.Credentials.Key(ctx, token); err != nil {
		a.goodKeys.Delete(id)
		return refusal
	}
	a.goodKeys.Set(id, struct{}{})
	return nil
}
