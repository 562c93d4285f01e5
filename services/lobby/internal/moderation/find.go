package moderation

import (
	"context"
	"errors"
	"slices"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// InspectAccount implements ModerationService.
func (s *Service) InspectAccount(ctx context.Context, r *lobbyv1.InspectAccountRequest) (*lobbyv1.ManagedAccountResponse, error) {
	account, err := s.Roster.Get(ctx, r.GetId())
	if err != nil {
		return nil, err
	}
	return &lobbyv1.ManagedAccountResponse{Account: roster.Managed(account)}, nil
}

// FindAccounts implements ModerationService.
func (s *Service) FindAccounts(ctx context.Context, r *lobbyv1.FindAccountsRequest) (*lobbyv1.FindAccountsResponse, error) {
	found, next, err := s.find(ctx, r)
	page := &lobbyv1.FindAccountsResponse{NextPageToken: next}
	for _, account := range found {
		if !r.GetSuspended() || roster.Suspended(account) {
			page.Accounts = append(page.Accounts, roster.Managed(account))
		}
	}
	return page, err
}

func (s *Service) find(ctx context.Context, r *lobbyv1.FindAccountsRequest) ([]*stored.Account, string, error) {
	filters := []bool{r.GetPrefix() != "", r.GetExternalId() != "", r.GetSuspended(), r.GetStaff()}
	index := roster.Registered
	switch {
	case len(slices.DeleteFunc(filters, func(sent bool) bool { return !sent })) > 1:
		return nil, "", fault.New(apiv1.Reason_INVALID_ARGUMENT, "Send at most one of prefix, externalId, suspended and staff.")
	case r.GetPrefix() != "":
		return s.Roster.Search(ctx, r.GetPrefix(), r)
	case r.GetExternalId() != "":
		account, err := s.Roster.ByIdentity(ctx, roster.External(r.GetExternalId()))
		if errors.Is(err, roster.ErrNoAccount) {
			return nil, "", nil
		}
		return []*stored.Account{account}, "", err
	case r.GetSuspended():
		index = roster.Suspensions
	case r.GetStaff():
		index = roster.Staff
	}
	return s.Roster.List(ctx, index, r)
}
