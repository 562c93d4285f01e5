package boltstore

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

func contents(t *testing.T, s *Store) (all []store.Commit) {
	must.Succeed(t, s.Dump(t.Context(), func(c store.Commit) error {
		all = append(all, c)
		return nil
	}))
	return all
}

func TestADamagedFileIsRefusedInOneLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tengen.db")
	s, err := Open(path)
	must.Succeed(t, err)
	for i := range 4 {
		c := store.Commit{Key: store.Key{Kind: "match", ID: strconv.Itoa(i)}, Value: []byte("value")}
		for j := range 100 {
			c.Own = append(c.Own, store.IndexChange{Index: "own", Member: strconv.Itoa(j)})
		}
		must.Succeed(t, s.Commit(t.Context(), c))
	}
	want, pageSize := contents(t, s), s.engine.db.Info().PageSize
	must.Succeed(t, s.Close())
	whole, err := os.ReadFile(path)
	must.Succeed(t, err)

	// Damage to a page that is not in use does no harm.
	refuses := func(what string, file []byte) bool {
		must.Succeed(t, os.WriteFile(path, file, 0o600))
		s, err := Open(path)
		if err == nil {
			if !reflect.DeepEqual(contents(t, s), want) {
				t.Errorf("%s: the store opens with other contents", what)
			}
			must.Succeed(t, s.Close())
			return false
		}
		if text := err.Error(); !strings.Contains(text, path+" is damaged") || !strings.Contains(text, "tengen restore") || strings.Contains(text, "\n") {
			t.Errorf("%s: got the error %v", what, err)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(after, file) {
			t.Errorf("%s: the file was changed", what)
		}
		return true
	}
	for _, size := range []int{0, 1, pageSize, 2 * pageSize, 5*pageSize + 7} {
		if !refuses("cut to "+strconv.Itoa(size), whole[:size]) {
			t.Errorf("a file cut to %d bytes opens", size)
		}
	}
	refused := 0
	for at := 0; at < len(whole); at += pageSize {
		file := slices.Clone(whole)
		clear(file[at:][:pageSize])
		if !bytes.Equal(file, whole) && refuses("zeros at "+strconv.Itoa(at), file) {
			refused++
		}
	}
	if refused < 10 {
		t.Errorf("only %d zeroed pages were noticed", refused)
	}
}

func TestADamagedJournalIsRefusedInOneLine(t *testing.T) {
	s, _ := openSmall(t)
	commit := func() {
		must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: store.Key{Kind: "match", ID: rand.Text()}}))
	}
	commit()
	first := filesOf(t, s)
	// The file gets the first two generations, and then the disk is too full for the third.
	for s.engine.journal.at.generation < 3 {
		commit()
	}
	filesOf(t, s)
	s.engine.commit = func(*bolt.Tx) error { return syscall.ENOSPC }
	for s.engine.journal.at.generation < 4 || s.engine.journal.offset < 3*smallCommit {
		commit()
	}
	const file, newer, older = "tengen.db", "tengen.db.journal0", "tengen.db.journal1"
	for what, spoil := range map[string]func(files){
		"is missing":             func(f files) { delete(f, newer) },
		"is cut short":           func(f files) { f[older] = nil },
		"has an unreadable part": func(f files) { clear(f[newer][smallCommit:][:smallCommit]) },
		"lacks its last commits": func(f files) { clear(f[older][smallGeneration-smallCommit:]) },
		"is newer than it":       func(f files) { f[file] = first[file] },
	} {
		spoilt := filesOf(t, s)
		spoil(spoilt)
		path := spoilt.write(t)
		_, err := open(path, smallGeneration)
		if text := fmt.Sprint(err); !strings.Contains(text, path+" is damaged") || !strings.Contains(text, what) || strings.Contains(text, "\n") {
			t.Errorf("a journal that %s: got the error %v", what, err)
		}
		if !maps.EqualFunc(readFiles(t, path), spoilt, bytes.Equal) {
			t.Errorf("a journal that %s: the files were changed", what)
		}
	}
}

func TestAJournalWithoutItsFileIsLeftAlone(t *testing.T) {
	live, crashed := t.TempDir(), t.TempDir()
	s := must.Get(Open(filepath.Join(live, "tengen.db")))
	defer s.Close()
	must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: store.Key{Kind: "match", ID: "a"}, Value: []byte("only in the journal")}))
	must.Succeed(t, os.CopyFS(crashed, os.DirFS(live)))
	path := filepath.Join(crashed, "tengen.db")
	must.Succeed(t, os.Rename(path, path+".moved"))
	if _, err := Open(path); err == nil || !strings.Contains(err.Error(), "put the file back") {
		t.Fatalf("without the file, got %v", err)
	}
	must.Succeed(t, os.Rename(path+".moved", path))
	again := must.Get(Open(path))
	defer again.Close()
	if got := contents(t, again); len(got) != 1 {
		t.Errorf("with the file back, the store holds %v", got)
	}
}

func TestNoOneBadPageOfTheJournalLosesACommit(t *testing.T) {
	s, _ := openSmall(t)
	for i := range 12 {
		value := make([]byte, []int{100, 100, 5000}[i%3])
		must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: store.Key{Kind: "match", ID: strconv.Itoa(i)}, Value: value}))
	}
	want, whole := contents(t, s), filesOf(t, s)
	for _, name := range []string{"tengen.db.journal0", "tengen.db.journal1"} {
		for at := 0; at < len(whole[name]); at += pageSize {
			torn := maps.Clone(whole)
			torn[name] = bytes.Clone(whole[name])
			if rand.Read(torn[name][at:][:pageSize]); !reflect.DeepEqual(torn.contents(t), want) {
				t.Errorf("commits were lost with the page at %d of %s", at, name)
			}
		}
	}
}

func TestAFileThatIsTakenAwayInUseTakesNoCommitAndCanStillBeCopied(t *testing.T) {
	s, path := openSmall(t)
	must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: matchKey}))
	must.Succeed(t, os.Rename(path, path+".moved"))
	for _, replaced := range []bool{false, true} {
		if replaced {
			must.Succeed(t, os.WriteFile(path, nil, 0o600))
		}
		for _, err := range []error{s.Ping(t.Context()), s.Commit(t.Context(), store.Commit{Key: matchKey, Version: 1})} {
			if !errors.Is(err, store.ErrLost) || !strings.Contains(err.Error(), path) {
				t.Errorf("got the error %v", err)
			}
		}
	}
	snapshot, items := must.Answer(s.Snapshot(t.Context()))(t), 0
	must.Succeed(t, errors.Join(snapshot.Dump(t.Context(), func(store.Commit) error { items++; return nil }), snapshot.Close()))
	if items != 1 {
		t.Errorf("a snapshot has %d items", items)
	}
	must.Succeed(t, os.Rename(path+".moved", path))
	must.Succeed(t, errors.Join(s.Ping(t.Context()), s.Commit(t.Context(), store.Commit{Key: matchKey, Version: 1})))
}
