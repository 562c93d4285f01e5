package auth

import (
	"crypto/subtle"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
)

// Lifetime is how long an access token or a stream ticket is good for. Whether
// its login has ended sooner is not something that the token can say.
const Lifetime = 15 * time.Minute

const (
	servicePrefix = "service."
	// The audience keeps a ticket from passing as a login, or for another stream.
	accessAudience = "access"
	streamAudience = "stream:"
)

type claims struct {
	jwt.RegisteredClaims
	Name    string `json:"name,omitempty"`
	Guest   bool   `json:"guest,omitempty"`
	Session string `json:"sid,omitempty"`

	Scopes        Scopes `json:"scopes,omitempty"`
	SilencedUntil int64  `json:"silenced,omitempty"`
	StatusTime    int64  `json:"status,omitempty"`
}

// KeyPrefix begins every key, and no other bearer token.
const KeyPrefix = "tgk_"

// IsKey reports whether a bearer token has the form of a key. Keys are kept in the
// store, so an [Authority] does not verify them.
func IsKey(token string) bool { return strings.HasPrefix(token, KeyPrefix) }

// AccessToken returns a login for the caller, good for [Lifetime] from now.
func (a *Authority) AccessToken(c Caller, now time.Time) (string, error) {
	return a.sign(c, accessAudience, now)
}

// Ticket returns a credential that opens one stream and nothing else, good for
// [Lifetime] from now: that of the match or board, or the caller's own if matchID is empty.
func (a *Authority) Ticket(c Caller, matchID string, now time.Time) (string, error) {
	return a.sign(c, streamAudience+matchID, now)
}

// ServiceToken returns the credential with which services call each other.
func (a *Authority) ServiceToken() string { return a.keys[0].service }

// Verify returns the caller that an access token or a service token stands for.
func (a *Authority) Verify(token string, now time.Time) (Caller, error) {
	if strings.HasPrefix(token, servicePrefix) {
		for _, k := range a.keys {
			if subtle.ConstantTimeCompare([]byte(token), []byte(k.service)) == 1 {
				return Caller{Service: true}, nil
			}
		}
		return Caller{}, fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.badServiceCredential",
			"The service credential is not valid; every process needs the same TENGEN_SECRET.")
	}
	if known, ok := a.verified.Get(token); ok && now.Before(known.expiry) {
		return known.Caller, nil
	}
	l, err := a.parse(token, accessAudience, words.New("login.accessToken", "access token"), now)
	if err == nil {
		a.verified.Add(token, l)
	}
	return l.Caller, err
}

// VerifyTicket returns the caller that a ticket for this stream stands for.
func (a *Authority) VerifyTicket(ticket, matchID string, now time.Time) (Caller, error) {
	l, err := a.parse(ticket, streamAudience+matchID, words.New("login.streamTicket", "stream ticket"), now)
	return l.Caller, err
}

func (a *Authority) sign(c Caller, audience string, now time.Time) (string, error) {
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims{
		RegisteredClaims: jwt.RegisteredClaims{
			Subject:   c.ID,
			Audience:  jwt.ClaimStrings{audience},
			ExpiresAt: jwt.NewNumericDate(now.Add(Lifetime)),
		},
		Name: c.Name, Guest: c.Guest, Session: c.Session,
		Scopes: c.Scopes, SilencedUntil: c.SilencedUntil, StatusTime: c.StatusTime,
	}).SignedString(a.keys[0].signing)
	if err != nil {
		return "", fmt.Errorf("sign a token: %w", err)
	}
	return token, nil
}

// login is what a sound token says.
type login struct {
	Caller
	expiry time.Time
}

func (a *Authority) parse(token, audience string, what *words.Message, now time.Time) (login, error) {
	var keys jwt.VerificationKeySet
	for _, k := range a.keys {
		keys.Keys = append(keys.Keys, k.signing)
	}
	var c claims
	_, err := jwt.ParseWithClaims(token, &c, func(*jwt.Token) (any, error) { return keys, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}),
		jwt.WithStrictDecoding(),
		jwt.WithAudience(audience),
		jwt.WithExpirationRequired(),
		jwt.WithTimeFunc(func() time.Time { return now }))
	switch {
	case err == nil && c.Subject != "":
		return login{Caller{
			ID: c.Subject, Name: c.Name, Guest: c.Guest, Session: c.Session,
			Scopes: c.Scopes, SilencedUntil: c.SilencedUntil, StatusTime: c.StatusTime,
		}, c.ExpiresAt.Time}, nil
	case errors.Is(err, jwt.ErrTokenExpired) && !errors.Is(err, jwt.ErrTokenInvalidAudience):
		return login{}, fault.Refused(apiv1.Reason_TOKEN_EXPIRED, "login.tokenExpired", "The {.what} has expired; get a new one.", "what", what)
	default:
		return login{}, fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.tokenInvalid", "The {.what} is not valid.", "what", what)
	}
}
