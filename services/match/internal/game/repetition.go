package game

import (
	"bytes"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// longestCycle is the most moves in a cycle that is sure to be seen.
	longestCycle = 16
	// shortHash is how many bytes of a position's hash are kept to see a cycle.
	shortHash = 4
)

// Superko reports whether the match forbids more than the retaking of a ko.
func (g *Game) Superko() bool { return g.Options.KoRule != gamev1.KoRule_KO_RULE_SIMPLE }

// PositionKey returns what the superko rule remembers of a position.
func (g *Game) PositionKey(hash []byte, toMove Color) string {
	if g.Options.KoRule == gamev1.KoRule_KO_RULE_SITUATIONAL_SUPERKO {
		return string(hash) + Name(toMove)[:1]
	}
	return string(hash)
}

// remember notes the position that a move led to, for the rule on repetition.
func (g *Game) remember(hash []byte, toMove Color, passed bool) {
	if g.Superko() {
		g.Seen = append(g.Seen, g.PositionKey(hash, toMove))
		return
	}
	kept := g.RecentHashes[max(0, len(g.RecentHashes)-2*longestCycle*shortHash):]
	if passed {
		kept = nil
	}
	g.RecentHashes = append(kept, hash[:shortHash]...)
}

// inCycle reports whether the position has come for the third time with the same
// side to move, and no pass between.
func (g *Game) inCycle() bool {
	hashes, times := g.RecentHashes, 0
	for i := len(hashes) - shortHash; i >= 0; i -= 2 * shortHash {
		if bytes.HasSuffix(hashes, hashes[i:i+shortHash]) {
			times++
		}
	}
	return times >= 3
}

// forgetPositions leaves the rule on repetition knowing only the line's first
// kept moves. It needs the hash of the start and of the position after each move.
func (g *Game) forgetPositions(line Line, kept int32, hashes [][]byte) {
	if !g.Superko() {
		g.RecentHashes = nil
		for i, hash := range hashes[:kept+1] {
			g.remember(hash, Nobody, i > 0 && line[i-1].Point == Pass)
		}
		return
	}
	// A pass repeats a position, so one may be on both sides of the cut.
	stays := map[string]bool{}
	for i, hash := range hashes {
		if key := g.PositionKey(hash, g.sideAfter(line, int32(i))); int32(i) <= kept {
			stays[key] = true
		} else if !stays[key] {
			g.Unseen = append(g.Unseen, key)
		}
	}
}

// Repetition returns the refusal of a stone that brings back a position.
func Repetition(point string) error {
	return fault.Refused(apiv1.Reason_SUPERKO, "move.superko", "{.point} repeats an earlier position, which this match's superko rule forbids.",
		"point", point)
}
