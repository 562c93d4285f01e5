package scoring

import "github.com/tengen-go/tengen/pkg/goban"

var players = [2]goban.Color{goban.Black, goban.White}

// grid is a marked position as sets of points. Nothing in counting needs the
// board to be square, and the hardest published test positions are not.
type grid struct {
	width, height int
	board         set
	left, right   set    // the outer columns
	stones        [3]set // by colour; stones[goban.Empty] is the empty points
	dead          set
}

func newGrid(width, height int, at func(i int) goban.Color) *grid {
	g := &grid{width: width, height: height}
	for i := range width * height {
		g.board.add(i)
		g.stones[at(i)].add(i)
	}
	for y := range height {
		g.left.add(y * width)
		g.right.add(y*width + width - 1)
	}
	return g
}

func gridOf(b *goban.Board) *grid {
	return newGrid(b.Size(), b.Size(), func(i int) goban.Color { return b.At(b.PointAt(i)) })
}

// live returns c's stones that are not marked dead.
func (g *grid) live(c goban.Color) set { return g.stones[c].minus(g.dead) }

// open returns the points that are empty once the dead stones are lifted.
func (g *grid) open() set { return g.stones[goban.Empty].or(g.dead) }

// The four steps move every point of a set, and drop those that leave the board.
func (g *grid) north(s set) set { return s.earlier(g.width) }
func (g *grid) south(s set) set { return s.later(g.width).and(g.board) }
func (g *grid) west(s set) set  { return s.minus(g.left).earlier(1) }
func (g *grid) east(s set) set  { return s.minus(g.right).later(1) }

// beside returns the points that have a neighbour in s.
func (g *grid) beside(s set) set { return g.north(s).or(g.south(s)).or(g.west(s)).or(g.east(s)) }

func (g *grid) neighbors(i int) set { return g.beside(only(i)) }

// degree counts the neighbours of i that are in s.
func (g *grid) degree(i int, s set) int { return g.neighbors(i).and(s).size() }

// flood returns from, and all that can be reached from it by steps onto through.
func (g *grid) flood(from, through set) set {
	for {
		wider := from.or(g.beside(from).and(through))
		if wider == from {
			return from
		}
		from = wider
	}
}

// pieces splits s into its connected parts.
func (g *grid) pieces(s set) []set {
	var pieces []set
	left := s
	for i := range s.all() {
		if left.has(i) {
			piece := g.flood(only(i), left)
			pieces, left = append(pieces, piece), left.minus(piece)
		}
	}
	return pieces
}

// liberties returns the empty points next to some stones.
func (g *grid) liberties(stones set) set { return g.beside(stones).and(g.stones[goban.Empty]) }
