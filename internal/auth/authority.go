// Package auth makes and checks the credentials of one deployment. All of them
// come from its shared secret, so any service can check any of them alone.
package auth

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
)

// MinSecret is the fewest bytes that a secret may have.
const MinSecret = 16

const cachedLogins = 1 << 16

// Authority holds a deployment's keys. It is safe for concurrent use.
type Authority struct {
	// The first signs, and each is accepted.
	keys []key
	// verified spares a player's next call the parsing of the same access token.
	verified *lru.Cache[string, login]
}

type key struct {
	secret  []byte
	signing []byte
	service string
}

// New returns the authority for a secret. Credentials made with one of the
// other secrets are accepted too, which lets a deployment change its secret one
// process at a time.
func New(secret string, others ...string) (*Authority, error) {
	verified, err := lru.New[string, login](cachedLogins)
	if err != nil {
		return nil, err
	}
	a := &Authority{verified: verified}
	for _, s := range append([]string{secret}, others...) {
		if len(s) < MinSecret {
			return nil, fmt.Errorf("a secret must have at least %d characters, and this one has %d", MinSecret, len(s))
		}
		a.keys = append(a.keys, key{
			secret:  []byte(s),
			signing: mac([]byte(s), "key", "signing"),
			service: servicePrefix + spell(mac([]byte(s), "key", "service")),
		})
	}
	return a, nil
}

// Derive returns 26 letters and digits that depend on the purpose and the parts
// alone, and that nobody can work out without the secret.
func (a *Authority) Derive(purpose string, parts ...string) string {
	return spell(mac(a.keys[0].secret, append([]string{"derive", purpose}, parts...)...)[:16])
}

// Fingerprints returns a text for each secret that tells it from others and does not
// give it away. The first is that of the secret that signs.
func (a *Authority) Fingerprints() []string {
	prints := make([]string, len(a.keys))
	for i, k := range a.keys {
		prints[i] = spell(mac(k.secret, "fingerprint")[:8])
	}
	return prints
}

func mac(secret []byte, parts ...string) []byte {
	h := hmac.New(sha256.New, secret)
	for _, part := range parts {
		// The length keeps ("ab", "c") apart from ("a", "bc").
		h.Write(binary.AppendUvarint(nil, uint64(len(part))))
		h.Write([]byte(part))
	}
	return h.Sum(nil)
}

func spell(b []byte) string {
	return strings.ToLower(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(b))
}
