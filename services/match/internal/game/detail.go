package game

import (
	"fmt"
	"strings"
	"time"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// SetDetailed chooses between the side's basic and detailed log.
func (g *Game) SetDetailed(c Color, detailed bool) { g.seat(c).DetailedLog, g.changed = detailed, true }

// Note adds a note to the side's detailed log, and turns that on so that it shows.
func (g *Game) Note(c Color, text string) error {
	if err := checkText(text); err != nil {
		return err
	}
	if g.seat(c).PrivateSeq >= maxDetails {
		return fault.New(apiv1.Reason_LIMIT_REACHED, "Your detailed log is full, at %d entries.", maxDetails)
	}
	if err := g.chargeText(c, text); err != nil {
		return err
	}
	g.SetDetailed(c, true)
	g.addDetail(c, "note", text)
	return nil
}

// Refused notes that the side's move at a point was refused, and why.
func (g *Game) Refused(c Color, point string, why *fault.Error) {
	g.detail(c, "refusal", "Your move %.20q was refused (%s): %s", point, why.Reason, why.Message)
}

// Hinted notes a hint that the side was given for a move.
func (g *Game) Hinted(c Color, number int32, point string) {
	g.detail(c, "hint", "Hint for move %d: %s.", number, point)
}

func (g *Game) detailMoveTime(c Color, took time.Duration) {
	g.detail(c, "moveTime", "Move %d took you %v.", g.Position.MoveCount, took.Round(100*time.Millisecond))
}

func (g *Game) detailAtari(c Color, groups []string) {
	switch len(groups) {
	case 0:
	case 1:
		g.detail(c, "atari", "Your group at %s is in atari.", groups[0])
	default:
		g.detail(c, "atari", "Your groups at %s are in atari.", strings.Join(groups, " and "))
	}
}

func (g *Game) detail(c Color, kind, format string, args ...any) {
	if seat := g.seat(c); !seat.GetDetailedLog() || seat.PrivateSeq >= maxDetails {
		return
	}
	if text := fmt.Sprintf(format, args...); g.chargeText(c, text) == nil {
		g.addDetail(c, kind, text)
	}
}

func (g *Game) addDetail(c Color, kind, text string) {
	g.appendPrivate(c, &stored.Event{Kind: &stored.Event_Detail{Detail: &stored.Detail{Kind: kind, Text: text}}})
}
