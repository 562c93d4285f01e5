// Package feedtype names the types of the feed's events, for the services that
// publish them and for the feed's own checks.
package feedtype

// The types of event. FeedEvent's proto lists them for consumers.
const (
	MatchOpened       = "match.opened"
	MatchStarted      = "match.started"
	MatchTurn         = "match.turn"
	MatchDeadlineNear = "match.deadline_near"
	MatchFinished     = "match.finished"
	MatchAnnulled     = "match.annulled"
	AccountCreated    = "account.created"
	AccountSuspended  = "account.suspended"
	AccountDeleted    = "account.deleted"
	RatingChanged     = "rating.changed"
	ChallengeCreated  = "challenge.created"
	ChallengeClosed   = "challenge.closed"
	ReportCreated     = "report.created"
	ReportClosed      = "report.closed"

	TournamentCreated       = "tournament.created"
	TournamentUpdated       = "tournament.updated"
	TournamentJoined        = "tournament.joined"
	TournamentWithdrawn     = "tournament.withdrawn"
	TournamentRoundStarted  = "tournament.round_started"
	TournamentRoundFinished = "tournament.round_finished"
	TournamentResultChanged = "tournament.result_changed"
	TournamentFinished      = "tournament.finished"
	TournamentCancelled     = "tournament.cancelled"
)

// All returns every type.
func All() []string {
	return []string{
		MatchOpened, MatchStarted, MatchTurn, MatchDeadlineNear, MatchFinished, MatchAnnulled,
		AccountCreated, AccountSuspended, AccountDeleted, RatingChanged, ChallengeCreated, ChallengeClosed, ReportCreated, ReportClosed,
		TournamentCreated, TournamentUpdated, TournamentJoined, TournamentWithdrawn, TournamentRoundStarted,
		TournamentRoundFinished, TournamentResultChanged, TournamentFinished, TournamentCancelled,
	}
}
