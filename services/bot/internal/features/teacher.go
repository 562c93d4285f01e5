package features

import (
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// Planes that only the trainer's teacher needs. They take the two spare bits.
const (
	// captive is a stone inside territory that Benson's algorithm proves to be its opponent's.
	captive = Planes
	legal   = Planes + 1
)

// AddTeacherPlanes adds to an encoding of pos what tools/train/teacher.py needs
// to make the input of a KataGo net from it. Our own net must not be given these.
func AddTeacherPlanes(pos *position.Position, in *Input) {
	b := &pos.Board
	proven := scoring.PassAlive(b)
	for p := range b.Points() {
		switch {
		case b.At(p) == goban.Empty && b.Legal(pos.ToMove, p):
			in.Points[b.Index(p)] |= 1 << legal
		case b.At(p) != goban.Empty && proven[p] == b.At(p).Opponent():
			in.Points[b.Index(p)] |= 1 << captive
		}
	}
}
