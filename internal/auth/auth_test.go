package auth_test

import (
	"encoding/base64"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const oldSecret, newSecret = "the old secret, long enough", "the new secret, long enough"

var (
	now = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	ann = auth.Caller{ID: "1", Name: "ann", Guest: true, Session: "s"}
)

func wantRefused(t *testing.T, what string, a *auth.Authority, token string, at time.Time, want apiv1.Reason) {
	t.Helper()
	if caller, err := a.Verify(token, at); fault.ReasonOf(err) != want || caller != (auth.Caller{}) {
		t.Errorf("%s gave %v and %v, want %v", what, caller, err, want)
	}
}

func TestATokenLastsItsLifetime(t *testing.T) {
	a := must.Get(auth.New(oldSecret))
	token := must.Get(a.AccessToken(ann, now))
	for _, at := range []time.Time{now, now.Add(auth.Lifetime - time.Second)} {
		if got := must.Get(a.Verify(token, at)); got != ann {
			t.Errorf("got %v", got)
		}
	}
	wantRefused(t, "an expired token", a, token, now.Add(auth.Lifetime), apiv1.Reason_TOKEN_EXPIRED)
}

func TestOnlyOurOwnUnalteredTokensPass(t *testing.T) {
	a := must.Get(auth.New(oldSecret))
	token := must.Get(a.AccessToken(ann, now))
	must.Get(a.Verify(token, now))
	unsigned := base64.RawURLEncoding.EncodeToString([]byte(`{"alg":"none"}`)) + "." + strings.Split(token, ".")[1] + "."
	for what, bad := range map[string]string{
		"no token":                   "",
		"an unsigned token":          unsigned,
		"another deployment's token": must.Get(must.Get(auth.New(newSecret)).AccessToken(ann, now)),
		"another's service token":    must.Get(auth.New(newSecret)).ServiceToken(),
		"a stream ticket":            must.Get(a.Ticket(ann, "", now)),
		"a token of no account":      must.Get(a.AccessToken(auth.Caller{}, now)),
	} {
		wantRefused(t, what, a, bad, now, apiv1.Reason_UNAUTHENTICATED)
	}
	for _, whole := range []string{token, a.ServiceToken()} {
		for i := range whole {
			wantRefused(t, "an altered token", a, whole[:i]+string(whole[i]^1)+whole[i+1:], now, apiv1.Reason_UNAUTHENTICATED)
			wantRefused(t, "part of a token", a, whole[:i], now, apiv1.Reason_UNAUTHENTICATED)
		}
	}
}

func TestNeighbouringStepsOfARotationAcceptEachOther(t *testing.T) {
	steps := []*auth.Authority{
		must.Get(auth.New(oldSecret)), must.Get(auth.New(oldSecret, newSecret)), must.Get(auth.New(newSecret, oldSecret)), must.Get(auth.New(newSecret)),
	}
	for i, after := range steps[1:] {
		for _, pair := range [][2]*auth.Authority{{steps[i], after}, {after, steps[i]}} {
			if must.Get(pair[0].Verify(must.Get(pair[1].AccessToken(ann, now)), now)) != ann || !must.Get(pair[0].Verify(pair[1].ServiceToken(), now)).Service {
				t.Errorf("step %d mistakes a caller", i+1)
			}
		}
	}
}

func TestAShortSecretIsRefused(t *testing.T) {
	if _, err := auth.New(newSecret, "short"); err == nil || strings.Contains(err.Error(), "short") {
		t.Errorf("got %v", err)
	}
}
