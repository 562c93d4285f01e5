package inbox

import (
	"time"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/words"
)

// sentence says what an item tells of. The other player must have their name filled in.
func sentence(item *lobbyv1.InboxItem) *words.Message {
	switch name := item.GetOther().GetName(); item.GetKind() {
	case lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_RECEIVED:
		return words.New("inbox.challengeReceived", "{.name} challenged you to a game.", "name", name)
	case lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_ACCEPTED:
		return words.New("inbox.challengeAccepted", "Your game with {.name} was agreed.", "name", name)
	case lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_DECLINED:
		return words.New("inbox.challengeDeclined", "{.name} declined your challenge.", "name", name)
	case lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_WITHDRAWN:
		return words.New("inbox.challengeWithdrawn", "{.name} withdrew a challenge.", "name", name)
	case lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_EXPIRED:
		return words.New("inbox.challengeExpired", "Your challenge to {.name} expired.", "name", name)
	case lobbyv1.InboxKind_INBOX_KIND_CHALLENGE_MISSED:
		return words.New("inbox.challengeMissed", "You missed a challenge from {.name}.", "name", name)
	case lobbyv1.InboxKind_INBOX_KIND_MATCH_ARRANGED:
		return words.New("inbox.matchArranged", "A game {if .name}with {.name} {end}has been arranged for you.", "name", name)
	case lobbyv1.InboxKind_INBOX_KIND_VACATION_STARTED:
		return words.New("inbox.vacationStarted", "Your time ran out in a game, so your vacation has started. End it when you are back, to save the rest.")
	case lobbyv1.InboxKind_INBOX_KIND_OPPONENT_VACATION_STARTED:
		return words.New("inbox.opponentVacationStarted", "{.name} ran out of time in your game, and their vacation has started in place of a loss.", "name", name)
	case lobbyv1.InboxKind_INBOX_KIND_GAME_ANNULLED:
		return words.New("inbox.gameAnnulled", "A moderator annulled one of your games.")
	case lobbyv1.InboxKind_INBOX_KIND_RENAMED:
		return words.New("inbox.renamed", "A moderator changed your name.")
	case lobbyv1.InboxKind_INBOX_KIND_SILENCED:
		var until time.Time
		if item.GetEndTime() != nil {
			until = item.GetEndTime().AsTime()
		}
		return words.New("inbox.silenced", "A moderator stopped you from writing in chat.", "until", until)
	case lobbyv1.InboxKind_INBOX_KIND_RATING_CORRECTED:
		return words.New("inbox.ratingCorrected", "A moderator corrected your rating.")
	case lobbyv1.InboxKind_INBOX_KIND_REPORT_RESOLVED:
		return words.New("inbox.reportResolved", "A moderator has dealt with your report.")
	case lobbyv1.InboxKind_INBOX_KIND_WEBHOOK_PAUSED:
		return words.New("inbox.webhookPaused",
			"A webhook is paused, and its events are kept until it is resumed or deleted. “tengen admin webhooks list” says why.")
	default:
		return words.New("inbox.unknown", "Something happened that this release of the server cannot tell of.")
	}
}
