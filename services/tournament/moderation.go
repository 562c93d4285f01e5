package tournament

import (
	"context"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auditlog"
	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

func (h *handlers) CancelTournament(ctx context.Context, req *tournamentv1.CancelTournamentRequest) (*response, error) {
	caller := auth.From(ctx)
	if caller.Has(apiv1.Scope_SCOPE_MODERATE) {
		return h.overrule(ctx, req, (*tourney.Tournament).OwnedBy, func(t *tourney.Tournament) error { return t.Cancel(t.OwnedBy(caller)) })
	}
	return h.change(ctx, req, func(t *tourney.Tournament) error {
		if err := t.CheckOwner(caller); err != nil {
			return err
		}
		return t.Cancel(true)
	})
}

func (h *handlers) RemoveTournamentText(ctx context.Context, req *tournamentv1.RemoveTournamentTextRequest) (*response, error) {
	return h.audited(ctx, req, func(t *tourney.Tournament) error {
		t.RemoveText(req.PlayerNames)
		return nil
	})
}

// overrule carries out a director's command for a moderator or an admin. It is an act in
// the audit log unless isOwn says that the tournament is their own.
func (h *handlers) overrule(ctx context.Context, req command, isOwn func(*tourney.Tournament, auth.Caller) bool, change func(*tourney.Tournament) error) (*response, error) {
	t, err := h.tournaments.Read(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	if isOwn(t, auth.From(ctx)) {
		return h.change(ctx, req, change)
	}
	return h.audited(ctx, req, change)
}

func (h *handlers) audited(ctx context.Context, req command, change func(*tourney.Tournament) error) (*response, error) {
	entry := &lobbyv1.AuditEntry{TournamentId: req.GetId()}
	if about, ok := req.(interface{ GetAccountId() string }); ok && !account.IsStandIn(about.GetAccountId()) {
		entry.AccountId = about.GetAccountId()
	}
	return auditlog.Do(ctx, h.config.Store, req, entry, func() (*response, error) { return h.change(ctx, req, change) })
}
