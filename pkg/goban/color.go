package goban

import (
	"fmt"
	"strings"
)

// Color is a player, or what stands on a point.
type Color uint8

// The colours. Their values are fixed, so they can index an array.
const (
	Empty Color = iota
	Black
	White
)

// ParseColor reads a GTP colour: "b", "black", "w" or "white", in any case.
func ParseColor(s string) (Color, error) {
	switch strings.ToLower(strings.TrimSpace(s)) {
	case "b", "black":
		return Black, nil
	case "w", "white":
		return White, nil
	}
	return Empty, fmt.Errorf("%w: %q", ErrBadColor, s)
}

// Opponent returns the other player. Empty has no opponent and gives Empty.
func (c Color) Opponent() Color { return (c>>1 | c<<1) & 3 }

// String returns "black", "white" or "empty".
func (c Color) String() string {
	switch c {
	case Black:
		return "black"
	case White:
		return "white"
	default:
		return "empty"
	}
}

func (c Color) isPlayer() bool { return c-1 < 2 }
