package limit

import (
	"context"
	"crypto/sha256"

	"github.com/tengen-go/tengen/internal/recent"
	"github.com/tengen-go/tengen/pkg/auth"
	"github.com/tengen-go/tengen/pkg/rpc"
)

// GuardKeys returns credentials that count the lookup of a key against its caller's
// address, unless it was good the last time. A key is free of the limits by address,
// so without this a flood of made-up keys would reach the store.
func (l *Limiter) GuardKeys(c rpc.Credentials) rpc.Credentials {
	return &guardedKeys{Credentials: c, flood: &l.flood}
}

type guardedKeys struct {
	rpc.Credentials
	flood *Flood
	good  recent.Map[[sha256.Size]byte, struct{}]
}

func (g *guardedKeys) Key(ctx context.Context, secret string) (auth.Caller, error) {
	id, origin := sha256.Sum256([]byte(secret)), rpc.OriginOf(ctx)
	// A gateway has counted its own clients.
	if _, wasGood := g.good.Get(id); !wasGood && !origin.Gateway {
		if err := g.flood.Allow(origin.Address); err != nil {
			return auth.Caller{}, err
		}
	}
	caller, err := g.Credentials.Key(ctx, secret)
	if err == nil {
		g.good.Set(id, struct{}{})
	} else {
		g.good.Delete(id)
	}
	return caller, err
}
