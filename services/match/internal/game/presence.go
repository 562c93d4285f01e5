package game

import (
	"iter"
	"slices"
	"time"

	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// AttendEvery is how often a stream must call [Game.Attend] to keep counting.
const AttendEvery = 30 * time.Second

const (
	streamLease = 2 * AttendEvery
	maxStreams  = 16
	// awayAfter is long enough for a page to reload unnoticed.
	awayAfter = 10 * time.Second
)

func (g *Game) seats() iter.Seq2[Color, *stored.Seat] {
	return func(yield func(Color, *stored.Seat) bool) {
		for _, c := range []Color{Black, White} {
			if seat := g.seat(c); seat != nil && !yield(c, seat) {
				return
			}
		}
	}
}

// TracksPresence reports whether anyone could be waiting for a player of m.
func TracksPresence(m *stored.Match) bool {
	return m.GetPhase() != Finished && !m.GetBlack().GetCpu() && !m.GetWhite().GetCpu()
}

// Attend says that the side holds an event stream.
func (g *Game) Attend(c Color, stream uint64) {
	if !TracksPresence(g.Match) {
		return
	}
	seat := g.seat(c)
	others := slices.DeleteFunc(seat.Streams, func(s *stored.Stream) bool { return s.Id == stream })
	seat.Streams = append(others[max(0, len(others)-maxStreams+1):], &stored.Stream{Id: stream, ExpireTime: g.now + streamLease.Milliseconds()})
	g.changed = true
	g.Acted(c)
}

// Leave says that a stream of the side has closed.
func (g *Game) Leave(c Color, stream uint64) {
	g.dropStreams(g.seat(c), func(s *stored.Stream) bool { return s.Id == stream })
}

// awaitFirstMove takes a side whose first turn begins without a stream to have
// left just now, so that nobody has to wait out the clock of one who never comes.
func (g *Game) awaitFirstMove() {
	if !g.firstTurn() || g.Arrangement != nil || !TracksPresence(g.Match) || !g.atTheBoard() {
		return
	}
	if seat := g.seat(g.Position.ToMove); len(seat.Streams) == 0 && seat.LeaveTime == 0 {
		seat.LeaveTime, seat.Awaited = max(g.now, 1), true
	}
}

// Acted says that the side is here. One who plays without a stream is not taken
// to be away after that: only the clock can tell that they have gone.
func (g *Game) Acted(c Color) {
	seat := g.seat(c)
	if seat.Awaited {
		seat.Awaited, g.changed = false, true
	}
	if g.Phase == Scoring && !g.timed() {
		seat.ActTime = g.now
	}
	if seat.LeaveTime != 0 {
		seat.LeaveTime, g.changed = 0, true
	}
	if seat.Away {
		seat.Away = false
		g.announcePresence(c)
	}
}

func (g *Game) dropStreams(seat *stored.Seat, closed func(*stored.Stream) bool) {
	if !slices.ContainsFunc(seat.Streams, closed) {
		return
	}
	seat.Streams, g.changed = slices.DeleteFunc(seat.Streams, closed), true
	if len(seat.Streams) == 0 {
		seat.LeaveTime = max(g.now, 1)
	}
}

// presenceDue returns when the seat's presence may next change by itself.
func (g *Game) presenceDue(seat *stored.Seat) int64 {
	switch {
	case !TracksPresence(g.Match):
		return 0
	case len(seat.Streams) > 0:
		return seat.Streams[len(seat.Streams)-1].ExpireTime
	case seat.LeaveTime == 0 || seat.Away || !g.UnderWay():
		return 0
	case seat.Absences >= maxAbsences && !g.atTheBoard():
		return 0
	case seat.Awaited:
		// They may be playing without a stream, so they have the whole grace time.
		return seat.LeaveTime + grace(g.Match).Milliseconds()
	default:
		return seat.LeaveTime + awayAfter.Milliseconds()
	}
}

func (g *Game) noticeAbsence() {
	for c, seat := range g.seats() {
		g.dropStreams(seat, func(s *stored.Stream) bool { return s.ExpireTime <= g.now })
		if due := g.presenceDue(seat); due != 0 && due <= g.now {
			seat.Away = true
			seat.Absences++
			g.announcePresence(c)
		}
	}
}

// restartAbsences makes an absence count from now, when the game begins or goes on.
func (g *Game) restartAbsences() {
	for c, seat := range g.seats() {
		if seat.LeaveTime != 0 {
			seat.LeaveTime = max(g.now, 1)
		}
		if seat.Away {
			g.announcePresence(c)
		}
	}
}

func (g *Game) announcePresence(c Color) {
	g.announce(&stored.Event{Color: c, Kind: &stored.Event_Presence{Presence: &stored.Presence{
		Away: g.seat(c).Away, ClaimTime: ClaimTime(g.Match, c),
	}}})
}
