// Package features turns a position into the net's input. The trainer gets its
// input from this code too, so changing a plane means training a new net.
package features

import (
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// MaxPoints is the number of points on the largest board.
const MaxPoints = goban.MaxSize * goban.MaxSize

// The planes, as bit numbers. "Own" is the player to move.
const (
	onBoard         = 0
	ownStone        = 1
	enemyStone      = 2
	ownLiberties    = 3 // four planes: 1, 2, 3, 4
	enemyLiberties  = 7 // four planes
	koBan           = 11
	ownPlayLeaves   = 12 // two planes: at most 1 liberty, 2 liberties
	enemyPlayLeaves = 14 // two planes
	recentMove      = 16 // three planes, newest first
	laddered        = 19
	ladderCapture   = 20
	ladderEscape    = 21
	ownRegion       = 22
	enemyRegion     = 23
	oneEye          = 24
	twoEyes         = 25
	bigChain        = 26
	manyLiberties   = 27
	territory       = 28
	afterPass       = 29

	// Planes is the number of planes.
	Planes = 30
)

// Input is what the net is told about a position.
type Input struct {
	Size int
	// Bonus is [position.Position.Bonus].
	Bonus float32
	// Points holds a bit for each plane, in reading order.
	Points [MaxPoints]uint32
}

// Encoder holds scratch space, so that encoding allocates nothing. The zero
// value is ready. It is not safe for concurrent use.
type Encoder struct {
	bits    [goban.PointLimit]uint32
	ladders ladderReader
	eyes    eyeFinder
}

// Encode fills in from pos.
func (e *Encoder) Encode(pos *position.Position, in *Input) {
	b := &pos.Board
	clear(e.bits[:])
	for p := range b.Points() {
		switch {
		case b.At(p) == goban.Empty:
			e.bits[p] |= playBits(b, pos.ToMove, p)<<ownPlayLeaves |
				playBits(b, pos.ToMove.Opponent(), p)<<enemyPlayLeaves
		case b.ChainID(p) == p:
			e.markChain(b, pos.ToMove, p)
		}
	}
	e.eyes.mark(b, pos.ToMove, &e.bits)
	if ko := b.Ko(); ko.Color == pos.ToMove {
		e.bits[ko.Point] |= 1 << koBan
	}
	for age, p := range pos.Recent {
		e.bits[p] |= 1 << (recentMove + age)
	}

	everywhere := uint32(1 << onBoard)
	if pos.Territory() {
		everywhere |= 1 << territory
	}
	if pos.Recent[0] == goban.Pass {
		everywhere |= 1 << afterPass
	}
	in.Size, in.Bonus = b.Size(), float32(pos.Bonus())
	for p := range b.Points() {
		in.Points[b.Index(p)] = e.bits[p] | everywhere
	}
}

func (e *Encoder) markChain(b *goban.Board, mover goban.Color, chain goban.Point) {
	own, liberties := b.At(chain) == mover, b.Liberties(chain)
	bits, libertyPlanes := uint32(1<<enemyStone), enemyLiberties
	if own {
		bits, libertyPlanes = 1<<ownStone, ownLiberties
	}
	switch {
	case liberties <= 4:
		bits |= 1 << (libertyPlanes + liberties - 1)
	case liberties >= 8:
		bits |= 1 << manyLiberties
	}
	if b.ChainSize(chain) >= 5 {
		bits |= 1 << bigChain
	}
	if liberties <= 2 && e.markLadder(b, own, chain) {
		bits |= 1 << laddered
	}
	for p := range b.Chain(chain) {
		e.bits[p] |= bits
	}
}

// markLadder reports whether a chain of one or two liberties can be caught, and
// marks the moves by which the player to move catches or saves it.
func (e *Encoder) markLadder(b *goban.Board, own bool, chain goban.Point) bool {
	if b.Liberties(chain) == 1 {
		escape := e.ladders.escape(b, chain)
		if own {
			e.bits[escape] |= 1 << ladderEscape
		}
		return escape == goban.NoPoint
	}
	attacks := e.ladders.attacks(b, chain)
	if !own {
		e.bits[attacks[0]] |= 1 << ladderCapture
		e.bits[attacks[1]] |= 1 << ladderCapture
	}
	return attacks != [2]goban.Point{}
}

// playBits is 1 if a stone of c's on p would have at most one liberty, 2 if it
// would have two, and otherwise 0.
func playBits(b *goban.Board, c goban.Color, p goban.Point) uint32 {
	// Up to three liberties from each side, and p itself.
	var space [16]goban.Point
	liberties := space[:0]
	for n := range b.Neighbors(p) {
		switch {
		case b.At(n) == c && b.Liberties(n) > 3:
			return 0
		case b.At(n) == c:
			liberties = b.AppendLiberties(liberties, n)
		case b.At(n) == goban.Empty || b.Liberties(n) == 1:
			liberties = append(liberties, n)
		}
	}
	first, second := goban.NoPoint, goban.NoPoint
	for _, l := range liberties {
		switch {
		case l == p || l == first || l == second:
		case first == goban.NoPoint:
			first = l
		case second == goban.NoPoint:
			second = l
		default:
			return 0
		}
	}
	if second == goban.NoPoint {
		return 1
	}
	return 2
}
