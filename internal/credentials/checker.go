// Package credentials tells a process what a bearer token cannot say by itself:
// whether a key is good, whether a login has ended, and whether its account has
// since been suspended, silenced, renamed or given another role. It also tells
// whether the site is closed to callers who have no token.
//
// No call that is let in reads the store for this. Each process follows the accounts
// whose status changed within a token's lifetime, and reads a key that is in use every
// 2 seconds. While it cannot, it goes by what it last knew.
package credentials

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"
	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// source is where a process learns of keys and statuses.
type source interface {
	CheckKey(context.Context, *lobbyv1.CheckKeyRequest) (*lobbyv1.CheckKeyResponse, error)
	ListStatusChanges(context.Context, *lobbyv1.ListStatusChangesRequest) (*lobbyv1.ListStatusChangesResponse, error)
	BatchGetStatuses(context.Context, *lobbyv1.BatchGetStatusesRequest) (*lobbyv1.BatchGetStatusesResponse, error)
	GetSiteAccess(context.Context, *lobbyv1.GetSiteAccessRequest) (*lobbyv1.GetSiteAccessResponse, error)
}

// Checker implements rpc.Credentials, once [Checker.Run] is running. It is safe
// for concurrent use.
type Checker struct {
	source source
	logger *slog.Logger
	// names is set in a process that has the store. That holds players' data, and so
	// takes no login before it knows which have ended.
	names *account.Names
	// tried is closed after the first attempt to read the statuses.
	tried  chan struct{}
	loaded atomic.Bool

	mu       sync.RWMutex
	statuses map[string]*lobbyv1.AccountStatus
	streams  map[string]map[*stream]bool

	keys    *lru.Cache[digest, knownKey]
	reading singleflight.Group
}

// FromStore returns the checker of a process that has the store.
func FromStore(s store.Store, logger *slog.Logger) *Checker {
	c := newChecker(Stored{Store: s}, logger)
	c.names = account.NewNames(s)
	return c
}

// Names returns the lookup of accounts' names that the checker keeps up to date, or nil
// in a process that has no store.
func (c *Checker) Names() *account.Names { return c.names }

// FromLobby returns the checker of a process that has no store. conn reaches the
// lobby, with the service credential.
func FromLobby(conn grpc.ClientConnInterface, logger *slog.Logger) *Checker {
	return newChecker(remote{lobbyv1.NewCredentialServiceClient(conn)}, logger)
}

func newChecker(s source, logger *slog.Logger) *Checker {
	keys, _ := lru.New[digest, knownKey](cachedKeys) // It refuses only a size below 1.
	return &Checker{
		source: s, keys: keys, logger: logger, tried: make(chan struct{}),
		statuses: map[string]*lobbyv1.AccountStatus{}, streams: map[string]map[*stream]bool{},
	}
}

// Watch implements rpc.Credentials.
func (c *Checker) Watch(ctx context.Context, caller auth.Caller, token string) context.Context {
	if caller.ID == "" && caller.Key == "" {
		return ctx
	}
	ctx, end := context.WithCancelCause(ctx)
	if caller.Key != "" {
		go c.watchKey(ctx, token, end)
	} else {
		c.watchLogin(ctx, &stream{caller, end})
	}
	return ctx
}

type remote struct {
	client lobbyv1.CredentialServiceClient
}

func (r remote) CheckKey(ctx context.Context, in *lobbyv1.CheckKeyRequest) (*lobbyv1.CheckKeyResponse, error) {
	return r.client.CheckKey(ctx, in)
}

func (r remote) ListStatusChanges(ctx context.Context, in *lobbyv1.ListStatusChangesRequest) (*lobbyv1.ListStatusChangesResponse, error) {
	return r.client.ListStatusChanges(ctx, in)
}

func (r remote) BatchGetStatuses(ctx context.Context, in *lobbyv1.BatchGetStatusesRequest) (*lobbyv1.BatchGetStatusesResponse, error) {
	return r.client.BatchGetStatuses(ctx, in)
}

func (r remote) GetSiteAccess(ctx context.Context, in *lobbyv1.GetSiteAccessRequest) (*lobbyv1.GetSiteAccessResponse, error) {
	return r.client.GetSiteAccess(ctx, in)
}
