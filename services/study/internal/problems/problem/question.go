// Package problem reads problems from SGF, and judges tries at them. It does no I/O.
// A problem is kept in two parts, so that what shows one never has its solution in hand.
package problem

import (
	"github.com/tengen-go/tengen/internal/wire"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// Problem is a position with its solution.
type Problem struct {
	Question *stored.Question
	Solution *stored.Step
}

// Show returns a question as a solver gets it, but for its id and their progress.
func Show(q *stored.Question) *studyv1.Problem {
	b := BoardOf(q)
	return &studyv1.Problem{
		Board: wire.Board(&b), ToMove: q.GetToMove(), Number: q.GetNumber(),
		Title: q.GetTitle(), Text: q.GetText(), Marks: q.GetMarks(), Crop: q.GetCrop(),
	}
}

// pack keeps a board small, so that a set takes little more room than its file.
func pack(b *goban.Board) []byte {
	packed := make([]byte, (b.Size()*b.Size()+3)/4)
	for p := range b.Points() {
		i := b.Index(p)
		packed[i/4] |= byte(b.At(p)) << (i % 4 * 2)
	}
	return packed
}

// BoardOf returns the stones of a question.
func BoardOf(q *stored.Question) goban.Board {
	size := int(q.GetBoardSize())
	var stones [4][]goban.Point
	for i := range size * size {
		color := q.GetStones()[i/4] >> (i % 4 * 2) & 3
		stones[color] = append(stones[color], goban.Pt(i%size, size-1-i/size))
	}
	b, _ := goban.FromStones(size, stones[goban.Black], stones[goban.White]) // They were packed from a board.
	return b
}

// pointOf reads a point that this package has spelled.
func pointOf(text string) goban.Point {
	p, _ := goban.ParsePoint(text)
	return p
}
