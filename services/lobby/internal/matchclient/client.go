// Package matchclient is how the lobby's rooms call the match service, and read its
// answers.
package matchclient

import (
	"context"
	"slices"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// maxBatch is the most matches that the match service reads in one call.
const maxBatch = 200

// ErrNoMatch refuses a match that does not exist, or that the caller may not know of.
var ErrNoMatch = fault.Refused(apiv1.Reason_NOT_FOUND, "match.notFound", "There is no such match. A private one needs its invite code.")

// Client reaches the match service. The calls that it embeds have the service credential.
type Client struct {
	matchv1.ControlServiceClient

	// Anonymous reaches it with no credential.
	Anonymous grpc.ClientConnInterface
	Auth      *auth.Authority
}

// Read returns, by id, those of the matches that exist and that the account may
// see.
func (c *Client) Read(ctx context.Context, accountID string, ids ...string) (map[string]*matchv1.Match, error) {
	return c.read(ctx, accountID, false, ids)
}

// ReadAny is [Client.Read] for a spectator who may see private matches too.
func (c *Client) ReadAny(ctx context.Context, ids ...string) (map[string]*matchv1.Match, error) {
	return c.read(ctx, "", true, ids)
}

// Inspect returns any one match as a spectator sees it, or [ErrNoMatch].
func (c *Client) Inspect(ctx context.Context, id string) (*matchv1.Match, error) {
	matches, err := c.ReadAny(ctx, id)
	if err == nil && matches[id] == nil {
		return nil, ErrNoMatch
	}
	return matches[id], err
}

func (c *Client) read(ctx context.Context, accountID string, private bool, ids []string) (map[string]*matchv1.Match, error) {
	matches := make(map[string]*matchv1.Match, len(ids))
	for batch := range slices.Chunk(ids, maxBatch) {
		answer, err := c.BatchGetMatches(ctx, &matchv1.BatchGetMatchesRequest{Ids: batch, AccountId: accountID, IncludePrivate: private})
		if err != nil {
			return nil, err
		}
		for _, m := range answer.GetMatches() {
			matches[m.GetId()] = m
		}
	}
	return matches, nil
}

// AsCaller returns a client of the match service that has the caller's login.
func (c *Client) AsCaller(ctx context.Context) (matchv1.MatchServiceClient, error) {
	token, err := c.Auth.AccessToken(auth.From(ctx), time.Now())
	return matchv1.NewMatchServiceClient(rpc.WithToken(c.Anonymous, token)), err
}

// Entrant returns the match service's message for a player.
func Entrant(e *stored.Entrant) *matchv1.Entrant {
	if e == nil {
		return nil
	}
	return &matchv1.Entrant{Id: e.GetId(), Rank: e.GetRank(), Guest: e.GetGuest(), LogLevel: matchv1.LogLevel(e.GetLogLevel())}
}
