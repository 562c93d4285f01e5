package credentials

import (
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/credentials/internal/stored"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

var siteKey = store.Key{Kind: "site", ID: "access"}

// GetSiteAccess implements CredentialService.
func (s Stored) GetSiteAccess(ctx context.Context, _ *lobbyv1.GetSiteAccessRequest) (*lobbyv1.GetSiteAccessResponse, error) {
	site := &stored.Site{}
	entity, err := s.Store.Get(ctx, siteKey)
	if err == nil {
		err = store.Unmarshal(entity.Value, site)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	return &lobbyv1.GetSiteAccessResponse{Closed: site.GetClosed()}, nil
}

// SetSiteClosed tells the other processes whether reads need a login or a key.
func (s Stored) SetSiteClosed(ctx context.Context, closed bool) error {
	_, err := store.Update(ctx, s.Store, siteKey, func(entity store.Entity) (*store.Commit, bool, error) {
		site := &stored.Site{}
		if entity.Version != 0 {
			if err := store.Unmarshal(entity.Value, site); err != nil {
				return nil, false, err
			}
		}
		if site.GetClosed() == closed {
			return nil, false, nil
		}
		value, err := store.Marshal(&stored.Site{Closed: closed})
		// A site must close on a full store too.
		return &store.Commit{Value: value, MakesRoom: true}, true, err
	})
	return err
}
