package archive

import (
	"context"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

const queue = "finished"

func want(t *testing.T, got, wanted error) {
	t.Helper()
	if !errors.Is(got, wanted) {
		t.Fatalf("got the error %v, want %v", got, wanted)
	}
}

func gameKey(id string) store.Key { return store.Key{Kind: "game", ID: id} }

// policy moves any game whose value does not begin with "busy".
func policy() Policy {
	return Policy{
		Kind: "game", Queue: queue,
		Describe: func(r store.Entity) (d *Description, _ error) {
			if !strings.HasPrefix(string(r.Value), "busy") {
				d = &Description{FinishTime: time.UnixMilli(7), Result: map[string]any{"result": string(r.Value)}}
			}
			return d, nil
		},
		Delete: func(ctx context.Context, s store.Store, id string) error {
			_, err := store.Update(ctx, s, gameKey(id), func(store.Entity) (*store.Commit, bool, error) {
				return &store.Commit{Delete: true, Shared: []store.IndexChange{{Index: queue, Remove: true}}}, true, nil
			})
			return err
		},
	}
}

func newFirstTier(t *testing.T) *boltstore.Store {
	s, err := boltstore.Open(filepath.Join(t.TempDir(), "db"))
	want(t, err, nil)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func open(t *testing.T, first FirstTier, url string) *Store {
	s, err := Open(t.Context(), first, Config{URL: url, Policy: policy()})
	want(t, err, nil)
	t.Cleanup(s.db.pool.Close)
	// Connecting may take longer than a read may, on a busy machine.
	_ = s.db.prepare(t.Context())
	s.stay = 0
	return s
}

// finished returns a game with every kind of part.
func finished(id string) store.Commit {
	return store.Commit{
		Key: gameKey(id), Value: []byte("B+R"),
		Appends: []store.Append{{Log: "chat", Entries: [][]byte{[]byte("hi")}}, {Log: "moves\xff", Entries: [][]byte{[]byte("D4"), {0}, []byte("Q16")}}},
		Own:     []store.IndexChange{{Index: "requests", Member: "a", Score: 2}, {Index: "requests", Member: "b\x00", Score: -1}},
		Shared:  []store.IndexChange{{Index: queue, Score: 7}},
	}
}

// change commits at whatever version an entity has.
func change(t *testing.T, s store.Store, c store.Commit) {
	t.Helper()
	_, err := store.Update(t.Context(), s, c.Key, func(store.Entity) (*store.Commit, bool, error) { return &c, true, nil })
	want(t, err, nil)
}

// reads returns all that can be read of a game, its version aside.
func reads(t *testing.T, s store.Store, id string) (all []any) {
	t.Helper()
	add := func(answer any, err error) {
		t.Helper()
		want(t, err, nil)
		if reflect.ValueOf(answer).Len() > 0 {
			all = append(all, answer)
		}
		all = append(all, "then")
	}
	entity, err := s.Get(t.Context(), gameKey(id))
	_, err = found(err)
	add(entity.Value, err)
	for _, log := range []string{"chat", "moves\xff", "none"} {
		for _, span := range [][2]int{{0, 9}, {1, 1}, {3, 9}, {9, 9}} {
			add(s.ReadLog(t.Context(), gameKey(id), log, span[0], span[1]))
		}
	}
	add(s.Scores(t.Context(), gameKey(id), "requests", "a", "c", "z"))
	for _, q := range []store.Query{{Limit: 9}, {Limit: 1, Descending: true}, {Limit: 9, After: &store.Entry{Member: "b\x00", Score: -1}}} {
		q.Owner, q.Index = gameKey(id), "requests"
		add(s.Page(t.Context(), q))
	}
	return all
}

func wantSame(t *testing.T, got, wanted any) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Fatalf("got\n%q, want\n%q", got, wanted)
	}
}

// contents returns a dump in an order that does not depend on the tiers.
func contents(t *testing.T, dump func(context.Context, func(store.Commit) error) error) (all []store.Commit) {
	t.Helper()
	want(t, dump(t.Context(), func(c store.Commit) error {
		all = append(all, c)
		return nil
	}), nil)
	slices.SortFunc(all, func(a, b store.Commit) int { return strings.Compare(a.Key.Kind+a.Key.ID, b.Key.Kind+b.Key.ID) })
	return all
}

func wantMoved(t *testing.T, s *Store) {
	t.Helper()
	want(t, s.MoveDue(t.Context()), nil)
	for _, c := range contents(t, s.FirstTier.Dump) {
		if c.Key.Kind != ownKind {
			t.Fatalf("the first tier still has %v", c.Key)
		}
	}
}

func wantResults(t *testing.T, url string, rows ...string) {
	t.Helper()
	wantSame(t, testenv.SQL(t, url, "SELECT match_id, result FROM results ORDER BY 1"), rows)
}

// hooked calls a function in place of each commit, if one is set.
type hooked struct {
	FirstTier
	hook atomic.Pointer[func(store.Commit, func() error) error]
}

func (h *hooked) Commit(ctx context.Context, c store.Commit) error {
	commit := func() error { return h.FirstTier.Commit(ctx, c) }
	if hook := h.hook.Load(); hook != nil {
		return (*hook)(c, commit)
	}
	return commit()
}
