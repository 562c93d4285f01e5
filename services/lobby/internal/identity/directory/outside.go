package directory

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// Identity is a user as someone else knows them.
type Identity struct {
	Kind lobbyv1.AccountKind
	// Issuer is empty for a site's own backend.
	Issuer, Subject string
}

// External returns the identity of a site's own user.
func External(id string) Identity {
	return Identity{Kind: lobbyv1.AccountKind_ACCOUNT_KIND_EXTERNAL, Subject: id}
}

// id is a digest, so that the store holds no id of the site's.
func (i Identity) id() string {
	digest := sha256.Sum256(fmt.Appendf(nil, "%d %q %q", i.Kind, i.Issuer, i.Subject))
	return hex.EncodeToString(digest[:])
}

func identityKey(id string) store.Key { return store.Key{Kind: "identity", ID: id} }

// ByIdentity returns the live account of an identity, or [accountstore.ErrNoAccount].
func (d Directory) ByIdentity(ctx context.Context, who Identity) (*stored.Account, error) {
	id, err := d.bind(ctx, who.id(), func(bound string) (string, error) { return bound, nil })
	if err != nil || id == "" {
		return nil, cmp.Or(err, accountstore.ErrNoAccount)
	}
	return d.Get(ctx, id)
}

// Enrol returns the live account of an identity. If there is none it makes one,
// named after displayName. The identity gets its account's id first, so calls that
// come together, or follow a crash, all go on with the same account.
func (d Directory) Enrol(ctx context.Context, who Identity, displayName string) (*stored.Account, error) {
	for attempt := 0; ; attempt++ {
		var a *stored.Account
		id, err := d.bind(ctx, who.id(), func(bound string) (_ string, err error) {
			if bound != "" {
				a, err = d.Read(ctx, bound)
			}
			if bound == "" || a.GetDeletion() != nil {
				a, bound = nil, auth.NewID()
			}
			return bound, err
		})
		if err != nil || a.Live() {
			return a, err
		}
		now := time.Now().UnixMilli()
		claim := &stored.Claim{Name: account.NameFrom(displayName, attempt), CreateMs: now}
		err = d.Create(ctx, &stored.Account{Id: id, Kind: who.Kind, Identity: who.id(), CreateMs: now, Claim: claim})
		if err != nil && !errors.Is(err, store.ErrConflict) {
			return nil, err
		}
		a, err = d.Update(ctx, id, func(e *accountstore.Edit) error {
			if !e.Live() && e.Deletion == nil {
				e.Claim = cmp.Or(e.Claim, claim)
			}
			return nil
		})
		if a.GetClaim() != nil {
			a, err = d.SettleClaim(ctx, a)
		}
		if err != nil || a.Live() {
			return a, err
		}
	}
}

// Unbind frees the identity of a deleted account, so that its id is not used again
// once its entity is gone.
func (d Directory) Unbind(ctx context.Context, deleted *stored.Account) error {
	if deleted.GetIdentity() == "" {
		return nil
	}
	_, err := d.bind(ctx, deleted.GetIdentity(), func(bound string) (string, error) {
		if bound == deleted.GetId() {
			return "", nil
		}
		return bound, nil
	})
	return err
}

// bind points an identity at the account that choose returns, and returns that.
func (d Directory) bind(ctx context.Context, identity string, choose func(bound string) (string, error)) (string, error) {
	return store.Update(ctx, d.Store, identityKey(identity), func(entity store.Entity) (*store.Commit, string, error) {
		var binding stored.Identity
		if entity.Version != 0 {
			if err := store.Unmarshal(entity.Value, &binding); err != nil {
				return nil, "", err
			}
		}
		id, err := choose(binding.GetAccountId())
		if err != nil || id == binding.GetAccountId() {
			return nil, id, err
		}
		value, err := store.Marshal(&stored.Identity{AccountId: id})
		return &store.Commit{Value: value}, id, err
	})
}
