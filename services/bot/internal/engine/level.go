package engine

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Level is a strength of play.
type Level int

// The levels.
const (
	Easy Level = iota
	Medium
	Hard
)

// thinkingTime is the longest that a move takes, waiting for a worker included.
// It leaves room under a second for the last batch and for the reply.
const thinkingTime = 850 * time.Millisecond

// visits returns the level's budget for a move. Easy does not search.
func (l Level) visits(size int) int {
	switch {
	case l == Hard:
		return 5000
	case l == Easy:
		return 0
	case size <= 9:
		return 40
	default:
		return 24
	}
}

var levelNames = [...]string{Easy: "easy", Medium: "medium", Hard: "hard"}

func (l Level) String() string { return levelNames[l] }

// ParseLevel is the inverse of [Level.String].
func ParseLevel(name string) (Level, error) {
	i := slices.Index(levelNames[:], strings.ToLower(name))
	if i < 0 {
		return 0, fmt.Errorf("the level %q is not easy, medium or hard", name)
	}
	return Level(i), nil
}
