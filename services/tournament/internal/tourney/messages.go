package tourney

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	keptMessages, messagesADay = 20, 10
	// lastWords is how long after the end the directors can still write, as of prizes.
	// The players can no longer withdraw to stop that.
	lastWords = 7 * 24 * time.Hour
)

// Send puts a director's message on the tournament, and tells the players. by is the
// caller's account, if they have one.
func (t *Tournament) Send(text, by string) error {
	const day = 24 * time.Hour
	t.MessageTimes = slices.DeleteFunc(t.MessageTimes, func(at int64) bool { return at+day.Milliseconds() <= t.now })
	switch text = strings.TrimSpace(text); {
	case text == "" || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }):
		return fault.BadField("text", "tournament.badMessage", "must be visible text")
	case t.State == Cancelled:
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.cancelled", "The tournament was cancelled.")
	case t.State == Finished && t.now > t.FinishTime+lastWords.Milliseconds():
		return t.checkNotOver()
	case len(t.MessageTimes) >= messagesADay:
		return fault.SlowDown(time.Duration(t.MessageTimes[0]-t.now)*time.Millisecond+day, "tournament.tooManyMessages",
			"A tournament takes {.max} messages in 24 hours.", "max", messagesADay)
	}
	if err := t.checkBacklog(); err != nil {
		return err
	}
	t.MessageCount++
	t.MessageTimes = append(t.MessageTimes, t.now)
	t.Messages = append(t.Messages[max(0, len(t.Messages)+1-keptMessages):],
		&tournamentv1.TournamentMessage{Number: t.MessageCount, Time: timestamp(t.now), AuthorId: by, Text: text})
	id := "message-" + strconv.Itoa(int(t.MessageCount))
	for i, p := range t.Players {
		if p.Entry.AccountId != by {
			t.tellPlayer(int32(i), id, &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_MESSAGE, MessageNumber: t.MessageCount, Other: sender(by)})
		}
	}
	return nil
}
