package tourney

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/options"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// checkEvery is how often a round under way is compared with the lobby's list of
// its matches, and a match that the lobby refused is asked for again.
const checkEvery = time.Minute

func needsMatch(g *stored.Game) bool { return !g.Arranged && g.Wait == nil && g.Corrected == undecided }

// awaitsMatches reports whether the round under way has a match that is to be made, or has no result.
func (t *Tournament) awaitsMatches() bool {
	return t.underWay() && slices.ContainsFunc(t.last().Games, func(g *stored.Game) bool {
		return outcome(g) == undecided && g.Wait == nil && !g.OverTheBoard
	})
}

// GameOptions returns the options of a game. The komi counts only with a handicap, which
// the rule or a director gave, and is the usual one for that if it is nil.
func (t *Tournament) GameOptions(handicap int32, komi *float32) *matchv1.Settings {
	settings := proto.CloneOf(t.Options)
	if handicap > 0 {
		settings.Handicap, settings.Komi = handicap, komi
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
		at := tournamentinfo.Place{ID: t.Id, Round: len(t.Rounds), Board: i + 1}
		requests = append(requests, options.Into(&lobbyv1.ArrangeMatchRequest{
			BlackId: t.Players[g.Black].Entry.AccountId, WhiteId: t.Players[g.White].Entry.AccountId, Labels: at.Labels(),
			NoShowAfter: t.Terms.NoShowAfter, RequestId: fmt.Sprintf("tournament/%s/%d/%d", at.ID, at.Round, at.Board),
		}, t.GameOptions(g.Handicap, g.Komi)))
	}
	return requests
}

// labelled returns the game of a begun round that labels name, or nil.
func (t *Tournament) labelled(labels map[string]string) *stored.Game {
	at := tournamentinfo.PlaceOf(labels)
	return t.game(at.Round, at.Board)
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
	t.Record(Report{Match: m})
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

// MatchesToStop returns the matches that are under way though a director has decided their
// games. In a cancelled tournament they go on as ordinary ones.
func (t *Tournament) MatchesToStop() (ids []string) {
	for _, g := range t.games() {
		if g.Corrected != undecided && g.Played == undecided && g.MatchId != "" && t.State != Cancelled {
			ids = append(ids, g.MatchId)
		}
	}
	return ids
}

// Stopped takes the lobby's answer for one of [Tournament.MatchesToStop]: the match, or
// nil if it is gone.
func (t *Tournament) Stopped(id string, m *matchv1.Match) {
	t.Record(Report{Match: m})
	for _, g := range t.games() {
		if g.MatchId == id {
			g.Played = cmp.Or(g.Played, noResult)
		}
	}
}

// LabelToCheck returns the label of the round under way, if it is time to compare
// that with the lobby's list.
func (t *Tournament) LabelToCheck() (label string, due bool) {
	return tournamentinfo.Place{ID: t.Id, Round: len(t.Rounds)}.Filter(), t.awaitsMatches() && t.now >= t.CheckTime
}

// Checked takes the lobby's list.
func (t *Tournament) Checked(reports []Report) {
	t.Record(reports...)
	t.CheckTime = t.now + checkEvery.Milliseconds()
}
