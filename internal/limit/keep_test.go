package limit_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/limit"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

func TestMovesUseUpAnAddressesNewGamesAndAreNeverRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := limit.New(servertest.NewStore(t))
		// offer makes requests for a match that count as 1 MiB, until one is refused.
		offer := func(account string) (taken int, wait time.Duration) {
			for ; ; taken++ {
				if err := l.Keep(auth.With(t.Context(), auth.Caller{ID: account}), lobbyv1.LobbyService_CreateMatch_FullMethodName, 1020<<10); err != nil {
					return taken, fault.From(err).RetryAfter
				}
			}
		}
		if taken, wait := offer("ann"); taken != 8 || wait != 90*time.Minute {
			t.Errorf("an account got %d MiB, and is to wait %v", taken, wait)
		}
		time.Sleep(90 * time.Minute)
		if taken, _ := offer("ann"); taken != 1 {
			t.Errorf("after the wait it got %d MiB", taken)
		}
		mover := auth.With(t.Context(), auth.Caller{ID: "bo"})
		for range 700_000 {
			if err := l.Keep(mover, matchv1.MatchService_PlayMove_FullMethodName, 10); err != nil {
				t.Fatal(err)
			}
		}
		if taken, _ := offer("cy"); taken != 1 {
			t.Errorf("after 700,000 moves from its address, a new account got %d MiB, want only what a light one may", taken)
		}
	})
}
