package tournament

import (
	"context"
	"slices"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

// InviteToTournament drops, without saying so, an invitation to a player who has blocked
// the caller.
func (h *handlers) InviteToTournament(ctx context.Context, req *tournamentv1.InviteToTournamentRequest) (*response, error) {
	invited, err := h.account(ctx, req.AccountId)
	if err != nil {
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
		return t.Invite(invited)
	})
}

// unwanted reports whether a tournament is in the caller's own list only by an invitation
// from a director whom they have blocked since.
func (h *handlers) unwanted(ctx context.Context, t *tourney.Tournament, listedID string) (bool, error) {
	invited := slices.ContainsFunc(t.Invited, func(i *tournamentv1.Invitation) bool { return i.AccountId == listedID })
	if !invited || listedID != auth.From(ctx).ID {
		return false, nil
	}
	return h.hasBlocked(ctx, listedID, t.DirectorId)
}

// hasBlocked takes an empty otherID, for a key.
func (h *handlers) hasBlocked(ctx context.Context, accountID, otherID string) (bool, error) {
	if otherID == "" {
		return false, nil
	}
	return account.HasBlocked(ctx, h.config.Store, accountID, otherID)
}
