package problem

import (
	"github.com/tengen-go/tengen/internal/wire"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// Try judges a line of one or more moves, and answers it.
func (p Problem) Try(points []string) (*studyv1.TryProblemResponse, error) {
	b, solver := BoardOf(p.Question), wire.ReadColor(p.Question.GetToMove())
	// at is nil once the line has left all that the problem has.
	at, mover := p.Solution, solver
	for i, text := range points {
		point, err := wire.ReadPoint(&b, text)
		if err != nil {
			return nil, err
		}
		if _, err := b.Play(mover, point); err != nil {
			return nil, wire.MoveRefusal(point, err)
		}
		next := stepAt(at, point)
		switch {
		case solves(at):
			return nil, fault.BadField("points", "problem.pastEnd", "must end at move {.number}, which solved the problem", "number", i)
		case mover != solver && at.GetRight() && !next.GetRight():
			return nil, fault.BadField("points", "problem.notReply", "must have the reply that was given as move {.number}", "number", i+1)
		case mover == solver && next == nil:
			next = elsewhere(at)
		}
		at, mover = next, mover.Opponent()
	}

	answer := &studyv1.TryProblemResponse{Board: wire.Board(&b), Comment: at.GetComment()}
	if mover != solver && len(at.GetNext()) > 0 && !solves(at) {
		// Only the answer to a move elsewhere can be illegal.
		reply := at.GetNext()[0]
		if _, err := b.Play(mover, pointOf(reply.GetPoint())); err == nil {
			at, mover = reply, solver
			answer.Reply, answer.Comment = reply.GetPoint(), join(answer.GetComment(), reply.GetComment())
		}
	}
	answer.Verdict, answer.Position = verdictAt(at), wire.Position(&b, mover)
	return answer, nil
}

// elsewhere returns the step that stands for every move which a problem does not list. If
// the problem shows why a pass fails, that is why those do.
func elsewhere(s *stored.Step) *stored.Step {
	if pass := stepAt(s, goban.Pass); !pass.GetRight() {
		return pass
	}
	return nil
}

func verdictAt(s *stored.Step) studyv1.Verdict {
	switch {
	case solves(s):
		return studyv1.Verdict_VERDICT_SOLVED
	case s.GetRight():
		return studyv1.Verdict_VERDICT_GO_ON
	default:
		return studyv1.Verdict_VERDICT_FAILED
	}
}
