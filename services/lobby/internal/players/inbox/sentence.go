package inbox

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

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
		if item.GetTournamentId() != "" {
			return words.New("inbox.tournamentGame", "Your game with {.name} in round {.round} of {quote .tournament} has begun.",
				"name", name, "round", item.GetRound(), "tournament", item.GetTournamentName())
		}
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
		return words.New("inbox.silenced", "A moderator stopped you from writing in chat.", "until", timeOf(item.GetEndTime()))
	case lobbyv1.InboxKind_INBOX_KIND_RATING_CORRECTED:
		return words.New("inbox.ratingCorrected", "A moderator corrected your rating.")
	case lobbyv1.InboxKind_INBOX_KIND_REPORT_RESOLVED:
		return words.New("inbox.reportResolved", "A moderator has dealt with your report.")
	case lobbyv1.InboxKind_INBOX_KIND_WEBHOOK_PAUSED:
		return words.New("inbox.webhookPaused",
			"A webhook is paused, and its events are kept until it is resumed or deleted. “tengen admin webhooks list” says why.")
	default:
		return tournamentSentence(item)
	}
}

// tournamentSentence leaves times to the item's fields, since it cannot know the reader's zone.
func tournamentSentence(item *lobbyv1.InboxItem) *words.Message {
	name, title, round := item.GetOther().GetName(), item.GetTournamentName(), item.GetRound()
	switch item.GetKind() {
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_INVITED:
		return words.New("inbox.tournamentInvited", "{if .name}{.name} invited you{else}You are invited{end} to {quote .tournament}.",
			"name", name, "tournament", title)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_CHANGED:
		return words.New("inbox.tournamentChanged", "The terms or times of {quote .tournament} have changed.", "tournament", title)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_REMINDER:
		return words.New("inbox.tournamentReminder",
			"Round {.round} of {quote .tournament} is coming up.{if .name} You are paired with {.name}.{end}",
			"round", round, "tournament", title, "name", name)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_PAIRED:
		if item.GetBoard() != 0 {
			return words.New("inbox.tournamentBoard", "You play {.name} on board {.board} in round {.round} of {quote .tournament}.",
				"name", name, "board", item.GetBoard(), "round", round, "tournament", title)
		}
		return words.New("inbox.tournamentWindow",
			"You play {.name} in round {.round} of {quote .tournament}. The game starts when you are both ready.",
			"name", name, "round", round, "tournament", title)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_OPPONENT_READY:
		return words.New("inbox.tournamentOpponentReady", "{.name} is ready to play you in round {.round} of {quote .tournament}.",
			"name", name, "round", round, "tournament", title)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_NO_GAME:
		return words.New("inbox.tournamentNoGame",
			"{if .name}You win by default against {.name}{else}You have a bye{end} in round {.round} of {quote .tournament}.",
			"name", name, "round", round, "tournament", title)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_RESULT_SET:
		return words.New("inbox.tournamentResultSet", "The director set the result of your game with {.name} in round {.round} of {quote .tournament}.",
			"name", name, "round", round, "tournament", title)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_MESSAGE:
		return words.New("inbox.tournamentMessage", "{if .name}{.name}{else}The director{end} wrote to the players of {quote .tournament}.",
			"name", name, "tournament", title)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_REMOVED:
		return words.New("inbox.tournamentRemoved", "You were withdrawn from {quote .tournament}.", "tournament", title)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_CANCELLED:
		return words.New("inbox.tournamentCancelled", "{quote .tournament} was cancelled.", "tournament", title)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_FINISHED:
		return words.New("inbox.tournamentFinished", "{quote .tournament} has ended, and you are in place {.place}.",
			"tournament", title, "place", item.GetPlace())
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_APPOINTED:
		return words.New("inbox.tournamentAppointed", "{if .name}{.name} made you{else}You are now{end} a co-director of {quote .tournament}.",
			"name", name, "tournament", title)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_CANNOT_START:
		return words.New("inbox.tournamentCannotStart",
			"The players of {quote .tournament} do not fit its rounds. It will be cancelled at its start, unless that changes or you put it off.",
			"tournament", title)
	case lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_GAME_MISSED:
		return words.New("inbox.tournamentGameMissed",
			"Your game with {.name} in round {.round} of {quote .tournament} did not start in time, so you get no point for it. Whoever stays away from two in a row is withdrawn.",
			"name", name, "round", round, "tournament", title)
	default:
		return words.New("inbox.unknown", "Something happened that this release of the server cannot tell of.")
	}
}

// timeOf returns the zero time for none.
func timeOf(t *timestamppb.Timestamp) time.Time {
	if t == nil {
		return time.Time{}
	}
	return t.AsTime()
}
