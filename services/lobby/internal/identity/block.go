package identity

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// BlockAccount implements AccountService.
func (s *Service) BlockAccount(ctx context.Context, r *lobbyv1.BlockAccountRequest) (*lobbyv1.BlockAccountResponse, error) {
	if r.GetId() == auth.From(ctx).ID {
		return nil, fault.BadField("id", "block.self", "is your own, and you cannot block yourself")
	}
	if _, err := s.Accounts.Get(ctx, r.GetId()); err != nil {
		return nil, err
	}
	player, err := s.setBlock(ctx, r.GetId(), true)
	if err == nil {
		err = s.Challenges.DeclineFrom(ctx, player, r.GetId())
	}
	if err == nil {
		err = s.History.MarkChatRead(ctx, player.GetId(), r.GetId())
	}
	return &lobbyv1.BlockAccountResponse{}, err
}

// UnblockAccount implements AccountService.
func (s *Service) UnblockAccount(ctx context.Context, r *lobbyv1.UnblockAccountRequest) (*lobbyv1.UnblockAccountResponse, error) {
	_, err := s.setBlock(ctx, r.GetId(), false)
	return &lobbyv1.UnblockAccountResponse{}, err
}

func (s *Service) setBlock(ctx context.Context, otherID string, wanted bool) (*stored.Account, error) {
	return s.Accounts.UpdateCaller(ctx, func(e *accountstore.Edit) error {
		// The commit is made only at the version read, which covers this read too.
		switch blocked, err := s.Accounts.Blocks(ctx, e.Account, otherID); {
		case err != nil || blocked == wanted:
			return err
		case !wanted:
			e.Blocked--
		case e.Blocked >= account.MostBlocks:
			return fault.LimitReached("limit.blocks", "You may block {.max} players; unblock one first.", "max", account.MostBlocks)
		default:
			e.Blocked++
		}
		e.Own = append(e.Own, store.IndexChange{Index: account.BlockIndex, Member: otherID, Score: time.Now().UnixMilli(), Remove: !wanted})
		return nil
	})
}

// ListBlocks implements AccountService.
func (s *Service) ListBlocks(ctx context.Context, r *lobbyv1.ListBlocksRequest) (*lobbyv1.ListBlocksResponse, error) {
	caller, err := s.Accounts.Caller(ctx)
	if err != nil {
		return nil, err
	}
	entries, next, err := paging.Descend(ctx, s.Accounts.Store, account.Key(caller.GetId()), account.BlockIndex, r)
	if err != nil {
		return nil, err
	}
	page := &lobbyv1.ListBlocksResponse{NextPageToken: next}
	for _, e := range entries {
		profile, err := s.Accounts.ProfileOf(ctx, e.Member)
		if err != nil {
			return nil, err
		}
		page.Accounts = append(page.Accounts, profile)
	}
	return page, nil
}
