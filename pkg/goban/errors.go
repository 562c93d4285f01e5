package goban

import (
	"errors"

	"github.com/tengen-go/tengen/pkg/words"
)

// Why a move is refused. [Board.Play] and [Board.Check] return these values
// unwrapped, so a refusal allocates nothing.
var (
	ErrOccupied = words.Error("board.occupied", "the point is occupied")
	ErrSuicide  = words.Error("board.suicide", "the move is suicide")
	ErrKo       = words.Error("board.ko", "the move retakes the ko")
	ErrBadPoint = words.Error("board.badPoint", "not a point of the board")
	ErrBadColor = words.Error("board.badColor", "not a player's colour")
)

// Why a board cannot be set up. These come wrapped with the details; test for
// them with [errors.Is].
var (
	ErrBadSize     = errors.New("unsupported board size")
	ErrBadPosition = errors.New("impossible position")
	ErrBadHandicap = errors.New("unsupported handicap")
)
