package sgf

import (
	"errors"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

// reader makes a Game of each main line of a file.
type reader struct {
	*scanner
	file     decodedFile
	position position
	withTree bool
	// These count over the whole file, for its limits.
	setupStones, moves, variations, treePoints int

	game           Game
	suicideAllowed bool
	// The line so far. Step 0 is its start and has no move.
	steps []step
}

// step is a move and all that comes before the next one.
type step struct {
	Move
	at, editsAt int
	comments    []string
	overtime    int
	toMove      goban.Color // if the record says
	departures  []departure
}

// finished returns the move with all that was said about it.
func (s *step) finished() Move {
	m := s.Move
	if m.Comment = strings.Join(s.comments, "\n"); m.Clock != nil {
		m.Clock.Overtime = s.overtime
	}
	return m
}

// refused says why the step's move, which has that number, is not a legal one.
func (s *step) refused(number int, cause error) error {
	return words.Error("sgf.badMove", "move {.number}, {lower (term .color)} {point .point}: {.cause}",
		"number", number, "color", "COLOR_"+strings.ToUpper(s.Color.String()), "point", s.Point, "cause", cause)
}

func (r *reader) read(main *line) error {
	r.game, r.steps, r.position.edits = Game{}, r.steps[:0], nil
	for _, n := range main.notes {
		r.warn(n.at, n.problem)
	}
	if err := r.readInfo(main.nodes); err != nil {
		return err
	}
	if err := r.readLine(main); err != nil {
		return err
	}
	r.findHandicap()
	err := r.replay()
	if err == nil && r.withTree {
		err = r.readTree(main)
	}
	for _, warning := range r.game.WarningWordings {
		r.game.Warnings = append(r.game.Warnings, warning.String())
	}
	return err
}

// readLine makes steps of a line's nodes.
func (r *reader) readLine(l *line) error {
	r.steps = append(r.steps, step{})
	// A deeper fork closes first, so the branches come in no order.
	leaving := map[int][]branch{}
	for _, b := range l.branches {
		leaving[b.after] = append(leaving[b.after], b)
	}
	r.addDepartures(leaving[0])
	for i, n := range l.nodes {
		// The properties of a node come in any order, but act in this one.
		for _, read := range []func(property) error{r.readSetup, r.readMove, r.readNote} {
			for _, p := range n {
				if err := read(p); err != nil {
					return r.fail(p.at, err)
				}
			}
		}
		r.addDepartures(leaving[i+1])
	}
	return nil
}

// maxWarnings is for one game.
const maxWarnings = 10

func (r *reader) warn(at int, problem error) { r.addWarning(words.Of(r.fail(at, problem))) }

func (r *reader) mayWarn() bool { return len(r.game.WarningWordings) < maxWarnings }

func (r *reader) addWarning(warning *words.Message) {
	if r.mayWarn() {
		r.game.WarningWordings = append(r.game.WarningWordings, warning)
	}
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
			return words.Error("sgf.inProperty", "{.property}: {.cause}", "property", p.name, "cause", err)
		}
		if err := r.countSetup(len(points)); err != nil {
			return err
		}
		for _, point := range points {
			last.Edits, last.editsAt = append(last.Edits, goban.Move{Color: color, Point: point}), p.at
		}
	}
	return nil
}

func (r *reader) countSetup(stones int) error {
	if r.setupStones += stones; r.setupStones > MaxSetupStones {
		return pastLimit(MaxSetupStones, words.New("sgf.setupStones", "setup stones"))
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
		return errTooManyMoves
	case r.moves == MaxFileMoves:
		return pastLimit(MaxFileMoves, words.New("sgf.fileMoves", "moves in a file"))
	}
	point, err := parsePoint(p.values[0], r.position.board.Size())
	if err != nil {
		return words.Error("sgf.inMove", "move {.number}: {.cause}", "number", number, "cause", err)
	}
	r.moves++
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
	g.Moves, pos.prisoners = slices.Grow(g.Moves, len(r.steps)-1), g.StartPrisoners
	for number := range r.steps {
		if err := r.take(&r.steps[number], number, 0, 0); err != nil {
			return err
		}
		if m := r.steps[number].finished(); number == 0 {
			g.Start, g.Comment = pos.board, m.Comment
		} else {
			g.Moves = append(g.Moves, m)
		}
	}
	g.End, g.Next, g.Prisoners = pos.board, r.nextToMove(), pos.prisoners
	if g.First = g.Next; len(g.Moves) > 0 {
		g.First = g.Moves[0].Color
	}
	return nil
}

// take brings the position past a step, and reads the variations that leave
// there. The step holds that move of the game, in the line with that number,
// which is so many variations away from the main line.
func (r *reader) take(s *step, move, lineNumber, depth int) error {
	pos := &r.position
	if s.Color != goban.Empty {
		if err := pos.board.Check(s.Color, s.Point); r.breaksRules(err) && r.mayWarn() {
			r.warn(s.at, words.Error("sgf.playedAsWritten", "{.cause}; it is played as written", "cause", s.refused(move, err)))
		}
		if err := pos.play(s.Color, s.Point); err != nil {
			return r.fail(s.at, s.refused(move, err))
		}
	}
	var unedited *goban.Board
	if len(s.departures) > 0 {
		unedited = new(pos.board)
	}
	pos.edits = append(pos.edits, s.Edits...)
	if err := pos.settle(); err != nil {
		return r.fail(s.editsAt, err)
	}
	for _, d := range s.departures {
		if err := r.readVariation(Variation{Parent: lineNumber, After: move}, d, unedited, s.Edits, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// breaksRules reports a refusal of the board's that the format overrides, and
// that the game's rules are not known to.
func (r *reader) breaksRules(refusal error) bool {
	if !errors.Is(refusal, goban.ErrSuicide) {
		return errors.Is(refusal, goban.ErrKo)
	}
	return !r.suicideAllowed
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
