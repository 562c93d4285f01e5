package game

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const (
	// In any chatWindow a sender may send chatBurst messages, and the spectators
	// together crowdBurst.
	chatWindow = 10 * time.Second
	chatBurst  = 5
	crowdBurst = 50
)

// Say sends a line of chat, to the channel that the account belongs in.
func (g *Game) Say(accountID, text string) error {
	if err := checkText(text); err != nil {
		return err
	}
	c := ColorOf(g.Match, accountID)
	if err := g.paceChat(accountID, c); err != nil {
		return err
	}
	if err := g.chargeText(c, len(text)); err != nil {
		return err
	}
	if c == Nobody {
		if g.SpectatorSeq >= maxRemarks {
			return fault.LimitReached("limit.spectatorMessages", "The spectators' channel is full, at {.max} messages.", "max", maxRemarks)
		}
		g.appendPrivate(Nobody, &stored.Event{Kind: &stored.Event_Chat{Chat: &stored.Chat{Text: text, SenderId: accountID}}})
		return nil
	}
	if err := g.chargeLogQuota(c); err != nil {
		return err
	}
	g.announce(&stored.Event{Color: c, Kind: &stored.Event_Chat{Chat: &stored.Chat{Text: text}}})
	g.countUnread(c)
	return nil
}

func checkText(text string) error {
	if strings.TrimSpace(text) == "" {
		return fault.BadField("text", "chat.blank", "must not be blank")
	}
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r) }) {
		return fault.BadField("text", "chat.controlCharacters", "must hold no control characters but tabs and line breaks")
	}
	return nil
}

func (g *Game) paceChat(accountID string, c Color) error {
	g.dropOldChat()
	own := slices.DeleteFunc(slices.Clone(g.RecentChat), func(s *stored.Sent) bool { return s.SenderId != accountID })
	wait := func(oldest *stored.Sent) time.Duration { return chatWindow - millis(g.now-oldest.Time) }
	switch {
	case len(own) >= chatBurst:
		return fault.SlowDown(wait(own[0]), "rate.chat", "You may send {.max} messages in {duration .seconds}; wait a moment.",
			"max", chatBurst, "seconds", chatWindow)
	case c == Nobody && len(g.RecentChat) >= crowdBurst:
		return fault.SlowDown(wait(g.RecentChat[0]), "rate.spectatorChat", "The spectators' channel is busy; wait a moment.")
	}
	g.RecentChat = append(g.RecentChat, &stored.Sent{SenderId: accountID, Time: g.now})
	return nil
}

func (g *Game) dropOldChat() {
	g.RecentChat = slices.DeleteFunc(g.RecentChat, func(s *stored.Sent) bool { return millis(g.now-s.Time) >= chatWindow })
}

// Mute withholds the opponent's chat from the side, or shows it again.
func (g *Game) Mute(c Color, muted bool) { g.seat(c).Muted, g.changed = muted, true }
