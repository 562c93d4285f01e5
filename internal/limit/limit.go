// Package limit holds callers to the rates and counts that the deployment
// allows. It sits in front of each service, so it binds REST and gRPC alike, and
// it counts in the store, so that more replicas give a caller no more.
package limit

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/recent"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/auth"
	"github.com/tengen-go/tengen/pkg/rpc"
	"github.com/tengen-go/tengen/pkg/store"
)

// rule lets a caller make burst calls at once, and then one each interval.
type rule struct {
	// what names the calls in a refusal, and in the key that counts them.
	what      string
	burst     int
	interval  time.Duration
	byAddress bool
	// batch is how many calls a replica draws from the store at a time, so that
	// most of them cost no write.
	batch int
}

// The bursts let a whole club sign up or log in from behind one router.
var (
	logins   = &rule{what: "logins", burst: 40, interval: 2 * time.Second, byAddress: true, batch: 1}
	signUps  = &rule{what: "sign-ups", burst: 60, interval: 5 * time.Second, byAddress: true, batch: 1}
	moves    = &rule{what: "moves", burst: 500, interval: 50 * time.Millisecond, batch: 20}
	offers   = &rule{what: "new matches, tickets and challenges", burst: 60, interval: 2 * time.Second, batch: 1}
	thinking = &rule{what: "hints, estimates and reviews", burst: 30, interval: 2 * time.Second, batch: 1}
)

var rules = map[string]*rule{
	lobbyv1.AccountService_CreateSession_FullMethodName:      logins,
	lobbyv1.AccountService_ChangePassword_FullMethodName:     logins,
	lobbyv1.AccountService_DeleteAccount_FullMethodName:      logins,
	lobbyv1.AccountService_CreateApiToken_FullMethodName:     logins,
	lobbyv1.AccountService_CreateAccount_FullMethodName:      signUps,
	lobbyv1.AccountService_CreateGuestSession_FullMethodName: signUps,
	lobbyv1.AccountService_RegisterGuest_FullMethodName:      signUps,
	lobbyv1.LobbyService_CreateMatch_FullMethodName:          offers,
	lobbyv1.QuickMatchService_CreateTicket_FullMethodName:    offers,
	lobbyv1.ChallengeService_CreateChallenge_FullMethodName:  offers,
	lobbyv1.ChallengeService_Rematch_FullMethodName:          offers,
	matchv1.MatchService_PlayMove_FullMethodName:             moves,
	matchv1.MatchService_GetHint_FullMethodName:              thinking,
	matchv1.MatchService_GetEstimate_FullMethodName:          thinking,
	matchv1.MatchService_GetReview_FullMethodName:            thinking,
}

var streams = map[string]bool{
	matchv1.MatchService_WatchMatch_FullMethodName:   true,
	lobbyv1.LobbyService_WatchLobby_FullMethodName:   true,
	lobbyv1.PlayerService_WatchPlayer_FullMethodName: true,
}

// Limiter is one process's part in the limits. It is safe for concurrent use.
type Limiter struct {
	store store.Store
	flood Flood
	// drawn is the calls drawn from the store and not yet made, by key.
	drawn recent.Map[uint64, int]
}

// New returns a limiter. The store may be nil in a process that runs neither
// the lobby nor the match service.
func New(s store.Store) *Limiter { return &Limiter{store: s} }

// Allow refuses a call that is past a limit. A stream counts until ctx ends.
func (l *Limiter) Allow(ctx context.Context, method string) error {
	origin, account := rpc.OriginOf(ctx), auth.From(ctx).ID
	if !origin.Gateway {
		if err := l.flood.Allow(origin.Address); err != nil {
			return err
		}
	}
	address := network(origin.Address).String()
	switch r := rules[method]; {
	case r != nil && r.byAddress:
		return l.spend(ctx, r, address)
	case r != nil:
		return l.spend(ctx, r, account)
	case streams[method] && account != "":
		return l.hold(ctx, account, accountStreams)
	case streams[method]:
		return l.hold(ctx, address, addressStreams)
	default:
		return nil
	}
}
