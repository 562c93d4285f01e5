package rpc

import (
	"context"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc/metadata"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/pkg/api/policy"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// counting is a store that counts its reads of records.
type counting struct {
	store.Store
	gets atomic.Int64
}

func (s *counting) Get(ctx context.Context, key store.Key) (store.Entity, error) {
	s.gets.Add(1)
	return s.Store.Get(ctx, key)
}

// moveGuard returns a function that admits a move as a server does. Without checked,
// the login's signature is all that it looks at.
func moveGuard(tb testing.TB, checked bool) (admit func(), s *counting) {
	authority, err := auth.New("a secret that is long enough")
	if err != nil {
		tb.Fatal(err)
	}
	token, err := authority.AccessToken(auth.Caller{ID: "ann", Name: "ann", Session: "s"}, time.Now())
	if err != nil {
		tb.Fatal(err)
	}
	embedded, err := boltstore.Open(filepath.Join(tb.TempDir(), "tengen.db"))
	if err != nil {
		tb.Fatal(err)
	}
	s, g := &counting{Store: embedded}, guard{Auth: authority}
	var running sync.WaitGroup
	if checked {
		checker := credentials.FromStore(s, slog.Default())
		running.Go(func() { checker.Run(tb.Context()) })
		g.Credentials = checker
	}
	tb.Cleanup(func() {
		running.Wait()
		_ = embedded.Close()
	})
	const method = matchv1.MatchService_PlayMove_FullMethodName
	ctx := metadata.NewIncomingContext(tb.Context(), metadata.Pairs("authorization", "Bearer "+token))
	request := &matchv1.PlayMoveRequest{Id: "a", Point: "D4"}
	return func() {
		if _, err := g.admit(ctx, method, policy.Of(method), request); err != nil {
			tb.Fatal(err)
		}
	}, s
}

func TestCheckingALoginReadsNoRecord(t *testing.T) {
	admit, s := moveGuard(t, true)
	for range 100 {
		admit()
	}
	if gets := s.gets.Load(); gets != 0 {
		t.Errorf("100 moves made %d reads", gets)
	}
}

func BenchmarkAdmitAMove(b *testing.B) {
	for _, name := range []string{"signature", "signature-and-status"} {
		b.Run(name, func(b *testing.B) {
			admit, _ := moveGuard(b, name != "signature")
			for b.Loop() {
				admit()
			}
		})
	}
}
