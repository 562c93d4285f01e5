package identity

import (
	"context"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// loginEnd returns when a login of an account ends however often it is refreshed, or zero
// if it does not. A provider does not say when it disables a user, so its users must come
// back through it now and then.
func (s *Service) loginEnd(a *stored.Account, createMs int64) int64 {
	if a.GetKind() != lobbyv1.AccountKind_ACCOUNT_KIND_OIDC {
		return 0
	}
	return createMs + s.ProviderLoginLifetime.Milliseconds()
}

// LoginEndsJob returns the work of logging out the logins whose end has come. Refusing
// their refresh would not be enough: an open stream needs none.
func (s *Service) LoginEndsJob() worker.Job {
	return worker.Job{
		Name: "login-ends", Every: time.Second, Queue: worker.Queue{Store: s.Accounts.Store, Index: account.DueLogins},
		Step: worker.Due(s.Accounts.Store, account.DueLogins, 5*time.Second, 4, func(ctx context.Context, id string) error {
			return s.logOut(ctx, id, func(e *accountstore.Edit) {
				e.Sessions = slices.DeleteFunc(e.Sessions, func(s *stored.Session) bool { return hasPassed(s.GetEndMs(), time.Now()) })
			})
		}),
	}
}

// hasPassed reports whether a stored time has come. Zero is never.
func hasPassed(ms int64, now time.Time) bool { return ms != 0 && ms <= now.UnixMilli() }
