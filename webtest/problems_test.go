package webtest

import (
	"strings"
	"testing"
)

// lifeAndDeath has a capture in two moves, and one in one.
const lifeAndDeath = `(;SZ[9]AB[bh][ci]AW[ai][bi]PL[B]C[Take both.](;B[ah]C[Correct])(;B[ch];W[ah]C[White gets out.]))
(;SZ[9]AB[bg][bi]AW[ah]PL[B](;B[bh];W[ag];B[af]C[RIGHT])(;B[ag];W[bh]))`

func TestATeachersSetIsSolvedByAPupil(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.account("ann"), s.account("bo")
	teacher := b.desktop("teacher").as(ann, "/problems")
	teacher.uploadTo("#sets [type=file]", lifeAndDeath)
	teacher.write("#sets [name=title]", "Week one")
	teacher.press("Make a set of it")
	teacher.sees("#solvers", "Nobody with a login")
	_, path, _ := strings.Cut(teacher.eval("find('#invite').value"), "#")

	pupil := b.desktop("pupil").as(bo, path)
	pupil.sees("#task", "Take both.")
	pupil.click(cell("A1"), "")
	pupil.sees(".problem", "A1 already has a stone.")
	pupil.click(cell("C2"), "")
	pupil.sees("#task", "That is not it.White gets out.")
	pupil.sees(stone("white", "A2"), "")
	pupil.press("Start over")
	pupil.click(cell("A2"), "")
	pupil.sees("#task", "Solved.")
	pupil.lacks(stone("white", "A1"), "")
	pupil.press("Next")
	pupil.click(cell("B2"), "")
	pupil.sees("#task", "Right so far.")
	pupil.click(cell("A4"), "")
	pupil.sees(".numbers .solved:nth-child(2)", "")

	teacher.sees("#solvers li", "boSolved: 1, 2Missed at first: 1")
}

func TestAPlayerTriesTheirOwnMistakesAgain(t *testing.T) {
	b, s := setUp(t)
	ann, bo := s.guest(), s.guest()
	// Black wins, and has the worse moves.
	g := startGame(ann, bo, nil, "A1 E5 J1 C3")
	bo.do(g, "resign")
	p := b.desktop("ann").as(ann, "/study/"+string(g))
	p.sees(".mistakes button", "1. A1 lost")
	p.lacks(".mistakes .disc.white", "")
	p.sees("#summary", "Points lost a move")
	p.press("Try your mistakes again")
	p.sees("#task", "At move 1, Black played A1")
	p.click(cell("A9"), "")
	p.sees("#task", "That is not it. It loses")
	p.press("Start over")
	p.click(cell("E5"), "")
	p.sees("#task", "Solved.")
	p.press("Next")
	p.press("Show the answer")
	p.sees("#task", "The engine’s line:")

	p.visit("/review")
	p.click("#reviews .button", "Open")
	p.sees(".mistakes button", "1. A1 lost")
}
