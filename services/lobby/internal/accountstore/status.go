package accountstore

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// mostEnded bounds the ended logins that an account remembers.
const mostEnded = 1000

// RefuseSuspended returns the refusal for an account that is suspended, or nil.
func RefuseSuspended(a *stored.Account) error {
	if !a.Suspended() {
		return nil
	}
	return credentials.Suspended(stored.Until(a.GetSuspension()), a.GetSuspension().GetReason())
}

// Admit refuses the caller unless their account is live and not suspended, and
// their login has not ended. The guard learns the same a moment later.
func Admit(ctx context.Context, a *stored.Account) error {
	if !a.Live() {
		return ErrCallerGone
	}
	_, err := credentials.Apply(a.GetStatus(), auth.From(ctx), time.Now())
	return cmp.Or(RefuseSuspended(a), err)
}

// CallerOf returns who an access token for one of the account's logins stands for.
func CallerOf(a *stored.Account, login string) auth.Caller {
	return credentials.CallerOf(a.GetId(), login, statusOf(a))
}

func statusOf(a *stored.Account) *lobbyv1.AccountStatus {
	return &lobbyv1.AccountStatus{
		ChangeMs: a.GetStatus().GetChangeMs(), Name: a.GetName(), Guest: a.Guest(), Role: a.GetRole(), ExternalId: a.GetExternalId(),
		SuspendedUntilMs: stored.Until(a.GetSuspension()), SilencedUntilMs: stored.Until(a.GetSilence()),
	}
}

// updateStatus notes in after's status what other processes must learn of a
// change, so that no way of ending a login can forget to tell them.
func updateStatus(before, after *stored.Account, now time.Time) {
	status, kept := statusOf(after), Logins(after)
	ended := slices.DeleteFunc(Logins(before), func(id string) bool { return slices.Contains(kept, id) })
	if !before.Live() || len(ended) == 0 && proto.Equal(status, statusOf(before)) {
		return
	}
	status.ChangeMs = max(now.UnixMilli(), status.GetChangeMs()+1)
	status.EndedLogins = map[string]int64{}
	for _, id := range ended {
		status.EndedLogins[id] = status.GetChangeMs()
	}
	earlier := before.GetStatus().GetEndedLogins()
	for _, id := range slices.SortedFunc(maps.Keys(earlier), func(a, b string) int { return cmp.Compare(earlier[b], earlier[a]) }) {
		if len(status.EndedLogins) < mostEnded && now.Sub(time.UnixMilli(earlier[id])) < credentials.Memory {
			status.EndedLogins[id] = earlier[id]
		}
	}
	after.Status = status
}

// Logins returns the ids that the account's access tokens may carry.
func Logins(a *stored.Account) []string {
	var ids []string
	for _, session := range a.GetSessions() {
		ids = append(ids, session.GetId())
	}
	for _, token := range a.GetApiTokens() {
		ids = append(ids, LoginID(token.GetId()))
	}
	return ids
}

// LoginID names the login of a family of tokens, without giving the family away.
func LoginID(family string) string {
	digest := sha256.Sum256([]byte(family))
	return hex.EncodeToString(digest[:16])
}
