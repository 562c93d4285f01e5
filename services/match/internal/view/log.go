package view

import (
	"fmt"
	"strings"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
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
	out.Kind, out.Text = v.tell(e)
	return out
}

func (v Viewer) tell(e *stored.Event) (kind, text string) {
	who := game.Name(e.GetColor())
	switch k := e.GetKind().(type) {
	case *stored.Event_Move:
		return "move", tellMove(who, k.Move)
	case *stored.Event_Created:
		return "created", tellSettings(v.m.GetSettings())
	case *stored.Event_Joined:
		return "joined", fmt.Sprintf("%s joined as %s.", game.SeatOf(v.m, e.GetColor()).GetName(), who)
	case *stored.Event_Started:
		return "started", fmt.Sprintf("The game began, with %s to move.", who)
	case *stored.Event_Counting:
		return "counting", "Counting began, with " + tellMarking(k.Counting) + "."
	case *stored.Event_Marked:
		return "marked", fmt.Sprintf("%s changed the marking, to %s.", who, tellMarking(k.Marked))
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
		return "chat", tellMessage(v.Message(e))
	case *stored.Event_Presence:
		if k.Presence.GetAway() {
			return "presence", who + " is away."
		}
		return "presence", who + " is back."
	case *stored.Event_TimedOut:
		return "timedOut", who + " ran out of time, and the CPU plays this turn."
	case *stored.Event_ClockAdjusted:
		return "clockAdjusted", "The time that the server was out of service was given back."
	default:
		return "unknown", "Something happened that this release of the server cannot tell of."
	}
}

func tellSettings(s *stored.Settings) string {
	rules := "Chinese"
	if s.GetRules() == gamev1.Rules_RULES_JAPANESE {
		rules = "Japanese"
	}
	text := fmt.Sprintf("The match was opened: %d×%[1]d, %s rules, komi %v", s.GetBoardSize(), rules, s.GetKomi())
	if s.GetHandicap() > 0 {
		text += fmt.Sprintf(", handicap %d", s.GetHandicap())
	}
	return fmt.Sprintf("%s; %v.", text, game.Control(s))
}

func tellMove(who string, move *stored.Played) string {
	if move.GetStandIn() {
		who = "the CPU, for " + who + ","
	}
	if move.GetPoint() == game.Pass {
		return fmt.Sprintf("Move %d: %s passed.", move.GetNumber(), who)
	}
	text := fmt.Sprintf("Move %d: %s played %s", move.GetNumber(), who, move.GetPoint())
	if n := len(move.GetCaptured()); n > 0 {
		text += " and captured " + stones(n)
	}
	return text + "."
}

func tellMarking(m *stored.Marking) string {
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

// tellMessage puts a message on one line, so that it cannot pass for two.
func tellMessage(m *matchv1.ChatMessage) string {
	name, text := m.GetSenderName(), strings.Join(strings.Fields(m.GetText()), " ")
	if m.GetChannel() == matchv1.Channel_CHANNEL_SPECTATORS {
		name += " (spectator)"
	}
	if m.GetMuted() {
		text = "(muted)"
	}
	return name + ": " + text
}
