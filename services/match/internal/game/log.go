package game

import (
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Log is one of a match's numbered logs. Each has its own numbers, so that the
// public ones give no sign of what was private.
type Log int

// The logs.
const (
	PublicLog Log = iota
	BlackLog
	WhiteLog
	SpectatorLog
	LogCount
)

// OwnLog returns the private log of a side, or the spectators' for Nobody.
func OwnLog(c Color) Log {
	switch c {
	case Black:
		return BlackLog
	case White:
		return WhiteLog
	default:
		return SpectatorLog
	}
}

// Length returns how many entries one of m's logs has.
func (l Log) Length(m *stored.Match) int32 {
	switch l {
	case PublicLog:
		return m.GetSeq()
	case BlackLog:
		return m.GetBlack().GetPrivateSeq()
	case WhiteLog:
		return m.GetWhite().GetPrivateSeq()
	default:
		return m.GetSpectatorSeq()
	}
}

// Entry is an event with its place in a log.
type Entry struct {
	Log   Log
	Seq   int32
	Event *stored.Event
}

// announce adds a public event.
func (g *Game) announce(e *stored.Event) {
	g.Seq++
	g.add(PublicLog, e)
}

// announceWithClocks adds a public event that changed the clocks.
func (g *Game) announceWithClocks(e *stored.Event) {
	if g.timed() {
		e.Clocks = proto.CloneOf(g.Clocks)
	}
	g.announce(e)
}

// confide adds an event for one side alone, or for the spectators.
func (g *Game) confide(c Color, e *stored.Event) {
	if c == Nobody {
		g.SpectatorSeq++
	} else {
		g.seat(c).PrivateSeq++
	}
	e.AfterSeq = g.Seq
	g.add(OwnLog(c), e)
}

func (g *Game) add(l Log, e *stored.Event) {
	e.Time = g.now
	g.Added[l] = append(g.Added[l], e)
	g.changed = true
}
