package goban

// Play makes c's move at p, which may be Pass, and returns how many stones it
// captured. A refused move changes nothing; the error is that of [Board.Check].
func (b *Board) Play(c Color, p Point) (captured int, err error) {
	if err := b.Check(c, p); err != nil {
		return 0, err
	}
	b.ko = Move{}
	if p == Pass {
		return 0, nil
	}
	if !b.place(c, p) {
		return 0, nil
	}
	var last Point
	for _, n := range p.around() {
		if b.cells[n] == c.Opponent() && b.liberties[b.head[n]] == 0 {
			captured += b.lift(b.head[n])
			last = n
		}
	}
	// Only a lone stone that took a lone stone, and is now in atari, can be
	// taken back in a way that repeats the position.
	if h := b.head[p]; captured == 1 && b.stones[h] == 1 && b.liberties[h] == 1 {
		b.ko = Move{c.Opponent(), last}
	}
	return captured, nil
}

// Check returns why c may not play at p: [ErrBadColor], [ErrBadPoint],
// [ErrOccupied], [ErrKo] or [ErrSuicide]. It is nil if the move is legal.
func (b *Board) Check(c Color, p Point) error {
	switch {
	case !c.isPlayer():
		return ErrBadColor
	case p == Pass:
		return nil
	case !b.Contains(p):
		return ErrBadPoint
	case b.cells[p] != vacant:
		return ErrOccupied
	case (b.cells[p-stride]|b.cells[p-1]|b.cells[p+1]|b.cells[p+stride])&vacant != 0:
		return nil
	case b.ko == Move{c, p}:
		return ErrKo
	}
	// Captures come off first: a stone with no liberties is legal if it takes something.
	for _, n := range p.around() {
		inAtari := b.liberties[b.head[n]] == 1
		if b.cells[n] == c && !inAtari || b.cells[n] == c.Opponent() && inAtari {
			return nil
		}
	}
	return ErrSuicide
}

// Legal reports whether c may play at p.
func (b *Board) Legal(c Color, p Point) bool { return b.Check(c, p) == nil }

// Ko returns the move that the ko rule forbids just now, or the zero Move.
// Any move or pass lifts the ban.
func (b *Board) Ko() Move { return b.ko }

// AppendCaptures appends the stones that c would capture by playing at p, and
// returns the longer slice. It does not ask whether ko forbids the move.
func (b *Board) AppendCaptures(dst []Point, c Color, p Point) []Point {
	if !c.isPlayer() || !b.Contains(p) || b.cells[p] != vacant {
		return dst
	}
	for _, h := range b.chainsAround(p) {
		if b.cells[h] == c.Opponent() && b.liberties[h] == 1 {
			for stone := range b.Chain(h) {
				dst = append(dst, stone)
			}
		}
	}
	return dst
}

// place puts a stone on the vacant point p and joins it to its friends. It
// captures nothing, but reports whether an enemy chain lost its last liberty.
func (b *Board) place(c Color, p Point) (smothered bool) {
	b.cells[p] = c
	b.hash ^= zobrist[c&colorMask][p]

	// Which neighbours are friends is too random for the processor to
	// predict, so this loop is written to compile without branches.
	var friends [8]Point
	var count, enemiesOut uint8
	for _, h := range b.chainsAround(p) {
		b.liberties[h]-- // The count at NoPoint is scratch.
		friends[count&7] = h
		count += bit(b.cells[h] == c)
		enemiesOut |= bit(b.cells[h] == c.Opponent()) & bit(b.liberties[h] == 0)
	}

	if count == 0 {
		b.head[p], b.next[p], b.stones[p] = p, p, 1
		b.liberties[p] = uint8(b.cells[p-stride]>>2 + b.cells[p-1]>>2 + b.cells[p+1]>>2 + b.cells[p+stride]>>2)
		return enemiesOut != 0
	}
	// The largest chain keeps its head, so the fewest stones are relabelled.
	for i := uint8(1); i < count; i++ {
		if b.stones[friends[i]] > b.stones[friends[0]] {
			friends[0], friends[i] = friends[i], friends[0]
		}
	}
	b.join(friends[0], p)
	for _, other := range friends[1:count] {
		for stone, left := other, b.stones[other]; left > 0; left-- {
			following := b.next[stone]
			b.join(friends[0], stone)
			stone = following
		}
	}
	return enemiesOut != 0
}

// join adds one stone to the chain h, with those of its liberties that the
// chain does not have yet.
func (b *Board) join(h, stone Point) {
	var gained uint8
	for _, n := range stone.around() {
		if b.cells[n] == vacant {
			gained += bit(b.head[n-stride] != h) & bit(b.head[n-1] != h) &
				bit(b.head[n+1] != h) & bit(b.head[n+stride] != h)
		}
	}
	b.liberties[h] += gained
	b.stones[h]++
	b.head[stone] = h
	b.next[stone], b.next[h] = b.next[h], stone
}

// lift takes the chain h off the board and returns its size.
func (b *Board) lift(h Point) int {
	count := int(b.stones[h])
	keys := &zobrist[b.cells[h]&colorMask]
	for stone, left := h, count; left > 0; stone, left = b.next[stone], left-1 {
		b.hash ^= keys[stone]
		b.cells[stone], b.head[stone] = vacant, NoPoint
		for _, around := range b.chainsAround(stone) {
			b.liberties[around]++
		}
	}
	return count
}

// chainsAround returns the heads of the chains next to p, each once, with
// NoPoint in the places left over.
func (b *Board) chainsAround(p Point) [4]Point {
	s, w, e, n := b.head[p-stride], b.head[p-1], b.head[p+1], b.head[p+stride]
	return [4]Point{
		s,
		w * Point(bit(w != s)),
		e * Point(bit(e != s)&bit(e != w)),
		n * Point(bit(n != s)&bit(n != w)&bit(n != e)),
	}
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}
