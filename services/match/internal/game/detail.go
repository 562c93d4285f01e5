package game

import (
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/wire"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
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
		return fault.LimitReached("limit.detailedLog", "Your detailed log is full, at {.max} entries.", "max", maxDetails)
	}
	if err := g.chargeText(c, len(text)); err != nil {
		return err
	}
	g.SetDetailed(c, true)
	g.addDetail(c, &stored.Detail{Kind: "note", Text: text})
	return nil
}

// Refused notes that the side's move at a point was refused, and why.
func (g *Game) Refused(c Color, point string, why *fault.Error) {
	g.detail(c, "refusal", words.New("log.refusal", "Your move {quote .point} was refused ({.reason}): {.cause}",
		"point", words.Clip(point, 20), "reason", why.Reason, "cause", why.Wording))
}

// Hinted notes a hint that the side was given for a move.
func (g *Game) Hinted(c Color, number int32, point string) {
	g.detail(c, "hint", words.New("log.hint", "Hint for move {.number}: {point .point}.", "number", number, "point", point))
}

func (g *Game) detailMoveTime(c Color, took time.Duration) {
	// Most moves are made with the basic log, and need not pay for a message.
	if g.keepsDetails(c) {
		g.detail(c, "moveTime", words.New("log.moveTime", "Move {.number} took you {duration .seconds}.",
			"number", g.Position.MoveCount, "seconds", took.Round(100*time.Millisecond)))
	}
}

func (g *Game) detailPlannedMove(c Color) {
	g.detail(c, "moveTime", words.New("log.plannedMove", "Move {.number} was played from your plan.", "number", g.Position.MoveCount))
}

func (g *Game) detailAtari(c Color, groups []string) {
	switch {
	case len(groups) == 0 || !g.keepsDetails(c):
	case len(groups) == 1:
		g.detail(c, "atari", words.New("log.atari", "Your group at {list .points} is in atari.", "points", groups))
	default:
		g.detail(c, "atari", words.New("log.ataris", "Your groups at {list .points} are in atari.", "points", groups))
	}
}

func (g *Game) keepsDetails(c Color) bool {
	return g.seat(c).GetDetailedLog() && g.seat(c).PrivateSeq < maxDetails
}

func (g *Game) detail(c Color, kind string, said *words.Message) {
	if !g.keepsDetails(c) {
		return
	}
	detail := &stored.Detail{Kind: kind, Text: said.String(), Wording: wire.Wording(said)}
	if g.chargeText(c, len(detail.Text)+proto.Size(detail.Wording)) == nil {
		g.addDetail(c, detail)
	}
}

func (g *Game) addDetail(c Color, detail *stored.Detail) {
	g.appendPrivate(c, &stored.Event{Kind: &stored.Event_Detail{Detail: detail}})
}
