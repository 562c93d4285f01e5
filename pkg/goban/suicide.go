package goban

// AppendSuicide appends the stones that c would lose by playing at p, with p
// first, and returns the longer slice. It appends nothing unless [Board.Check]
// calls the move [ErrSuicide].
func (b *Board) AppendSuicide(dst []Point, c Color, p Point) []Point {
	if b.Check(c, p) != ErrSuicide { //nolint:errorlint // Check never wraps.
		return dst
	}
	dst = append(dst, p)
	for _, h := range b.chainsAround(p) {
		if b.cells[h] == c {
			for stone := range b.Chain(h) {
				dst = append(dst, stone)
			}
		}
	}
	return dst
}

// Suicide makes a move that [Board.Play] refuses as [ErrSuicide]: the stone
// and the chains that it joins leave the board. It returns how many stones
// that is. For any other move it returns 0 and changes nothing.
func (b *Board) Suicide(c Color, p Point) (lost int) {
	if b.Check(c, p) != ErrSuicide { //nolint:errorlint // Check never wraps.
		return 0
	}
	b.ko = Move{}
	b.place(c, p)
	return b.lift(b.head[p])
}
