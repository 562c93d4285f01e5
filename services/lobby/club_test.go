package lobby_test

import (
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func (r *replica) ranked(name, rank string) *player {
	r.Helper()
	p := r.user(name)
	must.Answer(p.SetStartingRank(r.Context(), &lobbyv1.SetStartingRankRequest{Rank: rank}))(r)
	return p
}

func TestANewAccountGivesItsRank(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann := l.as(must.Answer(l.visitor().CreateAccount(w.Context(), &lobbyv1.CreateAccountRequest{Name: "ann", Password: password, StartingRank: "2d"}))(w))
		bo := l.ranked("bo", "20K")
		equal(w, "the ranks", []string{ann.profile().GetRating().GetRank(), bo.profile().GetRating().GetRank()}, []string{"2d", "20k"})
		equal(w, "the leaderboard", ann.leaderboard(), nil)
		for _, bad := range []string{"8d", "31k", "0k", "strong"} {
			refused(bo.SetStartingRank(w.Context(), &lobbyv1.SetStartingRankRequest{Rank: bad}))(w, apiv1.Reason_INVALID_ARGUMENT)
		}
		id := ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true})
		refused(bo.SetStartingRank(w.Context(), &lobbyv1.SetStartingRankRequest{Rank: "7d"}))(w, apiv1.Reason_WRONG_STATE)
		ann.resign(id)
		ann.awaitHistory(1)
		refused(ann.SetStartingRank(w.Context(), &lobbyv1.SetStartingRankRequest{Rank: "2d"}))(w, apiv1.Reason_WRONG_STATE)
		must.Answer(l.operator().moderation.AnnulMatch(w.Context(), &lobbyv1.AnnulMatchRequest{Id: id}))(w)
		equal(w, "her rank without the game", ann.profile().GetRating().GetRank(), "2d")
	})
}

func TestTheRanksSetTheHandicap(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.ranked("ann", "2k"), l.ranked("bo", "5k")
		request := against(bo)
		request.AutoHandicap = true
		c := must.Answer(ann.CreateChallenge(w.Context(), request))(w).GetChallenge()
		equal(w, "the challenge", []any{c.GetColor(), c.GetHandicap(), c.GetKomi()}, []any{lobbyv1.Color_COLOR_WHITE, int32(3), float32(0.5)})
		request.Handicap = 2
		refused(ann.CreateChallenge(w.Context(), request))(w, apiv1.Reason_INVALID_ARGUMENT)

		ticket := ann.seek(&lobbyv1.CreateTicketRequest{AutoHandicap: true, BoardSize: 9})
		l.ranked("cy", "2k").seek(&lobbyv1.CreateTicketRequest{BoardSize: 9})
		bo.seek(&lobbyv1.CreateTicketRequest{AutoHandicap: true, BoardSize: 9})
		heal()
		m := ann.match(ann.ticket(ticket).GetMatchId())
		equal(w, "the quick match", []any{m.GetBlack().GetId(), m.GetHandicap(), m.GetKomi()}, []any{bo.id, int32(1), float32(2.5)})

		ann.resign(m.GetId())
		ann.rematch(m.GetId(), "")
		equal(w, "Black in the rematch", bo.rematch(m.GetId(), "").GetMatch().GetBlack().GetId(), bo.id)
	})
}

func TestAVacationStopsCorrespondenceClocksWithinItsAllowance(t *testing.T) {
	inBubble(t, func(w *world) {
		const day = 24 * time.Hour
		l := w.lobby()
		ann, bo := l.user("ann"), l.user("bo")
		before, live := ann.start(bo, &lobbyv1.CreateMatchRequest{TimeControl: perTurn(day)}), ann.start(bo, &lobbyv1.CreateMatchRequest{})
		refused(ann.StartVacation(w.Context(), &lobbyv1.StartVacationRequest{Duration: durationpb.New(31 * day)}))(w, apiv1.Reason_LIMIT_REACHED)
		vacation := must.Answer(ann.StartVacation(w.Context(), &lobbyv1.StartVacationRequest{Duration: durationpb.New(10 * day)}))(w)
		equal(w, "what is left", vacation.GetLeft().AsDuration(), 20*day)
		settle()
		after, end := ann.start(bo, &lobbyv1.CreateMatchRequest{TimeControl: perTurn(day)}), vacation.GetEndTime()
		away := func() (ends []*timestamppb.Timestamp) {
			for _, id := range []string{before, after, live} {
				ends = append(ends, bo.match(id).GetBlack().GetVacationEndTime())
			}
			return ends
		}
		equal(w, "her vacation in each game", away(), []*timestamppb.Timestamp{end, end, nil})
		equal(w, "what an early end leaves", must.Answer(ann.EndVacation(w.Context(), &lobbyv1.EndVacationRequest{}))(w).GetLeft().AsDuration(), 30*day-time.Hour)
		settle()
		equal(w, "her vacation after", away(), []*timestamppb.Timestamp{nil, nil, nil})
	})
}

func TestARematchKeepsTheLogsAndGoesOnFromTheLatestGame(t *testing.T) {
	inBubble(t, func(w *world) {
		const detailed = matchv1.LogLevel_LOG_LEVEL_DETAILED
		l := w.idleLobby()
		ann, bo := l.guest(), l.guest()
		first := ann.start(bo, &lobbyv1.CreateMatchRequest{LogLevel: detailed})
		ann.resign(first)
		second := must.Answer(ann.AcceptChallenge(w.Context(), &lobbyv1.AcceptChallengeRequest{Id: bo.rematch(first, "1").GetChallenge().GetId()}))(w).GetMatch()
		equal(w, "her log", second.GetYou().GetLogLevel(), detailed)
		ann.resign(second.GetId())
		equal(w, "his retry", bo.rematch(first, "1").GetMatch().GetId(), second.GetId())
		equal(w, "what a new call is a rematch of", bo.rematch(first, "2").GetChallenge().GetRematchOf(), second.GetId())
		equal(w, "Black in the third game", ann.rematch(second.GetId(), "").GetMatch().GetBlack().GetId(), ann.id)

		alone := ann.open(&lobbyv1.CreateMatchRequest{Mode: solo, BoardSize: 9})
		ann.resign(alone)
		again := ann.rematch(alone, "3").GetMatch().GetId()
		ann.resign(again)
		equal(w, "her retry", ann.rematch(alone, "3").GetMatch().GetId(), again)
		equal(w, "a new game with the CPU", ann.rematch(alone, "4").GetMatch().GetPhase(), matchv1.Phase_PHASE_PLAYING)
	})
}
