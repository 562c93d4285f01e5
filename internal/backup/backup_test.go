package backup

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
)

func quiet(string, int, int) {}

func want(tb testing.TB, got, wanted error) {
	tb.Helper()
	if !errors.Is(got, wanted) {
		tb.Fatalf("got the error %v, want %v", got, wanted)
	}
}

func newStore(tb testing.TB) store.Store {
	s, err := boltstore.Open(filepath.Join(tb.TempDir(), "db"))
	want(tb, err, nil)
	tb.Cleanup(func() { want(tb, s.Close(), nil) })
	return s
}

// filled returns a store with a small entity and one with that many entries.
func filled(tb testing.TB, entries int) store.Store {
	s, large := newStore(tb), store.Commit{Key: store.Key{Kind: "b", ID: "\xff"}, Value: []byte("large"), Appends: []store.Append{{Log: "log"}}}
	for i := range entries {
		large.Appends[0].Entries = append(large.Appends[0].Entries, []byte(strconv.Itoa(i)))
		large.Own = append(large.Own, store.IndexChange{Index: "own", Member: strconv.Itoa(i), Score: int64(-i)})
	}
	want(tb, s.Commit(tb.Context(), large), nil)
	want(tb, s.Commit(tb.Context(), store.Commit{Key: store.Key{Kind: "a", ID: "a"}, Shared: []store.IndexChange{{Index: "due", Score: 7}}}), nil)
	want(tb, Claim(tb.Context(), s), nil)
	return s
}

func backUp(tb testing.TB, s store.Store) []byte {
	var file bytes.Buffer
	_, err := Write(tb.Context(), s, &file, quiet)
	want(tb, err, nil)
	return file.Bytes()
}

func restore(t *testing.T, file []byte, s store.Store) error {
	checked, err := Check(bytes.NewReader(file), quiet)
	want(t, err, nil)
	return checked.Restore(t.Context(), s, quiet)
}

func contents(t *testing.T, s store.Store) (all []store.Commit) {
	want(t, s.Dump(t.Context(), func(c store.Commit) error {
		all = append(all, c)
		return nil
	}), nil)
	return all
}

// failing takes so many commits, and then no more.
type failing struct {
	store.Store
	left atomic.Int32
}

func (f *failing) Commit(ctx context.Context, c store.Commit) error {
	if f.left.Add(-1) < 0 {
		return store.ErrUnavailable
	}
	return f.Store.Commit(ctx, c)
}

func TestARestoreThatIsCutShortAnywhereCanBeFinished(t *testing.T) {
	source := filled(t, 2500)
	file, other := backUp(t, source), backUp(t, filled(t, 1))
	for commits := int32(1); ; commits++ {
		target := &failing{Store: newStore(t)}
		target.left.Store(commits)
		err := restore(t, file, target)
		if err != nil {
			want(t, err, store.ErrUnavailable)
			want(t, Claim(t.Context(), target.Store), ErrHalfRestored)
			want(t, restore(t, other, target.Store), ErrHalfRestored)
			want(t, restore(t, file, target.Store), nil)
		}
		want(t, Claim(t.Context(), target.Store), nil)
		if !reflect.DeepEqual(contents(t, target), contents(t, source)) {
			t.Fatalf("after a stop at commit %d, the copy differs", commits)
		}
		if err == nil {
			want(t, restore(t, file, target.Store), ErrNotEmpty)
			return
		}
	}
}

func TestAnyDamageIsFoundOrChangesNothing(t *testing.T) {
	file := backUp(t, filled(t, 20))
	whole, err := Check(bytes.NewReader(file), quiet)
	want(t, err, nil)
	for i := range file {
		if _, err := Check(bytes.NewReader(file[:i]), quiet); err == nil {
			t.Errorf("the first %d of %d bytes pass", i, len(file))
		}
		for bit := range 8 {
			flipped := slices.Clone(file)
			flipped[i] ^= 1 << bit
			// Gzip's header has a date and other bytes that mean nothing here.
			if got, err := Check(bytes.NewReader(flipped), quiet); err == nil && !bytes.Equal(got.digest, whole.digest) {
				t.Errorf("bit %d of byte %d changes the contents unnoticed", bit, i)
			}
		}
	}
	_, err = Check(bytes.NewReader(append(file, "more"...)), quiet)
	want(t, err, ErrDamaged)
}

func TestANewerFormatIsRefused(t *testing.T) {
	_, err := Check(strings.NewReader(heading+strconv.Itoa(store.Format+1)+"\n"), quiet)
	want(t, err, store.ErrNewerFormat)

	s := newStore(t)
	want(t, s.Commit(t.Context(), store.Commit{Key: stateKey, Value: []byte{store.Format + 1}}), nil)
	want(t, Claim(t.Context(), s), store.ErrNewerFormat)
	_, err = Write(t.Context(), s, &bytes.Buffer{}, quiet)
	want(t, err, store.ErrNewerFormat)
}

// busy changes after each time that it is dumped.
type busy struct {
	store.Store
	dumps int
}

func (b *busy) Dump(ctx context.Context, yield func(store.Commit) error) error {
	b.dumps++
	return errors.Join(b.Store.Dump(ctx, yield), b.Commit(ctx, store.SharedEntry("due", store.Entry{Member: "a", Score: int64(b.dumps)})))
}

func TestAStoreInUseIsNotBackedUp(t *testing.T) {
	var file bytes.Buffer
	_, err := Write(t.Context(), &busy{Store: filled(t, 1)}, &file, quiet)
	want(t, err, ErrChanged)
	// What has gone into a pipe cannot be deleted, so it must not be whole.
	_, err = Check(bytes.NewReader(file.Bytes()), quiet)
	want(t, err, ErrDamaged)
}

// The input is tried as a file, and as the commits within one, which the
// checksum would otherwise keep the fuzzer from.
func FuzzRead(f *testing.F) {
	s := filled(f, 3)
	var commits bytes.Buffer
	_, err := dump(f.Context(), s, &commits, func(int) {})
	want(f, err, nil)
	f.Add(commits.Bytes())
	f.Add(backUp(f, s))
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := Check(bytes.NewReader(data), quiet); err == nil && file.Items == 0 {
			t.Error("an empty backup passes")
		}
		err := readCommits(bytes.NewReader(data), func(c store.Commit) error {
			if pieces := encode(c); len(pieces) == 1 && decode(pieces[0]).Key != c.Key {
				t.Errorf("%v came back as %v", c.Key, decode(pieces[0]).Key)
			}
			return nil
		})
		if err != nil {
			want(t, err, ErrDamaged)
		}
	})
}
