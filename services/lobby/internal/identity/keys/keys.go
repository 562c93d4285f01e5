// Package keys serves KeyService: the keys with which other programs call. Making one
// or revoking one is an act in the audit log.
package keys

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/tengen-go/tengen/internal/auditlog"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/moderation/audit"
)

// Service implements KeyService.
type Service struct {
	lobbyv1.UnimplementedKeyServiceServer

	Stored credentials.Stored
	Auth   *auth.Authority
	Audit  *audit.Log
}

// Add carries out the act of making a key.
func (s *Service) Add(ctx context.Context, act *lobbyv1.AuditEntry, r *lobbyv1.CreateKeyRequest) error {
	key := &lobbyv1.Key{Id: act.GetId(), Name: r.GetName(), Scopes: r.GetScopes(), CreateTime: act.GetTime(), ExpireTime: r.GetExpireTime()}
	return s.Stored.AddKey(ctx, key, credentials.Secret(s.Auth, key.GetId()))
}

// CreateKey implements KeyService. The key has the id of the act that made it.
func (s *Service) CreateKey(ctx context.Context, r *lobbyv1.CreateKeyRequest) (*lobbyv1.CreateKeyResponse, error) {
	act, err := s.Audit.Act(ctx, r, func(entry *lobbyv1.AuditEntry) error {
		var scopes []string
		for _, scope := range r.GetScopes() {
			scopes = append(scopes, strings.ToLower(strings.TrimPrefix(scope.String(), "SCOPE_")))
		}
		entry.Details = fmt.Sprintf("key %s, %q, for %s", entry.GetId(), r.GetName(), strings.Join(scopes, ", "))
		switch end := r.GetExpireTime(); {
		case strings.ContainsFunc(r.GetName(), func(c rune) bool { return !unicode.IsPrint(c) }):
			return fault.BadField("name", "key.controlCharacters", "may hold no control characters")
		case strings.EqualFold(strings.TrimSpace(r.GetName()), auditlog.OperatorName):
			return fault.BadField("name", "key.reservedName", "is the audit log's name for whoever holds the secret")
		case end != nil && (!end.IsValid() || !end.AsTime().After(time.Now())):
			return fault.BadField("expireTime", "key.expiryInPast", "must be in the future")
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	key, err := s.Stored.GetKey(ctx, act.GetId())
	return &lobbyv1.CreateKeyResponse{Key: key, Secret: credentials.Secret(s.Auth, act.GetId())}, err
}

// ListKeys implements KeyService.
func (s *Service) ListKeys(ctx context.Context, r *lobbyv1.ListKeysRequest) (*lobbyv1.ListKeysResponse, error) {
	entries, next, err := paging.Descend(ctx, s.Stored.Store, store.Key{}, credentials.Keys, r)
	page := &lobbyv1.ListKeysResponse{NextPageToken: next}
	for _, e := range entries {
		key, err := s.Stored.GetKey(ctx, e.Member)
		if err != nil {
			return nil, err
		}
		page.Keys = append(page.Keys, key)
	}
	return page, err
}

// RevokeKey implements KeyService.
func (s *Service) RevokeKey(ctx context.Context, r *lobbyv1.RevokeKeyRequest) (*lobbyv1.RevokeKeyResponse, error) {
	_, err := s.Audit.Act(ctx, r, func(entry *lobbyv1.AuditEntry) error {
		key, err := s.Stored.GetKey(ctx, r.GetId())
		if entry.Details = fmt.Sprintf("key %s, %q", r.GetId(), key.GetName()); key.GetRevokeTime() != nil {
			return audit.ErrNothingToDo
		}
		return err
	})
	if err != nil && !errors.Is(err, audit.ErrNothingToDo) {
		return nil, err
	}
	key, err := s.Stored.GetKey(ctx, r.GetId())
	return &lobbyv1.RevokeKeyResponse{Key: key}, err
}
