package sgf

import (
	"fmt"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
)

// reader makes a Game of each main line of a file.
type reader struct {
	*scanner
	position    position
	setupStones int

	game Game
	// The record so far. Step 0 is the start and has no move.
	steps []step
}

// step is a move and all that comes before the next one.
type step struct {
	Move
	at, editsAt int
	comments    []string
	overtime    int
	toMove      goban.Color // if the record says
}

func (r *reader) read(line []node) error {
	r.game, r.steps = Game{}, append(r.steps[:0], step{})
	if err := r.readInfo(infoOf(line)); err != nil {
		return err
	}
	for _, n := range line {
		// The properties of a node come in any order, but act in this one.
		for _, read := range []func(property) error{r.readSetup, r.readMove, r.readNote} {
			for _, p := range n {
				if err := read(p); err != nil {
					return r.fail(p.at, err)
				}
			}
		}
	}
	r.findHandicap()
	return r.replay()
}

func (r *reader) last() *step { return &r.steps[len(r.steps)-1] }

var (
	setupColors = map[string]goban.Color{"AB": goban.Black, "AW": goban.White, "AE": goban.Empty}
	moveColors  = map[string]goban.Color{"B": goban.Black, "W": goban.White}
)

func (r *reader) readSetup(p property) error {
	last := r.last()
	if p.name == "PL" {
		side := strings.NewReplacer("1", "B", "2", "W").Replace(p.simpleText())
		last.toMove, _ = goban.ParseColor(side)
	}
	color, isSetup := setupColors[p.name]
	if !isSetup {
		return nil
	}
	for _, value := range p.values {
		points, err := parseArea(value, r.position.board.Size())
		if err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
		if r.setupStones += len(points); r.setupStones > MaxSetupStones {
			return pastLimit(MaxSetupStones, "setup stones")
		}
		for _, point := range points {
			last.Edits, last.editsAt = append(last.Edits, goban.Move{Color: color, Point: point}), p.at
		}
	}
	return nil
}

func (r *reader) readMove(p property) error {
	color, isMove := moveColors[p.name]
	number := len(r.steps)
	switch {
	case !isMove:
		return nil
	case number > MaxMoves:
		return pastLimit(MaxMoves, "moves in a game")
	case len(p.values) > 1:
		return fmt.Errorf("move %d has %d points", number, len(p.values))
	}
	point, err := parsePoint(p.values[0], r.position.board.Size())
	if err != nil {
		return fmt.Errorf("move %d: %w", number, err)
	}
	r.steps = append(r.steps, step{Move: Move{Color: color, Point: point}, at: p.at})
	return nil
}

// readNote reads comments and clocks. A clock that makes no sense is left out,
// since the game does not depend on it.
func (r *reader) readNote(p property) error {
	last := r.last()
	switch p.name {
	case "C":
		if comment := p.text(); comment != "" {
			last.comments = append(last.comments, comment)
		}
	case timeNames[last.Color]:
		if left, ok := p.duration(); ok {
			last.Clock = &Clock{Left: left}
		}
	case overtimeNames[last.Color]:
		last.overtime = count(p)
	}
	return nil
}

var (
	timeNames     = [...]string{goban.Black: "BL", goban.White: "WL"}
	overtimeNames = [...]string{goban.Black: "OB", goban.White: "OW"}
)

func (r *reader) replay() error {
	g, pos := &r.game, &r.position
	for number, s := range r.steps {
		if s.Comment = strings.Join(s.comments, "\n"); s.Clock != nil {
			s.Clock.Overtime = s.overtime
		}
		if number > 0 {
			if err := pos.play(s.Color, s.Point); err != nil {
				return r.fail(s.at, fmt.Errorf("move %d, %v %v: %w", number, s.Color, s.Point, err))
			}
			g.Moves = append(g.Moves, s.Move)
		}
		pos.edits = append(pos.edits, s.Edits...)
		if err := pos.settle(); err != nil {
			return r.fail(s.editsAt, err)
		}
		if number == 0 {
			g.Start, g.Comment = pos.board, s.Comment
		}
	}
	g.End, g.Next = pos.board, r.nextToMove()
	if g.First = g.Next; len(g.Moves) > 0 {
		g.First = g.Moves[0].Color
	}
	return nil
}

func (r *reader) nextToMove() goban.Color {
	switch last := r.last(); {
	case last.toMove != goban.Empty:
		return last.toMove
	case len(r.steps) > 1:
		return last.Color.Opponent()
	default:
		return usualFirst(r.game.Handicap)
	}
}
