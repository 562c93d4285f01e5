package lobby_test

import (
	"crypto/rand"
	"maps"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/golang-jwt/jwt/v5"
	"github.com/oauth2-proxy/mockoidc"
	"golang.org/x/oauth2"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby"
)

// startProvider runs an OpenID Connect provider on loopback. rotate gives it a new key.
func startProvider(t *testing.T) (provider *mockoidc.MockOIDC, rotate func()) {
	provider = must.Answer(mockoidc.NewServer(nil))(t)
	var mu sync.Mutex
	must.Answer(0, provider.AddMiddleware(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			mu.Lock()
			defer mu.Unlock()
			next.ServeHTTP(w, r)
		})
	}))(t)
	must.Answer(0, provider.Start(must.Answer(net.Listen("tcp", "127.0.0.1:0"))(t), nil))(t)
	t.Cleanup(func() { _ = provider.Shutdown() })
	return provider, func() {
		mu.Lock()
		defer mu.Unlock()
		provider.Keypair = must.Answer(mockoidc.RandomKeypair(2048))(t)
	}
}

// idClaims returns the claims of a new ID token, with some changed.
func idClaims(provider *mockoidc.MockOIDC, changes jwt.MapClaims) jwt.MapClaims {
	claims := jwt.MapClaims{
		"iss": provider.Issuer(), "aud": provider.ClientID, "sub": "7", "iat": time.Now().Unix(), "exp": time.Now().Add(time.Hour).Unix(),
		"jti": rand.Text(), "preferred_username": "Ann",
	}
	maps.Copy(claims, changes)
	return claims
}

// authorize goes to the provider as a browser would, and returns the code that it gives.
func authorize(t *testing.T, shown *lobbyv1.OidcProvider, verifier, redirect string) string {
	config := oauth2.Config{
		ClientID: shown.GetClientId(), RedirectURL: redirect, Scopes: strings.Fields(shown.GetScope()),
		Endpoint: oauth2.Endpoint{AuthURL: shown.GetAuthorizationEndpoint()},
	}
	browser := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := browser.Get(config.AuthCodeURL("state", oauth2.S256ChallengeOption(verifier), oidc.Nonce("once")))
	must.Answer(0, err)(t)
	defer response.Body.Close()
	return must.Answer(response.Location())(t).Query().Get("code")
}

func TestSigningInWithOpenIDConnect(t *testing.T) {
	w := newWorld(t)
	provider, rotate := startProvider(t)
	l := w.replica(&fuse{}, func(c *lobby.Config) {
		c.NoSignUp, c.OIDC = true, lobby.OIDC{Issuer: provider.Issuer(), ClientIDs: []string{provider.ClientID, "app"}, ClientSecret: provider.ClientSecret}
	})
	signIn := func(r *lobbyv1.CreateOidcSessionRequest) (*lobbyv1.Session, error) {
		return l.visitor().CreateOidcSession(t.Context(), r)
	}
	token := func(key *mockoidc.Keypair, changes jwt.MapClaims) *lobbyv1.CreateOidcSessionRequest {
		return &lobbyv1.CreateOidcSessionRequest{IdToken: must.Answer(key.SignJWT(idClaims(provider, changes)))(t)}
	}
	first := provider.Keypair
	ann := l.as(must.Answer(signIn(token(first, nil)))(t))
	equal(t, "her name", ann.profile().GetName(), "Ann")
	equal(t, "her account by the app", must.Answer(signIn(token(first, jwt.MapClaims{"aud": "app"})))(t).GetAccount().GetId(), ann.id)
	for _, wrong := range []jwt.MapClaims{
		{"iss": provider.Issuer() + "/other"},
		{"aud": "other"},
		{"exp": time.Now().Add(-time.Minute).Unix()},
		{"sub": ""},
		{"iat": nil},
		{"iat": time.Now().Add(-9 * time.Hour).Unix()},
		{"iat": time.Now().Add(time.Hour).Unix()},
		{"typ": "Bearer"},
		{"token_use": "access"},
		{"aud": []string{provider.ClientID, "other"}, "azp": "other"},
	} {
		refused(signIn(token(first, wrong)))(t, apiv1.Reason_UNAUTHENTICATED)
	}
	access := jwt.NewWithClaims(jwt.SigningMethodRS256, idClaims(provider, nil))
	access.Header["typ"], access.Header["kid"] = "at+jwt", must.Answer(first.KeyID())(t)
	refused(signIn(&lobbyv1.CreateOidcSessionRequest{IdToken: must.Answer(access.SignedString(first.PrivateKey))(t)}))(t, apiv1.Reason_UNAUTHENTICATED)
	if l.external("7", "").id == ann.id {
		t.Error("a site's id is taken for the provider's")
	}

	const redirect = "http://127.0.0.1/back"
	shown := must.Answer(ann.ListGames(t.Context(), &lobbyv1.ListGamesRequest{}))(t).GetSignIn().GetOidc()
	byCode := func(verifier, nonce string) (*lobbyv1.Session, error) {
		provider.QueueUser(&mockoidc.MockUser{Subject: "7"})
		code := authorize(t, shown, "the verifier", redirect)
		return signIn(&lobbyv1.CreateOidcSessionRequest{Code: code, CodeVerifier: verifier, RedirectUri: redirect, Nonce: nonce})
	}
	equal(t, "her account by a code", must.Answer(byCode("the verifier", "once"))(t).GetAccount().GetId(), ann.id)
	refused(byCode("another verifier", "once"))(t, apiv1.Reason_UNAUTHENTICATED)
	refused(byCode("the verifier", "twice"))(t, apiv1.Reason_UNAUTHENTICATED)

	// The library ends a fetch of keys in the background, and until then gives a
	// login the keys from before. So each change of the provider's is awaited.
	await := func(what string, r *lobbyv1.CreateOidcSessionRequest, want apiv1.Reason) (session *lobbyv1.Session) {
		testenv.Eventually(t, what, func() bool {
			var err error
			session, err = signIn(r)
			return fault.ReasonOf(err) == want
		})
		return session
	}
	rotate()
	rotated := await("the new key to be taken", token(provider.Keypair, nil), apiv1.Reason_REASON_UNSPECIFIED)
	equal(t, "her account under the new key", rotated.GetAccount().GetId(), ann.id)
	await("the old key to be refused", token(first, nil), apiv1.Reason_UNAUTHENTICATED)

	must.Answer(0, provider.Shutdown())(t)
	await("the provider to be missed", token(first, nil), apiv1.Reason_UNAVAILABLE)
	ann = l.as(must.Answer(ann.RefreshSession(t.Context(), &lobbyv1.RefreshSessionRequest{RefreshToken: ann.session.GetRefreshToken()}))(t))
	ann.play(ann.start(l.guest(), &lobbyv1.CreateMatchRequest{}), "A1")
}
