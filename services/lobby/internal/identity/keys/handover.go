package keys

import (
	"context"
	"fmt"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// HandOverMatches implements KeyService.
func (s *Service) HandOverMatches(ctx context.Context, r *lobbyv1.HandOverMatchesRequest) (*lobbyv1.HandOverMatchesResponse, error) {
	_, err := s.Audit.Act(ctx, r, func(entry *lobbyv1.AuditEntry) error {
		from, err := s.Stored.GetKey(ctx, r.GetId())
		if err != nil {
			return err
		}
		to, err := s.Stored.GetKey(ctx, r.GetToKeyId())
		switch {
		case err != nil:
			return err
		case to.GetId() == from.GetId():
			return fault.BadField("toKeyId", "key.sameKey", "is the key that has the matches")
		case credentials.Usable(to, entry.GetTime().AsTime()) != nil:
			return fault.BadField("toKeyId", "key.unusable", "is revoked or expired")
		case !auth.Caller{Scopes: auth.ScopesOf(to.GetScopes()...)}.Has(apiv1.Scope_SCOPE_MATCHES):
			return fault.BadField("toKeyId", "key.lacksScope", `lacks the scope "matches"`)
		}
		entry.Details = fmt.Sprintf("from key %s, %q, to key %s, %q", from.GetId(), from.GetName(), to.GetId(), to.GetName())
		return nil
	})
	return &lobbyv1.HandOverMatchesResponse{}, err
}
