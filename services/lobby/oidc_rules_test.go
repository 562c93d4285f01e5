package lobby_test

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/oauth2-proxy/mockoidc"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby"
)

// trusting is a replica whose users sign in at a provider.
type trusting struct {
	*replica
	provider *mockoidc.MockOIDC
}

func (w *world) trusting(provider *mockoidc.MockOIDC, c lobby.OIDC) trusting {
	c.Issuer, c.ClientIDs = provider.Issuer(), []string{provider.ClientID}
	return trusting{w.replica(&fuse{}, func(config *lobby.Config) { config.OIDC = c }), provider}
}

func (l trusting) idToken(changes jwt.MapClaims) string {
	return must.Answer(l.provider.Keypair.SignJWT(idClaims(l.provider, changes)))(l)
}

func (l trusting) signIn(idToken, requestID string) (*lobbyv1.Session, error) {
	return l.visitor().CreateOidcSession(l.Context(), &lobbyv1.CreateOidcSessionRequest{IdToken: idToken, RequestId: requestID})
}

func TestOnlyAPreferredUsernameBecomesAPublicName(t *testing.T) {
	provider, _ := startProvider(t)
	l := newWorld(t).trusting(provider, lobby.OIDC{})
	claims := jwt.MapClaims{"preferred_username": "ann@example.com", "nickname": "ann.oneil", "name": "Ann O'Neil"}
	first := must.Answer(l.signIn(l.idToken(claims), ""))(t)
	equal(t, "her first name", []any{first.GetAccount().GetName(), first.GetNameMadeUp()}, []any{"Player", true})
	equal(t, "her wait after choosing a name", must.Answer(l.as(first).rename("Stone"))(t).GetNextRenameTime(), nil)
	next := must.Answer(l.signIn(l.idToken(claims), ""))(t)
	equal(t, "her chosen name", []any{next.GetAccount().GetName(), next.GetNameMadeUp()}, []any{"Stone", false})
	bo := must.Answer(l.signIn(l.idToken(jwt.MapClaims{"sub": "8", "preferred_username": "bo"}), ""))(t)
	equal(t, "a user name", []any{bo.GetAccount().GetName(), bo.GetNameMadeUp()}, []any{"bo", false})
}

func TestAnIDTokenLogsInOnce(t *testing.T) {
	for name, newWorld := range map[string]func(testing.TB) *world{"embedded": newWorld, "redis": newRedisWorld} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			provider, _ := startProvider(t)
			replicas := []trusting{w.trusting(provider, lobby.OIDC{}), w.trusting(provider, lobby.OIDC{})}
			l, other := replicas[0], replicas[1]
			contested, logins := l.idToken(nil), make(chan bool, 6)
			together(cap(logins), func(i int) {
				if _, err := replicas[i%2].signIn(contested, ""); err == nil {
					logins <- true
				}
			})
			equal(t, "the logins of calls that came together", len(logins), 1)

			token := l.idToken(nil)
			session := must.Answer(l.signIn(token, "1"))(t)
			equal(t, "a retry's login", must.Answer(other.signIn(token, "1"))(t).GetRefreshToken(), session.GetRefreshToken())
			refused(other.signIn(token, "2"))(t, apiv1.Reason_UNAUTHENTICATED)
			l.as(session).logOut()
			refused(other.signIn(token, "1"))(t, apiv1.Reason_UNAUTHENTICATED)

			must.Answer(l.as(must.Answer(l.signIn(l.idToken(nil), ""))(t)).DeleteAccount(t.Context(), &lobbyv1.DeleteAccountRequest{}))(t)
			refused(other.signIn(token, ""))(t, apiv1.Reason_UNAUTHENTICATED)
		})
	}
}

func TestALoginThroughTheProviderEndsHoweverMuchItIsUsed(t *testing.T) {
	provider, _ := startProvider(t)
	l := newWorld(t).trusting(provider, lobby.OIDC{LoginLifetime: 3 * time.Second})
	l.run()
	sitesUser := l.user("bo")
	session := must.Answer(l.signIn(l.idToken(nil), ""))(t)
	ann := l.as(session)
	stream := ann.follow(ann.start(sitesUser, &lobbyv1.CreateMatchRequest{}))
	var err error
	l.eventually("a refresh to be refused", func() bool {
		session, err = ann.refresh(session, "")
		return err != nil
	})
	refused(session, err)(t, apiv1.Reason_UNAUTHENTICATED)
	l.eventually("her stream to end", func() bool { return len(stream) > 0 })
	equal(t, "why", <-stream, apiv1.Reason_UNAUTHENTICATED)
	must.Answer(sitesUser.refresh(sitesUser.session, ""))(t)
}

func TestRequiredClaimsKeepOthersOut(t *testing.T) {
	provider, _ := startProvider(t)
	l := newWorld(t).trusting(provider, lobby.OIDC{RequiredClaims: map[string][]string{
		"hd": {"example.com", "example.org"}, "realm.roles": {"go"}, "https://example.com/verified": {"true"},
	}})
	with := func(name string, value any) string {
		claims := jwt.MapClaims{"hd": "example.com", "realm": map[string]any{"roles": []string{"chess", "go"}}, "https://example.com/verified": true}
		claims[name] = value
		return l.idToken(claims)
	}
	for _, token := range []string{with("hd", nil), with("hd", "example.net"), with("realm", "go"), with("https://example.com/verified", false)} {
		refused(l.signIn(token, ""))(t, apiv1.Reason_PERMISSION_DENIED)
	}
	equal(t, "the accounts of those refused", l.visitor().search("a"), nil)
	must.Answer(l.signIn(with("hd", "example.org"), ""))(t)
}

func TestTheOperatorIsToldWhyTheProviderRefusesTheServer(t *testing.T) {
	provider, _ := startProvider(t)
	var log bytes.Buffer
	logger := slog.New(slog.NewTextHandler(&log, nil))
	config := lobby.OIDC{Issuer: provider.Issuer(), ClientIDs: []string{provider.ClientID}, ClientSecret: provider.ClientSecret}
	must.Succeed(t, config.Probe(t.Context(), logger))
	equal(t, "the log of a sound start", log.String(), "")

	config.ClientSecret = "an-expired-secret"
	must.Succeed(t, config.Probe(t.Context(), logger))
	l := newWorld(t).replica(&fuse{}, func(c *lobby.Config) { c.OIDC, c.Logger = config, logger })
	refused(l.visitor().CreateOidcSession(t.Context(), &lobbyv1.CreateOidcSessionRequest{Code: "a", CodeVerifier: "b"}))(t, apiv1.Reason_NOT_CONFIGURED)
	if strings.Count(log.String(), "--oidc-client-secret may be wrong or have expired") != 2 || strings.Contains(log.String(), config.ClientSecret) {
		t.Errorf("want the cause at the start and at the login, without the secret:\n%s", &log)
	}

	config.Issuer += "/"
	if err := config.Probe(t.Context(), logger); err == nil || !strings.Contains(err.Error(), `calls itself "`+provider.Issuer()+`"`) {
		t.Errorf("an issuer with a slash too many gave %v", err)
	}
	must.Succeed(t, provider.Shutdown())
	must.Succeed(t, config.Probe(t.Context(), logger))
	if !strings.Contains(log.String(), "until the provider answers") {
		t.Errorf("a provider that is down is not in the log:\n%s", &log)
	}
}
