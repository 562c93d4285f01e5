package rpc

import (
	"context"
	"net/netip"
	"time"

	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"

	"github.com/tengen-go/tengen/internal/auth"
)

// A gateway names the client in one header, and proves itself in the other.
const (
	clientHeader  = "tengen-client"
	gatewayHeader = "tengen-gateway"
)

// Origin is where a call came from.
type Origin struct {
	// Address is the client's, or the zero Addr for a caller in this process.
	Address netip.Addr
	// Gateway is set if the call came through one of the deployment's gateways.
	Gateway bool
}

type originKey struct{}

// OriginOf returns where the call that ctx belongs to came from.
func OriginOf(ctx context.Context) Origin {
	origin, _ := ctx.Value(originKey{}).(Origin)
	return origin
}

// Forwarded returns the metadata with which a gateway calls for a client.
func Forwarded(a *auth.Authority, client netip.Addr) metadata.MD {
	return metadata.MD{clientHeader: {client.WithZone("").String()}, gatewayHeader: {a.ServiceToken()}}
}

func withOrigin(ctx context.Context, a *auth.Authority) context.Context {
	var origin Origin
	client, proof := metadata.ValueFromIncomingContext(ctx, clientHeader), metadata.ValueFromIncomingContext(ctx, gatewayHeader)
	if len(client) == 1 && len(proof) == 1 {
		caller, _ := a.Verify(proof[0], time.Now())
		origin.Gateway = caller.Service
	}
	if origin.Gateway {
		origin.Address, _ = netip.ParseAddr(client[0])
	} else if p, ok := peer.FromContext(ctx); ok {
		address, _ := netip.ParseAddrPort(p.Addr.String())
		origin.Address = address.Addr().Unmap()
	}
	return context.WithValue(ctx, originKey{}, origin)
}
