// Package game is the life of a match, with no I/O: a state, a command and a
// time go in, and the new state and its events come out. It restates no rule of
// the board. Where a command needs one, the caller asks the rules service or the
// bot and passes the answer in.
package game

import (
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Color is a side.
type Color = gamev1.Color

// The sides, and the absence of one.
const (
	Nobody = gamev1.Color_COLOR_UNSPECIFIED
	Black  = gamev1.Color_COLOR_BLACK
	White  = gamev1.Color_COLOR_WHITE
)

// The phases.
const (
	Open     = matchv1.Phase_PHASE_OPEN
	Playing  = matchv1.Phase_PHASE_PLAYING
	Scoring  = matchv1.Phase_PHASE_SCORING
	Finished = matchv1.Phase_PHASE_FINISHED
)

// Game is one change to a match in the making. Commands alter the match in
// place, and after one fails the Game must be thrown away.
type Game struct {
	*stored.Match
	// Added holds the entries that the change adds to each log.
	Added [LogCount][]*stored.Event
	// Seen and Unseen are the positions that the superko rule must remember from
	// now on, and may forget.
	Seen, Unseen []string
	// Archive, if set, takes the place of the logs so far.
	Archive []byte
	// Rewritten holds the stored logs that the change replaces, by their names.
	Rewritten map[string][][]byte
	// Overdue is how long after its deadline this change found a timeout, if it did.
	Overdue *time.Duration
	// AutoVacationEnd, if the caller sets it, is until when the [Game.VacationCandidate] is
	// on vacation in place of a timeout.
	AutoVacationEnd time.Time

	changed bool
	// A command is on time or late by when it arrived, and takes effect now.
	arrived, now int64
}

// Resume starts a change to m, for a command that arrived no later than now.
func Resume(m *stored.Match, arrived, now time.Time) *Game {
	g := &Game{Match: m, arrived: arrived.UnixMilli() - m.GetCreateTime()}
	g.Advance(now)
	return g
}

// At returns m as a command that arrives now would find it, only to be read.
func At(m *stored.Match, now time.Time) *Game {
	t := now.UnixMilli() - m.GetCreateTime()
	return &Game{Match: m, arrived: t, now: t}
}

// Advance moves the time at which commands take effect. It never moves back,
// though replicas' clocks may differ a little.
func (g *Game) Advance(now time.Time) {
	g.now = max(now.UnixMilli()-g.CreateTime, g.Time)
	g.Time = g.now
}

// Now returns the time at which commands take effect.
func (g *Game) Now() time.Time { return time.UnixMilli(g.CreateTime + g.now) }

// Changed reports whether there is anything to store.
func (g *Game) Changed() bool { return g.changed }

// Touch makes the match be stored even if nothing else changes.
func (g *Game) Touch() { g.changed = true }

// Opponent returns the other side.
func Opponent(c Color) Color {
	switch c {
	case Black:
		return White
	case White:
		return Black
	default:
		return Nobody
	}
}

// Name returns "Black" or "White".
func Name(c Color) string {
	if c == Black {
		return "Black"
	}
	return "White"
}

// SeatOf returns a side's seat, which is nil while it is empty.
func SeatOf(m *stored.Match, c Color) *stored.Seat {
	switch c {
	case Black:
		return m.GetBlack()
	case White:
		return m.GetWhite()
	default:
		return nil
	}
}

// ColorOf returns the side that an account plays, if any.
func ColorOf(m *stored.Match, accountID string) Color {
	for _, c := range []Color{Black, White} {
		if seat := SeatOf(m, c); seat != nil && !seat.GetCpu() && seat.GetId() == accountID {
			return c
		}
	}
	return Nobody
}

func (g *Game) seat(c Color) *stored.Seat { return SeatOf(g.Match, c) }

// CPU returns the side that the CPU plays, if any.
func (g *Game) CPU() Color {
	for _, c := range []Color{Black, White} {
		if g.seat(c).GetCpu() {
			return c
		}
	}
	return Nobody
}

// UnderWay reports whether the game is being played or counted.
func (g *Game) UnderWay() bool { return g.Phase == Playing || g.Phase == Scoring }

// need refuses a command unless the match is in the phase.
func (g *Game) need(phase matchv1.Phase) error {
	if g.Phase == phase {
		return nil
	}
	return g.wrongPhase()
}

func (g *Game) wrongPhase() error {
	switch g.Phase {
	case Open:
		if g.full() {
			start := time.UnixMilli(g.CreateTime + g.StartTime)
			return fault.Refused(apiv1.Reason_NOT_STARTED, "match.notStarted", "The game begins on {time .until}.", "until", start)
		}
		return fault.Refused(apiv1.Reason_WRONG_PHASE, "match.waiting", "The match is still waiting for a second player.")
	case Playing:
		return fault.Refused(apiv1.Reason_WRONG_PHASE, "match.playing", "The game is still being played.")
	case Scoring:
		return fault.Refused(apiv1.Reason_WRONG_PHASE, "match.counting", "The game is being counted; confirm the marking, or resume play.")
	default:
		return fault.Of(apiv1.Reason_WRONG_PHASE, Ending(g.Result))
	}
}
