package credentials

import (
	"context"
	"sync"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

const changesAPage = 1000

// Stored keeps the keys, and reads accounts' statuses. It implements CredentialService.
type Stored struct {
	lobbyv1.UnimplementedCredentialServiceServer

	Store store.Store
}

// ListStatusChanges implements CredentialService.
func (s Stored) ListStatusChanges(ctx context.Context, r *lobbyv1.ListStatusChangesRequest) (*lobbyv1.ListStatusChangesResponse, error) {
	after := &store.Entry{Member: r.GetAfter().GetAccountId(), Score: min(max(r.GetAfter().GetChangeMs(), 0), store.MaxScore)}
	entries, err := s.Store.Page(ctx, store.Query{Index: account.StatusChanges, After: after, Limit: changesAPage})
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
		a, err := account.Read(ctx, s.Store, id)
		mu.Lock()
		defer mu.Unlock()
		if status := a.GetStatus(); status != nil {
			status.SuspensionReason, status.SilenceReason = a.GetSuspension().GetReason(), a.GetSilence().GetReason()
			batch.Statuses[id] = status
		}
		return err
	})
	return batch, err
}
