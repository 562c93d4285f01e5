package problem

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/sgf"
)

func read(t *testing.T, file string) *Collection {
	t.Helper()
	return must.Answer(tryRead(t, file))(t)
}

func tryRead(t *testing.T, file string) (*Collection, error) {
	t.Helper()
	return Read(must.Answer(sgf.ParseOptions{Tree: true}.ParseCollection([]byte(file)))(t))
}

// outcome spells the answer to a line: its verdict, reply and comment, or why it is refused.
func outcome(p Problem, line string) string {
	answer, err := p.Try(strings.Fields(line))
	if err != nil {
		return fault.ReasonOf(err).String()
	}
	return strings.Join(strings.Fields(strings.TrimPrefix(answer.GetVerdict().String(), "VERDICT_")+" "+answer.GetReply()+" "+answer.GetComment()), " ")
}

// On these boards aa is A5, bb B4, cc C3, dd D2 and ee E1.
func TestRightLinesAreFoundAsTheyAreMarked(t *testing.T) {
	type tries map[string]string
	for name, c := range map[string]struct {
		tree string
		want tries
	}{
		"by RIGHT": {
			"(;B[aa]C[No];W[bb]C[White lives])(;B[bb]C[Good];W[aa]C[Now?](;B[dd])(;B[cc]C[Well done!RIGHT]))",
			tries{"A5": "FAILED B4 No White lives", "B4": "GO_ON A5 Good Now?", "B4 A5 C3": "SOLVED Well done!", "B4 A5 D2": "FAILED", "E1": "FAILED", "pass": "FAILED"},
		},
		"by several":         {"(;B[aa]C[Incorrect])(;B[bb]C[Correct])(;B[cc]C[Also correct.])", tries{"A5": "FAILED Incorrect", "B4": "SOLVED Correct", "C3": "SOLVED Also correct."}},
		"by TE, and on":      {"(;B[aa])(;B[bb]TE[1];W[aa](;B[ee]BM[1])(;B[cc])(;B[dd]))", tries{"A5": "FAILED", "B4": "GO_ON A5", "B4 A5 C3": "SOLVED", "B4 A5 D2": "FAILED", "B4 A5 E1": "FAILED"}},
		"not by White's TE":  {"(;B[aa])(;B[bb];W[aa]TE[1])", tries{"A5": "SOLVED", "B4": "FAILED A5"}},
		"by GB for Black":    {"(;B[aa]GW[1])(;B[cc])(;B[bb];W[aa]GB[1])", tries{"A5": "FAILED", "C3": "FAILED", "B4": "SOLVED A5", "B4 A5": "SOLVED"}},
		"by GW for White":    {"(;W[aa]GB[1])(;W[bb]GW[2])", tries{"A5": "FAILED", "B4": "SOLVED"}},
		"by being first":     {"C[Find the correct move](;B[aa](;W[bb];B[cc])(;W[cc];B[bb]))(;B[bb])", tries{"A5": "GO_ON B4", "A5 B4 C3": "SOLVED", "A5 C3": "GO_ON", "A5 C3 B4": "SOLVED", "B4": "FAILED"}},
		"first but for one":  {"(;B[aa];W[bb]C[That is not right.])(;B[bb])(;B[cc])", tries{"A5": "FAILED B4 That is not right.", "B4": "SOLVED", "C3": "FAILED"}},
		"by a heading":       {"(;N[失败图];B[aa];W[bb])(;N[正解图];B[bb];W[aa];B[cc])", tries{"A5": "FAILED B4", "B4": "GO_ON A5", "B4 A5 C3": "SOLVED"}},
		"by a closing node":  {"(;B[aa])(;B[bb];C[RIGHT])", tries{"A5": "FAILED", "B4": "SOLVED"}},
		"past a wrong reply": {"(;B[bb])(;B[aa];W[bb]C[Wrong of White];B[cc]C[RIGHT])", tries{"A5": "GO_ON B4 Wrong of White", "B4": "FAILED"}},
		"in lines written from the start": {
			"(;B[aa]C[Wrong];W[dd];B[ee])(;B[aa];W[bb];B[dd]C[Wrong])(;B[aa];W[bb];B[cc]C[RIGHT])",
			tries{"A5": "GO_ON B4", "A5 B4 C3": "SOLVED", "A5 B4 D2": "FAILED Wrong", "A5 D2 E1": "INVALID_ARGUMENT"},
		},
		"with a pass for any other move": {"(;B[aa]C[RIGHT])(;B[];W[bb])", tries{"E1": "FAILED B4", "B4": "FAILED", "E1 B4 A5": "FAILED"}},
		"and not by cheating": {
			"AB[ba]AW[ab][de][ed];B[cc];W[dd];B[bb]",
			tries{"C3 pass B4": "INVALID_ARGUMENT", "C3 D2 B4 A1": "INVALID_ARGUMENT", "B5": "OCCUPIED", "E1": "SUICIDE", "Z9": "BAD_POINT", "c3 d2 b4": "SOLVED"},
		},
	} {
		first := read(t, "(;SZ[5]"+c.tree+")").Problems[0]
		for _, p := range []Problem{first, read(t, string(first.SGF(""))).Problems[0]} {
			for line, want := range c.want {
				if got := outcome(p, line); got != want {
					t.Errorf("%s: %s gives %q, want %q, in %s", name, line, got, want, p.SGF(""))
				}
			}
		}
	}
}

func TestACommentIsReadForItsVerdict(t *testing.T) {
	for want, comments := range map[grade][]string{
		right: {
			"RIGHT", "Good job!RIGHT", "RIGHTWhite is dead", "The cut is wrong for White. RIGHT", "Correct", "correct!", "Correct answer", "Yes, correct.",
			"This is the correct move.", "That's right!", "Right.", "Black lives.\nCorrect", "Correct. White's cut is wrong.", "正解", "정답입니다",
		},
		wrong: {
			"Incorrect", "INCORRECT", "not right", "NOT RIGHT", "This is not correct.", "That isn't quite right.", "Almost correct", "Wrong. The correct move is B1.",
			"Failure", "不正解", "不正确", "失败图", "오답",
		},
		ungraded: {
			"", "Find the correct move.", "The correct move is B1.", "Correct is B1.", "White takes the right side.", "Right side first", "COPYRIGHT 2020", "ALRIGHT", "UPPER RIGHT",
			"White's escape fails.", "Corrections welcome", "正解はB1です",
		},
	} {
		for _, comment := range comments {
			if got := gradeOfText(comment); got != want {
				t.Errorf("%q has grade %d, want %d", comment, got, want)
			}
		}
	}
}

func TestATryGivesBothBoardsAndTheKo(t *testing.T) {
	p := read(t, "(;SZ[5]AB[ba][ab][bc][ed]AW[bb][db][cc][ee];B[de];W[ca];B[cb];W[ae];B[bb])").Problems[0]
	answer := must.Answer(p.Try([]string{"D1"}))(t)
	if got := fmt.Sprint(answer.GetBoard().GetRows(), answer.GetPosition().GetBoard().GetRows(), answer.GetPosition().GetToMove()); got !=
		"[.X... XO.O. .XO.. ....X ...X.] [.XO.. XO.O. .XO.. ....X ...X.] COLOR_BLACK" {
		t.Error(got)
	}
	ko := read(t, "(;SZ[5]AB[ba][ab][bc][cb]AW[ca][db][cc];B[ee];W[bb];B[dd])").Problems[0]
	if got := must.Answer(ko.Try([]string{"E1"}))(t).GetPosition().GetKoPoint() + " " + outcome(ko, "E1 B4 C4"); got != "C4 KO" {
		t.Error(got)
	}
}

func TestAProblemThatCannotBeUsedIsNamed(t *testing.T) {
	c := read(t, `(;SZ[5]EV[Week 1]PL[W]AB[cc];W[aa])
		(;SZ[5]AB[cc])
		(;SZ[5]AB[cc];B[cc])
		(;SZ[5]PL[W];B[aa])
		(;SZ[5](;B[aa])(;B[bb];B[cc]C[RIGHT]))
		(;SZ[5];B[aa]C[Wrong])
		(;SZ[5]`+strings.Repeat(";B[];W[]", 101)+`)
		(;SZ[7]C[A book](;AB[aa]N[One];B[bb])(;AW[aa]C[Two];W[bb]))`)
	var got []string
	for _, p := range c.Problems {
		got = append(got, fmt.Sprint(p.Question.GetNumber(), p.Question.GetToMove(), " ", p.Question.GetTitle(), p.Question.GetText()))
	}
	if want := "Week 1[1 COLOR_WHITE  8 COLOR_BLACK One 9 COLOR_WHITE Two]"; c.Title+fmt.Sprint(got) != want {
		t.Errorf("got %q %q", c.Title, got)
	}
	for i, cause := range []string{"no moves", "line 3", "no right line", "no right line", "no right line", "over 200 moves"} {
		if text := c.Warnings[i].String(); !strings.HasPrefix(text, fmt.Sprintf("Problem %d is left out", i+2)) || !strings.Contains(text, cause) {
			t.Errorf("warning %d is %q", i, text)
		}
	}
	if _, err := tryRead(t, "(;AB[aa])"); fault.ReasonOf(err) != apiv1.Reason_BAD_RECORD {
		t.Errorf("a file with no problem gives %v", err)
	}
	if _, err := tryRead(t, "(;"+strings.Repeat("(;AB[aa];B[bb])", mostProblems+1)+")"); fault.ReasonOf(err) != apiv1.Reason_TOO_LARGE {
		t.Errorf("too many problems give %v", err)
	}
}

func TestAQuestionDoesNotPointAtItsSolution(t *testing.T) {
	for tree, want := range map[string]string{
		"AB[cr]AW[dq]TR[dq][bs]LB[bs:1][as:2]C[Kill];C[B1 is vital];B[bs]": "Kill [D3] [A5 F1]",
		"AB[cr]AW[dq]LB[bs:A][as:B];B[bs]":                                 " [B1 A1] [A5 F1]",
		"AB[cr]AW[dq]LB[bs:A];B[bs];W[jj]":                                 " [] []",
		"AB[jj];B[jk]":                                                     " [] [H12 M8]",
	} {
		shown := Show(read(t, "(;"+tree+")").Problems[0].Question)
		var marked []string
		for _, m := range shown.GetMarks() {
			marked = append(marked, m.GetPoint())
		}
		if got := fmt.Sprintf("%s %v %v", shown.GetText(), marked, shown.GetCrop()); got != want {
			t.Errorf("%s shows %q, want %q", tree, got, want)
		}
	}
}

// BenchmarkRead reads the largest collections, beside the parsing that comes before.
func BenchmarkRead(b *testing.B) {
	for name, comment := range map[string]string{"plain": "White lives, so try again. ", "tokens": "it is not RIGHT or correct "} {
		file := []byte(strings.Repeat("(;AB[cr]AW[dq]"+strings.Repeat("(;B[bs];W[as]C["+strings.Repeat(comment, 7)+"])", 4)+"(;B[cs]TE[1]))", mostProblems))
		parse := func() sgf.Collection { return must.Get(sgf.ParseOptions{Tree: true}.ParseCollection(file)) }
		b.Run(name+"/parse", func(b *testing.B) {
			for b.Loop() {
				parse()
			}
		})
		b.Run(name+"/read", func(b *testing.B) {
			games := parse()
			for b.Loop() {
				must.Get(Read(games))
			}
		})
	}
}
