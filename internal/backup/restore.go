package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/internal/migrate"
	"github.com/tengen-go/tengen/internal/store"
)

// commitsAtOnce lets the store share a sync among many.
const commitsAtOnce = 64

// ErrNotEmpty reports a store that a restore would overwrite.
var ErrNotEmpty = errors.New("the store already holds data")

// File is a backup that has been read through, and found whole.
type File struct {
	// Items is how many it has.
	Items int
	// Time is when it was taken, or zero if it is from before format 3.
	Time    time.Time
	source  io.ReadSeeker
	digest  []byte
	storeID string
}

// Check reads a backup through.
func Check(source io.ReadSeeker, progress Progress) (*File, error) {
	f := &File{source: source}
	whole, err := readFile(source, func(store.Commit) error {
		f.Items++
		progress("Checking", f.Items, 0)
		return nil
	})
	if f.digest, f.Time, f.storeID = whole.digest, whole.time, whole.storeID; err == nil && f.Items == 0 {
		err = ErrDamaged
	}
	return f, err
}

// Restore loads the backup into an empty store. If it is cut short, no server
// will start on the store, and restoring the same backup again finishes the job.
func (f *File) Restore(ctx context.Context, s store.Store, progress Progress) error {
	state, err := readState(ctx, s, f.digest)
	if err == nil && len(state.GetRestoring()) == 0 {
		if err = checkEmpty(ctx, s); err == nil {
			err = writeState(ctx, s, f.digest)
		}
	}
	if err == nil {
		err = writeIdentity(ctx, s, f.storeID)
	}
	if err == nil {
		err = f.load(ctx, s, progress)
	}
	if err != nil {
		return err
	}
	return writeState(ctx, s, nil)
}

func checkEmpty(ctx context.Context, s store.Store) error {
	return s.Dump(ctx, func(c store.Commit) error {
		if c.Key.Kind == ownKind {
			return nil
		}
		return ErrNotEmpty
	})
}

func (f *File) load(ctx context.Context, s store.Store, progress Progress) error {
	if _, err := f.source.Seek(0, io.SeekStart); err != nil {
		return err
	}
	var commits errgroup.Group
	commits.SetLimit(commitsAtOnce)
	done := 0
	_, err := readFile(f.source, func(c store.Commit) error {
		// The pieces of an entity go in order, and a failure must not go unseen for long.
		if c.Version > 0 || done%pieceSize == 0 {
			if err := commits.Wait(); err != nil {
				return err
			}
		}
		if done%pieceSize == 0 {
			if err := moveDue(ctx, s); err != nil {
				return err
			}
		}
		c, err := migrate.Restoring(c)
		if err != nil {
			return err
		}
		commits.Go(func() error {
			// A conflict is a piece that an earlier attempt stored.
			if err := s.Commit(ctx, c); !errors.Is(err, store.ErrConflict) {
				return err
			}
			return nil
		})
		done++
		progress("Restoring", done, f.Items)
		return nil
	})
	if failed := commits.Wait(); err == nil {
		err = failed
	}
	if err == nil {
		err = migrate.Entities(ctx, s, archive.FirstTierOf(s).Dump, func(int) {})
	}
	if err == nil {
		err = moveDue(ctx, s)
	}
	if tiers, ok := s.(*archive.Store); ok && err == nil {
		err = tiers.FindNames(ctx)
	}
	if err != nil {
		return fmt.Errorf("%w; restore the same file again to finish", err)
	}
	return nil
}

// moveDue passes old games on to the archive, if the store has one, so that its
// first tier never has to hold them all.
func moveDue(ctx context.Context, s store.Store) error {
	if tiers, ok := s.(*archive.Store); ok {
		return tiers.MoveDue(ctx)
	}
	return nil
}
