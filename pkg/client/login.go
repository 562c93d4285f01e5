package client

import (
	"context"
	"crypto/rand"
	"sync"
	"sync/atomic"

	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// LogIn logs in with a name and a password.
func (c *Client) LogIn(ctx context.Context, name, password string) (*lobbyv1.Account, error) {
	session, err := c.Accounts.CreateSession(ctx, &lobbyv1.CreateSessionRequest{Name: name, Password: password})
	return session.GetAccount(), err
}

// LogInAsGuest logs in as a new guest.
func (c *Client) LogInAsGuest(ctx context.Context) (*lobbyv1.Account, error) {
	session, err := c.Accounts.CreateGuestSession(ctx, &lobbyv1.CreateGuestSessionRequest{})
	return session.GetAccount(), err
}

// LogInWithAPIToken logs in for as long as the token is not revoked.
func (c *Client) LogInWithAPIToken(ctx context.Context, token string) (*lobbyv1.Account, error) {
	session, err := c.Accounts.ExchangeApiToken(ctx, &lobbyv1.ExchangeApiTokenRequest{ApiToken: token})
	return session.GetAccount(), err
}

// LogInWithIDToken logs in with an ID token of the server's OpenID Connect provider.
// A token works once, within 5 minutes of being issued.
func (c *Client) LogInWithIDToken(ctx context.Context, token string) (*lobbyv1.Account, error) {
	session, err := c.Accounts.CreateOidcSession(ctx, &lobbyv1.CreateOidcSessionRequest{IdToken: token})
	return session.GetAccount(), err
}

// LogInWithCode logs in with a one-time code that a site's backend got from CreateLoginCode.
func (c *Client) LogInWithCode(ctx context.Context, code string) (*lobbyv1.Account, error) {
	session, err := c.Accounts.RedeemLoginCode(ctx, &lobbyv1.RedeemLoginCodeRequest{Code: code})
	return session.GetAccount(), err
}

// LogOut forgets the login and ends it at the server. If it returns an error, the server
// may still take the login, and the next LogOut tries again. An API token stays valid.
func (c *Client) LogOut(ctx context.Context) (err error) {
	if ended := c.login.current.Swap(nil); ended != nil && ended.session.GetRefreshToken() != "" {
		c.login.unended.Store(ended.session.GetRefreshToken(), nil)
	}
	c.login.unended.Range(func(token, _ any) bool {
		if _, err = c.Accounts.EndSession(ctx, &lobbyv1.EndSessionRequest{RefreshToken: token.(string)}); err == nil {
			c.login.unended.Delete(token)
		}
		return err == nil
	})
	return err
}

// Session returns the login as it now stands, or nil. Its refresh token works
// once, so hand it on only when this client is done with it.
func (c *Client) Session() *lobbyv1.Session {
	if current := c.login.current.Load(); current != nil {
		return proto.CloneOf(current.session)
	}
	return nil
}

// SetSession takes over a saved login. An access token alone will do, for as
// long as it lasts.
func (c *Client) SetSession(session *lobbyv1.Session) { c.login.current.Store(newLogin(session, "")) }

type loginHolder struct {
	current  atomic.Pointer[login]
	renewing chan struct{} // holds a token while one caller renews for all
	unended  sync.Map      // the refresh tokens of logouts that the server has yet to confirm
}

// login never changes. A nil one is no login.
type login struct {
	session  *lobbyv1.Session
	apiToken string
	// refreshID goes with every use of the refresh token, so that one whose
	// answer was lost can be repeated, by another caller too.
	refreshID string
}

func newLogin(session *lobbyv1.Session, apiToken string) *login {
	if session == nil {
		return nil
	}
	return &login{session: proto.CloneOf(session), apiToken: apiToken, refreshID: rand.Text()}
}

const authorization = "authorization"

// authorize adds the client's key to a call, or else a login.
func (c *Client) authorize(ctx context.Context, l *login) context.Context {
	token := c.key
	if token == "" && l != nil {
		token = l.session.GetAccessToken()
	}
	if token == "" {
		return ctx
	}
	return metadata.AppendToOutgoingContext(ctx, authorization, "Bearer "+token)
}

func (l *login) renewable() bool {
	return l != nil && (l.apiToken != "" || l.session.GetRefreshToken() != "")
}

// withLogin makes a call, and again with a renewed login if the server finds it
// stale. Going by the server's word needs no agreement between clocks.
func (c *Client) withLogin(ctx context.Context, call func(context.Context) error) error {
	used := c.login.current.Load()
	err := call(c.authorize(ctx, used))
	if !stale(err) || !used.renewable() {
		return err
	}
	if err := c.renew(ctx, used); err != nil {
		return err
	}
	return call(c.authorize(ctx, c.login.current.Load()))
}

// stale includes a token that is refused outright, as after a change of the
// server's secret.
func stale(err error) bool {
	reason := fault.ReasonOf(err)
	return reason == apiv1.Reason_TOKEN_EXPIRED || reason == apiv1.Reason_UNAUTHENTICATED
}

// renewalKey marks a call whose Session must not undo a login or logout that
// happened meanwhile.
type renewalKey struct{}

func (c *Client) renew(ctx context.Context, old *login) (err error) {
	select {
	case c.login.renewing <- struct{}{}:
		defer func() { <-c.login.renewing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if c.login.current.Load() != old {
		return nil
	}
	ctx = context.WithValue(ctx, renewalKey{}, true)
	var session *lobbyv1.Session
	if old.apiToken != "" {
		session, err = c.Accounts.ExchangeApiToken(ctx, &lobbyv1.ExchangeApiTokenRequest{ApiToken: old.apiToken})
	} else {
		session, err = c.Accounts.RefreshSession(ctx, &lobbyv1.RefreshSessionRequest{
			RefreshToken: old.session.GetRefreshToken(), RequestId: old.refreshID,
		})
	}
	if err == nil {
		c.login.current.CompareAndSwap(old, newLogin(session, old.apiToken))
	}
	return err
}
