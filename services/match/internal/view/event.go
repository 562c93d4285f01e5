package view

import (
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Snapshot returns the event that holds the whole match.
func (v Viewer) Snapshot(now time.Time) *matchv1.Event {
	out := &matchv1.Event{Seq: v.m.GetSeq(), Time: timestamppb.New(now), Kind: &matchv1.Event_Snapshot{Snapshot: v.Match(now)}}
	if own := game.OwnLog(v.Color); v.MayRead(own) {
		out.PrivateSeq = own.Length(v.m)
	}
	return out
}

// Event returns an entry of a log that the viewer may read, as an event.
func (v Viewer) Event(entry game.Entry, now time.Time) *matchv1.Event {
	e, c := entry.Event, entry.Event.GetColor()
	out := &matchv1.Event{Time: v.at(e.GetTime())}
	if entry.Log == game.PublicLog {
		out.Seq = entry.Seq
	} else if entry.Log == game.OwnLog(v.Color) {
		out.PrivateSeq = entry.Seq
	}
	if e.GetClocks() != nil {
		out.Clock = v.clock(e.GetClocks(), now)
	}
	switch kind := e.GetKind().(type) {
	case *stored.Event_Move:
		out.Kind = &matchv1.Event_Move{Move: &matchv1.MovePlayed{
			Color: c, Point: kind.Move.GetPoint(), MoveNumber: kind.Move.GetNumber(),
			Captured: kind.Move.GetCaptured(), KoPoint: kind.Move.GetKoPoint(), StandIn: kind.Move.GetStandIn(),
			Suicide: kind.Move.GetSuicide(), HandicapStonesLeft: game.HandicapStonesLeft(v.m, kind.Move.GetNumber()),
		}}
	case *stored.Event_Created:
		out.Kind = &matchv1.Event_Created{Created: v.asCreated(now)}
	case *stored.Event_Joined:
		out.Kind = &matchv1.Event_Joined{Joined: &matchv1.Joined{Color: c, Player: identity(game.SeatOf(v.m, c))}}
	case *stored.Event_Started:
		out.Kind = &matchv1.Event_Started{Started: &matchv1.Started{ToMove: c}}
	case *stored.Event_Counting:
		out.Kind = &matchv1.Event_Counting{Counting: v.marking(c, kind.Counting)}
	case *stored.Event_Marked:
		out.Kind = &matchv1.Event_Marked{Marked: v.marking(c, kind.Marked)}
	case *stored.Event_Confirmed:
		out.Kind = &matchv1.Event_Confirmed{Confirmed: &matchv1.Confirmed{Color: c, MarkingVersion: kind.Confirmed}}
	case *stored.Event_Resumed:
		out.Kind = &matchv1.Event_Resumed{Resumed: &matchv1.Resumed{Color: c, ToMove: game.Opponent(c), Resumption: resumption(e.GetResumption())}}
	case *stored.Event_Finished:
		counting := v.m.GetCounting()
		out.Kind = &matchv1.Event_Finished{Finished: &matchv1.Finished{
			Result: result(v.m.GetResult()), Scoring: scoring(counting, v.m.GetMarkingVersion()), Score: v.score(counting.GetMarking()),
		}}
	case *stored.Event_UndoRequested:
		out.Kind = &matchv1.Event_UndoRequested{UndoRequested: &matchv1.UndoRequest{Color: c, MoveNumber: kind.UndoRequested}}
	case *stored.Event_UndoDeclined:
		out.Kind = &matchv1.Event_UndoDeclined{UndoDeclined: &matchv1.UndoRequest{Color: c, MoveNumber: kind.UndoDeclined}}
	case *stored.Event_Undone:
		out.Kind = &matchv1.Event_Undone{Undone: &matchv1.Undone{Position: v.Position(kind.Undone)}}
	case *stored.Event_Chat:
		out.Kind = &matchv1.Event_Chat{Chat: v.Message(entry)}
	case *stored.Event_Presence:
		out.Kind = &matchv1.Event_Presence{Presence: &matchv1.Presence{
			Color: c, Away: kind.Presence.GetAway(), ClaimTime: v.atUnlessZero(kind.Presence.GetClaimTime()),
		}}
	case *stored.Event_TimedOut:
		out.Kind = &matchv1.Event_TimedOut{TimedOut: &matchv1.TimedOut{Color: c, InARow: kind.TimedOut}}
	case *stored.Event_ClockAdjusted:
		out.Kind = &matchv1.Event_ClockAdjusted{ClockAdjusted: &matchv1.ClockAdjusted{}}
	case *stored.Event_Judged:
		out.Kind = &matchv1.Event_Judged{Judged: &matchv1.Judged{UnsealedPoints: kind.Judged.GetValues()}}
	case *stored.Event_MessageRemoved:
		out.Kind = &matchv1.Event_MessageRemoved{MessageRemoved: &matchv1.MessageRemoved{Ids: kind.MessageRemoved.GetValues()}}
	case *stored.Event_Annulled:
		out.Kind = &matchv1.Event_Annulled{Annulled: &matchv1.Annulled{}}
	case *stored.Event_DeadlineNear:
		out.Kind = &matchv1.Event_DeadlineNear{DeadlineNear: &matchv1.DeadlineNear{}}
	case *stored.Event_Pause:
		out.Kind = &matchv1.Event_Pause{Pause: &matchv1.PauseChanged{Pause: v.pause(kind.Pause), Declined: c != game.Nobody}}
	case *stored.Event_Vacation:
		out.Kind = &matchv1.Event_Vacation{Vacation: &matchv1.Vacation{Color: c, EndTime: v.atUnlessZero(kind.Vacation), Automatic: e.GetAutomatic()}}
	case *stored.Event_JudgingPass:
		out.Kind = &matchv1.Event_JudgingPass{JudgingPass: &matchv1.JudgingPass{Color: c}}
	case *stored.Event_Renamed:
		out.Kind = &matchv1.Event_Renamed{Renamed: &matchv1.Renamed{Color: c}}
	case *stored.Event_Detail:
		out.Kind = &matchv1.Event_PrivateEntry{PrivateEntry: v.LogEntry(entry)}
	}
	return out
}

func (v Viewer) asCreated(now time.Time) *matchv1.Match {
	m, s := v.m, v.m.GetOptions()
	return Spectator(&stored.Match{
		Id: m.GetId(), CreateTime: m.GetCreateTime(), ExpireTime: m.GetExpireTime(), HostId: m.GetHostId(), MinRank: m.GetMinRank(), MaxRank: m.GetMaxRank(),
		Options: s, Arrangement: m.GetArrangement(), Phase: game.Open, Seq: 1, Position: m.GetStart(), Clocks: game.StartingClocks(s),
	}).Match(now)
}

func (v Viewer) marking(c game.Color, m *stored.Marking) *matchv1.Marking {
	return &matchv1.Marking{Color: c, Scoring: scoring(m.GetCounting(), m.GetVersion()), Score: v.score(m.GetCounting().GetMarking())}
}

// Message returns the line of chat in an entry.
func (v Viewer) Message(entry game.Entry) *matchv1.ChatMessage {
	e, chat := entry.Event, entry.Event.GetChat()
	out := &matchv1.ChatMessage{
		Id: entry.ID(), Channel: matchv1.Channel_CHANNEL_SPECTATORS, SenderId: chat.GetSenderId(),
		Text: chat.GetText(), Removed: chat.GetRemoved(), Time: v.at(e.GetTime()),
	}
	if seat := game.SeatOf(v.m, e.GetColor()); seat != nil {
		out.Channel, out.SenderId = matchv1.Channel_CHANNEL_PLAYERS, seat.GetId()
		out.Muted = v.seat().GetMuted() && e.GetColor() != v.Color
	}
	if out.Muted = out.Muted || v.Blocked[out.SenderId]; out.Muted {
		out.Text = ""
	}
	return out
}
