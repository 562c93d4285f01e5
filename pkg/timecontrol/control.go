// Package timecontrol is the arithmetic of a game clock: per turn, absolute,
// Fischer, Japanese byo-yomi and Canadian. It never reads the time; the caller
// says how long each turn took.
package timecontrol

import (
	"time"

	"github.com/tengen-go/tengen/pkg/words"
)

// System is a way of limiting time.
type System uint8

// The systems, each with the fields of [Control] that it uses.
const (
	None     System = iota
	PerTurn         // Main, for every turn
	Absolute        // Main, for the game
	Fischer         // Main, Increment, and Max unless that is zero
	Byoyomi         // Main, then Periods of Period
	Canadian        // Main, then Stones in each Period
)

// Control says how much time each player has. The zero Control has no clock.
type Control struct {
	System    System
	Main      time.Duration
	Increment time.Duration
	Max       time.Duration
	Period    time.Duration
	Periods   int
	Stones    int
}

// The limits that [Control.Validate] sets on each time, and on the number of
// periods or stones.
const (
	Shortest = time.Second
	Longest  = 90 * 24 * time.Hour
	MaxCount = 100
)

// FieldError says which part of a Control is out of range.
type FieldError struct {
	// Field is the name of the field, in lower case.
	Field   string
	Problem string
	// Wording is Problem for any language.
	Wording *words.Message
}

func badField(field string, problem *words.Message) *FieldError {
	return &FieldError{Field: field, Problem: problem.String(), Wording: problem}
}

// Error returns the field and the problem.
func (e *FieldError) Error() string { return e.Field + " " + e.Problem }

// Validate returns a [*FieldError] for the first field that is out of range.
func (c Control) Validate() error {
	var checks []*FieldError
	switch c.System {
	case None:
	case PerTurn, Absolute:
		checks = append(checks, checkTime("main", c.Main))
	case Fischer:
		checks = append(checks, checkTime("main", c.Main), checkTimeOrZero("increment", c.Increment), checkTimeOrZero("max", c.Max))
		if c.Max != 0 && c.Max < c.Main {
			checks = append(checks, badField("max", words.New("clock.maxBelowMain", "must be at least the main time")))
		}
	case Byoyomi:
		checks = append(checks, checkTimeOrZero("main", c.Main), checkCount("periods", c.Periods), checkTime("period", c.Period))
	case Canadian:
		checks = append(checks, checkTimeOrZero("main", c.Main), checkCount("stones", c.Stones), checkTime("period", c.Period))
	default:
		return badField("system", words.New("clock.unknownSystem", "is unknown"))
	}
	for _, failed := range checks {
		if failed != nil {
			return failed
		}
	}
	return nil
}

func checkTime(field string, d time.Duration) *FieldError {
	if d < Shortest || d > Longest {
		return badField(field, words.New("clock.timeRange", "must be from 1 second to 90 days"))
	}
	return nil
}

func checkTimeOrZero(field string, d time.Duration) *FieldError {
	if d != 0 && checkTime(field, d) != nil {
		return badField(field, words.New("clock.timeRangeOrZero", "must be zero, or from 1 second to 90 days"))
	}
	return nil
}

func checkCount(field string, n int) *FieldError {
	if n < 1 || n > MaxCount {
		return badField(field, words.New("clock.countRange", "must be from 1 to {.max}", "max", MaxCount))
	}
	return nil
}
