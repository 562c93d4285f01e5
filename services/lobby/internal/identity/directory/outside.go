package directory

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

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

// id is a digest, since an identity's entity outlives its account.
func (i Identity) id() string {
	digest := sha256.Sum256(fmt.Appendf(nil, "%d %q %q", i.Kind, i.Issuer, i.Subject))
	return hex.EncodeToString(digest[:])
}

// externalID is empty for a provider's user.
func (i Identity) externalID() string {
	if i.Kind != lobbyv1.AccountKind_ACCOUNT_KIND_EXTERNAL {
		return ""
	}
	return i.Subject
}

func identityKey(id string) store.Key { return store.Key{Kind: "identity", ID: id} }

// ByIdentity returns the live account of an identity, or [accountstore.ErrNoAccount].
func (d Directory) ByIdentity(ctx context.Context, who Identity) (*stored.Account, error) {
	binding, err := d.bind(ctx, who.id(), func(*stored.Identity) error { return nil })
	if err != nil || binding.GetAccountId() == "" {
		return nil, cmp.Or(err, accountstore.ErrNoAccount)
	}
	return d.Get(ctx, binding.GetAccountId())
}

// Newcomer is what an identity's account is made from, if it has none.
type Newcomer struct {
	DisplayName string
	Bot         bool
}

// Enrol returns the live account of an identity, which it makes if there is none. The
// identity gets its account's id first, so calls that come together, or follow a crash,
// all go on with the same account.
func (d Directory) Enrol(ctx context.Context, who Identity, newcomer Newcomer) (*stored.Account, error) {
	for attempt := 0; ; attempt++ {
		var a *stored.Account
		binding, err := d.bind(ctx, who.id(), func(binding *stored.Identity) (err error) {
			if a = nil; binding.GetAccountId() != "" {
				a, err = d.Read(ctx, binding.GetAccountId())
			}
			if a.GetDeletion() != nil {
				release(binding, a)
			}
			if binding.GetAccountId() == "" {
				binding.AccountId = auth.NewID()
			}
			return err
		})
		if err != nil || a.Live() {
			return a, err
		}
		id, carried := binding.GetAccountId(), binding.GetCarryover()
		claim := claimFrom(id, newcomer.DisplayName, attempt)
		err = d.Create(ctx, &stored.Account{
			Id: id, Kind: who.Kind, Identity: who.id(), Bot: newcomer.Bot, CreateMs: claim.GetCreateMs(), Claim: claim, ExternalId: who.externalID(),
			Suspension: stored.InForce(carried.GetSuspension()), Silence: stored.InForce(carried.GetSilence()), UsedIdTokens: carried.GetUsedIdTokens(),
		})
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
	_, err := d.bind(ctx, deleted.GetIdentity(), func(binding *stored.Identity) error {
		if binding.GetAccountId() == deleted.GetId() {
			release(binding, deleted)
		}
		return nil
	})
	return err
}

// release takes a deleted account off its identity, which keeps what the next must inherit.
func release(binding *stored.Identity, deleted *stored.Account) {
	binding.AccountId, binding.Carryover = "", deleted.GetDeletion().GetCarryover()
}

// bind applies change to an identity's entity, and returns the outcome.
func (d Directory) bind(ctx context.Context, identity string, change func(*stored.Identity) error) (*stored.Identity, error) {
	return store.Update(ctx, d.Store, identityKey(identity), func(entity store.Entity) (*store.Commit, *stored.Identity, error) {
		before := &stored.Identity{}
		if entity.Version != 0 {
			if err := store.Unmarshal(entity.Value, before); err != nil {
				return nil, nil, err
			}
		}
		binding := proto.CloneOf(before)
		if err := change(binding); err != nil || proto.Equal(before, binding) {
			return nil, binding, err
		}
		value, err := store.Marshal(binding)
		return &store.Commit{Value: value}, binding, err
	})
}
