package tournament

import (
	"context"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

// InviteToTournament drops, without saying so, an invitation to a player who has blocked
// the caller.
func (h *handlers) InviteToTournament(ctx context.Context, req *tournamentv1.InviteToTournamentRequest) (*response, error) {
	if _, err := h.account(ctx, req.AccountId); err != nil {
		return nil, err
	}
	blocked, err := h.hasBlocked(ctx, req.AccountId, auth.From(ctx).ID)
	if err != nil {
		return nil, err
	}
	return h.direct(ctx, req, func(t *tourney.Tournament) error {
		if blocked {
			return nil
		}
		return t.Invite(req.AccountId, auth.From(ctx).ID)
	})
}

func (h *handlers) DeclineInvitation(ctx context.Context, req *tournamentv1.DeclineInvitationRequest) (*response, error) {
	return h.change(ctx, req, func(t *tourney.Tournament) error { return t.Decline(auth.From(ctx).ID) })
}

// SetCoDirector treats a block as an invitation does.
func (h *handlers) SetCoDirector(ctx context.Context, req *tournamentv1.SetCoDirectorRequest) (*response, error) {
	caller := auth.From(ctx)
	if req.Remove && req.AccountId == caller.ID {
		return h.change(ctx, req, func(t *tourney.Tournament) error {
			t.Dismiss(caller.ID)
			return nil
		})
	}
	return h.direct(ctx, req, func(t *tourney.Tournament) error {
		if err := t.CheckOwner(caller); err != nil {
			return err
		}
		if req.Remove {
			t.Dismiss(req.AccountId)
			return nil
		}
		appointed, err := h.account(ctx, req.AccountId)
		if err != nil {
			return err
		}
		if blocked, err := h.hasBlocked(ctx, req.AccountId, caller.ID); err != nil || blocked {
			return err
		}
		return t.Appoint(appointed, caller.ID)
	})
}

// unwanted reports whether a tournament is in the caller's own list only by an invitation
// that they have declined, or from a director whom they have blocked since.
func (h *handlers) unwanted(ctx context.Context, t *tourney.Tournament, listedID string) (bool, error) {
	invited, declined := t.Invitation(listedID)
	switch caller := auth.From(ctx); {
	case !invited || listedID != caller.ID || t.RunBy(caller):
		return false, nil
	case declined:
		return true, nil
	default:
		return h.hasBlocked(ctx, listedID, t.DirectorId)
	}
}

// hasBlocked takes an empty otherID, for a key.
func (h *handlers) hasBlocked(ctx context.Context, accountID, otherID string) (bool, error) {
	if otherID == "" {
		return false, nil
	}
	return account.HasBlocked(ctx, h.config.Store, accountID, otherID)
}
