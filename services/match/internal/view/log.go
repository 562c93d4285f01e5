package view

import (
	"fmt"
	"strings"

	"github.com/tengen-go/tengen/internal/wire"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// LogEntry tells an entry of a log that the viewer may read, in words.
func (v Viewer) LogEntry(entry game.Entry) *matchv1.LogEntry {
	e := entry.Event
	out := &matchv1.LogEntry{Time: v.at(e.GetTime())}
	if detail := e.GetDetail(); detail != nil {
		out.Private, out.Kind, out.Text = true, detail.GetKind(), detail.GetText()
		return out
	}
	if entry.Log == game.PublicLog {
		out.Seq = entry.Seq
	}
	out.Kind, out.Text = v.describe(entry)
	return out
}

func (v Viewer) describe(entry game.Entry) (kind, text string) {
	e := entry.Event
	who := game.Name(e.GetColor())
	switch k := e.GetKind().(type) {
	case *stored.Event_Move:
		return "move", describeMove(who, k.Move, game.HandicapStonesLeft(v.m, k.Move.GetNumber()-1) > 0)
	case *stored.Event_Created:
		return "created", describeSettings(v.m.GetOptions())
	case *stored.Event_Joined:
		return "joined", fmt.Sprintf("%s joined as %s.", v.Names[game.SeatOf(v.m, e.GetColor()).GetId()].Name, who)
	case *stored.Event_Started:
		return "started", fmt.Sprintf("The game began, with %s to move.", who)
	case *stored.Event_Counting:
		return "counting", "Counting began, with " + describeMarking(k.Counting) + "."
	case *stored.Event_Marked:
		if e.GetColor() == game.Nobody {
			return "marked", "The server's judgement came, with " + describeMarking(k.Marked) + "."
		}
		return "marked", fmt.Sprintf("%s changed the marking, to %s.", who, describeMarking(k.Marked))
	case *stored.Event_Confirmed:
		return "confirmed", who + " confirmed the marking."
	case *stored.Event_Resumed:
		return "resumed", fmt.Sprintf("%s disagreed, and play resumed with %s to move.", who, game.Name(game.Opponent(e.GetColor())))
	case *stored.Event_Finished:
		return "finished", "The match is over. " + game.Outcome(v.m.GetResult())
	case *stored.Event_UndoRequested:
		return "undoRequested", fmt.Sprintf("%s asked to take back move %d.", who, k.UndoRequested)
	case *stored.Event_UndoDeclined:
		return "undoDeclined", fmt.Sprintf("%s declined to let %s take back move %d.", game.Name(game.Opponent(e.GetColor())), who, k.UndoDeclined)
	case *stored.Event_Undone:
		return "undone", fmt.Sprintf("The game went back to before move %d.", k.Undone.GetMoveCount()+1)
	case *stored.Event_Chat:
		return "chat", v.describeMessage(v.Message(entry))
	case *stored.Event_Presence:
		if k.Presence.GetAway() {
			return "presence", who + " is away."
		}
		return "presence", who + " is back."
	case *stored.Event_TimedOut:
		return "timedOut", who + " ran out of time, and the CPU plays this turn."
	case *stored.Event_ClockAdjusted:
		return "clockAdjusted", "The time that the server was out of service was given back."
	case *stored.Event_JudgingPass:
		return "judgingPass", who + " passed, and then left or ran out of time. The board at that pass is counted if the server finds it settled, and otherwise " + who + " forfeits."
	case *stored.Event_Judged:
		return "judged", "The server's judgement came, and the marking stays as it is."
	case *stored.Event_MessageRemoved:
		return "messageRemoved", "Chat was removed."
	case *stored.Event_Renamed:
		return "renamed", who + "'s name changed."
	case *stored.Event_Annulled:
		return "annulled", "A moderator annulled the game."
	case *stored.Event_DeadlineNear:
		return "deadlineNear", who + " has little time left for this turn."
	case *stored.Event_Pause:
		if e.GetColor() != game.Nobody {
			return "pause", who + " declined the pause."
		}
		return "pause", describePause(k.Pause)
	case *stored.Event_Vacation:
		if k.Vacation != 0 {
			return "vacation", who + " is on vacation."
		}
		return "vacation", who + " is back from vacation."
	default:
		return "unknown", "Something happened that this release of the server cannot tell of."
	}
}

func describeSettings(s *matchv1.Settings) string {
	rules, _ := wire.ReadRules(s.GetRules())
	text := fmt.Sprintf("The match was opened: %d×%[1]d, %s rules, komi %v", s.GetBoardSize(), rules.Name, s.GetKomi())
	if s.GetHandicap() > 0 {
		text += fmt.Sprintf(", handicap %d", s.GetHandicap())
	}
	if s.GetFreeHandicap() {
		text += " placed freely"
	}
	return fmt.Sprintf("%s; %v.", text, game.Control(s))
}

func describeMove(who string, move *stored.Played, handicapStone bool) string {
	if move.GetStandIn() {
		who = "the CPU, for " + who + ","
	}
	if move.GetPoint() == game.Pass {
		return fmt.Sprintf("Move %d: %s passed.", move.GetNumber(), who)
	}
	text := fmt.Sprintf("Move %d: %s played %s", move.GetNumber(), who, move.GetPoint())
	switch n := len(move.GetCaptured()); {
	case handicapStone:
		text += " as a handicap stone"
	case move.GetSuicide():
		text += " and gave up " + stones(n)
	case n > 0:
		text += " and captured " + stones(n)
	}
	return text + "."
}

func describePause(p *stored.Pause) string {
	switch who, paused := game.Name(p.GetAskedBy()), p.GetEndTime() != 0; {
	case p.GetAskedBy() != game.Nobody && paused:
		return who + " asked to play on."
	case p.GetAskedBy() != game.Nobody:
		return who + " asked for a pause."
	case paused:
		return "The game was paused."
	default:
		return "Play goes on."
	}
}

func describeMarking(m *stored.Marking) string {
	count := m.GetCounting().GetMarking()
	return fmt.Sprintf("%s dead: Black %v, White %v", stones(len(count.GetDeadStones())), count.GetBlack().GetTotal(), count.GetWhite().GetTotal())
}

func stones(n int) string {
	switch n {
	case 0:
		return "no stones"
	case 1:
		return "1 stone"
	default:
		return fmt.Sprintf("%d stones", n)
	}
}

// describeMessage puts a message on one line, so that it cannot pass for two.
func (v Viewer) describeMessage(m *matchv1.ChatMessage) string {
	name, text := v.Names[m.GetSenderId()].Name, strings.Join(strings.Fields(m.GetText()), " ")
	if m.GetChannel() == matchv1.Channel_CHANNEL_SPECTATORS {
		name += " (spectator)"
	}
	if m.GetRemoved() {
		text = "(removed)"
	} else if m.GetMuted() {
		text = "(muted)"
	}
	return name + ": " + text
}
