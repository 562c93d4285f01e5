package boltstore

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"sync"
	"sync/atomic"

	bolt "go.etcd.io/bbolt"

	"github.com/tengen-go/tengen/internal/store"
)

// engine keeps sorted keys durably. A change goes to the journal, and only then to
// the memory, where readers find it. The bbolt file follows a generation behind.
type engine struct {
	// file changes only while both checkpointing and readers are held.
	file
	// commit is bbolt's, except in tests of a failing disk.
	commit func(*bolt.Tx) error
	memory memory
	// readers is held by each read, so that a repair can wait for them.
	readers sync.RWMutex
	// refusing is set while the last write is one that failed.
	refusing atomic.Bool
	// shrinking is set while the file is being copied into a smaller one.
	shrinking atomic.Bool

	// writing guards the next four.
	writing sync.Mutex
	journal journal
	// started is set while the journal takes frames, and used once the file may depend on it.
	started, used bool
	// deletions counts the keys deleted since the generation began.
	deletions int

	// checkpointing is held during a checkpoint, and guards the next two.
	checkpointing sync.Mutex
	// behind is set if the older layer's checkpoint failed.
	behind bool
	// unsynced is set while the file shows a checkpoint that the disk may lack.
	unsynced bool
}

// newEngine takes over an open file, and replays the journal that a crash has left.
func newEngine(f file, journalSize int) (*engine, error) {
	db := f.db
	e := &engine{file: f, commit: (*bolt.Tx).Commit, journal: journal{path: db.Path(), size: journalSize, sync: syncData}}
	e.memory.restart(&layer{})
	var from position
	var prepared, paged bool
	err := db.View(func(tx *bolt.Tx) (err error) {
		prepared = tx.Bucket(bucketNames[entitiesBucket]) != nil
		from, paged, err = storedPosition(tx)
		return err
	})
	if err == nil && !prepared {
		err = db.Update(createBuckets)
	}
	if err != nil || from == (position{}) {
		return e, err
	}
	frames := spacing{pagedFrames.unit, pagedFrames.copies, journalSize}
	if !paged {
		frames = format2Frames
	}
	if e.memory.older, e.memory.newer, err = e.journal.replay(from, frames); err != nil {
		return nil, err
	}
	// This syncs the journal, whose last frame the crash may have left in the system's cache.
	if err := e.journal.create(); err != nil {
		return nil, err
	}
	// On a full disk the store still opens, and each write tries this again.
	_ = e.start()
	return e, nil
}

// read calls do with a view of all that is durable.
func (e *engine) read(do func(*view) error) error {
	e.readers.RLock()
	defer e.readers.RUnlock()
	for done := false; !done; {
		before := e.memory.drops.Load()
		err := e.db.View(func(tx *bolt.Tx) error {
			// This transaction may be too old to have a layer that was dropped just now.
			layers, drops := e.memory.layers()
			if done = drops == before; !done {
				return nil
			}
			return do(&view{layers: layers, tx: tx})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// write lets change work on a view, and makes what it did durable. With toFile,
// no later write is taken until the bbolt file has this one.
func (e *engine) write(change func(*view), toFile bool) error {
	e.writing.Lock()
	defer e.writing.Unlock()
	changes := &layer{}
	e.readers.RLock()
	err := e.db.View(func(tx *bolt.Tx) error {
		change(&view{layers: []*layer{changes, e.memory.newer, e.memory.older}, tx: tx})
		return e.checkInPlace(e.journal.path)
	})
	e.readers.RUnlock()
	if err != nil || changes.Len() == 0 && !e.refusing.Load() {
		return err
	}
	if err = e.makeRoom(); err == nil {
		err = e.journal.append(changes)
	}
	if e.refusing.Store(err != nil); err != nil {
		return fmt.Errorf("%w: %w", store.ErrUnavailable, err)
	}
	e.deletions += e.memory.add(changes)
	if toFile {
		// The change is durable even if this fails.
		_ = e.start()
	}
	return nil
}

// start moves everything to the file, and begins a new session of the journal.
func (e *engine) start() error {
	e.checkpointing.Lock()
	defer e.checkpointing.Unlock()
	e.started, e.used = false, true
	if err := e.journal.create(); err != nil {
		return err
	}
	var session [8]byte
	rand.Read(session[:])
	at := position{session: binary.BigEndian.Uint64(session[:]), generation: 1}
	if err := e.checkpoint(at, e.memory.older, e.memory.newer); err != nil {
		return err
	}
	e.memory.restart(&layer{})
	e.journal.begin(at)
	e.started, e.behind, e.deletions = true, false, 0
	return nil
}

// makeRoom begins the next generation if this one is full, and moves this one to the
// file in the background. That overwrites the generation before, so the file must have it.
func (e *engine) makeRoom() error {
	if !e.started {
		return e.start()
	}
	// While the file is shrinking, the generation grows past its size.
	if !e.journal.full() || e.shrinking.Load() {
		return nil
	}
	e.checkpointing.Lock()
	if e.behind {
		if err := e.checkpoint(e.journal.at, e.memory.older); err != nil {
			e.checkpointing.Unlock()
			return err
		}
	}
	full, next := e.memory.newer, e.journal.at.next()
	e.memory.restart(full)
	e.journal.begin(next)
	e.deletions = 0
	go func() {
		defer e.checkpointing.Unlock()
		e.behind = e.checkpoint(next, full) != nil
	}()
	return nil
}

// close leaves everything in the bbolt file. If the disk will not take that, the
// journal stays, as after a crash.
func (e *engine) close() error {
	e.writing.Lock()
	defer e.writing.Unlock()
	e.checkpointing.Lock()
	defer e.checkpointing.Unlock()
	if e.used {
		e.journal.close(e.checkpoint(position{}, e.memory.older, e.memory.newer) == nil)
		e.started, e.used = false, false
	}
	return e.db.Close()
}
