package provider

import (
	"context"
	"errors"
	"log/slog"

	"golang.org/x/oauth2"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// googleIssuer signs in anyone who has a Google account.
const googleIssuer = "https://accounts.google.com"

// Probe asks the provider whether it is set up as c says, for a server that is starting.
// It returns an error for a wrong issuer, which can never have worked. What can go wrong by
// itself, such as a secret that expires, is only logged, so that it keeps no game from going on.
func (c Config) Probe(ctx context.Context, logger *slog.Logger) error {
	p := New(c, logger)
	if p == nil {
		return nil
	}
	if c.Issuer == googleIssuer && len(c.RequiredClaims) == 0 {
		logger.WarnContext(ctx, "anyone who has a Google account can sign in; to let in only your own, set --oidc-require-claim hd=DOMAIN")
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	known, err := p.discover(ctx)
	switch {
	case errors.As(err, new(setUpError)):
		return err
	case err != nil:
		logger.WarnContext(ctx, "nobody can sign in with OpenID Connect until the provider answers; check --oidc-issuer", "error", err)
	case c.ClientSecret != "":
		// A provider checks the client before the code, so a code that it never gave tests the secret.
		unknown := &lobbyv1.CreateOidcSessionRequest{Code: "tengen-start-check", CodeVerifier: oauth2.GenerateVerifier(), RedirectUri: "http://127.0.0.1/"}
		if _, err := p.trade(ctx, known, unknown); errors.As(err, new(setUpError)) {
			logger.ErrorContext(ctx, "nobody can sign in to the web client with OpenID Connect", "error", err)
		}
	}
	return nil
}
