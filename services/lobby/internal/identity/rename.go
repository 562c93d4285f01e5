package identity

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
)

// renameDays is how long a player keeps a name, so that others can tell whom they have met.
const renameDays = 30

var errGuestName = fault.Refused(apiv1.Reason_ACCOUNT_REQUIRED, "name.guest", "A guest cannot choose a name; register first.")

// RenameOwnAccount implements AccountService.
func (s *Service) RenameOwnAccount(ctx context.Context, r *lobbyv1.RenameOwnAccountRequest) (*lobbyv1.AccountResponse, error) {
	name, err := account.CleanName(r.GetName())
	if err != nil {
		return nil, err
	}
	player, err := s.Accounts.Rename(ctx, auth.From(ctx).ID, func(a *stored.Account) error {
		if err := accountstore.Admit(ctx, a); err != nil {
			return err
		}
		return claimOwnName(a, name)
	})
	if err != nil {
		return nil, err
	}
	if player.GetName() != name {
		return nil, directory.ErrTaken(name)
	}
	return ownView(player), nil
}

func claimOwnName(a *stored.Account, name string) error {
	switch next := nextRename(a); {
	case a.Guest():
		return errGuestName
	case a.GetName() == name:
		a.NameMadeUp = false
	case next.After(time.Now()):
		return fault.SlowDown(time.Until(next), "name.changedLately",
			"A name can be changed once in {.days} days; yours can be changed again on {time .until}.", "days", renameDays, "until", next)
	default:
		directory.ClaimName(a, name)
	}
	return nil
}

func nextRename(a *stored.Account) time.Time {
	return time.UnixMilli(a.GetRenameMs()).Add(renameDays * 24 * time.Hour)
}

// ownView returns an account as its own player sees it.
func ownView(a *stored.Account) *lobbyv1.AccountResponse {
	view := accountstore.OwnView(a)
	if next := nextRename(a); next.After(time.Now()) {
		view.NextRenameTime = timestamppb.New(next)
	}
	return view
}
