package lobby_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/rating"
)

// say writes in a match's chat, and returns the line.
func (p *player) say(id, text string) *matchv1.ChatMessage {
	p.Helper()
	must.Answer(p.SendMessage(p.Context(), &matchv1.SendMessageRequest{Id: id, Text: text}))(p)
	lines := p.chat(id)
	return lines[len(lines)-1]
}

func (p *player) chat(id string) []*matchv1.ChatMessage {
	p.Helper()
	return must.Answer(p.ListMessages(p.Context(), &matchv1.ListMessagesRequest{Id: id}))(p).GetMessages()
}

func (r *replica) moderator(name string) *player {
	r.Helper()
	must.Answer(r.operator().moderation.SetRole(r.Context(), &lobbyv1.SetRoleRequest{Id: r.user(name).id, Role: lobbyv1.Role_ROLE_MODERATOR}))(r)
	return r.user(name)
}

// audit describes the acts on an account or a match, oldest first.
func (r *replica) audit(subject string) (all []string) {
	r.Helper()
	page := must.Answer(r.operator().moderation.ListAuditLog(r.Context(), &lobbyv1.ListAuditLogRequest{SubjectId: subject}))(r)
	for _, e := range slices.Backward(page.GetEntries()) {
		all = append(all, strings.TrimSpace(e.GetActor().GetName()+" "+e.GetAction()+" "+e.GetReason()))
	}
	return all
}

func TestAReportIsWorkedThrough(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.lobby()
		ann, bo, mo := l.user("ann"), l.user("bo"), l.moderator("mo")
		id := ann.start(bo, &lobbyv1.CreateMatchRequest{Private: true})
		line := bo.say(id, "an insult")
		request := &lobbyv1.CreateReportRequest{MatchId: id, MessageId: line.GetId(), Reason: "rude", RequestId: "1"}
		report := must.Answer(ann.moderation.CreateReport(w.Context(), request))(w).GetId()
		equal(w, "a retry", must.Answer(ann.moderation.CreateReport(w.Context(), request))(w).GetId(), report)
		queue := func(resolved bool) []*lobbyv1.Report {
			return must.Answer(mo.moderation.ListReports(w.Context(), &lobbyv1.ListReportsRequest{Resolved: resolved}))(w).GetReports()
		}
		equal(w, "the queue", ids(queue(false)), []string{report})
		first := queue(false)[0]
		equal(w, "the report", []string{first.GetReporter().GetName(), first.GetAccused().GetName(), first.GetMessage().GetText()}, []string{"ann", "bo", "an insult"})

		must.Answer(mo.moderation.RemoveMessage(w.Context(), &lobbyv1.RemoveMessageRequest{Id: id, MessageId: line.GetId(), Reason: "abuse"}))(w)
		must.Answer(mo.moderation.ResolveReport(w.Context(), &lobbyv1.ResolveReportRequest{Id: report, Reason: "removed"}))(w)
		refused(mo.moderation.ResolveReport(w.Context(), &lobbyv1.ResolveReportRequest{Id: report}))(w, apiv1.Reason_WRONG_STATE)
		equal(w, "the queue after", queue(false), nil)
		equal(w, "the text that is left", queue(true)[0].GetMessage().GetText()+ann.chat(id)[0].GetText(), "")
		equal(w, "her inbox", ann.inbox(), []string{"REPORT_RESOLVED"})
		equal(w, "the audit log", slices.Sorted(slices.Values(l.audit(bo.id))), []string{"mo RemoveMessage abuse", "mo ResolveReport removed"})
	})
}

func TestASuspensionEndsGamesAndOffersWhereverAReplicaStops(t *testing.T) {
	atEveryWrite(t, 3, func(w *world, faulty *replica, writes int) {
		l := w.idleLobby()
		ann, bo := l.user("ann"), l.user("bo")
		playing := ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true})
		ann.open(&lobbyv1.CreateMatchRequest{})
		challenge, events := ann.challenge(bo), ann.follow(playing)
		ann.seek(&lobbyv1.CreateTicketRequest{})
		faulty.arm(writes)
		request := &lobbyv1.SuspendAccountRequest{Id: ann.id, Reason: "cheating", RequestId: "1"}
		go faulty.operator().moderation.SuspendAccount(w.Context(), request) //nolint:errcheck // it is meant to fail
		synctest.Wait()
		if writes == 0 {
			must.Answer(l.operator().moderation.SuspendAccount(w.Context(), request))(w)
		}
		l.run()
		heal()
		equal(w, "why her stream ended", <-events, apiv1.Reason_SUSPENDED)
		refused(l.operator().CreateExternalSession(w.Context(), &lobbyv1.CreateExternalSessionRequest{ExternalId: "id of ann"}))(w, apiv1.Reason_SUSPENDED)
		refused(ann.RefreshSession(w.Context(), &lobbyv1.RefreshSessionRequest{RefreshToken: ann.session.GetRefreshToken()}))(w, apiv1.Reason_SUSPENDED)
		equal(w, "the result", bo.match(playing).GetResult().GetText(), "W+F")
		equal(w, "the open matches", bo.listed(&lobbyv1.ListMatchesRequest{}), nil)
		equal(w, "her challenge", bo.challengeState(challenge), lobbyv1.ChallengeState_CHALLENGE_STATE_CANCELLED)
		equal(w, "the leaderboard", bo.leaderboard(), []string{bo.id})

		must.Answer(l.operator().moderation.ReinstateAccount(w.Context(), &lobbyv1.ReinstateAccountRequest{Id: ann.id}))(w)
		faulty.wake()
		settle()
		equal(w, "her ticket", ann.watch().snapshot.GetTicket().GetState(), lobbyv1.TicketState_TICKET_STATE_CANCELLED)
		equal(w, "the audit log", l.audit(ann.id), []string{"operator SuspendAccount cheating", "operator ReinstateAccount"})
	})
}

func TestSanctionsRunOutAndRolesEnd(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo, mo := l.user("ann"), l.user("bo"), l.moderator("mo")
		id, brief := ann.start(bo, &lobbyv1.CreateMatchRequest{}), durationpb.New(10*time.Second)
		must.Answer(mo.moderation.SilenceAccount(w.Context(), &lobbyv1.SilenceAccountRequest{Id: ann.id, Duration: brief}))(w)
		must.Answer(mo.moderation.SuspendAccount(w.Context(), &lobbyv1.SuspendAccountRequest{Id: bo.id, Duration: brief}))(w)
		refused(mo.moderation.SilenceAccount(w.Context(), &lobbyv1.SilenceAccountRequest{Id: mo.id}))(w, apiv1.Reason_PERMISSION_DENIED)
		suspended := func() int {
			return len(must.Answer(l.operator().moderation.FindAccounts(w.Context(), &lobbyv1.FindAccountsRequest{Suspended: true}))(w).GetAccounts())
		}
		equal(w, "the suspended", suspended(), 1)
		must.Answer(l.operator().moderation.SetRole(w.Context(), &lobbyv1.SetRoleRequest{Id: mo.id}))(w)
		settle()
		for _, login := range []*player{ann, l.user("ann")} {
			refused(login.SendMessage(w.Context(), &matchv1.SendMessageRequest{Id: id, Text: "hi"}))(w, apiv1.Reason_SILENCED)
		}
		ann.play(id, "A1")
		refused(ann.CreateChallenge(w.Context(), against(bo)))(w, apiv1.Reason_WRONG_STATE)
		refused(mo.moderation.ListReports(w.Context(), &lobbyv1.ListReportsRequest{}))(w, apiv1.Reason_PERMISSION_DENIED)
		settle()
		ann.say(id, "hi")
		bo.say(id, "hi")
		equal(w, "the suspended later", suspended(), 0)
	})
}

func TestAnAnnulmentIsTakenBackOnceWhereverAReplicaStops(t *testing.T) {
	atEveryWrite(t, 5, func(w *world, faulty *replica, writes int) {
		l := w.lobby()
		ann, bo := l.user("ann"), l.user("bo")
		bo.resign(ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true}))
		bo.awaitHistory(1)
		before := []*lobbyv1.Account{ann.profile(), bo.profile()}
		id := ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true})
		bo.resign(id)
		bo.awaitHistory(2)
		faulty.arm(writes)
		request := &lobbyv1.AnnulMatchRequest{Id: id, Reason: "thrown", RequestId: "1"}
		go faulty.operator().moderation.AnnulMatch(w.Context(), request) //nolint:errcheck // it is meant to fail
		heal()
		must.Answer(l.operator().moderation.AnnulMatch(w.Context(), request))(w)
		must.Answer(l.operator().moderation.AnnulMatch(w.Context(), &lobbyv1.AnnulMatchRequest{Id: id}))(w)
		faulty.wake()
		synctest.Wait()
		equal(w, "the profiles", []*lobbyv1.Account{ann.profile(), bo.profile()}, before)
		equal(w, "the audit log", l.audit(id), []string{"operator AnnulMatch thrown"})
	})
}

func TestAnnullingAnEarlierGameKeepsTheLaterOnes(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo, cy := l.user("ann"), l.user("bo"), l.user("cy")
		for i, loser := range []*player{bo, cy} {
			loser.resign(ann.game(loser, &lobbyv1.CreateMatchRequest{Rated: true}))
			loser.awaitHistory(1)
			ann.awaitHistory(i + 1)
		}
		later, first := ann.history(ann)[0], ann.history(ann)[1].GetMatch().GetId()
		must.Answer(l.operator().moderation.AnnulMatch(w.Context(), &lobbyv1.AnnulMatchRequest{Id: first}))(w)
		want := 1500 + later.GetRatingAfter().GetValue() - later.GetRatingBefore().GetValue()
		if got := ann.profile(); math.Abs(float64(got.GetRating().GetValue()-want)) > 0.01 || got.GetWins() != 1 {
			w.Errorf("she has %v, want %v and one win", got, want)
		}
		equal(w, "his rating", bo.profile().GetRating(), shown(rating.New()))
		equal(w, "the leaderboard", ann.leaderboard(), []string{ann.id, cy.id})
		points := must.Answer(bo.ListRatings(w.Context(), &lobbyv1.ListRatingsRequest{Id: ann.id}))(w).GetPoints()
		equal(w, "her graph's newest point", points[0].GetRating(), ann.profile().GetRating())
		equal(w, "the rest of her graph", points[1:], []*lobbyv1.RatingPoint{{
			Time: &timestamppb.Timestamp{Seconds: later.GetMatch().GetFinishTime().GetSeconds()}, MatchId: later.GetMatch().GetId(),
			RatingBefore: later.GetRatingBefore(), Rating: later.GetRatingAfter(),
		}})
	})
}

func TestAnAnnulmentLeavesARatingThatWasCorrectedAfterTheGame(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		cheat, bo := l.user("cheat"), l.user("bo")
		id := cheat.game(bo, &lobbyv1.CreateMatchRequest{Rated: true})
		bo.resign(id)
		cheat.awaitHistory(1)
		must.Answer(l.operator().moderation.CorrectRating(w.Context(), &lobbyv1.CorrectRatingRequest{Id: cheat.id, Value: new(float32(1400))}))(w)
		must.Answer(l.operator().moderation.AnnulMatch(w.Context(), &lobbyv1.AnnulMatchRequest{Id: id}))(w)
		if got := cheat.profile(); got.GetRating().GetValue() != 1400 || got.GetWins() != 0 {
			w.Errorf("the cheat has %v", got)
		}
		equal(w, "the victim's rating", bo.profile().GetRating(), shown(rating.New()))
	})
}

func TestAModeratorRenamesAndCorrects(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		rude, bo, mo := l.user("rude"), l.user("bo"), l.moderator("mo")
		id := rude.start(bo, &lobbyv1.CreateMatchRequest{})
		for _, taken := range []string{"BO", "b\u043e"} {
			refused(mo.moderation.RenameAccount(w.Context(), &lobbyv1.RenameAccountRequest{Id: rude.id, Name: taken}))(w, apiv1.Reason_NAME_TAKEN)
		}
		must.Answer(mo.moderation.RenameAccount(w.Context(), &lobbyv1.RenameAccountRequest{Id: rude.id, Name: "polite"}))(w)
		time.Sleep(time.Second)
		must.Answer(mo.moderation.CorrectRating(w.Context(), &lobbyv1.CorrectRatingRequest{Id: rude.id, Value: new(float32(2100))}))(w)
		settle()
		equal(w, "the seat", bo.match(id).GetBlack().GetName(), "polite")
		equal(w, "the old name's next owner", l.external("other", "rude").profile().GetName(), "rude")
		equal(w, "the rank", l.user("rude").profile().GetRating().GetRank(), "1d")
		equal(w, "the inbox", rude.inbox(), []string{"RATING_CORRECTED", "RENAMED"})
		equal(w, "the audit log", l.audit(rude.id), []string{"mo RenameAccount", "mo CorrectRating"})
	})
}

func TestAResetCodeWorksOnce(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann := l.account("ann")
		program, _ := l.program(ann)
		reset := func() string {
			return must.Answer(l.operator().moderation.ResetPassword(w.Context(), &lobbyv1.ResetPasswordRequest{Id: ann.id}))(w).GetResetCode()
		}
		redeem := func(code, requestID string) (*lobbyv1.Session, error) {
			return l.visitor().RedeemResetCode(w.Context(), &lobbyv1.RedeemResetCodeRequest{ResetCode: code, NewPassword: "a new password", RequestId: requestID})
		}
		replaced, code := reset(), reset()
		refused(redeem(replaced, ""))(w, apiv1.Reason_UNAUTHENTICATED)
		must.Answer(redeem(code, "1"))(w)
		equal(w, "a retry", l.as(must.Answer(redeem(code, "1"))(w)).profile().GetId(), ann.id)
		refused(redeem(code, "2"))(w, apiv1.Reason_UNAUTHENTICATED)
		for _, old := range []*player{ann, program} {
			refused(old.GetOwnAccount(w.Context(), &lobbyv1.GetOwnAccountRequest{}))(w, apiv1.Reason_UNAUTHENTICATED)
		}
		code = reset()
		must.Answer(l.operator().moderation.SetRole(w.Context(), &lobbyv1.SetRoleRequest{Id: ann.id, Role: lobbyv1.Role_ROLE_ADMIN}))(w)
		refused(redeem(code, ""))(w, apiv1.Reason_UNAUTHENTICATED)
		code = reset()
		w.skip(24 * time.Hour)
		refused(redeem(code, ""))(w, apiv1.Reason_UNAUTHENTICATED)
	})
}
