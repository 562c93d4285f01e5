package lobby_test

import (
	"slices"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby"
)

func (p *player) logIn(name, password string) (*lobbyv1.Session, error) {
	return p.CreateSession(p.Context(), &lobbyv1.CreateSessionRequest{Name: name, Password: password})
}

func TestAnAccountLogsInOnAnyReplicaInAnyLetterCase(t *testing.T) {
	inBubble(t, func(w *world) {
		ann, visitor := w.idleLobby().account("Ann"), w.idleLobby().visitor()
		equal(w, "the login", must.Answer(visitor.logIn("aNN", password))(w).GetAccount(), ann.profile())
		equal(w, "the look-up", must.Answer(visitor.LookUpAccount(w.Context(), &lobbyv1.LookUpAccountRequest{Name: "ANN"}))(w).GetAccount(), ann.profile())
		equal(w, "the rating", ann.profile().GetRating(), &lobbyv1.Rating{Value: 1500, Deviation: 350, Volatility: 0.06, Rank: "6k", Provisional: true})
		refused(visitor.logIn("Ann", "wrong horse"))(w, apiv1.Reason_BAD_CREDENTIALS)
		refused(visitor.logIn("nobody", password))(w, apiv1.Reason_BAD_CREDENTIALS)
		refused(visitor.logIn("", ""))(w, apiv1.Reason_BAD_CREDENTIALS)
		refused(visitor.CreateAccount(w.Context(), &lobbyv1.CreateAccountRequest{Name: "ann", Password: password}))(w, apiv1.Reason_NAME_TAKEN)
		refused(visitor.CreateAccount(w.Context(), &lobbyv1.CreateAccountRequest{Name: "bo", Password: "short"}))(w, apiv1.Reason_INVALID_ARGUMENT)
		refused(visitor.GetAccount(w.Context(), &lobbyv1.GetAccountRequest{Id: "nobody"}))(w, apiv1.Reason_NOT_FOUND)
	})
}

func TestOfManyWhoWantANameOneGetsIt(t *testing.T) {
	onBothStores(t, func(w *world) {
		replicas, reasons := []*replica{w.idleLobby(), w.idleLobby()}, make([]apiv1.Reason, 4)
		together(len(reasons), func(i int) {
			reasons[i] = reason(replicas[i%2].visitor().CreateAccount(w.Context(), &lobbyv1.CreateAccountRequest{Name: "ann", Password: password}))
		})
		slices.Sort(reasons)
		taken := apiv1.Reason_NAME_TAKEN
		equal(w, "the outcomes", reasons, []apiv1.Reason{0, taken, taken, taken})
	})
}

func TestASignUpThatIsCutShortIsRetriedToOneAccount(t *testing.T) {
	atEveryWrite(t, 4, func(w *world, faulty *replica, writes int) {
		request := &lobbyv1.CreateAccountRequest{Name: "ann", Password: password, RequestId: "once"}
		faulty.arm(writes)
		first := make(chan *lobbyv1.Session, 1)
		go func() {
			session, _ := faulty.visitor().CreateAccount(w.Context(), request)
			first <- session
		}()
		time.Sleep(time.Second)
		visitor := w.lobby().visitor()
		retried := must.Answer(visitor.CreateAccount(w.Context(), request))(w).GetAccount()
		faulty.wake()
		if session := <-first; session != nil {
			equal(w, "the first answer", session.GetAccount(), retried)
		}
		heal()
		equal(w, "the name's owner", must.Answer(visitor.logIn("ann", password))(w).GetAccount(), retried)
	})
}

func TestARequestIDIsNoPassword(t *testing.T) {
	inBubble(t, func(w *world) {
		visitor := w.idleLobby().visitor()
		must.Answer(visitor.CreateAccount(w.Context(), &lobbyv1.CreateAccountRequest{Name: "ann", Password: password, RequestId: "1"}))(w)
		refused(visitor.CreateAccount(w.Context(), &lobbyv1.CreateAccountRequest{Name: "ann", Password: "wrong horse", RequestId: "1"}))(w, apiv1.Reason_NAME_TAKEN)
	})
}

func TestAGuestBecomesAnAccountWithItsGames(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		guest, bo := l.guest(), l.account("bo")
		past := guest.start(bo, &lobbyv1.CreateMatchRequest{})
		bo.resign(past)
		open := guest.open(&lobbyv1.CreateMatchRequest{})
		equal(w, "a guest's rating", guest.profile().GetRating(), nil)

		refused(guest.RegisterGuest(w.Context(), &lobbyv1.RegisterGuestRequest{Name: "BO", Password: password}))(w, apiv1.Reason_NAME_TAKEN)
		request := &lobbyv1.RegisterGuestRequest{Name: "ann", Password: password, RequestId: "1"}
		ann := l.as(must.Answer(guest.RegisterGuest(w.Context(), request))(w))
		equal(w, "the retry", must.Answer(guest.RegisterGuest(w.Context(), request))(w).GetAccount(), ann.profile())
		equal(w, "the id", must.Answer(l.visitor().logIn("ann", password))(w).GetAccount().GetId(), guest.id)
		equal(w, "the unfinished matches", ann.unfinished(), []string{open})
		equal(w, "the history", matchIDs(ann.history(ann)), []string{past})
		ann.open(&lobbyv1.CreateMatchRequest{Rated: true})
		refused(ann.RegisterGuest(w.Context(), &lobbyv1.RegisterGuestRequest{Name: "cy", Password: password}))(w, apiv1.Reason_WRONG_STATE)
		refused(l.visitor().refresh(guest.session, ""))(w, apiv1.Reason_UNAUTHENTICATED)
	})
}

func TestANewPasswordEndsTheOtherLogins(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, visitor := l.account("ann"), l.visitor()
		request := &lobbyv1.ChangePasswordRequest{Password: password, NewPassword: "battery staple", RequestId: "1"}
		refused(ann.ChangePassword(w.Context(), &lobbyv1.ChangePasswordRequest{Password: "wrong", NewPassword: "battery staple"}))(w, apiv1.Reason_BAD_CREDENTIALS)
		refused(l.guest().ChangePassword(w.Context(), request))(w, apiv1.Reason_ACCOUNT_REQUIRED)
		session := must.Answer(ann.ChangePassword(w.Context(), request))(w)
		must.Answer(ann.ChangePassword(w.Context(), request))(w)
		must.Answer(visitor.refresh(session, ""))(w)
		must.Answer(visitor.logIn("ann", "battery staple"))(w)
		refused(visitor.refresh(ann.session, ""))(w, apiv1.Reason_UNAUTHENTICATED)
		refused(visitor.logIn("ann", password))(w, apiv1.Reason_BAD_CREDENTIALS)
	})
}

func TestADeletedAccountLeavesEverything(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.account("ann"), l.account("bo")
		past := ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true})
		bo.resign(past)
		ann.awaitHistory(1)
		playing, open := ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true}), ann.open(&lobbyv1.CreateMatchRequest{Color: lobbyv1.Color_COLOR_BLACK})
		challenge := bo.challenge(ann)
		ann.seek(&lobbyv1.CreateTicketRequest{})
		events := ann.watch()

		refused(ann.DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{Password: "wrong"}))(w, apiv1.Reason_BAD_CREDENTIALS)
		for range 2 {
			must.Answer(ann.DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{Password: password}))(w)
		}
		ticket := bo.seek(&lobbyv1.CreateTicketRequest{})
		refused(ann.CreateMatch(w.Context(), &lobbyv1.CreateMatchRequest{}))(w, apiv1.Reason_UNAUTHENTICATED)
		refused(l.visitor().refresh(ann.session, ""))(w, apiv1.Reason_UNAUTHENTICATED)
		refused(bo.GetAccount(w.Context(), &lobbyv1.GetAccountRequest{Id: ann.id}))(w, apiv1.Reason_NOT_FOUND)
		equal(w, "the end of her stream", events.end(), apiv1.Reason_UNAUTHENTICATED)
		if l.account("Ann").id == ann.id {
			w.Error("the new owner of the name got the old account")
		}

		heal()
		for _, id := range []string{past, playing, open} {
			equal(w, "her seat", bo.match(id).GetBlack().GetName(), "Deleted account")
		}
		equal(w, "her game", bo.match(playing).GetResult().GetText(), "W+R")
		equal(w, "her open match", bo.match(open).GetResult().GetReason(), matchv1.ResultReason_RESULT_REASON_CANCELLED)
		equal(w, "the challenge to her", bo.challengeState(challenge), lobbyv1.ChallengeState_CHALLENGE_STATE_CANCELLED)
		equal(w, "the ticket that suited hers", bo.ticket(ticket).GetState(), lobbyv1.TicketState_TICKET_STATE_WAITING)
		equal(w, "her opponent's wins", bo.profile().GetWins(), 1)
		equal(w, "the leaderboard", bo.leaderboard(), []string{bo.id})
	})
}

func TestEntitiesThatAreNoLongerNeededAreRemoved(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.replica(&fuse{}, func(c *lobby.Config) { c.SessionLifetime = time.Hour })
		idle, regular := l.guest(), l.guest()
		challenge := idle.challenge(regular)
		after := func(d time.Duration) {
			w.skip(d)
			stop := l.run()
			heal()
			stop()
		}
		after(50 * time.Minute)
		regular = l.as(must.Answer(l.visitor().refresh(regular.session, ""))(w))
		after(11 * time.Minute)
		regular.profile()
		refused(regular.GetAccount(w.Context(), &lobbyv1.GetAccountRequest{Id: idle.id}))(w, apiv1.Reason_NOT_FOUND)
		equal(w, "the records kept for a day", []bool{w.holds("account", idle.id), w.holds("challenge", challenge)}, []bool{true, true})
		after(24 * time.Hour)
		equal(w, "the records after a day", []bool{w.holds("account", idle.id), w.holds("challenge", challenge)}, []bool{false, false})
	})
}
