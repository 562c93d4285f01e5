package lobby_test

import (
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

const (
	pending  = lobbyv1.ChallengeState_CHALLENGE_STATE_PENDING
	accepted = lobbyv1.ChallengeState_CHALLENGE_STATE_ACCEPTED
	declined = lobbyv1.ChallengeState_CHALLENGE_STATE_DECLINED
)

func against(opponent *player) *lobbyv1.CreateChallengeRequest {
	return &lobbyv1.CreateChallengeRequest{Opponent: &lobbyv1.CreateChallengeRequest_OpponentId{OpponentId: opponent.id}}
}

func (p *player) challenge(opponent *player) string {
	p.Helper()
	return must.Answer(p.CreateChallenge(p.Context(), against(opponent)))(p).GetChallenge().GetId()
}

func (p *player) challengeState(id string) lobbyv1.ChallengeState {
	p.Helper()
	return must.Answer(p.GetChallenge(p.Context(), &lobbyv1.GetChallengeRequest{Id: id}))(p).GetChallenge().GetState()
}

func (p *player) challenges() *lobbyv1.ListChallengesResponse {
	p.Helper()
	return must.Answer(p.ListChallenges(p.Context(), &lobbyv1.ListChallengesRequest{}))(p)
}

func (p *player) rematch(id, requestID string) *lobbyv1.ChallengeResponse {
	p.Helper()
	return must.Answer(p.Rematch(p.Context(), &lobbyv1.RematchRequest{Id: id, RequestId: requestID}))(p)
}

func termsOf(m *matchv1.Match) []any {
	return []any{m.GetBoardSize(), m.GetRules(), m.GetKomi(), m.GetHandicap(), m.GetKoRule(), m.GetTimeControl(), m.GetOnTimeout(), m.GetRated(), m.GetPrivate()}
}

func TestAnAcceptedChallengeStartsItsMatch(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.idleLobby()
		ann, bo := l.guest(), w.idleLobby().account("bo")
		request := &lobbyv1.CreateChallengeRequest{
			Opponent: &lobbyv1.CreateChallengeRequest_OpponentName{OpponentName: "BO"}, RequestId: "1",
			Color: lobbyv1.Color_COLOR_WHITE, BoardSize: 13, Handicap: 2, Private: true,
			TimeControl: perTurn(time.Minute), OnTimeout: matchv1.TimeoutAction_TIMEOUT_ACTION_CPU_PLAYS,
		}
		c := must.Answer(ann.CreateChallenge(w.Context(), request))(w).GetChallenge()
		equal(w, "the retry", must.Answer(ann.CreateChallenge(w.Context(), request))(w).GetChallenge(), c)
		request.BoardSize = 9
		refused(ann.CreateChallenge(w.Context(), request))(w, apiv1.Reason_REQUEST_ID_REUSED)
		equal(w, "her list", ann.challenges(), &lobbyv1.ListChallengesResponse{Outgoing: []*lobbyv1.Challenge{c}})
		equal(w, "his list", bo.challenges(), &lobbyv1.ListChallengesResponse{Incoming: []*lobbyv1.Challenge{c}})

		accept := &lobbyv1.AcceptChallengeRequest{Id: c.GetId(), LogLevel: matchv1.LogLevel_LOG_LEVEL_DETAILED}
		refused(l.guest().AcceptChallenge(w.Context(), accept))(w, apiv1.Reason_NOT_FOUND)
		refused(ann.AcceptChallenge(w.Context(), accept))(w, apiv1.Reason_OWN_MATCH)
		m := must.Answer(bo.AcceptChallenge(w.Context(), accept))(w).GetMatch()
		equal(w, "the second acceptance", must.Answer(bo.AcceptChallenge(w.Context(), accept))(w).GetChallenge().GetMatchId(), m.GetId())
		equal(w, "his seat", []any{m.GetYou().GetColor(), m.GetYou().GetLogLevel()}, []any{gamev1.Color_COLOR_BLACK, accept.GetLogLevel()})
		equal(w, "the terms", termsOf(m), []any{
			int32(13), gamev1.Rules_RULES_CHINESE, float32(0.5), int32(2), gamev1.KoRule_KO_RULE_SIMPLE, request.GetTimeControl(), request.GetOnTimeout(), false, true,
		})
		equal(w, "her matches", ann.unfinished(), []string{m.GetId()})
		equal(w, "her list at the end", ann.challenges(), &lobbyv1.ListChallengesResponse{})
		refused(ann.CancelChallenge(w.Context(), &lobbyv1.CancelChallengeRequest{Id: c.GetId()}))(w, apiv1.Reason_WRONG_STATE)
	})
}

func TestAChallengeThatCannotBePlayedIsRefusedAtOnce(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, guest := l.account("ann"), l.guest()
		rated, tooBig := against(guest), against(guest)
		rated.Rated, tooBig.BoardSize = true, 21
		refused(ann.CreateChallenge(w.Context(), rated))(w, apiv1.Reason_RATED_MATCH)
		refused(ann.CreateChallenge(w.Context(), tooBig))(w, apiv1.Reason_INVALID_ARGUMENT)
		refused(ann.CreateChallenge(w.Context(), &lobbyv1.CreateChallengeRequest{}))(w, apiv1.Reason_INVALID_ARGUMENT)
		refused(ann.CreateChallenge(w.Context(), against(ann)))(w, apiv1.Reason_OWN_MATCH)
		refused(ann.CreateChallenge(w.Context(), against(&player{id: "nobody"})))(w, apiv1.Reason_NOT_FOUND)
		equal(w, "the guest's list", guest.challenges(), &lobbyv1.ListChallengesResponse{})
	})
}

func TestAChallengeIsDeclinedWithdrawnOrExpires(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo := l.guest(), l.guest()
		unwanted, withdrawn, ignored := ann.challenge(bo), ann.challenge(bo), ann.challenge(bo)
		refused(ann.DeclineChallenge(w.Context(), &lobbyv1.DeclineChallengeRequest{Id: unwanted}))(w, apiv1.Reason_PERMISSION_DENIED)
		refused(bo.CancelChallenge(w.Context(), &lobbyv1.CancelChallengeRequest{Id: withdrawn}))(w, apiv1.Reason_PERMISSION_DENIED)
		for range 2 {
			must.Answer(bo.DeclineChallenge(w.Context(), &lobbyv1.DeclineChallengeRequest{Id: unwanted}))(w)
			must.Answer(ann.CancelChallenge(w.Context(), &lobbyv1.CancelChallengeRequest{Id: withdrawn}))(w)
		}
		slow := against(bo)
		slow.TimeControl = perTurn(24 * time.Hour)
		patient := must.Answer(ann.CreateChallenge(w.Context(), slow))(w).GetChallenge().GetId()
		equal(w, "his list", ids(bo.challenges().GetIncoming()), []string{ignored, patient})

		events := ann.watch()
		w.skip(10 * time.Minute)
		equal(w, "his list after ten minutes", ids(bo.challenges().GetIncoming()), []string{patient})
		l.run()
		events.want("challenge " + ignored + " EXPIRED")
		for _, id := range []string{unwanted, withdrawn, ignored} {
			refused(bo.AcceptChallenge(w.Context(), &lobbyv1.AcceptChallengeRequest{Id: id}))(w, apiv1.Reason_WRONG_STATE)
		}
	})
}

func TestTheLimitsOnChallenges(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo := l.guest(), l.guest()
		together(10, func(int) { _, _ = ann.CreateChallenge(w.Context(), against(bo)) })
		equal(w, "those that came together", len(bo.challenges().GetIncoming()), 3)
		refused(bo.CreateChallenge(w.Context(), against(ann)))(w, apiv1.Reason_LIMIT_REACHED)
		for range 20 - 3 {
			ann.challenge(l.guest())
		}
		refused(ann.CreateChallenge(w.Context(), against(l.guest())))(w, apiv1.Reason_LIMIT_REACHED)
		for range 50 - 3 {
			l.guest().challenge(bo)
		}
		refused(l.guest().CreateChallenge(w.Context(), against(bo)))(w, apiv1.Reason_LIMIT_REACHED)
	})
}

func TestAChallengeHealsWhereverAReplicaStops(t *testing.T) {
	atEveryWrite(t, 13, func(w *world, faulty *replica, writes int) {
		l := w.lobby()
		ann, bo := l.guest(), l.guest()
		faulty.arm(writes)
		go func() {
			if made, err := faulty.as(ann.session).CreateChallenge(w.Context(), against(bo)); err == nil {
				_, _ = faulty.as(bo.session).AcceptChallenge(w.Context(), &lobbyv1.AcceptChallengeRequest{Id: made.GetChallenge().GetId()})
			}
		}()
		heal()
		outgoing := ann.challenges().GetOutgoing()
		equal(w, "his list against hers", bo.challenges().GetIncoming(), outgoing)
		// The first write only checks the settings, and the second stores the challenge.
		equal(w, "the challenges and matches", len(outgoing)+len(ann.unfinished()), min(writes/2, 1))
		for _, c := range outgoing {
			must.Answer(ann.CancelChallenge(w.Context(), &lobbyv1.CancelChallengeRequest{Id: c.GetId()}))(w)
		}
		matches := ann.unfinished()
		faulty.wake()
		heal()
		if writes >= 2 {
			equal(w, "her matches at the end", ann.unfinished(), matches)
		}
		equal(w, "his matches against hers", bo.unfinished(), ann.unfinished())
		equal(w, "his list at the end", bo.challenges().GetIncoming(), nil)
	})
}

func TestPlayersWhoBothWantARematchGetOneWithColoursSwapped(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.idleLobby()
		players := []*player{l.guest(), w.idleLobby().guest()}
		first := players[0].start(players[1], &lobbyv1.CreateMatchRequest{
			BoardSize: 9, Rules: gamev1.Rules_RULES_JAPANESE, Komi: new(float32(3)), TimeControl: perTurn(time.Hour), KoRule: gamev1.KoRule_KO_RULE_POSITIONAL_SUPERKO,
		})
		refused(players[0].Rematch(w.Context(), &lobbyv1.RematchRequest{Id: first}))(w, apiv1.Reason_WRONG_PHASE)
		players[0].resign(first)
		refused(l.guest().Rematch(w.Context(), &lobbyv1.RematchRequest{Id: first}))(w, apiv1.Reason_NOT_A_PLAYER)
		together(2, func(i int) { players[i].rematch(first, "") })
		second := players[0].rematch(first, "").GetMatch()
		equal(w, "the seats", []string{second.GetWhite().GetId(), second.GetBlack().GetId()}, []string{players[0].id, players[1].id})
		equal(w, "the terms", termsOf(second), termsOf(players[0].match(first)))
		equal(w, "the matches", players[1].unfinished(), []string{second.GetId()})
	})
}

func TestADeclinedRematchMayBeOfferedAgain(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo := l.guest(), l.guest()
		id := ann.start(bo, &lobbyv1.CreateMatchRequest{})
		ann.resign(id)
		for _, requestID := range []string{"1", "2", "3", "4", "5"} {
			offer := ann.rematch(id, requestID).GetChallenge()
			equal(w, "the offer", []any{offer.GetState(), offer.GetRematchOf()}, []any{pending, id})
			must.Answer(bo.DeclineChallenge(w.Context(), &lobbyv1.DeclineChallengeRequest{Id: offer.GetId()}))(w)
			equal(w, "the retry", ann.rematch(id, requestID).GetChallenge().GetState(), declined)
		}
		refused(ann.Rematch(w.Context(), &lobbyv1.RematchRequest{Id: id}))(w, apiv1.Reason_LIMIT_REACHED)
	})
}

func TestTheCPUGrantsARematchAtOnce(t *testing.T) {
	inBubble(t, func(w *world) {
		ann := w.idleLobby().guest()
		first := ann.open(&lobbyv1.CreateMatchRequest{Mode: solo, BoardSize: 9, CpuLevel: gamev1.CpuLevel_CPU_LEVEL_EASY})
		ann.resign(first)
		second := ann.rematch(first, "").GetMatch()
		equal(w, "the rematch", []any{second.GetBlack().GetCpu(), second.GetCpuLevel()}, []any{true, gamev1.CpuLevel_CPU_LEVEL_EASY})
		equal(w, "the terms", termsOf(second), termsOf(ann.match(first)))
		equal(w, "the retry", ann.rematch(first, "").GetMatch().GetId(), second.GetId())
	})
}
