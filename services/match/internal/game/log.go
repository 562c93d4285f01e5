package game

import (
	"fmt"
	"strconv"
	"strings"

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

// logLetters start the ids of each log's entries.
const logLetters = "pbws"

// ID names the entry within its match.
func (e Entry) ID() string { return fmt.Sprintf("%c%d", logLetters[e.Log], e.Seq) }

// ParseEntryID is the inverse of [Entry.ID].
func ParseEntryID(id string) (l Log, seq int32, ok bool) {
	if id == "" {
		return 0, 0, false
	}
	l = Log(strings.IndexByte(logLetters, id[0]))
	n, err := strconv.ParseInt(id[1:], 10, 32)
	return l, int32(n), l >= 0 && err == nil && n > 0 && Entry{Log: l, Seq: int32(n)}.ID() == id
}

// AsStored returns the match with the lengths that its logs had before this
// change, to read them by.
func (g *Game) AsStored() *stored.Match {
	length := func(l Log) int32 { return l.Length(g.Match) - int32(len(g.Added[l])) }
	return &stored.Match{
		Id: g.Id, PackedLengths: g.PackedLengths, Seq: length(PublicLog), SpectatorSeq: length(SpectatorLog),
		Black: &stored.Seat{PrivateSeq: length(BlackLog)}, White: &stored.Seat{PrivateSeq: length(WhiteLog)},
	}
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

// appendPrivate adds an event for one side alone, or for the spectators.
func (g *Game) appendPrivate(c Color, e *stored.Event) {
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
