// Package sgf reads and writes records of Go games in the Smart Game Format.
//
// [Marshal] writes strict FF[4] in UTF-8. [Parse] reads files as servers and
// editors really write them, in any charset that browsers know, and the formats
// of Tygem (GIB), WBaduk (NGF) and Pandanet (UGF) too. It keeps variations on request.
// An editor asks for [Game.Tree], which has all that the file says, and writes that back
// with [MarshalTree].
package sgf

import (
	"errors"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// Game is a record of a game.
type Game struct {
	// Start is the board before the first move, with any handicap stones, and
	// First the side that moves on it.
	Start goban.Board
	First goban.Color
	Moves []Move
	// End is the board after the last move, and Next the side to move on it.
	// Marshal ignores them.
	End  goban.Board
	Next goban.Color
	// StartPrisoners are the stones that each colour had captured before the first
	// move, and Prisoners those after the last. Marshal ignores Prisoners.
	StartPrisoners, Prisoners [3]int
	// Number is the game's place in its file, from 1. Marshal ignores it.
	Number int

	Black, White Player
	Komi         float64
	Handicap     int
	Rules        string // as the file names them, such as "Japanese"
	Result       string // such as "B+3.5", "W+R", "W+", "Draw" or "Void"
	Date         string // as "2030-01-31", if the file gives one whole day
	Event, Round string
	MainTime     time.Duration
	Overtime     string
	Comment      string // on the position before the first move

	// Variations are read only on request: see [ParseOptions].
	Variations []Variation
	// Tree is the root of the whole game, on request too. Marshal ignores it.
	Tree *Node
	// Warnings say where the file could be read in more than one way, and which
	// was taken. Marshal ignores them.
	Warnings []string
	// WarningWordings has each of those for any language.
	WarningWordings []*words.Message
}

// Player is one side of a game.
type Player struct {
	Name string
	Rank string
}

// Move is a turn, with what the record says about it.
type Move struct {
	Color goban.Color
	Point goban.Point
	// Clock is what the player had left after it, or nil.
	Clock   *Clock
	Comment string
	// Edits are the stones that the record sets up after this move, outside
	// the rules. One whose colour is Empty clears its point.
	Edits []goban.Move
}

// Clock is a player's time.
type Clock struct {
	Left     time.Duration
	Overtime int // periods or stones left, or 0 in main time
}

// The most that Parse reads.
const (
	MaxBytes = 1 << 20
	MaxGames = 1000
	// MaxMoves is counted along one game's main line.
	MaxMoves = 5000
	// MaxFileMoves is more than a file of MaxBytes can hold, unless it is mostly passes.
	MaxFileMoves = 180_000
	// MaxVariations is counted over a whole file, and MaxVariationDepth along
	// variations that each leave the one before. Both bind only if they are read.
	MaxVariations     = 20_000
	MaxVariationDepth = 500
	// MaxDepth is deep because some servers nest each move in a variation.
	MaxDepth = 10_000
	// MaxSetups is how often the lines that are read may set stones up.
	MaxSetups = 5000
	// MaxSetupStones is counted over all the lines that are read.
	MaxSetupStones = 100_000
	// MaxTreePoints is how many marks and setup stones the trees of a file may have.
	MaxTreePoints = 200_000
)

// ErrTooLarge is wrapped by the error for a file that is past a limit.
var ErrTooLarge = errors.New("too large")

// Error says where a file is broken, and how.
type Error struct {
	Line int // from 1
	Err  error
}

func (e *Error) Error() string { return e.Wording().String() }

// Wording returns the error for any language.
func (e *Error) Wording() *words.Message {
	return words.New("sgf.atLine", "line {.line}: {.cause}", "line", e.Line, "cause", e.Err)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

func pastLimit(limit int, what *words.Message) error {
	return words.New("sgf.tooLarge", "too large: the limit is {.max} {.what}", "max", limit, "what", what).Wrap(ErrTooLarge)
}

// These limits are checked in several places.
var (
	errTooManyMoves = pastLimit(MaxMoves, words.New("sgf.gameMoves", "moves in a game"))
	errTooDeep      = pastLimit(MaxVariationDepth, words.New("sgf.chainedVariations", "variations that each leave the one before"))
)
