package migrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/migrate/internal/old"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/internal/wakeup"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// open returns a copy of what the release with that format stored, or an empty store for zero.
func open(t *testing.T, format int) store.Store {
	path := filepath.Join(t.TempDir(), "db")
	if format != 0 {
		fixture := filepath.Join(testenv.Root(t), "e2e", "testdata", fmt.Sprint("format", format), "tengen.db")
		must.Succeed(t, os.WriteFile(path, must.Get(os.ReadFile(fixture)), 0o600))
	}
	s := must.Answer(boltstore.Open(path))(t)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func run(t *testing.T, s store.Store) error { return Store(t.Context(), s, s.Dump, func(int) {}) }

// contents returns all that a store holds, but for the times of wake-ups.
func contents(t *testing.T, s store.Store) (all []store.Commit) {
	must.Succeed(t, s.Dump(t.Context(), func(c store.Commit) error {
		for i := range c.Shared {
			if c.Shared[i].Index == wakeup.Index {
				c.Shared[i].Score = 0
			}
		}
		all = append(all, c)
		return nil
	}))
	return all
}

// failing lets some commits through. It loses the next, or only its answer, and all after it.
type failing struct {
	store.Store
	left      atomic.Int32
	nextLands bool
}

func (f *failing) Commit(ctx context.Context, c store.Commit) error {
	left := f.left.Add(-1)
	if left >= 0 {
		return f.Store.Commit(ctx, c)
	} else if left == -1 && f.nextLands {
		_ = f.Store.Commit(ctx, c)
	}
	return store.ErrUnavailable
}

func TestAnInterruptedMigrationIsFinishedByTheNext(t *testing.T) {
	for format := 1; format < store.Format; format++ {
		whole := open(t, format)
		must.Succeed(t, run(t, whole))
		wanted := contents(t, whole)
		if _, left, _ := outdated(t.Context(), whole.Dump); left != 0 {
			t.Errorf("format %d: %d entities are still outdated", format, left)
		}
		for step := 0; ; step++ {
			s := &failing{Store: open(t, format), nextLands: step%2 == 1}
			s.left.Store(int32(step / 2))
			err := run(t, s)
			if err == nil && step > 6 {
				break
			} else if !errors.Is(err, store.ErrUnavailable) {
				t.Fatalf("format %d, step %d: got %v", format, step, err)
			}
			must.Succeed(t, run(t, s.Store))
			if !reflect.DeepEqual(contents(t, s), wanted) {
				t.Fatalf("format %d: a failure at step %d changed the outcome", format, step)
			}
		}
	}
}

func TestProcessesMayMigrateAtOnce(t *testing.T) {
	alone, shared := open(t, 1), open(t, 1)
	must.Succeed(t, run(t, alone))
	outcomes := make(chan error)
	for range 4 {
		go func() { outcomes <- run(t, shared) }()
	}
	must.Succeed(t, cmp.Or(<-outcomes, <-outcomes, <-outcomes, <-outcomes))
	if !reflect.DeepEqual(contents(t, shared), contents(t, alone)) {
		t.Error("the outcome differs from that of one process")
	}
}

func TestAMigratedStoreIsNotScannedAgain(t *testing.T) {
	s := open(t, 1)
	must.Succeed(t, run(t, s))
	scan := func(context.Context, func(store.Commit) error) error { return errors.New("scanned") }
	must.Succeed(t, Store(t.Context(), s, scan, nil))
}

func put(t *testing.T, s store.Store, key store.Key, format byte, m proto.Message) {
	must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: key, Value: append([]byte{format}, must.Get(proto.Marshal(m))...)}))
}

func TestAReviewGoesIntoItsMatch(t *testing.T) {
	s, match, review := open(t, 0), store.Key{Kind: matchKind, ID: "m"}, store.Key{Kind: reviewKind, ID: "m"}
	put(t, s, match, 1, &old.Match{Phase: matchv1.Phase_PHASE_FINISHED, Settings: &old.Settings{BoardSize: 9}})
	put(t, s, review, 1, &botv1.Review{BlackLeads: []float32{4, 2}})
	must.Succeed(t, run(t, s))
	m, kept := must.Get(readMatch(must.Get(s.Get(t.Context(), match)).Value)), &botv1.Review{}
	must.Succeed(t, proto.Unmarshal(m.GetKeptReview(), kept))
	if _, err := s.Get(t.Context(), review); !errors.Is(err, store.ErrNotFound) || !slices.Equal(kept.GetBlackLeads(), []float32{4, 2}) || m.GetOptions().GetBoardSize() != 9 {
		t.Errorf("the match is %v, and reading the review gives %v", m, err)
	}
}

func TestAGameAgainstMediumFromBeforeRanksGoesOnAt2d(t *testing.T) {
	for rank, want := range map[string]string{"": "2d", "5k": "5k"} {
		s, key := open(t, 0), store.Key{Kind: matchKind, ID: "m"}
		put(t, s, key, 2, &old.Match{Phase: matchv1.Phase_PHASE_PLAYING, Options: &matchv1.Settings{CpuLevel: gamev1.CpuLevel_CPU_LEVEL_MEDIUM, CpuRank: rank}})
		must.Succeed(t, run(t, s))
		m := &old.Match{}
		must.Succeed(t, store.Unmarshal(must.Get(s.Get(t.Context(), key)).Value, m))
		if got := m.GetOptions().GetCpuRank(); got != want {
			t.Errorf("the rank %q becomes %q", rank, got)
		}
	}
}

func TestATicketKeepsItsTermsAndARequestItsReceipt(t *testing.T) {
	s := open(t, 0)
	put(t, s, account.Key("a"), 1, &old.Account{
		PasswordRequestId: "r", Tickets: []*old.Ticket{{Terms: &old.Terms{BoardSize: 13, Komi: 6.5, Rated: true}}},
	})
	must.Succeed(t, run(t, s))
	a := must.Get(account.Read(t.Context(), s, "a"))
	if got := a.LastTicket().GetSettings(); got.GetBoardSize() != 13 || got.GetKomi() != 6.5 || !got.GetRated() {
		t.Errorf("the ticket asks for %v", got)
	}
	if !proto.Equal(a.GetPasswordReceipt(), receipt.OfID("", "r")) {
		t.Errorf("the receipt is %v", a.GetPasswordReceipt())
	}
}
