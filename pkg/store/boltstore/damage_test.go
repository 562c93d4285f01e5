package boltstore

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/pkg/store"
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
	want, pageSize := contents(t, s), s.db.Info().PageSize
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

func TestAFailedLastSync(t *testing.T) {
	s, err := Open(filepath.Join(t.TempDir(), "tengen.db"))
	must.Succeed(t, err)
	defer s.Close()
	key, failures := store.Key{Kind: "match", ID: "a"}, 0
	s.writer.commit = func(tx *bolt.Tx) error {
		err := tx.Commit()
		if failures > 0 {
			failures--
			return syscall.EIO
		}
		return err
	}
	changes, err := s.Watch(t.Context(), key)
	must.Succeed(t, err)

	failures = 1
	must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: key, Notice: []byte("first")}))
	if got := <-changes; string(got.Notice) != "first" {
		t.Errorf("a watcher heard %q", got.Notice)
	}

	// While the disk goes on failing, nobody learns of the commit.
	failures = 4
	commitErr := s.Commit(t.Context(), store.Commit{Key: key, Version: 1, Notice: []byte("second")})
	_, getErr := s.Get(t.Context(), key)
	for _, err := range []error{commitErr, getErr, s.Ping(t.Context())} {
		if !errors.Is(err, store.ErrUnavailable) || len(changes) > 0 {
			t.Fatalf("got the error %v, and %d changes", err, len(changes))
		}
	}
	if record, err := s.Get(t.Context(), key); err != nil || record.Version != 2 || string((<-changes).Notice) != "second" {
		t.Errorf("once the disk works, Get = %v, %v", record, err)
	}
}
