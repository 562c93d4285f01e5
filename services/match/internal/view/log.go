package view

import (
	"strings"

	"github.com/tengen-go/tengen/internal/wire"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// LogEntry tells an entry of a log that the viewer may read, in the viewer's language.
func (v Viewer) LogEntry(entry game.Entry) *matchv1.LogEntry {
	e := entry.Event
	out := &matchv1.LogEntry{Time: v.at(e.GetTime())}
	var said *words.Message
	if detail := e.GetDetail(); detail != nil {
		said = wire.ReadWording(detail.GetWording(), detail.GetText())
		out.Private, out.Kind, out.Text = true, detail.GetKind(), v.Language.SayOr(said, detail.GetText())
	} else {
		out.Kind, said = v.describe(entry)
		out.Text = v.Language.Say(said)
	}
	if entry.Log == game.PublicLog {
		out.Seq = entry.Seq
	}
	out.MessageId, out.MessageValues = said.ID, said.Values
	return out
}

func (v Viewer) describe(entry game.Entry) (kind string, _ *words.Message) {
	e, c := entry.Event, entry.Event.GetColor()
	switch k := e.GetKind().(type) {
	case *stored.Event_Move:
		return "move", describeMove(c, k.Move, game.HandicapStonesLeft(v.m, k.Move.GetNumber()-1) > 0)
	case *stored.Event_Created:
		return "created", describeSettings(v.m.GetOptions())
	case *stored.Event_Joined:
		return "joined", words.New("log.joined", "{.name} joined as {term .color}.", "name", v.Names[game.SeatOf(v.m, c).GetId()].Name, "color", c)
	case *stored.Event_Started:
		return "started", words.New("log.started", "The game began, with {term .color} to move.", "color", c)
	case *stored.Event_Counting:
		return "counting", words.New("log.counting", "Counting began, with {.marking}.", "marking", describeMarking(k.Counting))
	case *stored.Event_Marked:
		if c == game.Nobody {
			return "marked", words.New("log.judgedMarking", "The server's judgement came, with {.marking}.", "marking", describeMarking(k.Marked))
		}
		return "marked", words.New("log.marked", "{term .color} changed the marking, to {.marking}.", "color", c, "marking", describeMarking(k.Marked))
	case *stored.Event_Confirmed:
		return "confirmed", words.New("log.confirmed", "{term .color} confirmed the marking.", "color", c)
	case *stored.Event_Resumed:
		return "resumed", words.New("log.resumed", "{term .color} disagreed, and play resumed with {term .toMove} to move.",
			"color", c, "toMove", game.Opponent(c))
	case *stored.Event_Finished:
		return "finished", game.Ending(v.m.GetResult())
	case *stored.Event_UndoRequested:
		return "undoRequested", words.New("log.undoRequested", "{term .color} asked to take back move {.number}.",
			"color", c, "number", k.UndoRequested)
	case *stored.Event_UndoDeclined:
		return "undoDeclined", words.New("log.undoDeclined", "{term .opponent} declined to let {term .color} take back move {.number}.",
			"opponent", game.Opponent(c), "color", c, "number", k.UndoDeclined)
	case *stored.Event_Undone:
		return "undone", words.New("log.undone", "The game went back to before move {.number}.", "number", k.Undone.GetMoveCount()+1)
	case *stored.Event_Chat:
		return "chat", v.describeMessage(v.Message(entry))
	case *stored.Event_Presence:
		if k.Presence.GetAway() {
			return "presence", words.New("log.away", "{term .color} is away.", "color", c)
		}
		return "presence", words.New("log.back", "{term .color} is back.", "color", c)
	case *stored.Event_TimedOut:
		return "timedOut", words.New("log.timedOut", "{term .color} ran out of time, and the CPU plays this turn.", "color", c)
	case *stored.Event_ClockAdjusted:
		return "clockAdjusted", words.New("log.clockAdjusted", "The time that the server was out of service was given back.")
	case *stored.Event_JudgingPass:
		return "judgingPass", words.New("log.judgingPass", "{term .color} passed, and then left or ran out of time. "+
			"The board at that pass is counted if the server finds it settled, and otherwise {term .color} forfeits.", "color", c)
	case *stored.Event_Judged:
		return "judged", words.New("log.judged", "The server's judgement came, and the marking stays as it is.")
	case *stored.Event_MessageRemoved:
		return "messageRemoved", words.New("log.messageRemoved", "Chat was removed.")
	case *stored.Event_Renamed:
		return "renamed", words.New("log.renamed", "{term .color}'s name changed.", "color", c)
	case *stored.Event_Annulled:
		return "annulled", words.New("log.annulled", "A moderator annulled the game.")
	case *stored.Event_DeadlineNear:
		return "deadlineNear", words.New("log.deadlineNear", "{term .color} has little time left for this turn.", "color", c)
	case *stored.Event_Pause:
		if e.GetColor() != game.Nobody {
			return "pause", words.New("log.pauseDeclined", "{term .color} declined the pause.", "color", c)
		}
		return "pause", describePause(k.Pause)
	case *stored.Event_Vacation:
		if e.GetAutomatic() {
			return "vacation", words.New("log.autoVacation", "{term .color} ran out of time, and their vacation has started in place of a loss.", "color", c)
		}
		if k.Vacation != 0 {
			return "vacation", words.New("log.vacation", "{term .color} is on vacation.", "color", c)
		}
		return "vacation", words.New("log.vacationOver", "{term .color} is back from vacation.", "color", c)
	default:
		return "unknown", words.New("log.unknown", "Something happened that this release of the server cannot tell of.")
	}
}

func describeSettings(s *matchv1.Settings) *words.Message {
	rules, _ := wire.ReadRules(s.GetRules())
	return words.New("log.created", "The match was opened: {.size}×{.size}, {term .rules} rules, komi {.komi}"+
		`{if eq .handicap "1"}, Black first with no handicap stones{else if ne .handicap "0"}, handicap {.handicap}{end}`+
		"{if .freeHandicap} placed freely{end}; {.timeControl}.",
		"size", s.GetBoardSize(), "rules", wire.Rules(rules), "komi", s.GetKomi(),
		"handicap", s.GetHandicap(), "freeHandicap", s.GetFreeHandicap(), "timeControl", game.Control(s).Wording())
}

func describeMove(c game.Color, move *stored.Played, handicapStone bool) *words.Message {
	if move.GetPoint() == game.Pass {
		return words.New("log.pass", "Move {.number}: {if .standIn}the CPU, for {term .color},{else}{term .color}{end} passed.",
			"number", move.GetNumber(), "color", c, "standIn", move.GetStandIn())
	}
	return words.New("log.move", "Move {.number}: {if .standIn}the CPU, for {term .color},{else}{term .color}{end} played {.point}"+
		`{if .handicapStone} as a handicap stone{else if ne .captured "0"} and {if .suicide}gave up{else}captured{end} `+
		"{.captured} {if one .captured}stone{else}stones{end}{end}.",
		"number", move.GetNumber(), "color", c, "standIn", move.GetStandIn(), "point", move.GetPoint(),
		"handicapStone", handicapStone, "suicide", move.GetSuicide(), "captured", len(move.GetCaptured()))
}

func describePause(p *stored.Pause) *words.Message {
	switch c, paused := p.GetAskedBy(), p.GetEndTime() != 0; {
	case c != game.Nobody && paused:
		return words.New("log.playOnRequested", "{term .color} asked to play on.", "color", c)
	case c != game.Nobody:
		return words.New("log.pauseRequested", "{term .color} asked for a pause.", "color", c)
	case paused:
		return words.New("log.paused", "The game was paused.")
	default:
		return words.New("log.playGoesOn", "Play goes on.")
	}
}

func describeMarking(m *stored.Marking) *words.Message {
	count := m.GetCounting().GetMarking()
	return words.New("log.marking",
		`{if eq .dead "0"}no{else}{.dead}{end} {if one .dead}stone{else}stones{end} dead: Black {.black}, White {.white}`,
		"dead", len(count.GetDeadStones()), "black", count.GetBlack().GetTotal(), "white", count.GetWhite().GetTotal())
}

// describeMessage puts a message on one line, so that it cannot pass for two.
func (v Viewer) describeMessage(m *matchv1.ChatMessage) *words.Message {
	return words.New("log.chat", "{.name}{if .spectator} (spectator){end}: {if .removed}(removed){else if .muted}(muted){else}{.text}{end}",
		"name", v.Names[m.GetSenderId()].Name, "text", strings.Join(strings.Fields(m.GetText()), " "), "spectator", m.GetChannel() == matchv1.Channel_CHANNEL_SPECTATORS, "removed", m.GetRemoved(), "muted", m.GetMuted())
}
