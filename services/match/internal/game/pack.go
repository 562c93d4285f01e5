package game

import (
	"time"

	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const (
	// packAfter lets the last watchers and the lobby have their turn first.
	packAfter = 5 * time.Second
	// A match with fewer events would be no smaller packed.
	fewestPacked = 32
	// One with more entries in its logs is no ordinary game, and would take too
	// long to pack.
	mostPacked = 3000
)

// packTime returns when the match's logs are to be packed, or 0.
func (g *Game) packTime() int64 {
	if g.Phase != Finished || Packed(g.Match) || g.Seq < fewestPacked {
		return 0
	}
	if g.Seq+g.SpectatorSeq+g.Black.GetPrivateSeq()+g.White.GetPrivateSeq() > mostPacked {
		return 0
	}
	return g.FinishTime + packAfter.Milliseconds()
}

// MustPack reports whether it is time to pack the match's logs.
func (g *Game) MustPack() bool { return g.packTime() != 0 && g.now >= g.packTime() }

// Pack takes an archive that holds all of the logs so far.
func (g *Game) Pack(archive []byte) {
	g.Archive, g.changed = archive, true
	for l := range LogCount {
		g.PackedLengths = append(g.PackedLengths, l.Length(g.Match))
	}
}

// Packed reports whether m has an archive.
func Packed(m *stored.Match) bool { return len(m.GetPackedLengths()) > 0 }
