package boltstore

import (
	"bytes"
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"sync"
	"syscall"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/storetest"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

// smallGeneration makes a checkpoint follow every few commits.
const smallGeneration = 8 * smallCommit

// smallCommit is the room that a commit of under a page takes in the journal.
const smallCommit = 2 * pageSize

var matchKey = store.Key{Kind: "match", ID: "a"}

func openSmall(t *testing.T) (s *Store, path string) {
	path = filepath.Join(t.TempDir(), "tengen.db")
	s = must.Answer(open(path, smallGeneration))(t)
	s.engine.db.NoSync = true
	t.Cleanup(func() { must.Succeed(t, s.Close()) })
	return s, path
}

// files is a store's directory, by the names in it.
type files map[string][]byte

func readFiles(t *testing.T, path string) files {
	all := files{}
	for _, name := range must.Answer(filepath.Glob(path + "*"))(t) {
		all[filepath.Base(name)] = must.Answer(os.ReadFile(name))(t)
	}
	return all
}

// filesOf returns what a kill would leave, between two checkpoints.
func filesOf(t *testing.T, s *Store) files {
	s.engine.checkpointing.Lock()
	defer s.engine.checkpointing.Unlock()
	return readFiles(t, s.engine.journal.path)
}

func (f files) write(t *testing.T) (path string) {
	dir := t.TempDir()
	for name, data := range f {
		must.Succeed(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	return filepath.Join(dir, "tengen.db")
}

func (f files) contents(t *testing.T) []store.Commit {
	s := must.Answer(open(f.write(t), smallGeneration))(t)
	s.engine.db.NoSync = true
	defer func() { must.Succeed(t, s.Close()) }()
	return contents(t, s)
}

func TestConformanceAmidCheckpoints(t *testing.T) {
	storetest.Run(t, func(t *testing.T) store.Store {
		s := must.Answer(open(filepath.Join(t.TempDir(), "db"), smallCommit))(t)
		s.engine.db.NoSync, s.engine.journal.sync = true, func(*os.File) error { return nil }
		return s
	})
}

func randomCommit(t *testing.T, rng *rand.Rand, s *Store) store.Commit {
	name := func() string { return strconv.Itoa(rng.IntN(4)) }
	// Some values are larger than a generation.
	value := bytes.Repeat([]byte{byte(rng.Uint32())}, rng.IntN(1<<rng.IntN(18)))
	c := store.Commit{
		Key: store.Key{Kind: "match", ID: name()}, Value: value, Delete: rng.IntN(10) == 0,
		Appends: []store.Append{{Log: name(), Entries: [][]byte{value[:len(value)/8]}}},
		Own:     []store.IndexChange{{Index: name(), Member: name(), Score: rng.Int64N(9), Remove: rng.IntN(3) == 0}},
		Shared:  []store.IndexChange{{Index: name(), Score: rng.Int64N(9), Remove: rng.IntN(3) == 0}},
	}
	if rng.IntN(8) == 0 {
		c.DropLogs, c.DropIndexes = []string{name()}, []string{name()}
	}
	entity, _ := s.Get(t.Context(), c.Key)
	c.Version = entity.Version
	return c
}

// tear returns a file of which a power cut has left each page as it was, as it
// became, or if any of it was being changed, as noise.
func tear(rng *rand.Rand, was, became []byte) []byte {
	torn := append(bytes.Clone(was), make([]byte, len(became)-len(was))...)
	for at := 0; at < len(torn); at += pageSize {
		end := min(at+pageSize, len(torn))
		if fate := rng.IntN(8); fate > 3 {
			copy(torn[at:end], became[at:end])
		} else if fate > 0 && !bytes.Equal(torn[at:end], became[at:end]) {
			copy(torn[at:end], bytes.Repeat([]byte{0xa5}, pageSize))
		}
	}
	return torn
}

// spoilDisk makes some of a store's syncs and checkpoints fail. At each sync of the
// journal it gives onSync the files that a power cut at that moment might leave.
func spoilDisk(t *testing.T, s *Store, seed uint64, onSync func(files)) {
	path, rng, checkpoints := s.engine.journal.path, rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 2))
	var mu sync.Mutex
	durable := readFiles(t, path)
	s.engine.commit = func(tx *bolt.Tx) error {
		mu.Lock()
		defer mu.Unlock()
		switch checkpoints.IntN(6) {
		case 0:
			return syscall.ENOSPC
		case 1:
			// Its last sync fails: the file shows the checkpoint, and the disk lacks it.
			return errors.Join(tx.Commit(), syscall.EIO)
		}
		err := tx.Commit()
		durable["tengen.db"] = must.Get(os.ReadFile(path))
		return err
	}
	s.engine.journal.sync = func(file *os.File) error {
		mu.Lock()
		defer mu.Unlock()
		cut := readFiles(t, path)
		name, became := filepath.Base(file.Name()), cut[filepath.Base(file.Name())]
		maps.Copy(cut, durable)
		if durable[name] == nil {
			durable[name] = make([]byte, smallGeneration)
		}
		cut[name] = tear(rng, durable[name], became)
		if onSync(cut); rng.IntN(5) == 0 {
			return syscall.EIO
		}
		durable[name] = became
		return nil
	}
}

// The power fails during a sync of the journal, on a disk where syncs and checkpoints
// fail now and then too. What is left must be the store before that commit or after.
func TestAPowerCutLosesNothingThatWasAcknowledged(t *testing.T) {
	for seed := range uint64(3) {
		rng := rand.New(rand.NewPCG(seed, 0))
		s, _ := openSmall(t)
		var cut files
		spoilDisk(t, s, seed, func(left files) { cut = left })
		// The reference has no faults and no checkpoints.
		reference := must.Answer(Open(filepath.Join(t.TempDir(), "reference")))(t)
		reference.engine.journal.sync = func(*os.File) error { return nil }

		refused := 0
		for step := range 80 {
			c, before := randomCommit(t, rng, s), contents(t, reference)
			cut = nil
			err := s.Commit(t.Context(), c)
			for ; errors.Is(err, store.ErrUnavailable); err = s.Commit(t.Context(), c) {
				if refused++; !reflect.DeepEqual(contents(t, s), before) {
					t.Fatalf("seed %d, step %d: a refused commit shows", seed, step)
				}
			}
			must.Succeed(t, errors.Join(err, reference.Commit(t.Context(), c)))
			after := contents(t, reference)
			if !reflect.DeepEqual(contents(t, s), after) {
				t.Fatalf("seed %d, step %d: the store differs from the reference", seed, step)
			}
			if cut == nil || rng.IntN(2) == 0 {
				continue
			}
			if left := cut.contents(t); !reflect.DeepEqual(left, before) && !reflect.DeepEqual(left, after) {
				t.Fatalf("seed %d, step %d: the power cut left neither the store before nor that after", seed, step)
			}
		}
		if !reflect.DeepEqual(filesOf(t, s).contents(t), contents(t, reference)) || refused == 0 {
			t.Errorf("seed %d: a kill lost commits, or none of them was refused (%d)", seed, refused)
		}
		must.Succeed(t, reference.Close())
	}
}

func TestAFailedSync(t *testing.T) {
	s, _ := openSmall(t)
	failures := 1
	s.engine.journal.sync = func(file *os.File) error {
		if _, err := s.Get(t.Context(), matchKey); failures == 1 && !errors.Is(err, store.ErrNotFound) {
			t.Errorf("a commit was read before its sync: %v", err)
		}
		if failures == 0 {
			return syncData(file)
		}
		failures--
		return syscall.EIO
	}
	changes := must.Answer(s.Watch(t.Context(), matchKey))(t)
	must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: matchKey, Notice: []byte("first")}))
	if got := <-changes; string(got.Notice) != "first" {
		t.Errorf("a watcher heard %q", got.Notice)
	}

	failures = 100
	for _, err := range []error{s.Commit(t.Context(), store.Commit{Key: matchKey, Version: 1}), s.Ping(t.Context())} {
		if !errors.Is(err, store.ErrUnavailable) || len(changes) > 0 {
			t.Fatalf("got the error %v, and %d changes", err, len(changes))
		}
	}
	failures = 0
	must.Succeed(t, s.Ping(t.Context()))
	if entity, err := s.Get(t.Context(), matchKey); err != nil || entity.Version != 1 || !reflect.DeepEqual(filesOf(t, s).contents(t), contents(t, s)) {
		t.Errorf("the refused commit stands: Get = %v, %v", entity, err)
	}
}

func TestAFullDiskRefusesUntilThereIsRoom(t *testing.T) {
	s, _ := openSmall(t)
	var version int64
	commit := func() error {
		err := s.Commit(t.Context(), store.Commit{Key: matchKey, Version: version})
		if err == nil {
			version++
		}
		return err
	}
	must.Succeed(t, commit())
	s.engine.commit = func(*bolt.Tx) error { return syscall.ENOSPC }
	for commit() == nil && version < 100 {
	}
	if err := s.Ping(t.Context()); !errors.Is(err, store.ErrUnavailable) || !errors.Is(err, syscall.ENOSPC) || version != 2*smallGeneration/smallCommit {
		t.Fatalf("after %d commits, Ping = %v", version, err)
	}
	s.engine.commit = (*bolt.Tx).Commit
	must.Succeed(t, errors.Join(s.Ping(t.Context()), commit()))

	// A store that is closed on a full disk keeps its journal.
	want := contents(t, s)
	filesOf(t, s)
	s.engine.commit = func(*bolt.Tx) error { return syscall.ENOSPC }
	must.Succeed(t, s.Close())
	if !reflect.DeepEqual(filesOf(t, s).contents(t), want) {
		t.Error("commits were lost")
	}
}

func TestWhatTheFileAloneHolds(t *testing.T) {
	s, path := openSmall(t)
	// This is how a release from before the journal reads it.
	has := func(key store.Key) (found bool) {
		db := must.Answer(bolt.Open(filesOf(t, s).write(t), 0, &bolt.Options{ReadOnly: true}))(t)
		must.Succeed(t, errors.Join(db.View(func(tx *bolt.Tx) error {
			found = tx.Bucket([]byte("records")).Get(entityKey(key)) != nil
			return nil
		}), db.Close()))
		return found
	}
	format := store.Key{Kind: "store", ID: "state"}
	must.Succeed(t, errors.Join(s.Commit(t.Context(), store.Commit{Key: format}), s.Commit(t.Context(), store.Commit{Key: matchKey})))
	if !has(format) || has(matchKey) {
		t.Errorf("while open, it has the format: %t, and the match: %t", has(format), has(matchKey))
	}
	must.Succeed(t, s.Close())
	if left := len(readFiles(t, path)); !has(matchKey) || left != 1 {
		t.Errorf("once closed, it has the match: %t, and there are %d files", has(matchKey), left)
	}
}
