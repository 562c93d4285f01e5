package boltstore

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	// generationSize is how much is written to one file of the journal before the other
	// takes over. It bounds the memory of a layer. A journal is read back by it too.
	generationSize = 4 << 20
	// Zeros are written this far ahead of the frames. A sync is far cheaper when it
	// has no new blocks to record.
	zerosAhead = 64 << 10
	cachePage  = 4 << 10
)

// journal is two files of frames. Generations take them in turn, so that one can be
// moved to the bbolt file while the next is written.
type journal struct {
	// path is the bbolt file's.
	path string
	// size is generationSize, and sync is syncData, except in tests.
	size int
	sync func(*os.File) error

	files [2]*os.File
	// written is how much of each file is known to have its blocks.
	written [2]int
	at      position
	offset  int
}

func (j *journal) name(generation uint64) string {
	return fmt.Sprintf("%s.journal%d", j.path, generation%2)
}

// create makes sure that both files exist at their full size. It keeps their contents.
func (j *journal) create() error {
	if j.files[1] != nil {
		return nil
	}
	var files [2]*os.File
	for i := range files {
		var err error
		if files[i], err = openAtSize(j.name(uint64(i)), int64(j.size)); err != nil {
			_ = files[0].Close()
			return err
		}
	}
	syncDir(filepath.Dir(j.path))
	j.files = files
	return nil
}

func openAtSize(name string, size int64) (*os.File, error) {
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err == nil {
		err = errors.Join(file.Truncate(max(size, info.Size())), file.Sync())
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func (j *journal) full() bool { return j.offset >= j.size }

// begin starts a generation, over whatever its file holds.
func (j *journal) begin(at position) { j.at, j.offset = at, 0 }

// append puts changes on the disk. If it fails, the next frame takes this one's place.
func (j *journal) append(changes *layer) error {
	frame := encodeFrame(j.at, changes)
	err := j.write(frame)
	if err != nil {
		// After a failed sync the system counts the pages as written, so another
		// sync alone would skip them.
		err = j.write(frame)
	}
	if err == nil {
		j.offset += wholeSectors(len(frame))
	}
	return err
}

func (j *journal) write(frame []byte) error {
	file, written := j.files[j.at.generation%2], &j.written[j.at.generation%2]
	if end := j.offset + len(frame); end > *written {
		// A page at a time, or the system would cache them in larger units and
		// go through a whole one at every sync.
		zeros, until := make([]byte, cachePage), max(end, min(end+zerosAhead, j.size))
		for ; *written < until; *written += cachePage {
			if _, err := file.WriteAt(zeros, int64(*written)); err != nil {
				return err
			}
		}
	}
	if _, err := file.WriteAt(frame, int64(j.offset)); err != nil {
		return err
	}
	return j.sync(file)
}

// replay returns the changes of a generation and of the one after it.
func (j *journal) replay(from position) (older, newer *layer, err error) {
	older, end, err := j.read(from)
	if err != nil {
		return nil, nil, err
	}
	newer, newerEnd, err := j.read(from.next())
	if err == nil && newerEnd > 0 && end < j.size {
		err = j.damaged(from, "lacks its last commits")
	}
	return older, newer, err
}

// read returns the changes of a generation, and where its frames end. A crash can
// tear only the last frame, so a whole one after a gap shows damage.
func (j *journal) read(at position) (changes *layer, end int, err error) {
	data, err := os.ReadFile(j.name(at.generation))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, 0, j.damaged(at, "is missing")
	case err != nil:
		return nil, 0, err
	case len(data) < j.size:
		return nil, 0, j.damaged(at, "is cut short")
	}
	changes = &layer{}
	for offset := 0; offset < len(data); {
		generation, encoded, ok := decodeFrame(data[offset:], at.session)
		switch {
		case !ok || generation < at.generation:
			offset += sectorSize
		case generation > at.generation:
			return nil, 0, j.damaged(at, "is newer than it")
		case offset > end:
			return nil, 0, j.damaged(at, "has an unreadable part")
		default:
			decodeChanges(encoded, changes)
			offset += wholeSectors(headerSize + len(encoded))
			end = offset
		}
	}
	return changes, end, nil
}

func (j *journal) damaged(at position, how string) error {
	return damaged("its journal " + filepath.Base(j.name(at.generation)) + " " + how)
}

// close closes the files, and deletes them if they are no longer needed.
func (j *journal) close(remove bool) {
	for i, file := range j.files {
		_ = file.Close()
		if remove {
			_ = os.Remove(j.name(uint64(i)))
		}
	}
}
