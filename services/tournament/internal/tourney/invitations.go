package tourney

import (
	"slices"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/tournament"
)

// invitation returns an account's, or nil.
func (t *Tournament) invitation(accountID string) *tournamentv1.Invitation {
	if i := slices.IndexFunc(t.Invited, func(i *tournamentv1.Invitation) bool { return i.AccountId == accountID }); i >= 0 {
		return t.Invited[i]
	}
	return nil
}

// Invitation reports whether an account is invited, and whether it has declined.
func (t *Tournament) Invitation(accountID string) (invited, declined bool) {
	i := t.invitation(accountID)
	return i != nil, i.GetDeclined()
}

// Invite lets an account enter, and tells it so once. by is the caller's account, if they have one.
func (t *Tournament) Invite(accountID, by string) error {
	if i := t.indexOf(accountID); i >= 0 && t.Players[i].Entry.Withdrawal == playing {
		return nil
	}
	switch {
	case !t.entryOpen():
		return t.checkEntryOpen()
	case t.invitation(accountID) != nil:
		return nil
	case len(t.Invited) >= tournament.MaxPlayers:
		return fault.LimitReached("limit.invitations", "A tournament has at most {.max} invitations.", "max", tournament.MaxPlayers)
	}
	t.Invited = append(t.Invited, &tournamentv1.Invitation{AccountId: accountID})
	t.tell(accountID, entryItem, &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_INVITED, Other: sender(by)})
	return t.checkBacklog()
}

// Decline turns an account's invitation down. It stays on the list, so that it is not sent again.
func (t *Tournament) Decline(accountID string) error {
	switch i := t.invitation(accountID); {
	case i == nil:
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.notInvited", "You have no invitation to this tournament.")
	case !i.Declined:
		i.Declined = true
		t.retract(accountID, entryItem)
	}
	return nil
}

func (t *Tournament) uninvite(accountID string) {
	if i := t.invitation(accountID); i != nil {
		t.Invited = slices.DeleteFunc(t.Invited, func(other *tournamentv1.Invitation) bool { return other == i })
		t.retract(accountID, entryItem)
	}
}

// closingEntry makes a change, and takes the invitations out of their inboxes if that closes entry.
func (t *Tournament) closingEntry(change func()) {
	open := t.entryOpen()
	if change(); open && !t.entryOpen() {
		for _, i := range t.Invited {
			t.retract(i.AccountId, entryItem)
		}
	}
}

// startClosesEntry reports whether the next call that starts the tournament or a round would.
func (t *Tournament) startClosesEntry() bool {
	if t.State == Open {
		return t.Terms.NoLateEntry || t.RoundCount == 1 && !t.Terms.ManualRounds && len(t.Terms.Schedule) == 0
	}
	return t.entryOpen() && t.begun()+1 == int(t.RoundCount)
}
