package directory

import (
	"bytes"
	"context"
	"crypto/sha256"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
)

// claimFrom returns an account's claim to a name that is made from a display name.
func claimFrom(accountID, displayName string, attempt int) *stored.Claim {
	return &stored.Claim{
		Name: account.NameFrom(displayName, attempt), MadeUp: !account.GivesName(displayName),
		DisplayNameDigest: displayNameDigest(accountID, displayName), CreateMs: time.Now().UnixMilli(),
	}
}

func displayNameDigest(accountID, displayName string) []byte {
	digest := sha256.Sum256([]byte(accountID + "\x00" + displayName))
	return digest[:]
}

// FollowDisplayName gives a live account a free name that is made from a display name,
// and returns the account. It leaves the name alone if the display name is of no use, or
// is the one that last named the account: the player or a moderator may have chosen since.
func (d Directory) FollowDisplayName(ctx context.Context, a *stored.Account, displayName string) (_ *stored.Account, err error) {
	if !account.GivesName(displayName) {
		return a, nil
	}
	digest := displayNameDigest(a.GetId(), displayName)
	for attempt := 0; err == nil && !bytes.Equal(a.GetDisplayNameDigest(), digest); attempt++ {
		a, err = d.Rename(ctx, a.GetId(), func(a *stored.Account) error {
			if !bytes.Equal(a.GetDisplayNameDigest(), digest) {
				a.Claim = claimFrom(a.GetId(), displayName, attempt)
			}
			return nil
		})
	}
	return a, err
}
