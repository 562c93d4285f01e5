package tourney

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// The labels of a tournament's matches.
const (
	LabelTournament = "tournament"
	labelRound      = "round"
	labelBoard      = "board"
	// labelListing finds the matches of one round.
	labelListing = "tournamentRound"
)

// checkEvery is how often a round under way is compared with the lobby's list of
// its matches, and a match that the lobby refused is asked for again.
const checkEvery = time.Minute

func needsMatch(g *stored.Game) bool { return !g.Arranged && g.Corrected == undecided }

// GameOptions returns the options of a game to which the rule or the director gave a handicap.
func (t *Tournament) GameOptions(handicap int32) *matchv1.Settings {
	settings := proto.CloneOf(t.Options)
	if handicap > 0 {
		settings.Handicap, settings.Komi = handicap, nil
	}
	settings.FreeHandicap = settings.FreeHandicap && settings.Handicap > 1
	return settings
}

// MatchesToMake returns the requests for the matches that the round still lacks.
// A begun round never changes, so a game's request is the same each time, and its
// request id gives the same match to any replica that sends it.
func (t *Tournament) MatchesToMake() []*lobbyv1.ArrangeMatchRequest {
	if !t.underWay() {
		return nil
	}
	var requests []*lobbyv1.ArrangeMatchRequest
	for i, g := range t.last().Games {
		if !needsMatch(g) || g.Problem != "" && t.now < t.CheckTime {
			continue
		}
		round, board := strconv.Itoa(len(t.Rounds)), strconv.Itoa(i+1)
		requests = append(requests, options.Into(&lobbyv1.ArrangeMatchRequest{
			BlackId: t.Players[g.Black].Entry.AccountId, WhiteId: t.Players[g.White].Entry.AccountId,
			Labels: map[string]string{
				LabelTournament: t.Id, labelRound: round, labelBoard: board, labelListing: t.Id + "/" + round,
			},
			NoShowAfter: t.Terms.NoShowAfter, RequestId: "tournament/" + t.Id + "/" + round + "/" + board,
		}, t.GameOptions(g.Handicap)))
	}
	return requests
}

// labelled returns the game of a begun round that labels name, or nil.
func (t *Tournament) labelled(labels map[string]string) *stored.Game {
	round, _ := strconv.Atoi(labels[labelRound])
	board, _ := strconv.Atoi(labels[labelBoard])
	return t.game(round, board)
}

func (t *Tournament) game(round, board int) *stored.Game {
	if round < 1 || round > t.begun() || board < 1 || board > len(t.Rounds[round-1].Games) {
		return nil
	}
	return t.Rounds[round-1].Games[board-1]
}

// Arranged takes the lobby's answer to one of [Tournament.MatchesToMake].
func (t *Tournament) Arranged(request *lobbyv1.ArrangeMatchRequest, answer *lobbyv1.ArrangeMatchResponse) {
	g, m := t.labelled(request.Labels), answer.GetMatch()
	if g.Arranged && g.MatchId == m.GetId() {
		return
	}
	if g.MatchId != m.GetId() {
		g.Played, g.ByDefault, g.Annulled, g.ResultText = undecided, false, false, ""
	}
	g.MatchId, g.InviteCode, g.Arranged, g.Problem, g.ProblemWording = m.GetId(), answer.GetInviteCode(), true, "", nil
	t.Record(m)
}

// Refused takes the lobby's refusal of one of [Tournament.MatchesToMake]. A player
// whose account is gone or suspended loses by default, and is withdrawn.
func (t *Tournament) Refused(request *lobbyv1.ArrangeMatchRequest, refusal *fault.Error) {
	g := t.labelled(request.Labels)
	if g.Arranged {
		return
	}
	why, gone := map[apiv1.Reason]tournamentv1.Withdrawal{
		apiv1.Reason_NOT_FOUND:   tournamentv1.Withdrawal_WITHDRAWAL_DELETED,
		apiv1.Reason_WRONG_STATE: tournamentv1.Withdrawal_WITHDRAWAL_SUSPENDED,
	}[refusal.Reason]
	names := func(path string) bool {
		return gone && slices.ContainsFunc(refusal.Fields, func(f fault.Field) bool { return f.Path == path })
	}
	loser, result := g.Black, whiteWins
	switch {
	case names("blackId"):
	case names("whiteId"):
		loser, result = g.White, blackWins
	default:
		g.Problem, g.ProblemWording = refusal.Message, wire.Wording(refusal.Wording)
		return
	}
	t.withdraw(int(loser), why)
	g.Arranged, g.Problem, g.ProblemWording = true, "", nil
	if g.Played == undecided {
		g.Played, g.ByDefault = result, true
	}
}

// Record takes the result of a match, if it is one of the tournament's. Reports may
// come twice, out of order, and before the lobby's answer has been stored.
func (t *Tournament) Record(m *matchv1.Match) {
	g := t.labelled(m.GetArrangement().GetLabels())
	switch {
	case g == nil, m.GetResult() == nil:
		return
	case g.Arranged && g.MatchId != m.GetId():
		// Any key may give a match these labels.
		return
	case !g.Arranged && (m.GetBlack().GetId() != t.Players[g.Black].Entry.AccountId || m.GetWhite().GetId() != t.Players[g.White].Entry.AccountId):
		return
	}
	before, result := outcome(g), m.GetResult()
	g.MatchId, g.ResultText, g.Annulled = m.GetId(), result.GetText(), g.Annulled || m.GetAnnulled()
	g.ByDefault = result.GetReason() == matchv1.ResultReason_RESULT_REASON_NO_SHOW
	switch {
	case result.GetWinner() == gamev1.Color_COLOR_BLACK:
		g.Played = blackWins
	case result.GetWinner() == gamev1.Color_COLOR_WHITE:
		g.Played = whiteWins
	case result.GetText() == "Draw", result.GetReason() == matchv1.ResultReason_RESULT_REASON_CYCLE:
		g.Played = draw
	default:
		g.Played = noResult
	}
	if outcome(g) != before {
		t.unpair()
	}
}

// LabelToCheck returns the label of the round under way, if it is time to compare
// that with the lobby's list.
func (t *Tournament) LabelToCheck() (label string, due bool) {
	return fmt.Sprintf("%s=%s/%d", labelListing, t.Id, len(t.Rounds)), t.underWay() && t.now >= t.CheckTime
}

// Checked takes the lobby's list.
func (t *Tournament) Checked(matches []*matchv1.Match) {
	for _, m := range matches {
		t.Record(m)
	}
	t.CheckTime = t.now + checkEvery.Milliseconds()
}
