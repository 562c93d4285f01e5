package identity

import (
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

const carriedReason = "This was decided about your earlier account."

// eraseOutsideLogin takes what a site or a provider gave out of an account whose deletion
// has just begun, and notes what the user's next account inherits. It must run while the
// account still has its sanctions.
func eraseOutsideLogin(a *stored.Account, now time.Time) {
	if a.GetIdentity() != "" {
		a.Deletion.Carryover = &stored.Carryover{
			Suspension: carried(a.GetSuspension()), Silence: carried(a.GetSilence()), UsedIdTokens: unexpired(a.GetUsedIdTokens(), now),
		}
	}
	a.ExternalId, a.DisplayNameDigest, a.LoginCodes, a.UsedIdTokens = "", nil, nil, nil
}

// carried returns a sanction that is in force without the moderator's words, which could
// tell who the user is.
func carried(s *lobbyv1.Sanction) *lobbyv1.Sanction {
	if stored.InForce(s) == nil {
		return nil
	}
	return &lobbyv1.Sanction{Reason: carriedReason, StartTime: s.GetStartTime(), EndTime: s.GetEndTime()}
}
