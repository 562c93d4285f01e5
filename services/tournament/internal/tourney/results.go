package tourney

import (
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/feedtype"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/tournament"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// suspensionGrace is how long after a game is annulled a suspension still counts against
// its player. A moderator does the two in either order, and a later one is for something else.
const suspensionGrace = 7 * 24 * time.Hour

// Report is a match as the lobby or the feed told of it.
type Report struct {
	Match *matchv1.Match
	// Suspended has those of its players who are suspended, if it [IsVoid].
	Suspended []string
}

// IsVoid reports whether a match was annulled, or ended with no result.
func IsVoid(m *matchv1.Match) bool {
	return m.GetAnnulled() || m.GetResult() != nil && outcomeOf(m.GetResult()) == noResult
}

func outcomeOf(result *matchv1.Result) tournamentv1.Outcome {
	switch {
	case result.GetWinner() == gamev1.Color_COLOR_BLACK:
		return blackWins
	case result.GetWinner() == gamev1.Color_COLOR_WHITE:
		return whiteWins
	case result.GetText() == "Draw", result.GetReason() == matchv1.ResultReason_RESULT_REASON_CYCLE:
		return draw
	default:
		return noResult
	}
}

// Record takes the results of those matches that are the tournament's. Reports may come
// twice, out of order, and before the lobby's answer has been stored.
func (t *Tournament) Record(reports ...Report) {
	for _, r := range reports {
		at := tournamentinfo.PlaceOf(r.Match.GetArrangement().GetLabels())
		if g := t.game(at.Round, at.Board); g != nil && r.Match.GetResult() != nil && t.isMatchOf(g, r.Match) {
			t.changeResult(at, g, func() { t.record(g, r) })
		}
	}
}

// isMatchOf tells a game's own match from one to which some key gave the same labels.
func (t *Tournament) isMatchOf(g *stored.Game, m *matchv1.Match) bool {
	if g.Arranged {
		return g.MatchId == m.GetId()
	}
	return g.Wait == nil && m.GetBlack().GetId() == t.Players[g.Black].Entry.AccountId && m.GetWhite().GetId() == t.Players[g.White].Entry.AccountId
}

func (t *Tournament) record(g *stored.Game, r Report) {
	m, result := r.Match, r.Match.GetResult()
	if IsVoid(m) && (g.VoidTime == 0 || m.GetAnnulled() && !g.Annulled) {
		g.VoidTime = t.now
	}
	moves := m.GetMoveCount()
	if m.GetFreeHandicap() {
		moves -= m.GetHandicap() - m.GetHandicapStonesLeft()
	}
	g.MatchId, g.ResultText, g.Annulled, g.NoMoves = m.GetId(), result.GetText(), g.Annulled || m.GetAnnulled(), moves <= 0
	g.Played, g.ByDefault = outcomeOf(result), result.GetReason() == matchv1.ResultReason_RESULT_REASON_NO_SHOW
	for _, id := range r.Suspended {
		t.noteSuspension(g, int32(t.indexOf(id)))
	}
}

// Suspended hears that an account has been suspended.
func (t *Tournament) Suspended(accountID string) {
	player := int32(t.indexOf(accountID))
	for at, g := range t.games() {
		if g.Black == player || g.White == player {
			t.changeResult(at, g, func() { t.noteSuspension(g, player) })
		}
	}
}

// noteSuspension keeps a player from going on from a knockout's game that was lately made void.
func (t *Tournament) noteSuspension(g *stored.Game, player int32) {
	if t.system() == tournament.Knockout && t.now < g.VoidTime+suspensionGrace.Milliseconds() && !slices.Contains(g.Suspended, player) {
		g.Suspended = append(g.Suspended, player)
	}
}

// changeResult changes a game, and does what follows if that changes what it counts as.
func (t *Tournament) changeResult(at tournamentinfo.Place, g *stored.Game, change func()) {
	counted := func() tournament.Game {
		game := libraryGame(g)
		if _, won := game.Winner(); won {
			game.BlackBarred, game.WhiteBarred = false, false
		}
		game.Unplayed = false
		return game
	}
	before, corrected := counted(), g.Corrected
	if change(); counted() == before && g.Corrected == corrected {
		return
	}
	t.unpair()
	// A match's first result has an event of its own.
	if before.Result != tournament.Undecided || g.Corrected != corrected {
		event := t.emit(feedtype.TournamentResultChanged, at.Round, "")
		event.Board, event.MatchId = int32(at.Board), g.MatchId
	}
	if t.State == Finished {
		t.settlePlaces()
	}
}

// SetResult makes a game count as a director says, or as its match does again. by is the
// caller's account, if they have one.
func (t *Tournament) SetResult(req *tournamentv1.SetResultRequest, by string) error {
	at := tournamentinfo.Place{Round: int(req.Round), Board: int(req.Board)}
	g := t.game(at.Round, at.Board)
	switch {
	case g == nil:
		return fault.Refused(apiv1.Reason_NOT_FOUND, "tournament.noSuchBoard", "Round {.round} has not begun, or has no board {.board}.",
			"round", at.Round, "board", at.Board)
	case req.ByDefault && (req.Outcome == undecided || req.Outcome == draw):
		return fault.BadField("byDefault", "tournament.defaultNeedsLoser", "needs a winner, or no result")
	case g.Corrected == req.Outcome && g.CorrectedByDefault == req.ByDefault:
		return nil
	}
	if err := t.checkCorrection(at.Round, g, req.Outcome, by); err != nil {
		return err
	}
	// Those who play over the board know their result, until it is changed.
	if !g.OverTheBoard || outcome(g) != undecided {
		t.tellBoth(g, resultItem, &item{Kind: lobbyv1.InboxKind_INBOX_KIND_TOURNAMENT_RESULT_SET, Round: req.Round, MatchId: g.MatchId})
	}
	if waits(g) && t.underWay() {
		t.tellPlayer(g.Black, roundItem, &item{})
		t.tellPlayer(g.White, roundItem, &item{})
	}
	t.changeResult(at, g, func() { g.Corrected, g.CorrectedByDefault = req.Outcome, req.ByDefault })
	return nil
}

func (t *Tournament) checkCorrection(round int, g *stored.Game, corrected tournamentv1.Outcome, by string) error {
	own := by == t.Players[g.Black].Entry.AccountId || by == t.Players[g.White].Entry.AccountId
	switch {
	case t.system() == tournament.Knockout && round < t.begun():
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.resultStands", "The next round of the knockout has begun, so this result stands.")
	case corrected == undecided && g.Played == undecided && t.Rounds[round-1].EndTime != 0:
		return fault.Refused(apiv1.Reason_WRONG_STATE, "tournament.needsResult",
			"The round has ended and the match has not, so the game needs a result.")
	case own && t.Options.Rated && g.MatchId != "" && g.Played == undecided:
		// That would end it with no rating lost.
		return fault.Refused(apiv1.Reason_PERMISSION_DENIED, "tournament.ownGame",
			"A director cannot decide their own rated game while it is under way. Finish it, or ask another director.")
	}
	return t.checkBacklog()
}
