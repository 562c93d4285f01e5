package lobby_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby"
)

func (p *player) refresh(session *lobbyv1.Session, requestID string) (*lobbyv1.Session, error) {
	return p.RefreshSession(p.Context(), &lobbyv1.RefreshSessionRequest{RefreshToken: session.GetRefreshToken(), RequestId: requestID})
}

func TestARefreshTokenWorksOnce(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		first, visitor := l.guest().session, l.visitor()
		second := must.Answer(visitor.refresh(first, "1"))(w)
		equal(w, "a retry's token", must.Answer(visitor.refresh(first, "1"))(w).GetRefreshToken(), second.GetRefreshToken())
		refused(visitor.refresh(first, ""))(w, apiv1.Reason_UNAUTHENTICATED)
		refused(visitor.refresh(first, "2"))(w, apiv1.Reason_UNAUTHENTICATED)
		equal(w, "the account", l.as(must.Answer(visitor.refresh(second, ""))(w)).profile(), first.GetAccount())
	})
}

func TestOfRefreshesAtOnceOneSucceeds(t *testing.T) {
	onBothStores(t, func(w *world) {
		replicas, sessions := []*replica{w.idleLobby(), w.idleLobby()}, make([]*lobbyv1.Session, 8)
		first := replicas[0].guest().session
		together(len(sessions), func(i int) { sessions[i], _ = replicas[i%2].visitor().refresh(first, "") })
		sessions = slices.DeleteFunc(sessions, func(s *lobbyv1.Session) bool { return s == nil })
		equal(w, "the winners", len(sessions), 1)
		must.Answer(replicas[0].visitor().refresh(sessions[0], ""))(w)
	})
}

func TestAnOldRefreshTokenEndsItsLogin(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		visitor := l.visitor()
		for _, c := range []struct {
			refreshes int
			wait      time.Duration
		}{{1, 31 * time.Second}, {2, 0}} {
			first := l.guest().session
			latest := first
			for range c.refreshes {
				latest = must.Answer(visitor.refresh(latest, "1"))(w)
			}
			time.Sleep(c.wait)
			refused(visitor.refresh(first, "1"))(w, apiv1.Reason_UNAUTHENTICATED)
			refused(visitor.refresh(latest, ""))(w, apiv1.Reason_UNAUTHENTICATED)
		}
	})
}

func TestALoginEndsByLogoutOrDisuse(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.replica(&fuse{}, func(c *lobby.Config) { c.SessionLifetime = time.Minute })
		ann, visitor := l.account("ann"), l.visitor()
		other := must.Answer(visitor.logIn("ann", password))(w)
		for _, token := range []string{ann.session.GetRefreshToken(), ann.session.GetRefreshToken(), "junk", "a.b.c", "..", ann.id + ".."} {
			must.Answer(visitor.EndSession(w.Context(), &lobbyv1.EndSessionRequest{RefreshToken: token}))(w)
			refused(visitor.refresh(&lobbyv1.Session{RefreshToken: token}, ""))(w, apiv1.Reason_UNAUTHENTICATED)
		}
		for range 2 {
			time.Sleep(59 * time.Second)
			other = must.Answer(visitor.refresh(other, ""))(w)
		}
		time.Sleep(time.Minute)
		refused(visitor.refresh(other, ""))(w, apiv1.Reason_UNAUTHENTICATED)
	})
}

func TestAnAPITokenLogsInUntilItIsRevoked(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		visitor := l.visitor()
		bot := l.as(must.Answer(visitor.CreateAccount(w.Context(), &lobbyv1.CreateAccountRequest{Name: "gnugo", Password: password, Bot: true}))(w))
		request := &lobbyv1.CreateApiTokenRequest{Label: "bridge", Password: password, RequestId: "1"}
		refused(bot.CreateApiToken(w.Context(), &lobbyv1.CreateApiTokenRequest{}))(w, apiv1.Reason_BAD_CREDENTIALS)
		refused(l.guest().CreateApiToken(w.Context(), request))(w, apiv1.Reason_ACCOUNT_REQUIRED)
		made := must.Answer(bot.CreateApiToken(w.Context(), request))(w)
		equal(w, "the retry", must.Answer(bot.CreateApiToken(w.Context(), request))(w), made)
		equal(w, "the list", must.Answer(bot.ListApiTokens(w.Context(), &lobbyv1.ListApiTokensRequest{}))(w).GetApiTokens(), []*lobbyv1.ApiToken{made.GetApiToken()})

		exchange := func(token string) (*lobbyv1.Session, error) {
			return visitor.ExchangeApiToken(w.Context(), &lobbyv1.ExchangeApiTokenRequest{ApiToken: token})
		}
		equal(w, "the bot flag", l.as(must.Answer(exchange(made.GetSecret()))(w)).profile().GetBot(), true)
		refused(exchange(made.GetSecret()+"x"))(w, apiv1.Reason_UNAUTHENTICATED)
		refused(exchange(bot.session.GetRefreshToken()))(w, apiv1.Reason_UNAUTHENTICATED)
		refused(visitor.refresh(&lobbyv1.Session{RefreshToken: made.GetSecret()}, ""))(w, apiv1.Reason_UNAUTHENTICATED)

		for i := 2; i <= 10; i++ {
			must.Answer(bot.CreateApiToken(w.Context(), &lobbyv1.CreateApiTokenRequest{Label: strconv.Itoa(i), Password: password}))(w)
		}
		refused(bot.CreateApiToken(w.Context(), &lobbyv1.CreateApiTokenRequest{Password: password}))(w, apiv1.Reason_LIMIT_REACHED)
		must.Answer(bot.RevokeApiToken(w.Context(), &lobbyv1.RevokeApiTokenRequest{Id: made.GetApiToken().GetId()}))(w)
		refused(exchange(made.GetSecret()))(w, apiv1.Reason_UNAUTHENTICATED)
	})
}

func TestAStreamTicketOpensOnlyItsOwnStream(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, visitor := l.guest(), l.visitor()
		id := ann.open(&lobbyv1.CreateMatchRequest{Private: true})
		ticket := func(matchID string) string {
			return must.Answer(ann.CreateStreamTicket(w.Context(), &lobbyv1.CreateStreamTicketRequest{MatchId: matchID}))(w).GetTicket()
		}
		own := func(ticket string) (*lobbyv1.PlayerEvent, error) {
			return must.Answer(visitor.WatchPlayer(w.Context(), &lobbyv1.WatchPlayerRequest{Ticket: ticket}))(w).Recv()
		}
		match := func(ticket string) (*matchv1.Event, error) {
			return must.Answer(visitor.WatchMatch(w.Context(), &matchv1.WatchMatchRequest{Id: id, Ticket: ticket}))(w).Recv()
		}
		equal(w, "the player", must.Answer(own(ticket("")))(w).GetSnapshot().GetAccount().GetId(), ann.id)
		equal(w, "the match", must.Answer(match(ticket(id)))(w).GetSnapshot().GetId(), id)
		refused(own(ticket(id)))(w, apiv1.Reason_UNAUTHENTICATED)
		refused(own(""))(w, apiv1.Reason_UNAUTHENTICATED)
		refused(match(ticket("")))(w, apiv1.Reason_UNAUTHENTICATED)
	})
}
