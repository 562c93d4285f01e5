package tourney

import (
	"cmp"
	"slices"

	accounts "github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/feedtype"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/tournament"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

const (
	// longestOutbox is how many events may wait for the feed before entries are
	// refused. Only joining and withdrawing can make them without end.
	longestOutbox = 5000
	mostBarred    = 1000
)

// guestRating is what a guest, who has none, is seeded with: a new account's.
var guestRating = &lobbyv1.Rating{Value: 1500, Rank: "6k"}

// indexOf returns an account's place among the players, or -1.
func (t *Tournament) indexOf(accountID string) int {
	return slices.IndexFunc(t.Players, func(p *stored.Player) bool { return p.Entry.AccountId == accountID })
}

func (t *Tournament) player(field, accountID string) (int, error) {
	i := t.indexOf(accountID)
	if i < 0 {
		return 0, fault.BadField(field, "tournament.notEntered", "has not entered the tournament")
	}
	return i, nil
}

func (t *Tournament) activePlayers() (n int) {
	for _, p := range t.Players {
		if p.Entry.Withdrawal == playing {
			n++
		}
	}
	return n
}

func (t *Tournament) entryOpen() bool {
	return t.State == Open || t.State == Running && !t.Terms.NoLateEntry && t.begun() < int(t.RoundCount)
}

// uninvite takes an account off the list of the invited, and reports whether it was on it.
func (t *Tournament) uninvite(accountID string) bool {
	before := len(t.Invited)
	t.Invited = slices.DeleteFunc(t.Invited, func(i *tournamentv1.Invitation) bool { return i.AccountId == accountID })
	return len(t.Invited) < before
}

func (t *Tournament) unbar(accountID string) {
	t.Barred = slices.DeleteFunc(t.Barred, func(id string) bool { return id == accountID })
}

// Join enters an account, or brings back one that has withdrawn. The director needs
// no invitation, for themselves or, with a key, for anyone.
func (t *Tournament) Join(account *lobbyv1.Account, byDirector bool) error {
	i := t.indexOf(account.GetId())
	if i >= 0 && t.Players[i].Entry.Withdrawal == playing {
		return nil
	}
	welcome := t.uninvite(account.GetId()) || byDirector
	switch {
	case !t.entryOpen():
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.entryClosed", "The tournament takes no more entries.")
	case !welcome && slices.Contains(t.Barred, account.GetId()):
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "tournament.removed", "The director removed you from this tournament.")
	case !welcome && t.Terms.InvitationOnly && i < 0:
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "tournament.invitationOnly", "This tournament is by invitation only.")
	case account.GetGuest() && t.Options.Rated:
		return fault.Refused(apiv1.Reason_RATED_MATCH, "tournament.ratedGuest", "A guest cannot enter a rated tournament. Register first.")
	case t.activePlayers() >= int(t.Terms.MaxPlayers) || i < 0 && len(t.Players) >= tournament.MaxPlayers:
		return fault.LimitReached("limit.tournamentPlayers", "The tournament is full.", "max", t.Terms.MaxPlayers)
	case len(t.Outbox) >= longestOutbox:
		return fault.Unavailable()
	}
	if i < 0 {
		rating := cmp.Or(account.GetRating(), guestRating)
		i, t.Players = len(t.Players), append(t.Players, &stored.Player{
			Entry: &tournamentv1.Entry{AccountId: account.GetId(), Rank: rating.GetRank()}, Rating: rating.GetValue(),
		})
	}
	p := t.Players[i]
	p.Entry.Withdrawal, p.ForgivenRound = playing, int32(t.begun())
	t.unbar(account.GetId())
	t.unpair()
	t.emit(feedtype.TournamentJoined, 0, account.GetId())
	return nil
}

// Withdraw leaves a player out of the rounds to come, or takes back an invitation.
func (t *Tournament) Withdraw(accountID string, byDirector bool) error {
	if err := t.checkNotOver(); err != nil {
		return err
	}
	t.uninvite(accountID)
	i := t.indexOf(accountID)
	switch {
	case i < 0:
	case !byDirector:
		t.withdraw(i, tournamentv1.Withdrawal_WITHDRAWAL_OWN_WISH)
	default:
		if !slices.Contains(t.Barred, accountID) {
			t.Barred = append(t.Barred[max(0, len(t.Barred)+1-mostBarred):], accountID)
		}
		t.withdraw(i, tournamentv1.Withdrawal_WITHDRAWAL_DIRECTOR)
	}
	return nil
}

// withdraw marks a player. Before the start it takes them off the list instead.
func (t *Tournament) withdraw(i int, why tournamentv1.Withdrawal) {
	entry := t.Players[i].Entry
	if entry.Withdrawal == playing && !t.Over() {
		entry.Withdrawal = why
		t.unpair()
		t.emit(feedtype.TournamentWithdrawn, 0, entry.AccountId)
	}
	if why == tournamentv1.Withdrawal_WITHDRAWAL_DELETED {
		entry.Withdrawal = why
	}
	if t.State == Open {
		t.Players = slices.Delete(t.Players, i, i+1)
	}
}

// Invite lets an account enter.
func (t *Tournament) Invite(account *lobbyv1.Account) error {
	if i := t.indexOf(account.GetId()); i >= 0 && t.Players[i].Entry.Withdrawal == playing {
		return nil
	}
	switch {
	case !t.entryOpen():
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.entryClosed", "The tournament takes no more entries.")
	case slices.ContainsFunc(t.Invited, func(i *tournamentv1.Invitation) bool { return i.AccountId == account.GetId() }):
		return nil
	case len(t.Invited) >= tournament.MaxPlayers:
		return fault.LimitReached("limit.invitations", "A tournament has at most {.max} invitations.", "max", tournament.MaxPlayers)
	}
	t.Invited = append(t.Invited, &tournamentv1.Invitation{AccountId: account.GetId()})
	return nil
}

// SetAbsences replaces the rounds to come that a player will miss.
func (t *Tournament) SetAbsences(accountID string, rounds []int32) error {
	i, err := t.player("accountId", accountID)
	if err = cmp.Or(err, t.checkNotOver()); err != nil {
		return err
	}
	entry, begun := t.Players[i].Entry, int32(t.begun())
	absent := slices.DeleteFunc(slices.Clone(entry.AbsentRounds), func(round int32) bool { return round > begun })
	for _, round := range rounds {
		switch {
		case round < 1 || round > cmp.Or(t.RoundCount, tournament.MaxRounds):
			return fault.BadField("rounds", "tournament.noSuchRound", "has {.round}, which is not a round of this tournament", "round", round)
		case round <= begun && !slices.Contains(absent, round):
			return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.roundBegun", "Round {.round} has already begun.", "round", round)
		}
		absent = append(absent, round)
	}
	if slices.Contains(absent, begun+1) != slices.Contains(entry.AbsentRounds, begun+1) {
		t.unpair()
	}
	slices.Sort(absent)
	entry.AbsentRounds = slices.Compact(absent)
	return nil
}

// SetRank corrects the rank of a player who has not yet had a game or a bye.
func (t *Tournament) SetRank(accountID, text string) error {
	i, err := t.player("accountId", accountID)
	if err = cmp.Or(err, t.checkNotOver()); err != nil {
		return err
	}
	rank, err := tournament.ParseRank(text)
	switch {
	case err != nil:
		return fault.BadField("rank", "tournament.badRank", "must be a rank from 30k to 9d")
	case rank.String() == t.Players[i].Entry.Rank:
		return nil
	case slices.ContainsFunc(t.Rounds[:t.begun()], func(r *stored.Round) bool { return isIn(r, int32(i)) }):
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.rankStands", "The player has been in a round, so their rank stands.")
	}
	t.Players[i].Entry.Rank = rank.String()
	t.unpair()
	return nil
}

// Forget takes a deleted account out of the tournament. One that loses its
// director runs on by itself, or is cancelled if nothing would start it.
func (t *Tournament) Forget(accountID string) {
	t.uninvite(accountID)
	t.unbar(accountID)
	if i := t.indexOf(accountID); i >= 0 {
		t.withdraw(i, tournamentv1.Withdrawal_WITHDRAWAL_DELETED)
	}
	if accountID == t.DirectorId {
		t.DirectorId, t.DirectorName, t.Terms.ManualRounds = "", accounts.DeletedName, false
		t.RemoveText()
		if t.State == Open && len(t.Terms.Schedule) == 0 {
			t.end(Cancelled, words.New("tournament.directorDeleted", "The director's account was deleted."))
		}
	}
}
