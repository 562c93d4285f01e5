// Package tourney is the life of one tournament: entries, rounds, results and the
// director's corrections. It changes a stored tournament in memory, at a time that
// it is given, and does no I/O. pkg/tournament does the pairing and the standings.
package tourney

import (
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// The API's names that are used throughout.
const (
	Open      = tournamentv1.State_STATE_OPEN
	Running   = tournamentv1.State_STATE_RUNNING
	Finished  = tournamentv1.State_STATE_FINISHED
	Cancelled = tournamentv1.State_STATE_CANCELLED

	undecided = tournamentv1.Outcome_OUTCOME_UNSPECIFIED
	blackWins = tournamentv1.Outcome_OUTCOME_BLACK_WINS
	whiteWins = tournamentv1.Outcome_OUTCOME_WHITE_WINS
	draw      = tournamentv1.Outcome_OUTCOME_DRAW
	noResult  = tournamentv1.Outcome_OUTCOME_NO_RESULT

	playing = tournamentv1.Withdrawal_WITHDRAWAL_UNSPECIFIED
)

// longestBacklog is how many events may wait for the feed, and how many notices for the lobby.
const longestBacklog = 5000

// Tournament is a stored tournament at one moment.
type Tournament struct {
	*stored.Tournament
	now int64
}

// At returns a tournament that can be read or changed at a time.
func At(t *stored.Tournament, now time.Time) *Tournament { return &Tournament{t, now.UnixMilli()} }

// Over reports whether the tournament was played to its end or cancelled.
func (t *Tournament) Over() bool { return t.State == Finished || t.State == Cancelled }

// Accounts returns all who direct the tournament, have written its texts, have entered it
// or are invited. One may come twice.
func (t *Tournament) Accounts() []string {
	ids := slices.Concat(t.directors(), t.Editors)
	for _, m := range t.Messages {
		if m.AuthorId != "" {
			ids = append(ids, m.AuthorId)
		}
	}
	for _, p := range t.Players {
		if p.Entry.Withdrawal != tournamentv1.Withdrawal_WITHDRAWAL_DELETED && !p.Entry.NoAccount {
			ids = append(ids, p.Entry.AccountId)
		}
	}
	for _, invitation := range t.Invited {
		ids = append(ids, invitation.AccountId)
	}
	return ids
}

func (t *Tournament) checkNotOver() error {
	if t.Over() {
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.over", "The tournament is over.")
	}
	return nil
}

// emit leaves an event for the feed. It is stored with the change that it tells of.
func (t *Tournament) emit(kind string, round int, accountID string) *stored.FeedEvent {
	if account.IsStandIn(accountID) {
		accountID = ""
	}
	event := &stored.FeedEvent{Type: kind, Time: t.now, Round: int32(round), AccountId: accountID, Version: t.Version + 1}
	t.Outbox = append(t.Outbox, event)
	return event
}

// checkBacklog refuses a call that could make events or notices without end, while
// the feed or the lobby is not taking them.
func (t *Tournament) checkBacklog() error {
	if len(t.Outbox) >= longestBacklog || len(t.Notices) >= longestBacklog {
		return fault.Unavailable()
	}
	return nil
}

// without returns a list less one of its values.
func without(list []string, value string) []string {
	return slices.DeleteFunc(list, func(v string) bool { return v == value })
}
