package board

import (
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
)

// position is the stones at a node. Assign it to copy it.
type position struct {
	board goban.Board
	// A file may set stones up over several nodes, and leave a chain with no liberties on
	// the way. A goban.Board cannot hold that, so loose has the stones until a later
	// setup mends it, and impossible refuses any move.
	loose      *[goban.PointLimit]goban.Color
	impossible error
}

// effect is what a node did to its parent's position.
type effect struct {
	captured []string
	suicide  bool
	koPoint  string
}

func (e effect) writeTo(n *studyv1.BoardNode) {
	n.Captured, n.Suicide, n.KoPoint = e.captured, e.suicide, e.koPoint
}

func (b *Board) emptyPosition() *position {
	empty, _ := goban.New(int(b.Head.GetGame().GetBoardSize())) // The size was read from a goban.Board.
	return &position{board: empty}
}

func (pos *position) at(p goban.Point) goban.Color {
	if pos.loose != nil {
		return pos.loose[p]
	}
	return pos.board.At(p)
}

// follow brings the position past a node. As in a file, a move is played as it is
// written: it may retake a ko, or take its own chain.
func (pos *position) follow(n *studyv1.BoardNode) (e effect, err error) {
	if n.GetPoint() != "" {
		if e, err = pos.play(wire.ReadColor(n.GetColor()), pointOf(n.GetPoint())); err != nil {
			return e, err
		}
	} else if len(n.GetSetup()) > 0 {
		pos.setUp(n.GetSetup())
	}
	if ko := pos.board.Ko(); pos.loose == nil && ko.Color == wire.ReadColor(n.GetToMove()) {
		e.koPoint = ko.Point.String()
	}
	return e, nil
}

func (pos *position) play(c goban.Color, p goban.Point) (effect, error) {
	if pos.impossible != nil {
		return effect{}, pos.impossible
	}
	b := &pos.board
	_ = b.SetKo(goban.Move{}) // Lifting the ban cannot fail.
	if lost := b.AppendSuicide(nil, c, p); len(lost) > 0 {
		b.Suicide(c, p)
		return effect{captured: wire.Points(lost), suicide: true}, nil
	}
	captured := b.AppendCaptures(nil, c, p)
	_, err := b.Play(c, p)
	return effect{captured: wire.Points(captured)}, wire.MoveRefusal(p, err)
}

// check refuses a new move that the rules forbid. A board is for trying things out, so
// of repetitions that is only the simple ko.
func (pos *position) check(rules ruleset.Set, c goban.Color, p goban.Point) error {
	if pos.impossible != nil || pos.board.Legal(c, p) {
		return pos.impossible
	}
	trial := pos.board
	_, _, err := rules.Play(&trial, c, p)
	return wire.MoveRefusal(p, err)
}

func (pos *position) setUp(stones []*gamev1.Move) {
	var cells [goban.PointLimit]goban.Color
	for p := range pos.board.Points() {
		cells[p] = pos.at(p)
	}
	for _, stone := range stones {
		cells[pointOf(stone.GetPoint())] = wire.ReadColor(stone.GetColor())
	}
	var points [3][]goban.Point
	for p := range pos.board.Points() {
		points[cells[p]] = append(points[cells[p]], p)
	}
	board, err := goban.FromStones(pos.board.Size(), points[goban.Black], points[goban.White])
	if err != nil {
		pos.loose = new(cells)
		pos.impossible = fault.Refused(apiv1.Reason_BAD_POSITION, "board.unusable", "The board cannot be used: {.cause}.", "cause", err)
		return
	}
	*pos = position{board: board}
}

// pointOf reads a point that this package has spelled.
func pointOf(text string) goban.Point {
	p, _ := goban.ParsePoint(text)
	return p
}

// intersection is [wire.ReadPoint] for what cannot be a pass.
func (pos *position) intersection(text string) (goban.Point, error) {
	p, err := wire.ReadPoint(&pos.board, text)
	if p == goban.Pass {
		err = fault.Refused(apiv1.Reason_BAD_POINT, "study.passIsNoPoint", "A mark or a stone needs a point of the board, not a pass.")
	}
	return p, err
}
