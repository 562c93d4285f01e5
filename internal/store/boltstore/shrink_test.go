package boltstore

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

func TestTheFileShrinksAfterDeletionsWhileCommitsGoOn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tengen.db")
	s := must.Answer(Open(path))(t)
	size := func() int64 { return must.Answer(os.Stat(path))(t).Size() }
	game := func(i int) store.Key { return store.Key{Kind: "match", ID: strconv.Itoa(i)} }
	const games, kept = 70, 5
	for i := range games {
		log := store.Append{Log: "events", Entries: slices.Repeat([][]byte{bytes.Repeat([]byte{byte(i)}, 50<<10)}, 20)}
		must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: game(i), Appends: []store.Append{log}, Shared: []store.IndexChange{{Index: "all"}}}))
	}
	before := must.Answer(os.Stat(path))(t)
	if must.Succeed(t, s.Shrink(t.Context())); !os.SameFile(before, must.Answer(os.Stat(path))(t)) {
		t.Error("a file with little to free was copied")
	}
	for i := kept; i < games; i++ {
		must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: game(i), Version: 1, Delete: true}))
	}

	full, shrunk := size(), make(chan error, 1)
	go func() { shrunk <- s.Shrink(t.Context()) }()
	for version := int64(0); len(shrunk) == 0 || version < 3; version++ {
		must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: matchKey, Version: version, Appends: []store.Append{{Log: "events", Entries: [][]byte{{1}}}}}))
	}
	if must.Succeed(t, <-shrunk); full < 60<<20 || size() > 16<<20 {
		t.Errorf("the file went from %d MiB to %d", full>>20, size()>>20)
	}
	if _, err := Open(path); !errors.Is(err, ErrInUse) {
		t.Errorf("opening it a second time gave %v", err)
	}
	want := contents(t, s)
	afterCrash := filesOf(t, s).write(t)
	must.Succeed(t, s.Close())
	for _, path := range []string{path, afterCrash} {
		again := must.Answer(Open(path))(t)
		if got := contents(t, again); !reflect.DeepEqual(got, want) || len(got) != kept+1+games {
			t.Errorf("%s opens with %d items, and had %d", path, len(got), len(want))
		}
		must.Succeed(t, again.Close())
	}
}
