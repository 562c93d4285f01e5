package roster

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// A name and an account are two records, so taking a name has three commits: the
// account notes its claim, the name's record is pointed at the account, and the
// account takes the name. Anyone may finish what a crash cut short.
//
// A name's record binds only while its account has or claims the name. It is
// never deleted, since its version would start again and a stalled writer could
// then overwrite a newer owner. Its key is a digest, so it does not keep the name.

func nameKey(name string) store.Key {
	digest := sha256.Sum256([]byte(fold(name)))
	return store.Key{Kind: "name", ID: hex.EncodeToString(digest[:])}
}

// ByName returns the live account that has the name, or [ErrNoAccount].
func (r Roster) ByName(ctx context.Context, name string) (*stored.Account, error) {
	record, err := r.Store.Get(ctx, nameKey(name))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	holder, err := r.holder(ctx, record, name)
	if holder.GetClaim() != nil {
		holder, err = r.SettleClaim(ctx, holder)
	}
	if err == nil && (!Live(holder) || Guest(holder) || !SameName(holder.GetName(), name)) {
		return nil, ErrNoAccount
	}
	return holder, err
}

// holder returns the account that a name's record binds the name to, if any.
func (r Roster) holder(ctx context.Context, record store.Record, name string) (*stored.Account, error) {
	if record.Version == 0 {
		return nil, nil
	}
	var binding stored.Name
	if err := store.Unmarshal(record.Value, &binding); err != nil {
		return nil, err
	}
	account, err := r.Read(ctx, binding.GetAccountId())
	if err != nil || (!SameName(account.GetName(), name) && !SameName(account.GetClaim().GetName(), name)) {
		return nil, err
	}
	return account, nil
}

// SettleClaim gives the account the name and any password that it claims, if the
// name is free and looks like no other, and returns the account. If not, a live
// account stays as it was, and a sign-up is removed, so that the outcome is nil.
func (r Roster) SettleClaim(ctx context.Context, account *stored.Account) (*stored.Account, error) {
	claim := account.GetClaim()
	alike, err := r.hasLookAlike(ctx, account.GetId(), claim.GetName())
	if err != nil {
		return nil, err
	}
	won, err := store.Update(ctx, r.Store, nameKey(claim.GetName()), func(record store.Record) (*store.Commit, bool, error) {
		holder, err := r.holder(ctx, record, claim.GetName())
		if err != nil || alike || (holder != nil && holder.GetId() != account.GetId()) {
			return nil, false, err
		}
		// Written even if it points here already: a rival may have just judged it free.
		value, err := store.Marshal(&stored.Name{AccountId: account.GetId()})
		return &store.Commit{Value: value}, true, err
	})
	if err != nil {
		return nil, err
	}
	return r.Update(ctx, account.GetId(), func(e *Edit) error {
		if !proto.Equal(e.Claim, claim) {
			return nil
		}
		e.Claim = nil
		if won {
			e.Name = claim.GetName()
		}
		if won && claim.GetPassword() != nil {
			e.Kind, e.GuestExpireMs = lobbyv1.AccountKind_ACCOUNT_KIND_PASSWORD, 0
			e.Rating, e.StartingRating = claim.GetRating(), claim.GetRating()
			e.Password, e.PasswordRequestId = claim.GetPassword(), claim.GetRequestId()
			for _, session := range e.Sessions {
				// A guest's login gets no new token, but its open streams go on.
				session.Token, session.PreviousToken = nil, nil
			}
		}
		e.Purge = !Live(e.Account) && e.Identity == ""
		return nil
	})
}
