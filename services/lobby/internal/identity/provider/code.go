package provider

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
)

// trade returns the ID token that the provider gives for an authorization code.
//
// A provider takes a secret in a header or in the form, and may call the other way a bad
// client. The library would try both and keep only the second answer, which cannot tell
// a wrong secret from a wrong code.
func (p *Provider) trade(ctx context.Context, known *settings, r *lobbyv1.CreateOidcSessionRequest) (string, error) {
	config := oauth2.Config{ClientID: p.config.ClientIDs[0], ClientSecret: p.config.ClientSecret, Endpoint: known.endpoint, RedirectURL: r.GetRedirectUri()}
	styles := []oauth2.AuthStyle{oauth2.AuthStyleInHeader, oauth2.AuthStyleInParams}
	if config.ClientSecret == "" {
		styles = styles[1:]
	}
	var failure error
	for _, config.Endpoint.AuthStyle = range styles {
		token, err := config.Exchange(oidc.ClientContext(ctx, p.client), r.GetCode(), oauth2.VerifierOption(r.GetCodeVerifier()))
		switch refusal, refused := errors.AsType[*oauth2.RetrieveError](err); {
		case err == nil:
			raw, _ := token.Extra("id_token").(string)
			return raw, nil
		case !refused || refusal.Response.StatusCode >= http.StatusInternalServerError:
			return "", fmt.Errorf("%w (%w)", errUnreachable, err)
		case refusal.ErrorCode == "invalid_grant":
			return "", codeRefused(refusal)
		case refusal.ErrorCode == "invalid_client" || refusal.Response.StatusCode == http.StatusUnauthorized:
			failure = p.clientRefused(refusal)
		case failure == nil:
			failure = codeRefused(refusal)
		}
	}
	return "", failure
}

func codeRefused(refusal *oauth2.RetrieveError) error {
	return fault.Refused(apiv1.Reason_UNAUTHENTICATED, "oidc.codeRefused", "The sign-in provider refused the code ({.detail}); sign in again.",
		"detail", words.Clip(refusal.ErrorCode, 40))
}

func (p *Provider) clientRefused(refusal *oauth2.RetrieveError) error {
	said, advice := refusal.ErrorCode+": "+refusal.ErrorDescription, "it may need --oidc-client-secret"
	if secret := p.config.ClientSecret; secret != "" {
		// Some providers quote what they were sent.
		said, advice = strings.ReplaceAll(said, secret, "[the secret]"), "--oidc-client-secret may be wrong or have expired"
	}
	return setUpError{fmt.Errorf("the provider does not accept the client %q (%.300s); %s", p.config.ClientIDs[0], said, advice)}
}
