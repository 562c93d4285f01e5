package identity

import (
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

func TestANameCanBeChangedAgainAfterThirtyDays(t *testing.T) {
	for days, want := range map[int]apiv1.Reason{29: apiv1.Reason_RATE_LIMITED, 30: apiv1.Reason_REASON_UNSPECIFIED} {
		a := &stored.Account{Name: "ann", RenameMs: time.Now().UTC().AddDate(0, 0, -days).UnixMilli()}
		if err := claimOwnName(a, "anna"); fault.ReasonOf(err) != want || (err == nil) != (a.GetClaim() != nil) {
			t.Errorf("after %d days: got %v and the claim %v, want %v", days, err, a.GetClaim(), want)
		}
	}
}
