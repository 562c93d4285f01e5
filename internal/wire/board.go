// Package wire converts between the API's messages and the values of the goban
// and timecontrol libraries. What it reads it checks, and refuses with a fault.
package wire

import (
	"strings"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// ReadColor returns the player that c names, or goban.Empty.
func ReadColor(c gamev1.Color) goban.Color {
	switch c {
	case gamev1.Color_COLOR_BLACK:
		return goban.Black
	case gamev1.Color_COLOR_WHITE:
		return goban.White
	default:
		return goban.Empty
	}
}

// Color is the inverse of [ReadColor].
func Color(c goban.Color) gamev1.Color {
	switch c {
	case goban.Black:
		return gamev1.Color_COLOR_BLACK
	case goban.White:
		return gamev1.Color_COLOR_WHITE
	default:
		return gamev1.Color_COLOR_UNSPECIFIED
	}
}

// ReadPoint returns the intersection of b, or the pass, that text names. Any
// other text is a BAD_POINT.
func ReadPoint(b *goban.Board, text string) (goban.Point, error) {
	if strings.TrimSpace(text) == "" {
		return goban.NoPoint, fault.Refused(apiv1.Reason_BAD_POINT, "move.noPoint", `No point was given; send one such as "D4", or "pass".`)
	}
	p, err := goban.ParsePoint(text)
	if err != nil || p != goban.Pass && !b.Contains(p) {
		size := b.Size()
		return goban.NoPoint, fault.Refused(apiv1.Reason_BAD_POINT, "move.offBoard",
			"{quote .point} is not a point of the {.size}×{.size} board, which runs from A1 to {.last} with no column I.",
			"point", words.Clip(text, 20), "size", size, "last", goban.Pt(size-1, size-1))
	}
	return p, nil
}

// Points spells points as the API does.
func Points(points []goban.Point) []string {
	texts := make([]string, len(points))
	for i, p := range points {
		texts[i] = p.String()
	}
	return texts
}

// ReadBoard returns the board that m shows, or a BAD_POSITION.
func ReadBoard(m *gamev1.Board) (goban.Board, error) {
	b, err := goban.FromRows(m.GetRows())
	if err != nil {
		return b, fault.Refused(apiv1.Reason_BAD_POSITION, "board.unusable", "The board cannot be used: {.cause}.", "cause", err)
	}
	return b, nil
}

// Board is the inverse of [ReadBoard].
func Board(b *goban.Board) *gamev1.Board { return &gamev1.Board{Rows: b.Rows()} }

// ReadPosition returns the board of m with its ko ban, and the side to move,
// which is Black if m names none. An impossible position is a BAD_POSITION.
func ReadPosition(m *gamev1.Position) (goban.Board, goban.Color, error) {
	toMove := ReadColor(m.GetToMove())
	if toMove == goban.Empty {
		toMove = goban.Black
	}
	b, err := ReadBoard(m.GetBoard())
	if err != nil || m.GetKoPoint() == "" {
		return b, toMove, err
	}
	ko, err := goban.ParsePoint(m.GetKoPoint())
	if err == nil {
		err = b.SetKo(goban.Move{Color: toMove, Point: ko})
	}
	if err != nil {
		return b, toMove, fault.Refused(apiv1.Reason_BAD_POSITION, "board.badKoPoint",
			"{quote .point} is not a point where {lower (term .color)} could retake a ko.",
			"point", words.Clip(m.GetKoPoint(), 20), "color", Color(toMove))
	}
	return b, toMove, nil
}

// Position is the inverse of [ReadPosition].
func Position(b *goban.Board, toMove goban.Color) *gamev1.Position {
	m := &gamev1.Position{Board: Board(b), ToMove: Color(toMove)}
	if ko := b.Ko(); ko.Color == toMove {
		m.KoPoint = ko.Point.String()
	}
	return m
}
