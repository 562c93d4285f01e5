package engine

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/search"
)

// cleanupMoves returns the moves that work towards capturing the opponent's
// dead stones among those of [Turn.Capture], or none if there are no such stones.
func (w *worker) cleanupMoves(turn *Turn) []goban.Point {
	pos := &turn.Position
	b, me := &pos.Board, pos.ToMove
	var liberties []goban.Point
	for _, chain := range w.judge(b, pos.Territory()).dead {
		wanted := func(p goban.Point) bool { return b.Contains(p) && b.ChainID(p) == b.ChainID(chain) }
		if b.At(chain) != me && slices.ContainsFunc(turn.Capture, wanted) {
			liberties = b.AppendLiberties(liberties, chain)
		}
	}
	if len(liberties) == 0 {
		return nil
	}
	barred := func(p goban.Point) bool { return slices.Contains(turn.Forbidden, p) || !search.Playable(b, me, p) }
	direct := slices.DeleteFunc(liberties, func(p goban.Point) bool {
		after := *b
		captured, _ := after.Play(me, p)
		return barred(p) || captured == 0 && after.Liberties(p) == 1
	})
	if len(direct) > 0 {
		return direct
	}
	// An approach move or a sacrifice comes first, and the search has to find it.
	return slices.DeleteFunc(b.Stones(goban.Empty), barred)
}
