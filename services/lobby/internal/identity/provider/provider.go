// Package provider checks what an OpenID Connect provider says of a user. Only a
// login asks it, so with the provider down those who are logged in play on.
package provider

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	callTimeout = 5 * time.Second
	// A key that the provider adds is fetched when a token names it. One that it has
	// dropped is forgotten at the latest when its settings are read again.
	rereadEvery = 10 * time.Minute
)

var (
	errUnreachable = fault.Refused(apiv1.Reason_UNAVAILABLE, "oidc.unreachable", "The sign-in provider cannot be reached just now; try again.")
	errSetUp       = fault.Refused(apiv1.Reason_NOT_CONFIGURED, "oidc.setUpWrongly",
		"Sign-in is set up wrongly on this server. Tell its operator, whose log has the cause.")
)

// setUpError is a failure that only the operator can mend. Its text is for them.
type setUpError struct{ error }

// Provider is one issuer, as its clients know it. It is safe for concurrent use.
type Provider struct {
	config Config
	logger *slog.Logger
	client *http.Client
	known  atomic.Pointer[settings]
}

// settings is what the provider's discovery document gave.
type settings struct {
	verifier *oidc.IDTokenVerifier
	endpoint oauth2.Endpoint
	read     time.Time
}

// New returns a provider, which need not be up yet. It is nil if there is no issuer.
func New(c Config, logger *slog.Logger) *Provider {
	if c.Issuer == "" {
		return nil
	}
	return &Provider{config: c, logger: logger, client: &http.Client{Timeout: callTimeout}}
}

// Job returns the work of keeping the provider's settings fresh.
func (p *Provider) Job() worker.Job {
	return worker.Job{Name: "oidc", Every: 5 * time.Second, AtOnce: true, Step: func(ctx context.Context) (_ bool, err error) {
		if known := p.known.Load(); known == nil || time.Since(known.read) > rereadEvery {
			_, err = p.discover(ctx)
		}
		return false, err
	}}
}

func (p *Provider) discover(ctx context.Context) (*settings, error) {
	found, err := oidc.NewProvider(oidc.ClientContext(ctx, p.client), p.config.Issuer)
	if mismatch, ok := errors.AsType[*oidc.IssuerMismatchError](err); ok {
		return nil, setUpError{fmt.Errorf("--oidc-issuer is %q, but the provider calls itself %q; the two must be the same, down to a last slash",
			mismatch.Provided, mismatch.Discovered)}
	} else if err != nil {
		return nil, fmt.Errorf("%w (reading the settings of %s: %.300w)", errUnreachable, p.config.Issuer, err)
	}
	// The library knows of one client only, so the audience is checked with the other claims.
	read := &settings{verifier: found.Verifier(&oidc.Config{SkipClientIDCheck: true}), endpoint: found.Endpoint(), read: time.Now()}
	p.known.Store(read)
	return read, nil
}

// Show returns what a frontend needs, without waiting for the provider.
func (p *Provider) Show() *lobbyv1.OidcProvider {
	if p == nil {
		return nil
	}
	// These ask for the user's name, and not for their address.
	scopes := append([]string{oidc.ScopeOpenID, "profile"}, p.config.Scopes...)
	shown := &lobbyv1.OidcProvider{Issuer: p.config.Issuer, ClientId: p.config.ClientIDs[0], Scope: strings.Join(scopes, " ")}
	if known := p.known.Load(); known != nil {
		shown.AuthorizationEndpoint = known.endpoint.AuthURL
	}
	return shown
}

// Verify returns a request's ID token, or the one that its code is traded for, if that is sound.
func (p *Provider) Verify(ctx context.Context, r *lobbyv1.CreateOidcSessionRequest) (IDToken, error) {
	switch {
	case p == nil:
		return IDToken{}, fault.Refused(apiv1.Reason_PERMISSION_DENIED, "oidc.none", "This server has no OpenID Connect provider.")
	case (r.GetIdToken() == "") == (r.GetCode() == ""):
		return IDToken{}, fault.BadField("idToken", "oidc.tokenOrCode", "send either it or code")
	case r.GetCode() != "" && r.GetCodeVerifier() == "":
		return IDToken{}, fault.BadField("codeVerifier", "oidc.needsVerifier", "must be sent with code")
	}
	token, err := p.verify(ctx, r)
	if errors.As(err, new(setUpError)) {
		p.logger.ErrorContext(ctx, "a sign-in with OpenID Connect failed", "error", err)
		return IDToken{}, errSetUp
	}
	return token, err
}

func (p *Provider) verify(ctx context.Context, r *lobbyv1.CreateOidcSessionRequest) (_ IDToken, err error) {
	known := p.known.Load()
	if known == nil {
		if known, err = p.discover(ctx); err != nil {
			return IDToken{}, err
		}
	}
	raw := r.GetIdToken()
	if raw == "" {
		if raw, err = p.trade(ctx, known, r); err != nil {
			return IDToken{}, err
		}
	}
	return p.read(ctx, known, raw, r.GetNonce())
}
