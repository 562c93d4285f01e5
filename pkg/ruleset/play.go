package ruleset

import "github.com/tengen-go/tengen/pkg/goban"

// Play is [goban.Board.Play] under these rules. If the move is a suicide that
// they allow, lost counts the stones that c gave up, the new one included.
// Superko is left to the caller, who has the game's history.
func (s Set) Play(b *goban.Board, c goban.Color, p goban.Point) (captured, lost int, err error) {
	if captured, err = b.Play(c, p); err == nil || !s.Suicide || !joinsChain(b, c, p) {
		return captured, 0, err
	}
	if lost = b.Suicide(c, p); lost == 0 {
		return 0, 0, err
	}
	return 0, lost, nil
}

func joinsChain(b *goban.Board, c goban.Color, p goban.Point) bool {
	for n := range b.Neighbors(p) {
		if b.At(n) == c {
			return true
		}
	}
	return false
}
