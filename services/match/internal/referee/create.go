package referee

import (
	"context"
	"crypto/rand"
	mathrand "math/rand/v2"
	"strings"
	"time"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/records"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// inviteLength gives a code 80 bits, and keeps it short enough to read out.
const inviteLength = 16

// Create opens a match, or returns the one that the same request opened before.
func (r *Referee) Create(ctx context.Context, request *matchv1.CreateMatchRequest) (*stored.Match, error) {
	if request.GetValidateOnly() {
		g, err := r.draft(ctx, request)
		if err != nil {
			return nil, err
		}
		return g.Match, nil
	}
	// A player's name or rank may change between a request and its retry.
	fingerprint := records.Fingerprint(&matchv1.CreateMatchRequest{
		Settings: request.GetSettings(), HostColor: request.GetHostColor(),
		Host: &matchv1.Entrant{Id: request.GetHost().GetId()}, Opponent: &matchv1.Entrant{Id: request.GetOpponent().GetId()},
	})
	out, err := store.Update(ctx, r.Records.Store, records.Key(request.GetId()), func(record store.Record) (*store.Commit, outcome, error) {
		if m, err := records.Decode(record); err != nil {
			return nil, outcome{}, err
		} else if m != nil && m.GetFingerprint() != fingerprint {
			return nil, outcome{}, records.Reused()
		} else if m != nil {
			return nil, outcome{game: &game.Game{Match: m}}, nil
		}
		g, err := r.draft(ctx, request)
		if err != nil {
			return nil, outcome{}, err
		}
		g.Fingerprint = fingerprint
		out := outcome{game: g, chore: g.TakeChore()}
		out.commit, err = records.Commit(ctx, g, 0, records.Standing{}, records.Request{})
		return out.commit, out, err
	})
	if err != nil {
		return nil, err
	}
	r.followUp(ctx, out)
	return out.game.Match, nil
}

func (r *Referee) draft(ctx context.Context, request *matchv1.CreateMatchRequest) (*game.Game, error) {
	setup, err := r.Rules.Setup(ctx, game.SetupRequest(request.GetSettings()))
	if err != nil {
		return nil, err
	}
	downtime, err := r.Uptime.Downtime(ctx)
	if err != nil {
		return nil, err
	}
	g, err := game.Create(request, setup, game.Chance{
		HostColor:  []game.Color{game.Black, game.White}[mathrand.N(2)],
		InviteCode: strings.ToLower(rand.Text()[:inviteLength]),
	}, time.Now())
	if err != nil {
		return nil, err
	}
	g.Downtime = downtime.Milliseconds()
	return g, nil
}
