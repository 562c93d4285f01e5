package provider

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
)

// maxAge is how far from now a token's time of issue may be. A token proves a sign-in at
// that time only, whatever its expiry says.
const maxAge = 5 * time.Minute

var errNotAdmitted = fault.Refused(apiv1.Reason_PERMISSION_DENIED, "oidc.notAdmitted",
	"Your account at the sign-in provider is not one of those that may use this server.")

// IDToken is what a sound ID token says.
type IDToken struct {
	Issuer, Subject string
	// Username is the claim preferred_username. The other names that a token may have are
	// real names, or parts of an e-mail address.
	Username string
	// Digest tells the token from any other. It leaves out the signature, which anyone can
	// write in another way that still holds.
	Digest []byte
	// UsableUntil is when the token becomes too old.
	UsableUntil time.Time
}

func (p *Provider) read(ctx context.Context, known *settings, raw, nonce string) (IDToken, error) {
	refuse := func(why *words.Message) (IDToken, error) {
		return IDToken{}, fault.Refused(apiv1.Reason_UNAUTHENTICATED, "oidc.badToken", "The ID token is not valid: {.cause}.", "cause", why)
	}
	token, err := known.verifier.Verify(ctx, raw)
	// The library wraps no error when it cannot fetch the provider's keys.
	if err != nil && strings.HasPrefix(err.Error(), "failed to verify signature: fetching keys") {
		return IDToken{}, fmt.Errorf("%w (%w)", errUnreachable, err)
	} else if err != nil {
		return refuse(words.Verbatim(words.Clip(strings.TrimPrefix(err.Error(), "oidc: "), 200)))
	}
	var payload json.RawMessage
	var said claims
	switch {
	case token.Claims(&payload) != nil || token.Claims(&said) != nil || token.Subject == "":
		return refuse(words.New("oidc.noUser", "it names no user"))
	case !isIDToken(raw, said):
		return refuse(words.New("oidc.otherKind", "it is an access token, or of some other kind"))
	case !p.isForClient(token, said):
		return refuse(words.New("oidc.otherClient", "it was issued to another client"))
	case nonce != "" && nonce != token.Nonce:
		return refuse(words.New("oidc.otherNonce", "it has another nonce"))
	case time.Since(token.IssuedAt).Abs() > maxAge:
		return refuse(words.New("oidc.tooOld", "it was not issued within the last {duration .seconds}", "seconds", maxAge))
	}
	if name, missing := said.missing(p.config.RequiredClaims); missing {
		p.logger.InfoContext(ctx, "refused a sign-in whose ID token lacks a value that --oidc-require-claim asks for", "claim", name)
		return IDToken{}, errNotAdmitted
	}
	digest := sha256.Sum256(payload)
	return IDToken{
		Issuer: p.config.Issuer, Subject: token.Subject, Username: said.text("preferred_username"),
		Digest: digest[:], UsableUntil: token.IssuedAt.Add(maxAge),
	}, nil
}

// isIDToken tells an ID token from the others that a provider signs with the same key. RFC
// 9068 marks an access token in its header, and Keycloak and Cognito do so in a claim.
func isIDToken(raw string, said claims) bool {
	encoded, _, _ := strings.Cut(raw, ".")
	var header struct {
		Type string `json:"typ"`
	}
	decoded, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || json.Unmarshal(decoded, &header) != nil {
		return false
	}
	kind := strings.TrimPrefix(strings.ToLower(header.Type), "application/")
	return (!strings.HasSuffix(kind, "+jwt") || kind == "id_token+jwt") && said.text("typ") != "Bearer" && said.text("token_use") != "access"
}

func (p *Provider) isForClient(token *oidc.IDToken, said claims) bool {
	ours := func(id string) bool { return slices.Contains(p.config.ClientIDs, id) }
	party := said.text("azp")
	return slices.ContainsFunc(token.Audience, ours) && (len(token.Audience) == 1 || party == "" || ours(party))
}
