package nn

// Symmetries is the number of ways to turn or mirror a board.
const Symmetries = 8

// Orient returns where the point in column x and row y lands under a symmetry.
func Orient(symmetry, size, x, y int) (int, int) {
	if symmetry&1 != 0 {
		x = size - 1 - x
	}
	if symmetry&2 != 0 {
		y = size - 1 - y
	}
	if symmetry&4 != 0 {
		return y, x
	}
	return x, y
}
