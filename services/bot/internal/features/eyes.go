package features

import "github.com/tengen-go/tengen/pkg/goban"

// roomyRegion is the size from which an enclosed region is taken for two eyes.
const roomyRegion = 7

// eyeFinder marks the empty regions that one colour encloses, and counts them
// for each group of chains that such regions join. A few convolutions cannot
// see from one end of a large group to the other; this can.
type eyeFinder struct {
	seen [goban.PointLimit]bool
	// parent is a union-find forest over chain IDs, with NoPoint at the roots.
	parent [goban.PointLimit]goban.Point
	eyes   [goban.PointLimit]int16
	region [MaxPoints]goban.Point
}

func (f *eyeFinder) mark(b *goban.Board, mover goban.Color, bits *[goban.PointLimit]uint32) {
	*f = eyeFinder{}
	for p := range b.Points() {
		if b.At(p) != goban.Empty || f.seen[p] {
			continue
		}
		region, owner := f.flood(b, p)
		if owner != goban.Black && owner != goban.White {
			continue
		}
		f.credit(b, region, owner)
		plane := enemyRegion
		if owner == mover {
			plane = ownRegion
		}
		for _, q := range region {
			bits[q] |= 1 << plane
		}
	}
	for p := range b.Points() {
		switch eyes := f.eyes[f.root(b.ChainID(p))]; {
		case eyes >= 2:
			bits[p] |= 1 << twoEyes
		case eyes == 1:
			bits[p] |= 1 << oneEye
		}
	}
}

// flood returns the empty region at start, and the colours around it ORed together.
func (f *eyeFinder) flood(b *goban.Board, start goban.Point) (region []goban.Point, around goban.Color) {
	region, f.seen[start] = append(f.region[:0], start), true
	for i := 0; i < len(region); i++ {
		for n := range b.Neighbors(region[i]) {
			around |= b.At(n)
			if b.At(n) == goban.Empty && !f.seen[n] {
				region, f.seen[n] = append(region, n), true
			}
		}
	}
	return region, around
}

// credit joins the chains around a region and gives them its eyes.
func (f *eyeFinder) credit(b *goban.Board, region []goban.Point, owner goban.Color) {
	group := goban.NoPoint
	for _, p := range region {
		for n := range b.Neighbors(p) {
			switch other := f.root(b.ChainID(n)); {
			case other == goban.NoPoint || other == group:
			case group == goban.NoPoint:
				group = other
			default:
				f.parent[other] = group
				f.eyes[group] += f.eyes[other]
			}
		}
	}
	switch {
	case len(region) >= roomyRegion:
		f.eyes[group] += 2
	case len(region) > 1 || TrueEye(b, owner, region[0]):
		f.eyes[group]++
	}
}

func (f *eyeFinder) root(chain goban.Point) goban.Point {
	for f.parent[chain] != goban.NoPoint {
		chain = f.parent[chain]
	}
	return chain
}

// TrueEye reports whether the empty point p is surrounded by c's stones, with
// too few enemy stones on its diagonals to make it false.
func TrueEye(b *goban.Board, c goban.Color, p goban.Point) bool {
	for n := range b.Neighbors(p) {
		if b.At(n) != c {
			return false
		}
	}
	diagonals, enemies := 0, 0
	for d := range b.Diagonals(p) {
		diagonals++
		if b.At(d) == c.Opponent() {
			enemies++
		}
	}
	return enemies == 0 || enemies == 1 && diagonals == 4
}
