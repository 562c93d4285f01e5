package lobby_test

import (
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby"
)

func (r *replica) loginCode(externalID string) string {
	r.Helper()
	return must.Answer(r.operator().CreateLoginCode(r.Context(), &lobbyv1.CreateLoginCodeRequest{ExternalId: externalID, Name: "Ann"}))(r).GetCode()
}

func (r *replica) redeem(code, requestID string) (*lobbyv1.Session, error) {
	return r.visitor().RedeemLoginCode(r.Context(), &lobbyv1.RedeemLoginCodeRequest{Code: code, RequestId: requestID})
}

func TestALoginCodeLogsInOnce(t *testing.T) {
	onBothStores(t, func(w *world) {
		l, other := w.idleLobby(), w.idleLobby()
		code, second := l.loginCode("42"), l.loginCode("42")
		for _, wrong := range []string{"", "a.b.c", code + "x"} {
			refused(other.redeem(wrong, ""))(w, apiv1.Reason_UNAUTHENTICATED)
		}
		session := must.Answer(other.redeem(code, "1"))(w)
		equal(w, "her account", l.as(session).profile().GetId(), l.external("42", "").id)
		equal(w, "a retry's login", must.Answer(l.redeem(code, "1"))(w).GetRefreshToken(), session.GetRefreshToken())
		refused(l.redeem(code, "2"))(w, apiv1.Reason_UNAUTHENTICATED)
		must.Answer(l.operator().EndExternalSessions(w.Context(), &lobbyv1.EndExternalSessionsRequest{ExternalId: "42"}))(w)
		refused(l.redeem(code, "1"))(w, apiv1.Reason_UNAUTHENTICATED)
		refused(l.redeem(second, ""))(w, apiv1.Reason_UNAUTHENTICATED)
	})
}

func TestALoginCodeLapses(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		var codes []string
		for range 6 {
			codes = append(codes, l.loginCode("42"))
		}
		refused(l.redeem(codes[0], ""))(w, apiv1.Reason_UNAUTHENTICATED)
		must.Answer(l.redeem(codes[1], "1"))(w)
		w.skip(2 * time.Minute)
		refused(l.redeem(codes[1], "1"))(w, apiv1.Reason_UNAUTHENTICATED)
		refused(l.redeem(codes[2], ""))(w, apiv1.Reason_UNAUTHENTICATED)
	})
}

func TestASiteMakesABotsAccountWithSignUpClosed(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.replica(&fuse{}, func(c *lobby.Config) { c.NoSignUp, c.NoGuests = true, true })
		request := &lobbyv1.CreateExternalSessionRequest{ExternalId: "engine", Name: "GNU Go", Bot: true}
		program, _ := l.program(l.as(must.Answer(l.operator().CreateExternalSession(w.Context(), request))(w)))
		equal(w, "the program's profile", []any{program.profile().GetName(), program.profile().GetBot()}, []any{"GNU Go", true})
	})
}

func TestAnAccountKeepsItsExternalIDUntilItIsDeleted(t *testing.T) {
	inBubble(t, func(w *world) {
		ann := w.idleLobby().external("42", "Ann")
		kept := func() string { return must.Answer(account.Read(w.Context(), w.store, ann.id))(w).GetExternalId() }
		equal(w, "the stored id", kept(), "42")
		must.Answer(ann.DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w)
		equal(w, "the stored id after the deletion", kept(), "")
	})
}

func TestDeletingASitesAccountDoesNotShedASilence(t *testing.T) {
	for name, wait := range map[string]func(*replica){
		"at once": func(*replica) {},
		"after the account is purged": func(l *replica) {
			for _, d := range []time.Duration{0, 25 * time.Hour} {
				l.skip(d)
				stop := l.run()
				settle()
				stop()
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(w *world) {
				l := w.idleLobby()
				silence := func() *lobbyv1.Sanction {
					return must.Answer(l.user("ann").GetOwnAccount(w.Context(), &lobbyv1.GetOwnAccountRequest{}))(w).GetSilence()
				}
				leave := func() {
					must.Answer(l.user("ann").DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w)
					wait(l)
				}
				request := &lobbyv1.SilenceAccountRequest{Id: l.user("ann").id, Reason: "Ann was rude", Duration: durationpb.New(100 * time.Hour)}
				must.Answer(l.operator().moderation.SilenceAccount(w.Context(), request))(w)
				end := silence().GetEndTime()
				for range 2 {
					leave()
					equal(w, "the end of her silence", silence().GetEndTime(), end)
				}
				if l.user("ann").id == request.GetId() || strings.Contains(silence().GetReason(), "Ann") {
					w.Errorf("the first account or its reason came back: %v", silence())
				}
				refused(l.user("ann").rename("anna"))(w, apiv1.Reason_SILENCED)
				must.Answer(l.operator().moderation.UnsilenceAccount(w.Context(), &lobbyv1.UnsilenceAccountRequest{Id: l.user("ann").id, Reason: "enough"}))(w)
				leave()
				equal(w, "a silence that was lifted", silence(), nil)
			})
		})
	}
}

func TestAChangeOfPasswordKeepsAPITokensOnlyIfAsked(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann := l.account("ann")
		_, token := l.program(ann)
		for _, step := range []struct {
			keep bool
			want apiv1.Reason
		}{{true, apiv1.Reason_REASON_UNSPECIFIED}, {false, apiv1.Reason_UNAUTHENTICATED}} {
			ann = l.as(must.Answer(ann.ChangePassword(w.Context(), &lobbyv1.ChangePasswordRequest{Password: password, NewPassword: password, KeepApiTokens: step.keep}))(w))
			refused(l.visitor().ExchangeApiToken(w.Context(), &lobbyv1.ExchangeApiTokenRequest{ApiToken: token.GetSecret()}))(w, step.want)
		}
	})
}
