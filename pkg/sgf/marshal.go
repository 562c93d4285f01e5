package sgf

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/pkg/goban"
)

// Marshal writes a game and its variations as a file. It refuses a game whose
// moves cannot be played. Control characters are taken out of its text.
func Marshal(g *Game) ([]byte, error) {
	if err := check(g); err != nil {
		return nil, err
	}
	all, err := forksOf(g)
	if err != nil {
		return nil, err
	}
	w := &writer{size: g.Start.Size(), position: position{board: g.Start}}
	w.root(g)
	if err := w.line(g, all, 0); err != nil {
		return nil, err
	}
	w.WriteString(")\n")
	return w.Bytes(), nil
}

func check(g *Game) error {
	size := g.Start.Size()
	switch {
	case size == 0:
		return fmt.Errorf("%w: the game has no board", goban.ErrBadSize)
	case math.IsNaN(g.Komi) || math.Abs(g.Komi) > maxKomi:
		return fmt.Errorf("the komi %v is not from -%d to %d", g.Komi, maxKomi, maxKomi)
	case g.Handicap < 0 || g.Handicap >= size*size:
		return fmt.Errorf("%w: %d stones", goban.ErrBadHandicap, g.Handicap)
	case len(g.Moves) > MaxMoves:
		return errTooManyMoves
	}
	return nil
}

type writer struct {
	bytes.Buffer
	size int
	// position follows the moves, to check them.
	position position
}

func (w *writer) root(g *Game) {
	fmt.Fprintf(w, "(;GM[1]FF[4]CA[UTF-8]SZ[%d]KM[%s]", w.size, formatNumber(g.Komi))
	// HA[0] and an empty AB make some programs lose Black's first move.
	if g.Handicap > 0 {
		w.property("HA", strconv.Itoa(g.Handicap))
	}
	w.simpleText("RU", g.Rules)
	if g.MainTime > 0 || g.Overtime != "" {
		w.property("TM", formatNumber(g.MainTime.Seconds()))
	}
	w.simpleText("OT", g.Overtime)
	w.simpleText("PB", g.Black.Name)
	w.simpleText("BR", g.Black.Rank)
	w.simpleText("PW", g.White.Name)
	w.simpleText("WR", g.White.Rank)
	w.simpleText("EV", g.Event)
	w.simpleText("RO", g.Round)
	w.simpleText("DT", g.Date)
	w.simpleText("RE", g.Result)
	black, white := g.Start.Stones(goban.Black), g.Start.Stones(goban.White)
	w.points("AB", black)
	w.points("AW", white)

	first := g.First
	if len(g.Moves) > 0 {
		first = g.Moves[0].Color
	}
	usualStart := len(black) == g.Handicap && len(white) == 0 && first == usualFirst(g.Handicap)
	if !usualStart && first != goban.Empty {
		w.property("PL", initial(first))
	}
	for _, c := range []goban.Color{goban.Black, goban.White} {
		if n := g.StartPrisoners[c]; n > 0 {
			w.property(prisonerNames[c], strconv.Itoa(n))
		}
	}
	w.text("C", g.Comment)
}

func (w *writer) move(m Move) {
	w.WriteString("\n;")
	w.property(initial(m.Color), formatPoint(m.Point, w.size))
	if m.Clock != nil {
		w.property(timeNames[m.Color], formatNumber(float64(m.Clock.Left.Milliseconds())/1000))
		if m.Clock.Overtime > 0 {
			w.property(overtimeNames[m.Color], strconv.Itoa(m.Clock.Overtime))
		}
	}
	w.text("C", m.Comment)
	if len(m.Edits) > 0 {
		w.edits(m.Edits)
	}
}

// edits writes a node of its own, since a node may not hold both a move and a
// setup. Nor may it name a point twice, so the last edit of each point stands.
func (w *writer) edits(edits []goban.Move) {
	var final [goban.PointLimit]int
	for i, edit := range edits {
		final[edit.Point] = i
	}
	var points [3][]goban.Point
	for i, edit := range edits {
		if final[edit.Point] == i {
			points[edit.Color] = append(points[edit.Color], edit.Point)
		}
	}
	w.WriteString("\n;")
	w.points("AB", points[goban.Black])
	w.points("AW", points[goban.White])
	w.points("AE", points[goban.Empty])
}

func (w *writer) points(name string, points []goban.Point) {
	for _, p := range points {
		w.property(name, formatPoint(p, w.size))
		name = ""
	}
}

var escapes = strings.NewReplacer(`\`, `\\`, `]`, `\]`)

func (w *writer) text(name, text string) {
	if text = plain(lineBreaks.Replace(text)); text != "" {
		w.property(name, escapes.Replace(text))
	}
}

func (w *writer) simpleText(name, text string) { w.text(name, oneLine(lineBreaks.Replace(text))) }

func (w *writer) property(name, escaped string) { w.WriteString(name + "[" + escaped + "]") }
