package game

import (
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// Superko reports whether the match forbids more than the retaking of a ko.
func (g *Game) Superko() bool { return g.Settings.KoRule != gamev1.KoRule_KO_RULE_SIMPLE }

// PositionKey returns what the superko rule remembers of a position.
func (g *Game) PositionKey(hash []byte, toMove Color) string {
	if g.Settings.KoRule == gamev1.KoRule_KO_RULE_SITUATIONAL_SUPERKO {
		return string(hash) + Name(toMove)[:1]
	}
	return string(hash)
}

func (g *Game) remember(hash []byte, toMove Color) {
	if g.Superko() {
		g.Seen = append(g.Seen, g.PositionKey(hash, toMove))
	}
}

// Repetition returns the refusal of a stone that brings back a position.
func Repetition(point string) error {
	return fault.New(apiv1.Reason_SUPERKO, "%s repeats an earlier position, which this match's superko rule forbids.", point)
}
