// Package backup copies a whole store into a file and back. The file is the same
// for every driver, so it also moves a deployment from one store to another.
package backup

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"google.golang.org/protobuf/encoding/protodelim"

	"github.com/tengen-go/tengen/internal/backup/internal/stored"
	"github.com/tengen-go/tengen/internal/store"
)

// pieceSize is the most log and index entries in one commit.
const pieceSize = 1000

// Progress is told of each item done in a stage. The total is 0 while it is unknown.
type Progress func(stage string, done, total int)

// ErrChanged reports a store that something wrote to during a backup.
var ErrChanged = errors.New("the data changed during the backup")

// Write copies a store that no server is using into a file, and returns how many
// items it has. It only reads, so the store may be a replica or an older release's.
//
// A game and its players' ratings are separate entities, so a copy of a store in
// use could have one without the other. Write reads the store a second time, and
// fails unless it finds the same. [Service] copies a store that is in use.
func Write(ctx context.Context, s store.Store, file io.Writer, progress Progress) (int, error) {
	if _, err := readState(ctx, s, nil); err != nil {
		return 0, err
	}
	id, err := readIdentity(ctx, s)
	if err != nil {
		return 0, err
	}
	written, found := sha256.New(), sha256.New()
	total, end, err := writeFile(ctx, s, id, file, written, func(done int) { progress("Copying", done, 0) })
	if err != nil {
		return 0, err
	}
	if _, err := dump(ctx, s, found, func(done int) { progress("Comparing", done, total) }); err != nil {
		return 0, err
	}
	if !bytes.Equal(written.Sum(nil), found.Sum(nil)) {
		return 0, ErrChanged
	}
	return total, end()
}

// dumper is a store or a snapshot of one.
type dumper interface {
	Dump(ctx context.Context, yield func(store.Commit) error) error
}

// writeFile writes all but the file's ending, which is left to end. Without that, no
// part of a file can pass for the whole, even where it cannot be taken back, as in a pipe.
// It also gives the file's commits, uncompressed, to digest.
func writeFile(ctx context.Context, s dumper, storeID string, file, digest io.Writer, progress func(done int)) (total int, end func() error, err error) {
	if _, err := fmt.Fprintf(file, "%s%d\n", heading, store.Format); err != nil {
		return 0, nil, err
	}
	body := gzip.NewWriter(file)
	body.ModTime, body.Comment = time.Now(), storeID
	total, err = dump(ctx, s, io.MultiWriter(body, digest), progress)
	if err == nil && total == 0 {
		err = errors.New("the store is empty")
	}
	return total, body.Close, err
}

func dump(ctx context.Context, s dumper, w io.Writer, progress func(done int)) (done int, err error) {
	err = s.Dump(ctx, func(c store.Commit) error {
		if c.Key.Kind == ownKind {
			return nil
		}
		for _, piece := range encode(c) {
			if _, err := protodelim.MarshalTo(w, piece); err != nil {
				return err
			}
			done++
			progress(done)
		}
		return nil
	})
	return done, err
}

// encode cuts an entity into pieces that any store takes without a long pause.
func encode(c store.Commit) (pieces []*stored.Commit) {
	if len(c.Shared) > 0 {
		return []*stored.Commit{{Shared: &stored.Entry{Index: []byte(c.Shared[0].Index), Member: []byte(c.Key.ID), Score: c.Shared[0].Score}}}
	}
	room := 0
	pieceFor := func(entries int) *stored.Commit {
		if room -= entries; room < 0 || len(pieces) == 0 {
			pieces = append(pieces, &stored.Commit{Kind: []byte(c.Key.Kind), Id: []byte(c.Key.ID), Version: int64(len(pieces)), Value: c.Value})
			room = pieceSize - entries
		}
		return pieces[len(pieces)-1]
	}
	pieceFor(0)
	for _, a := range c.Appends {
		for entries := range slices.Chunk(a.Entries, pieceSize) {
			piece := pieceFor(len(entries))
			piece.Appends = append(piece.Appends, &stored.Append{Log: []byte(a.Log), Entries: entries})
		}
	}
	for _, e := range c.Own {
		piece := pieceFor(1)
		piece.Own = append(piece.Own, &stored.Entry{Index: []byte(e.Index), Member: []byte(e.Member), Score: e.Score})
	}
	return pieces
}
