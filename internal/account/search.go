package account

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"
)

// A shared index orders its members by a number, which has room for six bytes of a
// name. So a folded name is cut into pieces of six, and is in one index for each:
// named after the pieces before, and scored by the piece itself.
//
// Chinese, Japanese and Korean put the family name first with no space after it, so such
// a name must be found from its middle too. It is in one more index for each pair of
// neighbouring characters: named after the pair, and scored by the piece that follows.
const (
	pieceSize  = 6
	mostPieces = 4
)

// piece returns the index and the score of a folded name's piece number n, with
// any bytes that it lacks taken as fill.
func piece(folded string, n int, fill byte) (index string, score int64) {
	return nameIndex("names", folded[:n*pieceSize]), pieceScore(folded[n*pieceSize:], fill)
}

func pieces(folded string) int { return min((len(folded)+pieceSize-1)/pieceSize, mostPieces) }

func nameIndex(family, text string) string {
	digest := sha256.Sum256([]byte(text))
	return family + " " + hex.EncodeToString(digest[:8])
}

func pieceScore(text string, fill byte) (score int64) {
	for i := range pieceSize {
		if score <<= 8; i < len(text) {
			score |= int64(text[i])
		} else {
			score |= int64(fill)
		}
	}
	return score
}

// cutPair returns the index of the two characters that a text starts with, and the rest
// of the text. ok is false unless both are Chinese, Japanese or Korean.
func cutPair(text string) (index, rest string, ok bool) {
	runes := []rune(text)
	if len(runes) < 2 || !isCJK(runes[0]) || !isCJK(runes[1]) {
		return "", "", false
	}
	return nameIndex("name-pairs", string(runes[:2])), string(runes[2:]), true
}

func isCJK(r rune) bool { return isKana(r) || unicode.In(r, unicode.Han, unicode.Hangul) }

// pairEntries returns a folded name's score in the index of each of its pairs. An index
// holds an account once, so a pair that comes twice is scored where it comes first.
func pairEntries(folded string) map[string]int64 {
	scores := map[string]int64{}
	for i := range folded {
		index, rest, ok := cutPair(folded[i:])
		if _, seen := scores[index]; ok && !seen {
			scores[index] = pieceScore(rest, 0)
		}
	}
	return scores
}

// SearchRange returns the index in which to look for the names that match a folded
// query, and the lowest and highest score that they can have.
func SearchRange(query string) (index string, lowest, highest int64) {
	if index, rest, ok := cutPair(query); ok {
		return index, pieceScore(rest, 0), pieceScore(rest, 0xff)
	}
	index, lowest = piece(query, pieces(query)-1, 0)
	_, highest = piece(query, pieces(query)-1, 0xff)
	return index, lowest, highest
}

// Matches reports whether a name starts with a folded query. A query that starts with two
// Chinese, Japanese or Korean characters may be anywhere in the name.
func Matches(name, query string) bool {
	if _, _, ok := cutPair(query); ok {
		return strings.Contains(Fold(name), query)
	}
	return strings.HasPrefix(Fold(name), query)
}
