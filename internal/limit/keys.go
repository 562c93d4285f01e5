package limit

import (
	"context"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
)

// GuardKeys returns credentials that look up an unknown key only while the caller's
// address is under its rate limit. A good key is free of the limits by address, so
// without this a flood of made-up keys would reach the store.
func (l *Limiter) GuardKeys(c rpc.Credentials) rpc.Credentials {
	return guardedKeys{Credentials: c, flood: l.flood}
}

type guardedKeys struct {
	rpc.Credentials
	flood *Flood
}

func (g guardedKeys) Key(ctx context.Context, secret string) (auth.Caller, error) {
	// A gateway has counted its own clients.
	if origin := rpc.OriginOf(ctx); !origin.Gateway && !g.KnowsKey(secret) {
		if err := g.flood.Allow(origin.Address); err != nil {
			return auth.Caller{}, err
		}
	}
	return g.Credentials.Key(ctx, secret)
}
