package tourney

import (
	"slices"

	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const mostCoDirectors = 4

// directors returns the accounts that direct the tournament.
func (t *Tournament) directors() []string {
	return without(append([]string{t.DirectorId}, t.CoDirectors...), "")
}

// OwnedBy reports whether a caller is the director, and no mere co-director or admin.
func (t *Tournament) OwnedBy(c auth.Caller) bool {
	return c.ID != "" && c.ID == t.DirectorId || c.Key != "" && c.Key == t.DirectorKey
}

// RunBy reports whether a caller is the director or a co-director.
func (t *Tournament) RunBy(c auth.Caller) bool {
	return t.OwnedBy(c) || slices.Contains(t.CoDirectors, c.ID)
}

// DirectedBy reports whether a caller may use the directors' calls. An admin always may.
func (t *Tournament) DirectedBy(c auth.Caller) bool {
	return t.RunBy(c) || c.Has(apiv1.Scope_SCOPE_ADMIN)
}

// CheckDirector refuses anyone but those who may use the directors' calls.
func (t *Tournament) CheckDirector(c auth.Caller) error {
	if !t.DirectedBy(c) {
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "tournament.notDirector", "Only the tournament's director may do this.")
	}
	return nil
}

// CheckOwner refuses a co-director too.
func (t *Tournament) CheckOwner(c auth.Caller) error {
	if err := t.CheckDirector(c); err != nil || t.OwnedBy(c) || c.Has(apiv1.Scope_SCOPE_ADMIN) {
		return err
	}
	return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "tournament.onlyCoDirector", "A co-director may not do this. Ask the director.")
}

// Appoint makes an account a co-director. by is the caller's account, if they have one.
func (t *Tournament) Appoint(a *lobbyv1.Account, by string) error {
	switch {
	case slices.Contains(t.directors(), a.GetId()):
		return nil
	case t.Over():
		return t.checkNotOver()
	case a.GetGuest():
		return fault.BadField("accountId", "tournament.guestCoDirector", "is a guest, and a guest cannot direct a tournament")
	case len(t.CoDirectors) >= mostCoDirectors:
		return fault.LimitReached("limit.coDirectors", "A tournament has at most {.max} co-directors.", "max", mostCoDirectors)
	}
	t.CoDirectors = append(t.CoDirectors, a.GetId())
	t.tell(a.GetId(), directorItem, &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_APPOINTED, Other: sender(by)})
	return t.checkBacklog()
}

// Dismiss removes a co-director.
func (t *Tournament) Dismiss(accountID string) {
	if slices.Contains(t.CoDirectors, accountID) {
		t.CoDirectors = without(t.CoDirectors, accountID)
		t.retract(accountID, directorItem)
	}
}
