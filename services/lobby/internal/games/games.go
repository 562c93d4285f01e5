// Package games keeps each player's side of their matches: the list of those
// that are unfinished, the history, and the rating. The matches themselves are
// the match service's.
package games

import (
	"context"
	"slices"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/rpc"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/outbox"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
	"github.com/tengen-go/tengen/services/lobby/internal/terms"
)

// The indexes and logs of an account's record.
const (
	// unfinishedIndex orders match ids by when they were opened.
	unfinishedIndex = "unfinished"
	// finishedIndex gives each finished match its number in historyLog, or zero if
	// it never started. A match that is here has had its effect on the account, and
	// so has one that was trimmed from here.
	finishedIndex = "finished"
	// annulledIndex holds the games whose effect has been taken back, each scored
	// by the second in which it finished.
	annulledIndex = "annulled"
	historyLog    = "history"
	// publicHistoryLog has its own numbers, so that no gap tells of a hidden game.
	publicHistoryLog = "public-history"
)

// maxBatch is the most matches that the match service reads in one call.
const maxBatch = 200

// ErrNoMatch refuses a match that does not exist, or that the caller may not know of.
var ErrNoMatch = fault.New(apiv1.Reason_NOT_FOUND, "There is no such match. A private one needs its invite code.")

// Games makes matches and keeps the players' records in step with them.
type Games struct {
	Roster  roster.Roster
	Auth    *auth.Authority
	Control matchv1.ControlServiceClient
	// Match reaches the match service with no credential.
	Match  grpc.ClientConnInterface
	Outbox *outbox.Outbox
	// Unlimited lifts the limits on a player's open and unfinished matches.
	Unlimited bool
}

// Check refuses settings that the match service would not take from these
// players, and otherwise returns them with the defaults applied.
func (g *Games) Check(ctx context.Context, settings *matchv1.Settings, host, opponent *stored.Entrant) (*matchv1.Settings, error) {
	answer, err := g.Control.CreateMatch(ctx, &matchv1.CreateMatchRequest{
		Id: roster.NewID(), Settings: settings, Host: terms.Entrant(host), Opponent: terms.Entrant(opponent), ValidateOnly: true,
	})
	if err != nil {
		return nil, err
	}
	return options.From(answer.GetMatch()), nil
}

// Start starts the match of two players who have agreed on it. Starting it again
// changes nothing.
func (g *Games) Start(ctx context.Context, id string, s *matchv1.Settings, host, opponent *stored.Entrant, hostSide gamev1.Color) error {
	_, err := g.Create(ctx, &matchv1.CreateMatchRequest{
		Id: id, Settings: s, Host: terms.Entrant(host), Opponent: terms.Entrant(opponent), HostColor: hostSide,
	})
	return err
}

// Create makes a match whose id stands for it alone, and returns it as its host
// sees it. If it exists, that is the answer, even if a player's rank has moved since.
func (g *Games) Create(ctx context.Context, r *matchv1.CreateMatchRequest) (*matchv1.Match, error) {
	answer, err := g.Control.CreateMatch(ctx, r)
	if fault.ReasonOf(err) == apiv1.Reason_REQUEST_ID_REUSED {
		var matches map[string]*matchv1.Match
		if matches, err = g.Read(ctx, r.GetHost().GetId(), r.GetId()); err == nil && len(matches) == 0 {
			err = ErrNoMatch
		}
		answer = &matchv1.MatchResponse{Match: matches[r.GetId()]}
	}
	answer, err = g.Recorded(ctx)(answer, err)
	return answer.GetMatch(), err
}

// Recorded returns a function that passes on the answer of a call that changed a
// match, once the players' own lists show the change.
func (g *Games) Recorded(ctx context.Context) func(*matchv1.MatchResponse, error) (*matchv1.MatchResponse, error) {
	return func(answer *matchv1.MatchResponse, err error) (*matchv1.MatchResponse, error) {
		if err != nil {
			return nil, err
		}
		return answer, g.record(ctx, answer.GetMatch())
	}
}

// Read returns, by id, those of the matches that exist and that the account may
// see.
func (g *Games) Read(ctx context.Context, accountID string, ids ...string) (map[string]*matchv1.Match, error) {
	return g.read(ctx, accountID, false, ids)
}

// ReadAny is [Games.Read] for a spectator who may see private matches too.
func (g *Games) ReadAny(ctx context.Context, ids ...string) (map[string]*matchv1.Match, error) {
	return g.read(ctx, "", true, ids)
}

// Inspect returns any one match as a spectator sees it, or [ErrNoMatch].
func (g *Games) Inspect(ctx context.Context, id string) (*matchv1.Match, error) {
	matches, err := g.ReadAny(ctx, id)
	if err == nil && matches[id] == nil {
		return nil, ErrNoMatch
	}
	return matches[id], err
}

func (g *Games) read(ctx context.Context, accountID string, private bool, ids []string) (map[string]*matchv1.Match, error) {
	matches := make(map[string]*matchv1.Match, len(ids))
	for batch := range slices.Chunk(ids, maxBatch) {
		answer, err := g.Control.BatchGetMatches(ctx, &matchv1.BatchGetMatchesRequest{Ids: batch, AccountId: accountID, IncludePrivate: private})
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
func (g *Games) AsCaller(ctx context.Context) (matchv1.MatchServiceClient, error) {
	token, err := g.Auth.AccessToken(auth.From(ctx), time.Now())
	return matchv1.NewMatchServiceClient(rpc.WithToken(g.Match, token)), err
}
