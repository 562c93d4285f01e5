package gtp

import (
	"context"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
)

// Engine is the thinking part of a [Server]. It must not change the game it is
// shown. It may also be a [SizeLimiter], a [Cleaner] or an [Analyzer].
type Engine interface {
	// GenMove chooses color's move, or returns ErrResign.
	GenMove(ctx context.Context, game *Game, color goban.Color) (goban.Point, error)
	// DeadStones judges a finished game.
	DeadStones(ctx context.Context, game *Game) ([]goban.Point, error)
}

// SizeLimiter is an [Engine] that does not play on every board. The server
// refuses the other sizes.
type SizeLimiter interface {
	PlaysSize(size int) bool
}

// Cleaner is an [Engine] for which the server has kgs-genmove_cleanup.
type Cleaner interface {
	// GenMoveCleanup is GenMove, but does not pass while the opponent has dead stones.
	GenMoveCleanup(ctx context.Context, game *Game, color goban.Color) (goban.Point, error)
}

// Analyzer is an [Engine] for which the server has lz-analyze and lz-genmove_analyze.
type Analyzer interface {
	// Analyze thinks until ctx ends, which is no error, or until it has no more to add.
	Analyze(ctx context.Context, game *Game, analysis Analysis) error
}

// Analysis is what an [Analyzer] is asked.
type Analysis struct {
	// Color is the side to move, and Avoid lists first moves to leave out.
	Color goban.Color
	Avoid []goban.Point
	// Report is to be called about once an Interval, with the best move first.
	Interval time.Duration
	Report   func([]Candidate)
}

// Candidate is a move that an [Analyzer] has looked at.
type Candidate struct {
	// Line is the move, and then the play expected after it.
	Line   []goban.Point
	Visits int
	// Win is the mover's chance of winning, and Prior the share that the move
	// had before any search. Both are from 0 to 1.
	Win, Prior float64
}

// Game is what the controller has set up and played so far.
type Game struct {
	Board    goban.Board
	Handicap []goban.Point // black stones placed before the first move
	// Moves follow the handicap, or the stones that a loaded record set up.
	Moves []goban.Move
	// Earlier has the board's hash before each move.
	Earlier []uint64
	Komi    float64
	Rules   scoring.Rules
	// Captures, TimeLeft and StonesLeft are indexed by colour. TimeLeft is zero
	// until the controller sends time_left. StonesLeft is how many moves it has to
	// last in overtime, and zero in main time.
	Captures   [3]int
	TimeLeft   [3]time.Duration
	StonesLeft [3]int
	// Overtime is what each move gets once the main time is spent, or zero.
	Overtime time.Duration
}
