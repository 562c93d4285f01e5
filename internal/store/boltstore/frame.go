package boltstore

import (
	"encoding/binary"
	"hash/crc32"
)

// A frame is one group of commits in the journal:
//
//	checksum of the rest   4 bytes
//	session, generation    8 bytes each
//	length of the changes  8 bytes
//	for each change        the key's length, the key, the value's length plus one, and
//	                       the value; for a deletion, 0 in place of those last two
//
// A disk can tear a whole page of a write, so a frame starts on a page of its own. A
// mirror of it follows on the next free page, so that no one bad page loses a commit.
// The mirror differs only in its session, whose lowest bit is flipped.
const (
	checksumSize = 4
	headerSize   = checksumSize + positionSize + 8
	positionSize = 16
	pageSize     = 4 << 10
)

// spacing says where a journal's frames lie.
type spacing struct {
	// unit is what each frame is rounded up to, and copies how often it is written.
	unit, copies int
	// generation is how much is written to one file before the other takes over.
	generation int
}

var (
	// pagedFrames bounds a layer at 16 MiB, and usually gives it 4,096 commits.
	pagedFrames = spacing{unit: pageSize, copies: 2, generation: 32 << 20}
	// format2Frames is that of a journal which a crash of format 2 has left.
	format2Frames = spacing{unit: 512, copies: 1, generation: 4 << 20}
)

// padded returns the room that one copy of a frame takes.
func (s spacing) padded(size int) int { return (size + s.unit - 1) / s.unit * s.unit }

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// position names a generation of the journal. The session is random, and new each
// time the journal is started, so nothing that its files held before counts.
type position struct{ session, generation uint64 }

func (p position) next() position { return position{p.session, p.generation + 1} }

func (p position) appendTo(b []byte) []byte {
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(b, p.session), p.generation)
}

func readPosition(b []byte) position {
	return position{binary.BigEndian.Uint64(b), binary.BigEndian.Uint64(b[8:])}
}

// encodeFrame returns a frame and its mirror, as they lie in the journal.
func encodeFrame(at position, changes *layer) []byte {
	frame := make([]byte, headerSize, 2*pageSize)
	changes.Scan(func(key string, value []byte) bool {
		if frame = appendName(frame, key); value == nil {
			frame = append(frame, 0)
		} else {
			frame = append(binary.AppendUvarint(frame, uint64(len(value))+1), value...)
		}
		return true
	})
	binary.BigEndian.PutUint64(frame[checksumSize+positionSize:], uint64(len(frame)-headerSize))
	size, padded := len(frame), pagedFrames.padded(len(frame))
	both := append(append(frame, make([]byte, padded-size)...), frame...)
	seal(both[:size], at)
	seal(both[padded:], position{at.session ^ 1, at.generation})
	return both
}

func seal(frame []byte, at position) {
	at.appendTo(frame[:checksumSize])
	binary.BigEndian.PutUint32(frame, crc32.Checksum(frame[checksumSize:], castagnoli))
}

// decodedFrame is a whole frame, or a whole mirror.
type decodedFrame struct {
	generation uint64
	mirror     bool
	changes    []byte
}

// decodeFrame reads the frame at the start of data, if a whole one of the session is there.
func decodeFrame(data []byte, session uint64) (_ decodedFrame, ok bool) {
	if len(data) < headerSize {
		return decodedFrame{}, false
	}
	at, length := readPosition(data[checksumSize:]), binary.BigEndian.Uint64(data[checksumSize+positionSize:])
	if at.session|1 != session|1 || length > uint64(len(data)-headerSize) {
		return decodedFrame{}, false
	}
	frame := data[:headerSize+length]
	return decodedFrame{at.generation, at.session != session, frame[headerSize:]},
		crc32.Checksum(frame[checksumSize:], castagnoli) == binary.BigEndian.Uint32(frame)
}

// decodeChanges adds the changes of a frame to a layer.
func decodeChanges(changes []byte, into *layer) {
	for len(changes) > 0 {
		key, rest := cutName(changes)
		length, width := binary.Uvarint(rest)
		var value []byte
		if changes = rest[width:]; length > 0 {
			value, changes = changes[:length-1], changes[length-1:]
		}
		into.Set(key, value)
	}
}
