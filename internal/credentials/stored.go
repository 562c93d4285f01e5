package credentials

import (
	"context"
	"errors"
	"sync"

	"github.com/tengen-go/tengen/internal/credentials/internal/stored"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// Changes is the shared index of accounts by when their status last changed. The
// lobby writes it, in the commit that makes the change.
const Changes = "status-changes"

const changesAPage = 1000

// Stored keeps the keys, and reads accounts' statuses. It implements CredentialService.
type Stored struct {
	lobbyv1.UnimplementedCredentialServiceServer

	Store store.Store
}

// ListStatusChanges implements CredentialService.
func (s Stored) ListStatusChanges(ctx context.Context, r *lobbyv1.ListStatusChangesRequest) (*lobbyv1.ListStatusChangesResponse, error) {
	after := &store.Entry{Member: r.GetAfter().GetAccountId(), Score: min(max(r.GetAfter().GetChangeMs(), 0), store.MaxScore)}
	entries, err := s.Store.Page(ctx, store.Query{Index: Changes, After: after, Limit: changesAPage})
	page := &lobbyv1.ListStatusChangesResponse{}
	for _, e := range entries {
		page.Changes = append(page.Changes, &lobbyv1.StatusChange{AccountId: e.Member, ChangeMs: e.Score})
	}
	return page, err
}

// BatchGetStatuses implements CredentialService.
func (s Stored) BatchGetStatuses(ctx context.Context, r *lobbyv1.BatchGetStatusesRequest) (*lobbyv1.BatchGetStatusesResponse, error) {
	var mu sync.Mutex
	batch := &lobbyv1.BatchGetStatusesResponse{Statuses: map[string]*lobbyv1.AccountStatus{}}
	err := worker.Each(r.GetIds(), 16, func(id string) error {
		var account stored.Account
		record, err := s.Store.Get(ctx, store.Key{Kind: "account", ID: id})
		if err == nil {
			err = store.Unmarshal(record.Value, &account)
		}
		mu.Lock()
		defer mu.Unlock()
		if account.GetStatus() != nil {
			batch.Statuses[id] = account.GetStatus()
		}
		if errors.Is(err, store.ErrNotFound) {
			return nil
		}
		return err
	})
	return batch, err
}
