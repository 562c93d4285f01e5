package webhook

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

const (
	keySize = 32
	// mostSecrets bounds the signatures on one delivery.
	mostSecrets = 5
)

func newSecret(requestID string) *stored.Secret {
	secret := &stored.Secret{Key: make([]byte, keySize), Receipt: receipt.OfID("", requestID)}
	rand.Read(secret.Key)
	return secret
}

func spell(s *stored.Secret) string { return "whsec_" + base64.StdEncoding.EncodeToString(s.GetKey()) }

// madeBy returns the secret that a request made, if it is still the newest.
func madeBy(hook *stored.Webhook, requestID string) *stored.Secret {
	if newest := hook.GetSecrets()[0]; receipt.OfID("", requestID).SameKey(newest.GetReceipt()) {
		return newest
	}
	return nil
}

// Rotate gives a webhook a new secret. The old ones sign for at most overlap more.
func (w *Webhooks) Rotate(ctx context.Context, id string, overlap time.Duration, requestID string) (string, error) {
	hook, err := w.update(ctx, id, func(c *change) error {
		if madeBy(c.Webhook, requestID) != nil {
			return nil
		}
		now := time.Now()
		secrets, last := []*stored.Secret{newSecret(requestID)}, now.Add(overlap).UnixMilli()
		for _, old := range c.GetSecrets() {
			if old.GetExpireTime() == 0 || old.GetExpireTime() > last {
				old.ExpireTime = last
			}
			if signs(old, now) && len(secrets) < mostSecrets {
				secrets = append(secrets, old)
			}
		}
		c.Secrets = secrets
		return nil
	})
	if err != nil {
		return "", err
	}
	return spell(hook.GetSecrets()[0]), nil
}

func signs(s *stored.Secret, now time.Time) bool {
	return s.GetExpireTime() == 0 || now.UnixMilli() < s.GetExpireTime()
}

// signatures returns the value of a delivery's webhook-signature header.
func signatures(hook *stored.Webhook, eventID string, now time.Time, body []byte) string {
	var all []string
	for _, secret := range hook.GetSecrets() {
		if signs(secret, now) {
			mac := hmac.New(sha256.New, secret.GetKey())
			fmt.Fprintf(mac, "%s.%d.%s", eventID, now.Unix(), body)
			all = append(all, "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil)))
		}
	}
	return strings.Join(all, " ")
}
