package goban

import "errors"

// Why a move is refused. [Board.Play] and [Board.Check] return these values
// unwrapped, so a refusal allocates nothing.
var (
	ErrOccupied = errors.New("the point is occupied")
	ErrSuicide  = errors.New("the move is suicide")
	ErrKo       = errors.New("the move retakes the ko")
	ErrBadPoint = errors.New("not a point of the board")
	ErrBadColor = errors.New("not a player's colour")
)

// Why a board cannot be set up. These come wrapped with the details; test for
// them with [errors.Is].
var (
	ErrBadSize     = errors.New("unsupported board size")
	ErrBadPosition = errors.New("impossible position")
	ErrBadHandicap = errors.New("unsupported handicap")
)
