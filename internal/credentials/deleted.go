package credentials

import (
	"cmp"
	"context"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store"
)

// CheckNotDeleted follows a commit that makes something of an account's. A login works for
// a moment after its account is deleted, and the service's forget may have been and gone
// by then. So for a deleted account it calls forget again, and returns [ErrEnded].
func CheckNotDeleted(ctx context.Context, s store.Store, accountID string, forget func(context.Context, string) error) error {
	a, err := account.Read(ctx, s, accountID)
	if err != nil || a.GetDeletion() == nil {
		return err
	}
	return cmp.Or(forget(ctx, accountID), ErrEnded)
}
