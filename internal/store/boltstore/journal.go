package boltstore

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Zeros are written this far ahead of the frames. A sync is far cheaper when it has no
// new blocks to entity.
const zerosAhead = 512 << 10

// journal is two files of frames. Generations take them in turn, so that one can be
// moved to the bbolt file while the next is written.
type journal struct {
	// path is the bbolt file's.
	path string
	// size is that of a generation of pagedFrames, and sync is syncData, except in tests.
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
		j.offset += pagedFrames.padded(len(frame))
	}
	return err
}

func (j *journal) write(frame []byte) error {
	file, written := j.files[j.at.generation%2], &j.written[j.at.generation%2]
	if end := j.offset + len(frame); end > *written {
		// A page at a time, or the system would cache them in larger units and
		// go through a whole one at every sync.
		zeros, until := make([]byte, pageSize), max(end, min(end+zerosAhead, j.size))
		for ; *written < until; *written += pageSize {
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

// close closes the files, and deletes them if they are no longer needed.
func (j *journal) close(remove bool) {
	for i, file := range j.files {
		_ = file.Close()
		if remove {
			_ = os.Remove(j.name(uint64(i)))
		}
	}
}
