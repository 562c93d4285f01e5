package game

import (
	"strings"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// The letters of a board's rows and of a score's ownership, by packed value.
const (
	stoneLetters = ".XO"
	ownerLetters = ".BW"
)

func pack(rows []string, letters string) []byte {
	packed := make([]byte, (len(rows)*len(rows)+3)/4)
	i := 0
	for _, row := range rows {
		for _, letter := range []byte(row) {
			if letter != letters[0] {
				packed[i/4] |= byte(strings.IndexByte(letters, letter)) << (i % 4 * 2)
			}
			i++
		}
	}
	return packed
}

func unpack(packed []byte, size int32, letters string) []string {
	flat := make([]byte, size*size)
	for i := range flat {
		flat[i] = letters[packed[i/4]>>(i%4*2)&3]
	}
	text, rows := string(flat), make([]string, size)
	for y := range size {
		rows[y] = text[y*size : (y+1)*size]
	}
	return rows
}

// Board returns the stones of one of m's positions.
func Board(m *stored.Match, p *stored.Position) *gamev1.Board {
	return &gamev1.Board{Rows: unpack(p.GetStones(), m.GetOptions().GetBoardSize(), stoneLetters)}
}

// Ownership returns who scores each point in one of m's counts.
func Ownership(m *stored.Match, c *stored.Count) []string {
	return unpack(c.GetOwnership(), m.GetOptions().GetBoardSize(), ownerLetters)
}

// Position returns one of m's positions as the rules service and the bot take it.
func Position(m *stored.Match, p *stored.Position) *gamev1.Position {
	return &gamev1.Position{Board: Board(m, p), ToMove: p.GetToMove(), KoPoint: p.GetKoPoint()}
}

func setPosition(p *stored.Position, from *gamev1.Position) *stored.Position {
	p.Stones, p.ToMove, p.KoPoint = pack(from.GetBoard().GetRows(), stoneLetters), from.GetToMove(), from.GetKoPoint()
	return p
}
