package goban

// Hash returns the Zobrist hash of the stones. It leaves out the ko ban and
// the board's size, and is 0 for an empty board.
//
// The hash is the same in every version of this package and on every machine,
// so it can be stored. It is the XOR, over all stones, of the first output of
// SplitMix64 seeded with color<<16 | y<<8 | x, where Black is 1 and White 2.
func (b *Board) Hash() uint64 { return b.hash }

// SituationHash is [Board.Hash] with the player to move mixed in, for
// situational superko. It is just as stable: White to move inverts every bit.
func (b *Board) SituationHash(toMove Color) uint64 {
	if toMove == White {
		return ^b.hash
	}
	return b.hash
}

var zobrist = func() (keys [colorMask + 1][PointLimit]uint64) {
	for _, c := range []Color{Black, White} {
		for y := range uint64(MaxSize) {
			for x := range uint64(MaxSize) {
				keys[c][Pt(int(x), int(y))] = splitMix64(uint64(c)<<16 | y<<8 | x)
			}
		}
	}
	return keys
}()

func splitMix64(seed uint64) uint64 {
	z := seed + 0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
