package tourney

import (
	"time"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

const usualReminder = time.Hour

// remindTime returns when the players are to be reminded of a round that is due at a
// time, unless they have been or never are.
func (t *Tournament) remindTime(due int64) (at int64, ok bool) {
	lead := usualReminder
	if t.Terms.RemindBefore != nil {
		lead = t.Terms.RemindBefore.AsDuration()
	}
	if at = due - lead.Milliseconds(); t.State == Open {
		// One that is made at short notice first gets some time to fill.
		at = max(at, (t.CreateTime+due)/2)
	}
	return at, lead > 0 && due > t.now && due != t.RemindedOf
}

// remind tells those who are to play in the next round, or the directors that there may be none.
func (t *Tournament) remind() {
	t.RemindedOf = t.beginTime()
	if t.State == Running {
		for _, g := range t.paired().Games {
			if !g.ByDefault {
				t.tellBoth(g, roundItem, t.reminder())
			}
		}
		return
	}
	for i := range t.Players {
		t.remindOfStart(i)
	}
	t.warnDirectors()
}

// startIsNear reports whether the tournament is open, and the reminder of its start has gone out.
func (t *Tournament) startIsNear() bool {
	return t.State == Open && t.RemindedOf != 0 && t.RemindedOf == t.beginTime()
}

// warnDirectors tells them whether a tournament that is near its start could start as it is.
func (t *Tournament) warnDirectors() {
	if !t.startIsNear() {
		return
	}
	if _, err := t.roundsAtStart(); err == nil {
		t.tellDirectors(warningItem, &item{})
	} else {
		t.tellDirectors(warningItem, &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_CANNOT_START, StartTime: timestamp(t.RemindedOf)})
	}
}

// remindOfStart reminds a player of a first round that is not paired yet, if the others have been.
func (t *Tournament) remindOfStart(player int) {
	if t.startIsNear() && !t.misses(player, 1) {
		t.tellPlayer(int32(player), roundItem, t.reminder())
	}
}

func (t *Tournament) reminder() *item {
	return &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_REMINDER, Round: int32(t.begun() + 1), StartTime: timestamp(t.RemindedOf)}
}

// retractStaleReminders takes back the reminders of a round whose time has changed.
func (t *Tournament) retractStaleReminders() {
	if t.RemindedOf <= t.now || t.RemindedOf == t.beginTime() || t.underWay() {
		return
	}
	t.RemindedOf = 0
	t.tellPlayers(roundItem, &item{})
	t.tellDirectors(warningItem, &item{})
}
