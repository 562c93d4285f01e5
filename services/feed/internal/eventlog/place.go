package eventlog

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/services/feed/internal/stored"
)

// Place is a point between two events. The zero Place is before the first.
type Place struct {
	// Position counts the events before it.
	Position int64
	// checksum covers their ids. After a restore from a backup the same positions
	// come again with other events, and a cursor from before must not skip those.
	checksum uint64
}

// next returns the place after one more event.
func (p Place) next(id string) Place {
	hash := fnv.New64a()
	hash.Write(append(binary.BigEndian.AppendUint64(nil, p.checksum), id...))
	return Place{p.Position + 1, hash.Sum64()}
}

// Cursor returns the place as consumers know it.
func (p Place) Cursor() string { return fmt.Sprintf("%d-%016x", p.Position, p.checksum) }

// ParseCursor is the inverse of [Place.Cursor].
func ParseCursor(cursor string) (place Place, ok bool) {
	position, checksum, _ := strings.Cut(cursor, "-")
	place.Position, _ = strconv.ParseInt(position, 10, 64)
	place.checksum, _ = strconv.ParseUint(checksum, 16, 64)
	// Whatever went wrong above, the place does not spell the cursor again.
	return place, place.Cursor() == cursor
}

// Stored returns the place as it is stored.
func (p Place) Stored() *stored.Place {
	return &stored.Place{Position: p.Position, Checksum: p.checksum}
}

// PlaceOf is the inverse of [Place.Stored].
func PlaceOf(p *stored.Place) Place { return Place{p.GetPosition(), p.GetChecksum()} }
