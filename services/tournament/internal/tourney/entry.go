package tourney

import (
	"cmp"
	"slices"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/feedtype"
	"github.com/tengen-go/tengen/internal/rankrange"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/tournament"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

const mostBarred = 1000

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

// misses reports whether a player is left out of a round, from 1.
func (t *Tournament) misses(player, round int) bool {
	entry := t.Players[player].Entry
	return entry.Withdrawal != playing || slices.Contains(entry.AbsentRounds, int32(round))
}

func (t *Tournament) checkEntryOpen() error {
	if !t.entryOpen() {
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.entryClosed", "The tournament takes no more entries.")
	}
	return nil
}

// checkRoom refuses so many more players, of whom some have never been on the list.
func (t *Tournament) checkRoom(players, unlisted int) error {
	if t.activePlayers()+players > int(t.Terms.MaxPlayers) || len(t.Players)+unlisted > tournament.MaxPlayers {
		return fault.LimitReached("limit.tournamentPlayers", "The tournament is full.", "max", t.Terms.MaxPlayers)
	}
	return t.checkBacklog()
}

// Join enters an account, or brings back one that has withdrawn. The director needs
// no invitation, for themselves or, with a key, for anyone.
func (t *Tournament) Join(a *lobbyv1.Account, byDirector bool) error {
	i := t.indexOf(a.GetId())
	if i >= 0 && t.Players[i].Entry.Withdrawal == playing {
		return nil
	}
	invited := t.invitation(a.GetId()) != nil
	switch welcome := invited || byDirector; {
	case !t.entryOpen():
		return t.checkEntryOpen()
	case !welcome && slices.Contains(t.Barred, a.GetId()):
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "tournament.removed", "The director removed you from this tournament.")
	case !welcome && t.Terms.InvitationOnly && i < 0:
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "tournament.invitationOnly", "This tournament is by invitation only.")
	case a.GetGuest() && t.Options.Rated:
		return fault.Refused(apiv1.Reason_RATED_MATCH, "tournament.ratedGuest", "A guest cannot enter a rated tournament. Register first.")
	}
	t.uninvite(a.GetId())
	t.Barred = without(t.Barred, a.GetId())
	if i >= 0 {
		t.retract(a.GetId(), entryItem)
		return t.Rejoin(a.GetId())
	}
	if err := rankrange.Of(t.Terms).Check(a.GetRating().GetRank()); err != nil && !invited {
		return err
	}
	if err := t.checkRoom(1, 1); err != nil {
		return err
	}
	rating := cmp.Or(a.GetRating(), guestRating)
	t.Players = append(t.Players, &stored.Player{
		Entry: &tournamentv1.Entry{AccountId: a.GetId(), Rank: rating.GetRank()}, Rating: rating.GetValue(), ForgivenRound: int32(t.begun()),
	})
	t.remindOfStart(len(t.Players) - 1)
	t.joined(a.GetId())
	return nil
}

// Rejoin brings back a player who has withdrawn.
func (t *Tournament) Rejoin(id string) error {
	i, err := t.player("accountId", id)
	if err != nil || t.Players[i].Entry.Withdrawal == playing {
		return err
	}
	if err := cmp.Or(t.checkEntryOpen(), t.checkRoom(1, 0)); err != nil {
		return err
	}
	t.Players[i].Entry.Withdrawal, t.Players[i].ForgivenRound = playing, int32(t.begun())
	t.joined(id)
	return nil
}

func (t *Tournament) joined(id string) {
	t.unpair()
	t.warnDirectors()
	t.emit(feedtype.TournamentJoined, 0, id)
}

// Withdraw leaves a player out of the rounds to come, or takes back an invitation.
func (t *Tournament) Withdraw(accountID string, byDirector bool) error {
	if err := t.checkNotOver(); err != nil {
		return err
	}
	// A director who could take back a declined invitation could send it again.
	if !byDirector || !t.invitation(accountID).GetDeclined() {
		t.uninvite(accountID)
	}
	i := t.indexOf(accountID)
	switch {
	case i < 0:
	case !byDirector:
		t.withdraw(i, tournamentv1.Withdrawal_WITHDRAWAL_OWN_WISH)
	default:
		if !slices.Contains(t.Barred, accountID) && !account.IsStandIn(accountID) {
			t.Barred = append(t.Barred[max(0, len(t.Barred)+1-mostBarred):], accountID)
		}
		t.withdraw(i, tournamentv1.Withdrawal_WITHDRAWAL_DIRECTOR)
	}
	return nil
}

// withdraw marks a player. One who has no place in any round yet leaves the list instead,
// so that absences do not earn them a place among those who played.
func (t *Tournament) withdraw(i int, why tournamentv1.Withdrawal) {
	entry := t.Players[i].Entry
	if entry.Withdrawal == playing && !t.Over() {
		entry.Withdrawal = why
		t.unpair()
		t.forfeitWaiting(int32(i))
		t.emit(feedtype.TournamentWithdrawn, 0, entry.AccountId)
		t.retract(entry.AccountId, roundItem)
		t.retract(entry.AccountId, changedItem)
		if why == tournamentv1.Withdrawal_WITHDRAWAL_DIRECTOR || why == tournamentv1.Withdrawal_WITHDRAWAL_NO_SHOWS {
			t.tell(entry.AccountId, entryItem, &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_REMOVED})
		}
	}
	if why == tournamentv1.Withdrawal_WITHDRAWAL_DELETED {
		entry.Withdrawal, t.Players[i].Details = why, nil
	}
	if t.State == Open || t.State == Running && t.system().ByScore() && !t.hasBeenInARound(i) {
		t.delist(int32(i))
		t.warnDirectors()
	}
}

func (t *Tournament) hasBeenInARound(player int) bool {
	return slices.ContainsFunc(t.Rounds[:t.begun()], func(r *stored.Round) bool { return isIn(r, int32(player)) })
}

// delist takes out a player who is in no round that has begun. Those after them move up the list.
func (t *Tournament) delist(player int32) {
	t.unpair()
	t.unfix(func(fix *stored.Fix) bool { return fix.Black == player || fix.White == player })
	t.Players = slices.Delete(t.Players, int(player), int(player)+1)
	moveUp := func(places ...*int32) {
		for _, place := range places {
			if *place > player {
				*place--
			}
		}
	}
	for _, fix := range t.Fixes {
		moveUp(&fix.Black, &fix.White)
	}
	for _, round := range t.Rounds {
		for _, g := range round.Games {
			moveUp(&g.Black, &g.White)
		}
		for i := range round.Byes {
			moveUp(&round.Byes[i])
		}
	}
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
		if t.RemindedOf > t.now && !t.underWay() {
			t.retract(accountID, roundItem)
		}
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
	rank, err := readRank("rank", text)
	switch {
	case err != nil:
		return err
	case rank.String() == t.Players[i].Entry.Rank:
		return nil
	case t.hasBeenInARound(i):
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.rankStands", "The player has been in a round, so their rank stands.")
	}
	t.Players[i].Entry.Rank = rank.String()
	t.unpair()
	return nil
}
