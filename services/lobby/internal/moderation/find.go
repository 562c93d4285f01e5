package moderation

import (
	"context"
	"errors"
	"slices"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/identity/directory"
)

// InspectAccount implements ModerationService.
func (s *Service) InspectAccount(ctx context.Context, r *lobbyv1.InspectAccountRequest) (*lobbyv1.ManagedAccountResponse, error) {
	player, err := s.Accounts.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	return &lobbyv1.ManagedAccountResponse{Account: accountstore.Managed(player)}, nil
}

// FindAccounts implements ModerationService.
func (s *Service) FindAccounts(ctx context.Context, r *lobbyv1.FindAccountsRequest) (*lobbyv1.FindAccountsResponse, error) {
	found, next, err := s.find(ctx, r)
	page := &lobbyv1.FindAccountsResponse{NextPageToken: next}
	for _, player := range found {
		if !r.GetSuspended() || player.Suspended() {
			page.Accounts = append(page.Accounts, accountstore.Managed(player))
		}
	}
	return page, err
}

func (s *Service) find(ctx context.Context, r *lobbyv1.FindAccountsRequest) ([]*stored.Account, string, error) {
	filters := []bool{r.GetPrefix() != "", r.GetExternalId() != "", r.GetSuspended(), r.GetStaff()}
	index := account.Registered
	switch {
	case len(slices.DeleteFunc(filters, func(sent bool) bool { return !sent })) > 1:
		return nil, "", fault.Refused(apiv1.Reason_INVALID_ARGUMENT, "moderation.oneFilter",
			"Send at most one of prefix, externalId, suspended and staff.")
	case r.GetPrefix() != "":
		return s.Accounts.Search(ctx, r.GetPrefix(), r)
	case r.GetExternalId() != "":
		player, err := s.Accounts.ByIdentity(ctx, directory.External(r.GetExternalId()))
		if errors.Is(err, accountstore.ErrNoAccount) {
			return nil, "", nil
		}
		return []*stored.Account{player}, "", err
	case r.GetSuspended():
		index = account.Suspensions
	case r.GetStaff():
		index = account.Staff
	}
	return s.Accounts.List(ctx, index, r)
}
