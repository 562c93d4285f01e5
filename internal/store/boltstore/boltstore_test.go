package boltstore_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/store/storetest"
)

var key = store.Key{Kind: "match", ID: "a"}

func open(t *testing.T, path string) *boltstore.Store {
	t.Helper()
	s, err := boltstore.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func tempPath(t *testing.T) string { return filepath.Join(t.TempDir(), "data", "tengen.db") }

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) store.Store { return open(t, tempPath(t)) })
}

func TestCommitsOutliveTheStore(t *testing.T) {
	path := tempPath(t)
	s := open(t, path)
	err := s.Commit(t.Context(), store.Commit{Key: key, Value: []byte("kept"), Shared: []store.IndexChange{{Index: "wake", Score: 5}}})
	if err := errors.Join(err, s.Close()); err != nil {
		t.Fatal(err)
	}
	s = open(t, path)
	if got, err := s.Get(t.Context(), key); err != nil || got.Version != 1 || string(got.Value) != "kept" {
		t.Errorf("Get = %v, %v", got, err)
	}
	if due, err := s.Lease(t.Context(), "wake", time.UnixMilli(5), time.UnixMilli(9), 10); err != nil || len(due) != 1 {
		t.Errorf("Lease = %v, %v", due, err)
	}
}

// The lock is on the open file, so a second Open here meets what another process would.
func TestFileInUseIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := tempPath(t)
		open(t, path)
		_, err := boltstore.Open(path)
		if err == nil || !strings.Contains(err.Error(), path+" is in use by another process") {
			t.Errorf("got the error %v", err)
		}
	})
}

func TestForeignFileIsRefusedAndLeftAlone(t *testing.T) {
	path, text := filepath.Join(t.TempDir(), "notes.txt"), strings.Repeat("not a database\n", 1000)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := boltstore.Open(path); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got the error %v", err)
	}
	if got, _ := os.ReadFile(path); string(got) != text {
		t.Error("the file was changed")
	}
}

func TestWorksUnderAFakeClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const writers = 20
		s := open(t, tempPath(t))
		changes, err := s.Watch(t.Context(), key)
		if err != nil {
			t.Fatal(err)
		}
		for range writers {
			time.AfterFunc(time.Hour, func() {
				_, err := store.Update(t.Context(), s, key, func(store.Entity) (*store.Commit, bool, error) { return &store.Commit{}, true, nil })
				if err != nil {
					t.Error(err)
				}
			})
		}
		for range writers {
			<-changes
		}
		synctest.Wait()
		if got, err := s.Get(t.Context(), key); err != nil || got.Version != writers {
			t.Errorf("Get = %v, %v", got, err)
		}
	})
}
