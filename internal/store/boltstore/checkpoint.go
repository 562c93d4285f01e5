package boltstore

import (
	"errors"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// While the file depends on a journal, it has this bucket. One key holds the first
// generation that the file lacks, and the other is there if the journal has [pagedFrames].
var journalBucket, positionKey, pagedKey = []byte("journal"), []byte("position"), []byte("paged")

// checkpoint moves layers, oldest first, to the bbolt file, and notes from where the
// journal goes on. The zero position says that there is no journal. A checkpoint is
// safe to repeat, and changes nothing that a reader sees.
func (e *engine) checkpoint(from position, layers ...*layer) error {
	if err := e.resync(); err != nil {
		return err
	}
	return e.update(func(tx *bolt.Tx) (err error) {
		file := view{tx: tx}
		for _, l := range layers {
			l.Scan(func(key string, value []byte) bool {
				if b := file.bucket(bucketID(key[0])); value == nil {
					err = b.Delete([]byte(key[1:]))
				} else {
					err = b.Put([]byte(key[1:]), value)
				}
				return err == nil
			})
			if err != nil {
				return err
			}
		}
		return writePosition(tx, from)
	})
}

func (e *engine) update(change func(*bolt.Tx) error) error {
	tx, err := e.db.Begin(true)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := change(tx); err != nil {
		return err
	}
	id := tx.ID()
	if err = e.commit(tx); err != nil {
		_ = e.db.View(func(tx *bolt.Tx) error {
			e.unsynced = e.unsynced || tx.ID() >= id
			return nil
		})
		return err
	}
	e.unsynced = false
	return nil
}

// resync follows a commit whose last sync failed. bbolt then counts pages as free
// that the disk's version of the file still uses, and that earlier readers do. An
// empty commit, which writes none of them, brings the disk up to date.
func (e *engine) resync() error {
	if !e.unsynced {
		return nil
	}
	e.readers.Lock()
	defer e.readers.Unlock()
	return e.update(func(*bolt.Tx) error { return nil })
}

func writePosition(tx *bolt.Tx, from position) error {
	if from == (position{}) {
		if err := tx.DeleteBucket(journalBucket); !errors.Is(err, bolterrors.ErrBucketNotFound) {
			return err
		}
		return nil
	}
	b, err := tx.CreateBucketIfNotExists(journalBucket)
	if err != nil {
		return err
	}
	return errors.Join(b.Put(positionKey, from.appendTo(nil)), b.Put(pagedKey, []byte{1}))
}

func storedPosition(tx *bolt.Tx) (from position, paged bool, err error) {
	b := tx.Bucket(journalBucket)
	if b == nil {
		return position{}, false, nil
	}
	data := b.Get(positionKey)
	if len(data) != positionSize {
		return position{}, false, damaged("a page is unreadable")
	}
	return readPosition(data), b.Get(pagedKey) != nil, nil
}
