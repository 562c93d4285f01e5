// Package provider checks what an OpenID Connect provider says of a user. Only a
// login asks it, so with the provider down those who are logged in play on.
package provider

import (
	"context"
	"errors"
	"fmt"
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
	// Scope asks for the user's name, and not for their address.
	Scope = "openid profile"

	callTimeout = 5 * time.Second
	// A key that the provider adds is fetched when a token names it. One that it has
	// dropped is forgotten at the latest when its settings are read again.
	rereadEvery = 10 * time.Minute
)

var errUnreachable = fault.New(apiv1.Reason_UNAVAILABLE, "The sign-in provider cannot be reached just now; try again.")

// Provider is one issuer, as one client of it. It is safe for concurrent use.
type Provider struct {
	issuer, clientID, clientSecret string

	client *http.Client
	known  atomic.Pointer[settings]
}

// settings is what the provider's discovery document gave.
type settings struct {
	verifier *oidc.IDTokenVerifier
	endpoint oauth2.Endpoint
	read     time.Time
}

// New returns a provider, which need not be up yet. It is nil if issuer is empty.
func New(issuer, clientID, clientSecret string) *Provider {
	if issuer == "" {
		return nil
	}
	return &Provider{issuer: issuer, clientID: clientID, clientSecret: clientSecret, client: &http.Client{Timeout: callTimeout}}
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
	found, err := oidc.NewProvider(oidc.ClientContext(ctx, p.client), p.issuer)
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", errUnreachable, err)
	}
	read := &settings{verifier: found.Verifier(&oidc.Config{ClientID: p.clientID}), endpoint: found.Endpoint(), read: time.Now()}
	p.known.Store(read)
	return read, nil
}

// Show returns what a frontend needs, without waiting for the provider.
func (p *Provider) Show() *lobbyv1.OidcProvider {
	if p == nil {
		return nil
	}
	shown := &lobbyv1.OidcProvider{Issuer: p.issuer, ClientId: p.clientID, Scope: Scope}
	if known := p.known.Load(); known != nil {
		shown.AuthorizationEndpoint = known.endpoint.AuthURL
	}
	return shown
}

// User is whom a sound ID token names.
type User struct {
	Issuer, Subject string
	// Names are those that the token gives, the best first. Some may be empty.
	Names []string
}

// Verify returns the user of an ID token, or of the one that a code is traded for.
func (p *Provider) Verify(ctx context.Context, r *lobbyv1.CreateOidcSessionRequest) (_ User, err error) {
	switch {
	case p == nil:
		return User{}, fault.New(apiv1.Reason_PERMISSION_DENIED, "This server has no OpenID Connect provider.")
	case (r.GetIdToken() == "") == (r.GetCode() == ""):
		return User{}, fault.Invalid("idToken", "send either it or code")
	}
	known := p.known.Load()
	if known == nil {
		if known, err = p.discover(ctx); err != nil {
			return User{}, err
		}
	}
	raw := r.GetIdToken()
	if raw == "" {
		if raw, err = p.trade(ctx, known, r); err != nil {
			return User{}, err
		}
	}
	return p.read(ctx, known, raw, r.GetNonce())
}

func (p *Provider) trade(ctx context.Context, known *settings, r *lobbyv1.CreateOidcSessionRequest) (string, error) {
	if r.GetCodeVerifier() == "" {
		return "", fault.Invalid("codeVerifier", "must be sent with code")
	}
	config := oauth2.Config{ClientID: p.clientID, ClientSecret: p.clientSecret, Endpoint: known.endpoint, RedirectURL: r.GetRedirectUri()}
	if p.clientSecret == "" {
		config.Endpoint.AuthStyle = oauth2.AuthStyleInParams
	}
	token, err := config.Exchange(oidc.ClientContext(ctx, p.client), r.GetCode(), oauth2.VerifierOption(r.GetCodeVerifier()))
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok && refusal.Response.StatusCode < http.StatusInternalServerError {
		return "", fault.New(apiv1.Reason_UNAUTHENTICATED, "The sign-in provider refused the code (%.40s); sign in again.", refusal.ErrorCode)
	} else if err != nil {
		return "", fmt.Errorf("%w (%w)", errUnreachable, err)
	}
	raw, _ := token.Extra("id_token").(string)
	return raw, nil
}

func (p *Provider) read(ctx context.Context, known *settings, raw, nonce string) (User, error) {
	refuse := func(why string) (User, error) {
		return User{}, fault.New(apiv1.Reason_UNAUTHENTICATED, "The ID token is not valid: %.200s.", why)
	}
	token, err := known.verifier.Verify(ctx, raw)
	// The library wraps no error when it cannot fetch the provider's keys.
	if err != nil && strings.HasPrefix(err.Error(), "failed to verify signature: fetching keys") {
		return User{}, fmt.Errorf("%w (%w)", errUnreachable, err)
	} else if err != nil {
		return refuse(strings.TrimPrefix(err.Error(), "oidc: "))
	}
	var claims struct {
		Party    string `json:"azp"`
		Username string `json:"preferred_username"`
		Nickname string `json:"nickname"`
		Name     string `json:"name"`
	}
	switch err := token.Claims(&claims); {
	case err != nil || token.Subject == "":
		return refuse("it names no user")
	case len(token.Audience) > 1 && claims.Party != "" && claims.Party != p.clientID:
		return refuse("it was issued to another client")
	case nonce != "" && nonce != token.Nonce:
		return refuse("it has another nonce")
	}
	return User{Issuer: p.issuer, Subject: token.Subject, Names: []string{claims.Username, claims.Nickname, claims.Name}}, nil
}
