package problem

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

const (
	// mostProblems is for one set, and counts those that cannot be used.
	mostProblems = sgf.MaxGames
	// mostNotes bounds the warnings about problems that can be used.
	mostNotes = 20
	// deepestChapter bounds how often one tree is searched for setups.
	deepestChapter = 5
)

// markKinds is by the API's shapes.
var markKinds = []sgf.MarkKind{"", sgf.Circle, sgf.Square, sgf.Triangle, sgf.Cross, sgf.Label}

// Collection is what a file gives.
type Collection struct {
	// Title is the first game's event, if it names one.
	Title    string
	Problems []Problem
	// Warnings name each problem that is left out, and some doubts about the others.
	Warnings []*words.Message

	count, notes int
	firstFailure error
}

// Read returns the problems of a file that was read with its trees, which are at least one.
func Read(file sgf.Collection) (*Collection, error) {
	c := &Collection{Title: words.Clip(file.Games[0].Tree.Text("EV"), longestTitle)}
	games, broken := file.Games, file.Broken
	for len(games)+len(broken) > 0 {
		if len(games) == 0 || len(broken) > 0 && broken[0].Number < games[0].Number {
			c.add(Problem{}, broken[0].Err)
			broken = broken[1:]
			continue
		}
		c.addNotes(games[0].WarningWordings)
		c.addTree(games[0].Start.Size(), games[0].Tree, 0)
		games = games[1:]
	}
	switch {
	case c.count > mostProblems:
		return nil, fault.Refused(apiv1.Reason_TOO_LARGE, "problem.tooMany", "A set may have {.max} problems.", "max", mostProblems)
	case len(c.Problems) == 0:
		return nil, fault.Refused(apiv1.Reason_BAD_RECORD, "problem.noneUsable",
			"None of the file's problems can be used. As for the first, {.cause}.", "cause", c.firstFailure)
	default:
		return c, nil
	}
}

func (c *Collection) add(p Problem, err error) {
	if c.count++; err != nil {
		c.firstFailure = cmp.Or(c.firstFailure, err)
		c.Warnings = append(c.Warnings, words.New("problem.leftOut", "Problem {.number} is left out: {.cause}.", "number", c.count, "cause", err))
		return
	}
	p.Question.Number = int32(c.count)
	c.Problems = append(c.Problems, p)
}

func (c *Collection) addNotes(notes []*words.Message) {
	for _, note := range notes {
		// Each broken game has a warning of its own here.
		if note.ID != "sgf.gamesLeftOut" && c.notes < mostNotes {
			c.Warnings = append(c.Warnings, words.New("problem.note", "Problem {.number}: {.cause}", "number", c.count+1, "cause", note))
			c.notes++
		}
	}
}

// addTree adds a tree's problem. One that has no stones or moves of its own, and whose
// variations set stones up, is a book or a chapter with a problem in each of those.
func (c *Collection) addTree(size int, root *sgf.Node, depth int) {
	opening, lastSetup := []*sgf.Node{root}, -1
	for n := root; ; n = n.Children[0] {
		if len(n.Setup) > 0 {
			lastSetup = len(opening) - 1
		}
		if len(n.Children) != 1 || n.Children[0].HasMove() {
			break
		}
		opening = append(opening, n.Children[0])
	}
	switch variations := opening[len(opening)-1].Children; {
	case c.count > mostProblems:
	case lastSetup < 0 && depth < deepestChapter && !slices.ContainsFunc(variations, (*sgf.Node).HasMove) && slices.ContainsFunc(variations, setsUp):
		for _, n := range variations {
			c.addTree(size, n, depth+1)
		}
	default:
		// A comment after the last setup may already be about the solution.
		c.add(problemOf(size, opening[:max(0, lastSetup)+1], solverOf(opening)))
	}
}

// setsUp reports whether stones are set up below a node before any move.
func setsUp(n *sgf.Node) bool {
	return len(n.Setup) > 0 || !n.HasMove() && slices.ContainsFunc(n.Children, setsUp)
}

// solverOf goes by PL, or else by the first move.
func solverOf(opening []*sgf.Node) goban.Color {
	for _, n := range slices.Backward(opening) {
		if n.ToMove != goban.Empty {
			return n.ToMove
		}
	}
	return firstMover(opening[len(opening)-1])
}

func firstMover(n *sgf.Node) goban.Color {
	color := n.Move.Color
	for i := 0; color == goban.Empty && i < len(n.Children); i++ {
		color = firstMover(n.Children[i])
	}
	return color
}

// problemOf takes the nodes that set the position up, the last of which has the solution.
func problemOf(size int, setups []*sgf.Node, solver goban.Color) (p Problem, err error) {
	last := setups[len(setups)-1]
	if firstMover(last) == goban.Empty {
		return p, words.Error("problem.noMoves", "it has no moves, so its solution is not known")
	}
	q := &stored.Question{BoardSize: int32(size), ToMove: wire.Color(solver)}
	var cells [goban.PointLimit]goban.Color
	for _, n := range setups {
		for _, stone := range n.Setup {
			cells[stone.Point] = stone.Color
		}
		q.Title = cmp.Or(q.GetTitle(), words.Clip(cmp.Or(n.Text("GN"), n.Text("N")), longestTitle))
		if comment := commentOf(n); comment != "" && len(q.GetText()) < longestComment {
			q.Text = join(q.GetText(), comment)
		}
	}
	var stones [3][]goban.Point
	for point, color := range cells {
		if color != goban.Empty {
			stones[color] = append(stones[color], goban.Point(point))
		}
	}
	b, err := goban.FromStones(size, stones[goban.Black], stones[goban.White])
	if err != nil {
		return p, err
	}
	if p.Solution, err = solutionOf(last.Children, &b, solver); err != nil {
		return p, err
	}
	q.Stones, q.Marks, q.Crop = pack(&b), marksOf(last, &b), cropOf(&b, p.Solution)
	p.Question = q
	return p, nil
}

// marksOf returns the marks that are part of a question. On empty points that is a choice,
// as in "A or B?". A lone mark there, or a number, would more likely show the solution.
func marksOf(n *sgf.Node, b *goban.Board) []*studyv1.NodeMark {
	const longestLabel = 8
	var onStones, choices []*studyv1.NodeMark
	for _, m := range n.Marks {
		mark := &studyv1.NodeMark{
			Point: m.Point.String(), Shape: studyv1.MarkShape(slices.Index(markKinds, m.Kind)), Label: words.Clip(m.Text, longestLabel),
		}
		if b.At(m.Point) != goban.Empty {
			onStones = append(onStones, mark)
		} else if m.Kind == sgf.Label && !strings.ContainsAny(m.Text, "0123456789") {
			choices = append(choices, mark)
		}
	}
	if len(choices) < 2 {
		return onStones
	}
	return append(onStones, choices...)
}
