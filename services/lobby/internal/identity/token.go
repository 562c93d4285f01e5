package identity

import (
	"crypto/sha256"
	"crypto/subtle"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// token is a refresh token or an API token. Only its digest is stored.
type token struct {
	account string
	// family is the same in every token of one login, so that an old one is
	// recognised however many have followed it.
	family string
	secret string
}

func newToken(accountID string) token { return token{accountID, auth.NewID(), auth.NewID()} }

func parseToken(text string) (token, bool) {
	parts := strings.Split(text, ".")
	if len(parts) != 3 || parts[0] == "" {
		return token{}, false
	}
	return token{parts[0], parts[1], parts[2]}, true
}

func (t token) text() string { return t.account + "." + t.family + "." + t.secret }

// id names the token's login.
func (t token) id() string { return accountstore.LoginID(t.family) }

func (t token) digest() []byte {
	digest := sha256.Sum256([]byte(t.text()))
	return digest[:]
}

func (t token) is(digest []byte) bool { return subtle.ConstantTimeCompare(t.digest(), digest) == 1 }

// accessToken returns an access token for a login, and when it expires.
func (s *Service) accessToken(account *stored.Account, from token, now time.Time) (string, time.Time, error) {
	access, err := s.Auth.AccessToken(accountstore.CallerOf(account, from.id()), now)
	return access, expiry(now), err
}

// expiry returns when a credential made now expires. It holds whole seconds.
func expiry(now time.Time) time.Time { return now.Add(auth.Lifetime).Truncate(time.Second) }
