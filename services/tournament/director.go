package tournament

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

// patience is how long a call waits for the matches that it starts or ends.
const patience = 5 * time.Second

// direct carries out a command that only a director may send.
func (h *handlers) direct(ctx context.Context, req command, change func(*tourney.Tournament) error) (*response, error) {
	if auth.From(ctx).Has(apiv1.Scope_SCOPE_ADMIN) {
		return h.overrule(ctx, req, (*tourney.Tournament).RunBy, change)
	}
	return h.change(ctx, req, func(t *tourney.Tournament) error {
		if err := t.CheckDirector(auth.From(ctx)); err != nil {
			return err
		}
		return change(t)
	})
}

// begin carries out a director's command that may begin a round.
func (h *handlers) begin(ctx context.Context, req command, change func(*tourney.Tournament) error) (*response, error) {
	if _, err := h.direct(ctx, req, change); err != nil {
		return nil, err
	}
	return h.play(ctx, req.GetId())
}

// play tries to answer with a tournament's matches made or ended. What it does not get
// done, the background work does.
func (h *handlers) play(ctx context.Context, id string) (*response, error) {
	brief, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	_ = h.runner.Play(brief, id)
	t, err := h.tournaments.Read(ctx, id)
	return answer(ctx, t, err)
}

func (h *handlers) StartTournament(ctx context.Context, req *tournamentv1.StartTournamentRequest) (*response, error) {
	return h.begin(ctx, req, (*tourney.Tournament).Start)
}

func (h *handlers) StartRound(ctx context.Context, req *tournamentv1.StartRoundRequest) (*response, error) {
	return h.begin(ctx, req, func(t *tourney.Tournament) error { return t.StartRound(int(req.Round)) })
}

func (h *handlers) SetEntryRank(ctx context.Context, req *tournamentv1.SetEntryRankRequest) (*response, error) {
	return h.direct(ctx, req, func(t *tourney.Tournament) error { return t.SetRank(req.AccountId, req.Rank) })
}

func (h *handlers) SetPairing(ctx context.Context, req *tournamentv1.SetPairingRequest) (*response, error) {
	return h.direct(ctx, req, func(t *tourney.Tournament) error {
		if err := h.checkSetup(ctx, t.GameOptions(req.Handicap, nil)); err != nil {
			return err
		}
		return t.SetPairing(req)
	})
}

func (h *handlers) SetResult(ctx context.Context, req *tournamentv1.SetResultRequest) (*response, error) {
	return h.begin(ctx, req, func(t *tourney.Tournament) error { return t.SetResult(req, auth.From(ctx).ID) })
}

func (h *handlers) SendTournamentMessage(ctx context.Context, req *tournamentv1.SendTournamentMessageRequest) (*response, error) {
	return h.direct(ctx, req, func(t *tourney.Tournament) error { return t.Send(req.Text, auth.From(ctx).ID) })
}
