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
// It starts on a sector of its own, so a torn write cannot spoil the frame before.
const (
	checksumSize = 4
	headerSize   = checksumSize + positionSize + 8
	positionSize = 16
	sectorSize   = 512
)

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

func wholeSectors(size int) int { return (size + sectorSize - 1) / sectorSize * sectorSize }

func encodeFrame(at position, changes *layer) []byte {
	frame := at.appendTo(make([]byte, checksumSize, 2*sectorSize))[:headerSize]
	changes.Scan(func(key string, value []byte) bool {
		if frame = appendName(frame, key); value == nil {
			frame = append(frame, 0)
		} else {
			frame = append(binary.AppendUvarint(frame, uint64(len(value))+1), value...)
		}
		return true
	})
	binary.BigEndian.PutUint64(frame[checksumSize+positionSize:], uint64(len(frame)-headerSize))
	binary.BigEndian.PutUint32(frame, crc32.Checksum(frame[checksumSize:], castagnoli))
	return frame
}

// decodeFrame reads the frame at the start of data, if a whole one of the session is there.
func decodeFrame(data []byte, session uint64) (generation uint64, changes []byte, ok bool) {
	if len(data) < headerSize {
		return 0, nil, false
	}
	at, length := readPosition(data[checksumSize:]), binary.BigEndian.Uint64(data[checksumSize+positionSize:])
	if at.session != session || length > uint64(len(data)-headerSize) {
		return 0, nil, false
	}
	frame := data[:headerSize+length]
	return at.generation, frame[headerSize:], crc32.Checksum(frame[checksumSize:], castagnoli) == binary.BigEndian.Uint32(frame)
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
