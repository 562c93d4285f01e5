package boltstore

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// replay returns the changes of a generation and of the one after it.
func (j *journal) replay(from position, frames spacing) (older, newer *layer, err error) {
	older, end, err := j.read(from, frames)
	if err != nil {
		return nil, nil, err
	}
	newer, newerEnd, err := j.read(from.next(), frames)
	if err == nil && newerEnd > 0 && end < frames.generation {
		err = j.damaged(from, "lacks its last commits")
	}
	return older, newer, err
}

// read returns the changes of a generation, and where its frames end. A crash can
// tear only the last frame and its mirror, so a whole one after a gap shows damage.
func (j *journal) read(at position, frames spacing) (changes *layer, end int, err error) {
	data, err := os.ReadFile(j.name(at.generation))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, 0, j.damaged(at, "is missing")
	case err != nil:
		return nil, 0, err
	case len(data) < frames.generation:
		return nil, 0, j.damaged(at, "is cut short")
	}
	changes = &layer{}
	for offset := 0; offset < len(data); {
		frame, ok := decodeFrame(data[offset:], at.session)
		start, size := offset, frames.padded(headerSize+len(frame.changes))
		if frame.mirror {
			start -= size
		}
		switch {
		// A mirror that starts too early is what is left of a write that failed.
		case !ok || frame.generation < at.generation || frame.generation == at.generation && start < end:
			offset += frames.unit
		case frame.generation > at.generation:
			return nil, 0, j.damaged(at, "is newer than it")
		case start > end:
			return nil, 0, j.damaged(at, "has an unreadable part")
		default:
			decodeChanges(frame.changes, changes)
			end += frames.copies * size
			offset = end
		}
	}
	return changes, end, nil
}

func (j *journal) damaged(at position, how string) error {
	return damaged("its journal " + filepath.Base(j.name(at.generation)) + " " + how)
}
