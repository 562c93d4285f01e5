package credentials

import (
	"context"
	"crypto/sha256"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// cachedKeys is how many keys, good or bad, a process remembers.
	cachedKeys = 1 << 16
	// keyFresh is how long a reading of a key is relied on.
	keyFresh = 2 * time.Second
	// keyTimeout bounds a reading, which all the key's calls wait for.
	keyTimeout = 2 * time.Second
)

var (
	errBadKey     = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "key.invalid", "The key is not valid.")
	errRevokedKey = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "key.revoked", "The key was revoked.")
	errExpiredKey = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "key.expired", "The key has expired.")
)

type digest = [sha256.Size]byte

// knownKey is a reading of a secret: its key, or its refusal.
type knownKey struct {
	key     *lobbyv1.Key
	refusal error
	until   time.Time
}

// Key implements rpc.Credentials.
func (c *Checker) Key(ctx context.Context, secret string) (auth.Caller, error) {
	if _, ok := keyID(secret); !ok {
		return auth.Caller{}, errBadKey
	}
	id := sha256.Sum256([]byte(secret))
	known, _ := c.keys.Get(id)
	if !time.Now().Before(known.until) {
		read, err, _ := c.reading.Do(secret, func() (any, error) { return c.readKey(ctx, id, secret) })
		if err != nil {
			return auth.Caller{}, err
		}
		known = read.(knownKey)
	}
	if known.refusal != nil {
		return auth.Caller{}, known.refusal
	}
	if err := Usable(known.key, time.Now()); err != nil {
		return auth.Caller{}, err
	}
	return auth.Caller{Key: known.key.GetId(), Name: known.key.GetName(), Scopes: auth.ScopesOf(known.key.GetScopes()...)}, nil
}

// KnowsKey implements rpc.Credentials.
func (c *Checker) KnowsKey(secret string) bool {
	known, _ := c.keys.Peek(sha256.Sum256([]byte(secret)))
	return known.key != nil
}

func (c *Checker) readKey(ctx context.Context, id digest, secret string) (knownKey, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), keyTimeout)
	defer cancel()
	known, had := c.keys.Get(id)
	switch answer, err := c.source.CheckKey(ctx, &lobbyv1.CheckKeyRequest{Secret: secret}); {
	case err == nil, fault.ReasonOf(err) == apiv1.Reason_UNAUTHENTICATED:
		known = knownKey{key: answer.GetKey(), refusal: err}
	case !had:
		return knownKey{}, err
	}
	known.until = time.Now().Add(keyFresh)
	c.keys.Add(id, known)
	return known, nil
}

// Usable refuses a key that is revoked or expired.
func Usable(key *lobbyv1.Key, now time.Time) error {
	switch {
	case key.GetRevokeTime() != nil:
		return errRevokedKey
	case key.GetExpireTime() != nil && !now.Before(key.GetExpireTime().AsTime()):
		return errExpiredKey
	default:
		return nil
	}
}

func (c *Checker) watchKey(ctx context.Context, secret string, end context.CancelCauseFunc) {
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-time.After(pollEvery):
			if _, err := c.Key(ctx, secret); fault.ReasonOf(err) == apiv1.Reason_UNAUTHENTICATED {
				end(err)
			}
		}
	}
}
