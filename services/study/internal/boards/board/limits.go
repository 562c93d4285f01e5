package board

import (
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// What one board may hold.
const (
	mostNodes = 10_000
	mostBytes = 1 << 20
	// An edit may replay every setup of a board, and one takes as long as a hundred moves.
	mostSetups = 1000
	// mostMembers counts those who were removed since the link was made too.
	mostMembers = 500
	// mostNewMoves is for one call.
	mostNewMoves = 2000
)

var (
	errTooManyNodes  = fault.LimitReached("limit.boardNodes", "A board may have {.max} moves and setups in all.", "max", mostNodes)
	errTooManySetups = fault.LimitReached("limit.boardSetups", "A board may set stones up in {.max} places.", "max", mostSetups)
)

// CheckSize refuses a board that has grown past a limit since it had so many bytes.
func (b *Board) CheckSize(bytesBefore int) error {
	switch {
	case len(b.Nodes) > mostNodes:
		return errTooManyNodes
	case b.bytes > mostBytes && b.bytes > bytesBefore:
		return fault.LimitReached("limit.boardBytes", "A board may hold {.max} KiB of moves, comments and marks.", "max", mostBytes>>10)
	default:
		return nil
	}
}

func countSetups(nodes []*stored.Node) (count int) {
	for _, n := range nodes {
		if len(n.GetShown().GetSetup()) > 0 {
			count++
		}
	}
	return count
}
