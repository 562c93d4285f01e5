package tournament

import (
	"cmp"
	"context"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

// subject returns the player whom a call is about: the one that it names, or else the caller.
func subject(ctx context.Context, named string) (string, error) {
	id := cmp.Or(named, auth.From(ctx).ID)
	if id == "" {
		return "", fault.BadField("accountId", "tournament.keyNeedsAccount", "is needed, since a key is not a player")
	}
	return id, nil
}

// changePlayer carries out a command about a player, who is the caller unless the director calls.
func (h *handlers) changePlayer(ctx context.Context, req command, named string, change func(t *tourney.Tournament, id string) error) (*response, error) {
	id, err := subject(ctx, named)
	if err != nil {
		return nil, err
	}
	if id == auth.From(ctx).ID {
		return h.change(ctx, req, func(t *tourney.Tournament) error { return change(t, id) })
	}
	return h.direct(ctx, req, func(t *tourney.Tournament) error { return change(t, id) })
}

func (h *handlers) account(ctx context.Context, id string) (*lobbyv1.Account, error) {
	found, err := h.accounts.GetAccount(ctx, &lobbyv1.GetAccountRequest{Id: id})
	return found.GetAccount(), err
}

func (h *handlers) JoinTournament(ctx context.Context, req *tournamentv1.JoinTournamentRequest) (*response, error) {
	caller := auth.From(ctx)
	id, err := subject(ctx, req.AccountId)
	if err != nil {
		return nil, err
	}
	if account.IsStandIn(id) {
		return h.direct(ctx, req, func(t *tourney.Tournament) error { return withDetails(t, id, req.Details, t.Rejoin(id)) })
	}
	if id != caller.ID && !caller.Has(apiv1.Scope_SCOPE_MATCHES) {
		return nil, fault.Refused(apiv1.Reason_PERMISSION_DENIED, "tournament.enterSelf", "Players enter by themselves. A director can invite them.")
	}
	entrant, err := h.account(ctx, id)
	if err != nil {
		return nil, err
	}
	return h.changePlayer(ctx, req, id, func(t *tourney.Tournament, _ string) error {
		return withDetails(t, id, req.Details, t.Join(entrant, t.DirectedBy(caller)))
	})
}

// withDetails completes an entry that has succeeded with its details, if it has any.
func withDetails(t *tourney.Tournament, id string, details *tournamentv1.EntryDetails, err error) error {
	if err != nil || details == nil {
		return err
	}
	return t.SetDetails(id, details)
}

func (h *handlers) AddEntries(ctx context.Context, req *tournamentv1.AddEntriesRequest) (*response, error) {
	return h.direct(ctx, req, func(t *tourney.Tournament) error { return t.AddPlayers(req.Players) })
}

func (h *handlers) SetEntryDetails(ctx context.Context, req *tournamentv1.SetEntryDetailsRequest) (*response, error) {
	return h.changePlayer(ctx, req, req.AccountId, func(t *tourney.Tournament, id string) error {
		if err := t.SetDetails(id, req.Details); err != nil || req.Name == "" {
			return err
		}
		return cmp.Or(h.checkSpeech(ctx), t.Rename(id, req.Name))
	})
}

func (h *handlers) SetReady(ctx context.Context, req *tournamentv1.SetReadyRequest) (*response, error) {
	var starts bool
	answer, err := h.change(ctx, req, func(t *tourney.Tournament) error {
		err := t.SetReady(auth.From(ctx).ID, int(req.Round), req.Leave)
		starts = len(t.MatchesToMake()) > 0
		return err
	})
	if err != nil || !starts {
		return answer, err
	}
	return h.play(ctx, req.Id)
}

func (h *handlers) WithdrawFromTournament(ctx context.Context, req *tournamentv1.WithdrawFromTournamentRequest) (*response, error) {
	return h.changePlayer(ctx, req, req.AccountId, func(t *tourney.Tournament, id string) error { return t.Withdraw(id, id != auth.From(ctx).ID) })
}

func (h *handlers) SetAbsences(ctx context.Context, req *tournamentv1.SetAbsencesRequest) (*response, error) {
	return h.changePlayer(ctx, req, req.AccountId, func(t *tourney.Tournament, id string) error { return t.SetAbsences(id, req.Rounds) })
}
