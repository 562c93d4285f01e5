package starter

import (
	"bytes"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
)

// puzzle is a problem as it is drawn, with the search that solves it.
type puzzle struct {
	fight
	search
	goal, theme string
	answers     []string
	start       goban.Board
}

// drawings returns the text of each problem.
func drawings() []string {
	return strings.Split(strings.TrimSpace(string(must.Get(os.ReadFile("testdata/problems.txt")))), "\n\n")[1:]
}

func puzzleOf(t *testing.T, drawing string) *puzzle {
	t.Helper()
	rows := strings.Split(drawing, "\n")
	header, rows := strings.Fields(strings.Replace(rows[0], ":", "", 1)), rows[1:]
	for len(rows) < len(rows[0]) {
		rows = slices.Insert(rows, 0, strings.Repeat(".", len(rows[0])))
	}
	z := &puzzle{goal: header[0], theme: header[1], answers: header[3:], start: must.Answer(goban.FromRows(rows))(t)}
	for target := range strings.SplitSeq(header[2], ",") {
		z.targets = append(z.targets, must.Answer(goban.ParsePoint(target))(t))
	}
	if z.attacker, z.defender = goban.Black, goban.White; z.goal == "save" || z.goal == "live" {
		z.attacker, z.defender = goban.White, goban.Black
	}
	switch {
	case z.captured(&z.start):
		t.Fatalf("%v are not %v's stones", z.targets, z.defender)
	case z.goal == "live" || z.goal == "kill" || z.theme == "race":
		z.search = newClosedSearch(z.fight, &z.start, insideOf(t, &z.start))
	default:
		z.search = newOpenSearch(z.fight)
	}
	return z
}

// reaches reports whether Black reaches the goal against any play.
func (z *puzzle) reaches(b *goban.Board, mover goban.Color) bool {
	return z.captures(b, mover) == (z.attacker == goban.Black)
}

func legalMoves(b *goban.Board, c goban.Color) []goban.Point {
	return append(slices.DeleteFunc(slices.Collect(b.Points()), func(p goban.Point) bool { return !b.Legal(c, p) }), goban.Pass)
}

func after(b *goban.Board, c goban.Color, p goban.Point) *goban.Board {
	next := *b
	must.Get(next.Play(c, p))
	return &next
}

// working returns Black's moves that reach the goal.
func (z *puzzle) working(b *goban.Board) []goban.Point {
	return slices.DeleteFunc(legalMoves(b, goban.Black), func(p goban.Point) bool { return !z.reaches(after(b, goban.Black, p), goban.White) })
}

// sgf writes the problem with every move that works, and a reply to each that does not.
func (z *puzzle) sgf() []byte {
	root := &sgf.Node{Comment: z.goal, Children: z.variations(&z.start, 1)}
	root.SetText("GN", z.theme)
	for p := range z.start.Points() {
		if color := z.start.At(p); color != goban.Empty {
			root.Setup = append(root.Setup, goban.Move{Color: color, Point: p})
		}
	}
	for i := 0; i < len(z.targets) && (z.goal == "capture" || z.goal == "save"); i++ {
		for _, p := range slices.Sorted(z.start.Chain(z.targets[i])) {
			root.Marks = append(root.Marks, sgf.Mark{Kind: sgf.Triangle, Point: p})
		}
	}
	return append(bytes.ReplaceAll(sgf.MarshalTree(z.start.Size(), root), []byte("\n"), nil), '\n')
}

func move(c goban.Color, p goban.Point, next ...*sgf.Node) *sgf.Node {
	return &sgf.Node{Move: goban.Move{Color: c, Point: p}, Children: next}
}

// lastMove ends a line that White could drag out. Black is known to win wherever a line ends.
const lastMove = 6

// variations returns what may follow as Black's move of some number. A move that works
// but puts the fight off, as a forcing move elsewhere does, ends its line too.
func (z *puzzle) variations(b *goban.Board, number int) (nodes []*sgf.Node) {
	working := z.working(b)
	for _, p := range working {
		n, next := move(goban.Black, p), after(b, goban.Black, p)
		reply := goban.NoPoint
		if number == 1 || number < lastMove && slices.Contains(z.local(b), p) {
			reply = z.resistance(next)
		}
		if reply == goban.NoPoint {
			n.Comment = "RIGHT"
		} else {
			n.Children = []*sgf.Node{move(goban.White, reply, z.variations(after(next, goban.White, reply), number+1)...)}
		}
		nodes = append(nodes, n)
	}
	// The reply to a pass also answers each move that is not listed.
	usual := z.refutation(after(b, goban.Black, goban.Pass), working)
	for _, p := range legalMoves(b, goban.Black) {
		if slices.Contains(working, p) {
			continue
		}
		if reply := z.refutation(after(b, goban.Black, p), append([]goban.Point{usual}, working...)); reply != usual || p == goban.Pass {
			nodes = append(nodes, move(goban.Black, p, move(goban.White, reply)))
		}
	}
	return nodes
}

// resistance returns the local threat that leaves Black the fewest answers, or NoPoint if
// White has none, and so the problem is solved.
func (z *puzzle) resistance(b *goban.Board) (best goban.Point) {
	// Stones that are out in the open could be harried for ever.
	if z.captured(b) || z.goal == "save" {
		return goban.NoPoint
	}
	fewest := math.MaxInt
	for _, p := range z.local(b) {
		if !b.Legal(goban.White, p) {
			continue
		}
		if next := after(b, goban.White, p); !z.reaches(after(next, goban.Black, goban.Pass), goban.White) {
			if answers := len(z.working(next)); answers < fewest {
				best, fewest = p, answers
			}
		}
	}
	return best
}

// refutation returns a move with which White wins. A capture shows that best, and then one
// of the points that Black has missed.
func (z *puzzle) refutation(b *goban.Board, missed []goban.Point) goban.Point {
	replies := slices.Concat(missed, z.local(b), legalMoves(b, goban.White))
	replies = slices.DeleteFunc(replies, func(p goban.Point) bool { return !b.Legal(goban.White, p) })
	slices.SortStableFunc(replies, func(p, q goban.Point) int {
		return len(b.AppendCaptures(nil, goban.White, q)) - len(b.AppendCaptures(nil, goban.White, p))
	})
	return replies[slices.IndexFunc(replies, func(p goban.Point) bool { return !z.reaches(after(b, goban.White, p), goban.Black) })]
}
