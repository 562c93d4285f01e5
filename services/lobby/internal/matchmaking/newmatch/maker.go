// Package newmatch makes matches, within the limits on how many a player may have.
package newmatch

import (
	"cmp"
	"context"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/options"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/players/history"
)

// Maker makes matches.
type Maker struct {
	Accounts accountstore.Accounts
	Auth     *auth.Authority
	Matches  *matchclient.Client
	History  *history.Keeper
	// Unlimited lifts the limits on a player's open and unfinished matches.
	Unlimited bool
}

// Check refuses settings that the match service would not take from these
// players, and otherwise returns them with the defaults applied.
func (mk *Maker) Check(ctx context.Context, settings *matchv1.Settings, host, opponent *stored.Entrant) (*matchv1.Settings, error) {
	answer, err := mk.Matches.CreateMatch(ctx, &matchv1.CreateMatchRequest{
		Id: auth.NewID(), Settings: settings, Host: matchclient.Entrant(host), Opponent: matchclient.Entrant(opponent), ValidateOnly: true,
	})
	if err != nil {
		return nil, err
	}
	return options.From(answer.GetMatch()), nil
}

// Start starts the match of two players who have agreed on it. Starting it again
// changes nothing.
func (mk *Maker) Start(ctx context.Context, id string, s *matchv1.Settings, host, opponent *stored.Entrant, hostSide gamev1.Color) error {
	_, err := mk.Create(ctx, &matchv1.CreateMatchRequest{
		Id: id, Settings: s, Host: matchclient.Entrant(host), Opponent: matchclient.Entrant(opponent), HostColor: hostSide,
	})
	return err
}

// Create makes a match whose id stands for it alone, and returns it as its host
// sees it. If it exists, that is the answer, even if a player's rank has moved since.
func (mk *Maker) Create(ctx context.Context, r *matchv1.CreateMatchRequest) (*matchv1.Match, error) {
	m, err := mk.create(ctx, r)
	if fault.ReasonOf(err) != apiv1.Reason_REQUEST_ID_REUSED {
		return m, err
	}
	matches, err := mk.Matches.Read(ctx, r.GetHost().GetId(), r.GetId())
	if m = matches[r.GetId()]; m == nil {
		return nil, cmp.Or(err, matchclient.ErrNoMatch)
	}
	return m, mk.History.SyncPlayerLists(ctx, m)
}

// create makes a match, and returns it once its players' lists show it.
func (mk *Maker) create(ctx context.Context, r *matchv1.CreateMatchRequest) (*matchv1.Match, error) {
	answer, err := mk.Matches.CreateMatch(ctx, r)
	if err != nil {
		return nil, err
	}
	return answer.GetMatch(), mk.History.SyncPlayerLists(ctx, answer.GetMatch())
}
