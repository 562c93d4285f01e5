package referee

import (
	"context"
	"crypto/rand"
	mathrand "math/rand/v2"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/receipt"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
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
	// A player's name or rank may change between a request and its retry, and so may
	// the rank of a CPU that follows them.
	settings := request.GetSettings()
	if settings.GetCpuFollows() {
		settings = proto.CloneOf(settings)
		settings.CpuRank = ""
	}
	fingerprint := int64(receipt.Fingerprint(&matchv1.CreateMatchRequest{
		Settings: settings, HostColor: request.GetHostColor(), Arrangement: request.GetArrangement(),
		MinRank: request.GetMinRank(), MaxRank: request.GetMaxRank(),
		Host: &matchv1.Entrant{Id: request.GetHost().GetId()}, Opponent: &matchv1.Entrant{Id: request.GetOpponent().GetId()},
	}))
	return r.Do(ctx, Command{
		ID: request.GetId(),
		Admit: func(m *stored.Match) error {
			if m.GetFingerprint() != fingerprint {
				return receipt.ErrReused
			}
			return nil
		},
		Create: func(ctx context.Context) (*game.Game, error) {
			g, err := r.draft(ctx, request)
			if err == nil {
				g.Fingerprint = fingerprint
			}
			return g, err
		},
	})
}

func (r *Referee) draft(ctx context.Context, request *matchv1.CreateMatchRequest) (*game.Game, error) {
	setup, err := r.Rules.Setup(ctx, game.SetupRequest(request.GetSettings()))
	if err != nil {
		return nil, err
	}
	known, err := r.Uptime.Read(ctx)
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
	g.SetDowntime(downtime(known))
	if g.CPU() != game.Nobody {
		err = r.CheckCPUStart(ctx, g)
	}
	return g, err
}

// CheckCPUStart refuses to have the CPU play on from the position of a live game, since
// its moves would be advice.
func (r *Referee) CheckCPUStart(ctx context.Context, g *game.Game) error {
	if start := g.Options.GetStartPosition(); start != nil {
		return r.Live.CheckPosition(ctx, start.GetBoard())
	}
	return nil
}
