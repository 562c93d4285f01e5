package directory

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/players/ratings"
)

// A name and an account are two entities, so taking a name has three commits: the
// account notes its claim, the name's entity is pointed at the account, and the
// account takes the name. Anyone may finish what a crash cut short.
//
// A name's entity binds only while its account has or claims the name. It is
// never deleted, since its version would start again and a stalled writer could
// then overwrite a newer owner. Its key is a digest, so it does not keep the name.

func nameKey(name string) store.Key {
	digest := sha256.Sum256([]byte(account.Fold(name)))
	return store.Key{Kind: "name", ID: hex.EncodeToString(digest[:])}
}

// ByName returns the live account that has the name, or [accountstore.ErrNoAccount].
func (d Directory) ByName(ctx context.Context, name string) (*stored.Account, error) {
	entity, err := d.Store.Get(ctx, nameKey(name))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	holder, err := d.holder(ctx, entity, name)
	if holder.GetClaim() != nil {
		holder, err = d.SettleClaim(ctx, holder)
	}
	if err == nil && (!holder.Live() || holder.Guest() || !account.SameName(holder.GetName(), name)) {
		return nil, accountstore.ErrNoAccount
	}
	return holder, err
}

// holder returns the account that a name's entity binds the name to, if any.
func (d Directory) holder(ctx context.Context, entity store.Entity, name string) (*stored.Account, error) {
	if entity.Version == 0 {
		return nil, nil
	}
	var binding stored.Name
	if err := store.Unmarshal(entity.Value, &binding); err != nil {
		return nil, err
	}
	claimant, err := d.Read(ctx, binding.GetAccountId())
	if err != nil || (!account.SameName(claimant.GetName(), name) && !account.SameName(claimant.GetClaim().GetName(), name)) {
		return nil, err
	}
	return claimant, nil
}

// SettleClaim gives the account the name and any password that it claims, if the
// name is free and looks like no other, and returns the account. If not, a live
// account stays as it was, and a sign-up is removed, so that the outcome is nil.
func (d Directory) SettleClaim(ctx context.Context, claimant *stored.Account) (*stored.Account, error) {
	claim := claimant.GetClaim()
	alike, err := account.HasLookAlike(ctx, d.Store, claimant.GetId(), claim.GetName())
	if err != nil {
		return nil, err
	}
	won, err := store.Update(ctx, d.Store, nameKey(claim.GetName()), func(entity store.Entity) (*store.Commit, bool, error) {
		holder, err := d.holder(ctx, entity, claim.GetName())
		if err != nil || alike || (holder != nil && holder.GetId() != claimant.GetId()) {
			return nil, false, err
		}
		// Written even if it points here already: a rival may have just judged it free.
		value, err := store.Marshal(&stored.Name{AccountId: claimant.GetId()})
		return &store.Commit{Value: value}, true, err
	})
	if err != nil {
		return nil, err
	}
	return d.Update(ctx, claimant.GetId(), func(e *accountstore.Edit) error {
		if !proto.Equal(e.Claim, claim) {
			return nil
		}
		e.Claim = nil
		if won {
			takeName(e.Account, claim)
		}
		if won && claim.GetPassword() != nil {
			e.Kind, e.GuestExpireMs = lobbyv1.AccountKind_ACCOUNT_KIND_PASSWORD, 0
			ratings.Start(e.Account, claim.GetRating())
			e.Password, e.PasswordReceipt = claim.GetPassword(), claim.GetReceipt()
			for _, session := range e.Sessions {
				// A guest's login gets no new token, but its open streams go on.
				session.Token, session.PreviousToken = nil, nil
			}
		}
		e.Purge = !e.Live() && e.Identity == ""
		return nil
	})
}

// takeName gives an account the name that it has won, and notes where that came from.
func takeName(a *stored.Account, claim *stored.Claim) {
	switch {
	case claim.GetDisplayNameDigest() != nil:
		a.DisplayNameDigest = claim.GetDisplayNameDigest()
	case a.Live() && !a.Guest() && !a.GetNameMadeUp():
		a.RenameMs = claim.GetCreateMs()
	}
	a.Name, a.NameMadeUp = claim.GetName(), claim.GetMadeUp()
}

// ErrTaken returns the refusal for a name that an account failed to win.
func ErrTaken(name string) error {
	return fault.Refused(apiv1.Reason_NAME_TAKEN, "name.takenOrAlike", "The name {quote .name} is taken, or looks like one that is; choose another.",
		"name", name)
}

// ClaimName notes that an account is to get a name. [Directory.SettleClaim] decides
// whether it does.
func ClaimName(a *stored.Account, name string) {
	a.Claim = &stored.Claim{Name: name, CreateMs: time.Now().UnixMilli()}
}

// Rename lets claim make a claim for a live account, settles it, and returns the account,
// which has its old name still if the claim lost. An earlier claim is settled first.
func (d Directory) Rename(ctx context.Context, id string, claim func(*stored.Account) error) (*stored.Account, error) {
	for {
		var earlier bool
		a, err := d.UpdateLive(ctx, id, accountstore.ErrCallerGone, func(e *accountstore.Edit) error {
			if earlier = e.Claim != nil; earlier {
				return nil
			}
			return claim(e.Account)
		})
		if a.GetClaim() != nil {
			a, err = d.SettleClaim(ctx, a)
		}
		switch {
		case err != nil:
			return nil, err
		case !a.Live():
			return nil, accountstore.ErrCallerGone
		case !earlier:
			return a, nil
		}
	}
}
