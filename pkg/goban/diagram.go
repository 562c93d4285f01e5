package goban

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/pkg/words"
)

const symbols = ".XO" // by Color

// FromRows returns the board that [Board.Rows] describes: one string a row
// from the top, with X for black, O for white and a dot for an empty point.
func FromRows(rows []string) (Board, error) {
	size := len(rows)
	b, err := New(size)
	if err != nil {
		return Board{}, err
	}
	for i, row := range rows {
		if len(row) != size {
			return Board{}, words.New("board.rowLength", "impossible position: row {.row} is {.length} long, not {.size}",
				"row", size-i, "length", len(row), "size", size).Wrap(ErrBadPosition)
		}
		for x := range size {
			switch p := Pt(x, size-1-i); row[x] {
			case '.':
			case 'X':
				b.place(Black, p)
			case 'O':
				b.place(White, p)
			default:
				return Board{}, words.New("board.badCell", "impossible position: {.point} is {.cell}, not X, O or a dot",
					"point", p, "cell", strconv.QuoteRune(rune(row[x]))).Wrap(ErrBadPosition)
			}
		}
	}
	if err := b.checkLiberties(); err != nil {
		return Board{}, err
	}
	return b, nil
}

// Rows returns the stones as one string a row, from the top.
func (b *Board) Rows() []string {
	var buf [MaxSize * MaxSize]byte
	text := buf[:0]
	for p := range b.Points() {
		text = append(text, symbols[b.At(p)])
	}
	all, size := string(text), b.Size()
	rows := make([]string, size)
	for i := range rows {
		rows[i] = all[i*size:][:size]
	}
	return rows
}

// ParseDiagram reads a board drawn as [Board.String] draws it. The row numbers,
// the line of column letters and the spaces are optional, and + is an empty
// star point.
func ParseDiagram(diagram string) (Board, error) {
	var rows []string
	for line := range strings.Lines(diagram) {
		row := strings.Trim(strings.Join(strings.Fields(line), ""), "0123456789")
		if row != "" && !strings.HasPrefix(columnLetters, row) {
			rows = append(rows, strings.ReplaceAll(row, "+", "."))
		}
	}
	return FromRows(rows)
}

// String draws the board with its coordinates.
func (b *Board) String() string {
	var out strings.Builder
	for i, row := range b.Rows() {
		fmt.Fprintf(&out, "%2d %s\n", b.Size()-i, spaced(row))
	}
	return out.String() + "   " + spaced(columnLetters[:b.size])
}

func spaced(s string) string { return strings.Join(strings.Split(s, ""), " ") }
