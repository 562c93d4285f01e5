package game

import (
	"iter"
	"slices"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// AttendEvery is how often a stream must call [Game.Attend] to keep counting.
const AttendEvery = 30 * time.Second

const (
	streamLease = 2 * AttendEvery
	maxStreams  = 16
	// awayAfter is long enough for a page to reload unnoticed.
	awayAfter = 10 * time.Second
	// How long after a player left the opponent may claim the win.
	blitzGrace = 30 * time.Second
	liveGrace  = 2 * time.Minute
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

// Acted says that the side is here. One who plays without a stream is never
// taken to be away: only the clock can tell that they have gone.
func (g *Game) Acted(c Color) {
	seat := g.seat(c)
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
	case seat.LeaveTime != 0 && !seat.Away && g.UnderWay():
		return seat.LeaveTime + awayAfter.Milliseconds()
	default:
		return 0
	}
}

func (g *Game) noticeAbsence() {
	for c, seat := range g.seats() {
		g.dropStreams(seat, func(s *stored.Stream) bool { return s.ExpireTime <= g.now })
		if due := g.presenceDue(seat); due != 0 && due <= g.now {
			seat.Away = true
			g.announcePresence(c)
		}
	}
}

func (g *Game) announcePresence(c Color) {
	g.announce(&stored.Event{Color: c, Kind: &stored.Event_Presence{Presence: &stored.Presence{
		Away: g.seat(c).Away, ClaimTime: ClaimTime(g.Match, c),
	}}})
}

// ClaimTime returns when the side's opponent may claim the win, or 0.
func ClaimTime(m *stored.Match, c Color) int64 {
	seat := SeatOf(m, c)
	if !seat.GetAway() {
		return 0
	}
	switch Control(m.GetSettings()).Speed() {
	case timecontrol.Blitz:
		return seat.LeaveTime + blitzGrace.Milliseconds()
	case timecontrol.Live:
		return seat.LeaveTime + liveGrace.Milliseconds()
	default:
		return 0
	}
}

// Claim ends the game against the side's opponent, who has gone. In counting,
// the game has been played out, so the server's judgement settles it instead.
func (g *Game) Claim(c Color) error {
	if !g.UnderWay() {
		return g.wrongPhase()
	}
	switch from := ClaimTime(g.Match, Opponent(c)); {
	case !g.seat(Opponent(c)).Away:
		return fault.New(apiv1.Reason_OPPONENT_PRESENT, "Your opponent has not left.")
	case from == 0:
		return fault.New(apiv1.Reason_OPPONENT_PRESENT, "A win can be claimed only in a blitz or live game.")
	case g.arrived < from:
		return fault.New(apiv1.Reason_OPPONENT_PRESENT, "Your opponent has %v more to come back.", millis(from-g.arrived+999).Truncate(time.Second))
	case g.Phase == Scoring:
		g.adjudicate()
	default:
		g.forfeit(Opponent(c), "F", matchv1.ResultReason_RESULT_REASON_ABSENCE)
	}
	return nil
}
