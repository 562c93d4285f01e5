package account

import (
	"crypto/sha256"
	"encoding/hex"
)

// A shared index orders its members by a number, which has room for six bytes of a
// name. So a folded name is cut into pieces of six, and is in one index for each:
// named after the pieces before, and scored by the piece itself.
const (
	pieceSize  = 6
	mostPieces = 4
)

// piece returns the index and the score of a folded name's piece number n, with
// any bytes that it lacks taken as fill.
func piece(folded string, n int, fill byte) (index string, score int64) {
	before := sha256.Sum256([]byte(folded[:n*pieceSize]))
	for i := n * pieceSize; i < (n+1)*pieceSize; i++ {
		if score <<= 8; i < len(folded) {
			score |= int64(folded[i])
		} else {
			score |= int64(fill)
		}
	}
	return "names " + hex.EncodeToString(before[:8]), score
}

func pieces(folded string) int { return min((len(folded)+pieceSize-1)/pieceSize, mostPieces) }

// PrefixRange returns the index that holds the names which start with a folded
// prefix, and the lowest and highest score that they can have.
func PrefixRange(folded string) (index string, lowest, highest int64) {
	index, lowest = piece(folded, pieces(folded)-1, 0)
	_, highest = piece(folded, pieces(folded)-1, 0xff)
	return index, lowest, highest
}
