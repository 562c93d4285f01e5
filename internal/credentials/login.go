package credentials

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// ErrEnded refuses a login that has ended.
var ErrEnded = fault.Refused(apiv1.Reason_UNAUTHENTICATED, "login.ended", "This login has ended; log in again.")

// Suspended returns the refusal for an account that is suspended until a time in
// Unix milliseconds. The reason may be empty.
func Suspended(untilMs int64, reason string) error {
	return fault.Refused(apiv1.Reason_SUSPENDED, "account.suspended",
		"This account is suspended{if .until} until {time .until}{end}.{if .reason} The reason given: {.reason}{end}",
		"reason", reason, "until", stored.EndTime(untilMs))
}

// Apply returns the caller of an access token as their account's status leaves
// them, or refuses them. The status may be nil.
func Apply(status *lobbyv1.AccountStatus, caller auth.Caller, now time.Time) (auth.Caller, error) {
	if status.GetChangeMs() <= caller.StatusTime {
		return caller, nil
	}
	if _, ended := status.GetEndedLogins()[caller.Session]; ended || status.GetName() == "" {
		return auth.Caller{}, ErrEnded
	}
	if status.GetSuspendedUntilMs() > now.UnixMilli() {
		return auth.Caller{}, Suspended(status.GetSuspendedUntilMs(), status.GetSuspensionReason())
	}
	return CallerOf(caller.ID, caller.Session, status), nil
}

// CallerOf returns the caller of one of an account's logins.
func CallerOf(accountID, login string, status *lobbyv1.AccountStatus) auth.Caller {
	caller := auth.Caller{
		ID: accountID, Session: login, Name: status.GetName(), Guest: status.GetGuest(),
		SilencedUntil: status.GetSilencedUntilMs(), StatusTime: status.GetChangeMs(),
	}
	switch status.GetRole() {
	case lobbyv1.Role_ROLE_MODERATOR:
		caller.Scopes = auth.ScopesOf(apiv1.Scope_SCOPE_MODERATE)
	case lobbyv1.Role_ROLE_ADMIN:
		caller.Scopes = auth.ScopesOf(apiv1.Scope_SCOPE_ADMIN)
	}
	return caller
}

// Login implements rpc.Credentials.
func (c *Checker) Login(ctx context.Context, caller auth.Caller) (auth.Caller, error) {
	if !c.loaded.Load() {
		// With no data to guard, only a role is worth waiting for.
		if c.names == nil && caller.Scopes == 0 {
			return caller, nil
		}
		select {
		case <-c.tried:
		case <-ctx.Done():
		}
		if !c.loaded.Load() {
			return auth.Caller{}, fault.Unavailable()
		}
	}
	c.mu.RLock()
	status := c.statuses[caller.ID]
	c.mu.RUnlock()
	if status == nil {
		return caller, nil
	}
	return Apply(status, caller, time.Now())
}

// SilenceReason implements rpc.Credentials. It reads the account, since a silence outlasts
// the checker's memory of it, and a token has no room for the words.
func (c *Checker) SilenceReason(ctx context.Context, accountID string) string {
	// The refusal stands without them.
	batch, _ := c.source.BatchGetStatuses(ctx, &lobbyv1.BatchGetStatusesRequest{Ids: []string{accountID}})
	return batch.GetStatuses()[accountID].GetSilenceReason()
}

// stream is an open stream of a login.
type stream struct {
	caller auth.Caller
	end    context.CancelCauseFunc
}

var errRoleChanged = fault.Refused(apiv1.Reason_UNAVAILABLE, "login.roleChanged", "The account's role has changed; open the stream again.")

// check ends the stream unless its caller may still do all that they could.
func (s *stream) check(status *lobbyv1.AccountStatus) {
	if current, err := Apply(status, s.caller, time.Now()); err != nil {
		s.end(err)
	} else if s.caller.Scopes != 0 && current.Scopes != s.caller.Scopes {
		s.end(errRoleChanged)
	}
}

func (c *Checker) watchLogin(ctx context.Context, s *stream) {
	id := s.caller.ID
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.streams[id] == nil {
		c.streams[id] = map[*stream]bool{}
	}
	c.streams[id][s] = true
	s.check(c.statuses[id])
	context.AfterFunc(ctx, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if delete(c.streams[id], s); len(c.streams[id]) == 0 {
			delete(c.streams, id)
		}
	})
}
