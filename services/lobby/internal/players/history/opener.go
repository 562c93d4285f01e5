package history

import (
	"context"
	"slices"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
)

// noteOpener keeps which login opened a match, while it is open, so that its logout
// can cancel it. An account's offer of a correspondence game outlasts a logout.
func noteOpener(ctx context.Context, a *stored.Account, m *matchv1.Match) {
	switch caller := auth.From(ctx); {
	case matchclient.BothSeated(m) || matchclient.Over(m):
		delete(a.OpenMatches, m.GetId())
	case caller.ID == a.GetId() && (a.Guest() || m.GetSpeed() != clockv1.Speed_SPEED_CORRESPONDENCE):
		if a.OpenMatches == nil {
			a.OpenMatches = map[string]string{}
		}
		a.OpenMatches[m.GetId()] = caller.Session
	}
}

// CancelOpenedByEndedLogins has the open matches cancelled that no remaining login opened.
func CancelOpenedByEndedLogins(e *accountstore.Edit) {
	kept := accountstore.Logins(e.Account)
	for match, login := range e.OpenMatches {
		if !slices.Contains(kept, login) {
			e.PendingTasks().CancelMatches = append(e.PendingTasks().CancelMatches, match)
			delete(e.OpenMatches, match)
		}
	}
}
