package mistake

import (
	"math"

	"github.com/tengen-go/tengen/internal/wire"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// allowance is how much a move may lose and still be nearly as good as the best: a
// quarter of what the mistake lost, but from one point to two.
func allowance(m *stored.Mistake) float32 { return min(max(1, m.GetLoss()/4), 2) }

// Try is one move in place of a mistake, or giving up.
type Try struct {
	mistake *stored.Mistake
	point   goban.Point
	gaveUp  bool
}

// GiveUp returns the try of a player who wants to be shown.
func GiveUp(m *stored.Mistake) Try { return Try{mistake: m, gaveUp: true} }

// NewTry refuses an illegal move, before any engine is troubled with it.
func NewTry(m *stored.Mistake, point string) (t Try, err error) {
	t.mistake = m
	b, mover, err := wire.ReadPosition(m.GetPosition())
	if err == nil {
		t.point, err = t.play(&b, mover, point)
	}
	return t, err
}

func (t Try) play(b *goban.Board, mover goban.Color, point string) (goban.Point, error) {
	p, err := wire.ReadPoint(b, point)
	if err != nil {
		return p, err
	}
	rules, _ := wire.ReadRules(t.mistake.GetTerms().GetRules()) // They are a review's.
	_, _, err = rules.Play(b, mover, p)
	return p, wire.MoveRefusal(p, err)
}

// Question returns what to ask the engine. The review's choice is weighed again beside the
// try, since figures from different searches do not compare.
func (t Try) Question() *matchv1.AnalysePositionRequest {
	m := t.mistake
	points := []string{m.GetBetterPoint()}
	if !t.gaveUp {
		points = append(points, t.point.String())
	}
	return &matchv1.AnalysePositionRequest{Position: m.GetEarlier(), Terms: m.GetTerms(), Moves: m.GetMoves(), Points: points}
}

// Judge answers the try, given the engine's answer to [Try.Question].
func (t Try) Judge(a *botv1.Analysis) (*studyv1.TryProblemResponse, error) {
	b, mover, err := wire.ReadPosition(t.mistake.GetPosition())
	if err != nil {
		return nil, err
	}
	answer, line := t.weigh(a, mover)
	// The line is the move, and then any reply.
	for i, point := range line {
		if _, err := t.play(&b, mover, point); err != nil {
			return nil, err
		}
		if mover = mover.Opponent(); i == 0 {
			answer.Board = wire.Board(&b)
		} else {
			answer.Reply = point
		}
	}
	answer.Position = wire.Position(&b, mover)
	return answer, nil
}

// weigh lets the review have the last word on the two moves that it named, so that the
// player is never told two things of one move.
func (t Try) weigh(a *botv1.Analysis, mover goban.Color) (_ *studyv1.TryProblemResponse, line []string) {
	lead := func(c *botv1.Candidate) float32 {
		if mover == goban.White {
			return -c.GetBlackLead()
		}
		return c.GetBlackLead()
	}
	m, best := t.mistake, a.GetJudged()[0]
	if first := a.GetCandidates()[0]; lead(first) > lead(best) && first.GetPoint() != m.GetPlayedPoint() {
		best = first
	}
	if t.gaveUp {
		return &studyv1.TryProblemResponse{Verdict: studyv1.Verdict_VERDICT_FAILED, BestLine: best.GetLine()}, []string{best.GetPoint()}
	}
	tried := a.GetJudged()[1]
	loss := float32(math.Round(float64(max(0, lead(best)-lead(tried)))*10) / 10)
	if tried.GetPoint() == m.GetPlayedPoint() {
		loss = m.GetLoss()
	}
	if loss <= allowance(m) || tried.GetPoint() == m.GetBetterPoint() {
		return &studyv1.TryProblemResponse{Verdict: studyv1.Verdict_VERDICT_SOLVED, Loss: loss, BestLine: best.GetLine()}, []string{tried.GetPoint()}
	}
	return &studyv1.TryProblemResponse{Verdict: studyv1.Verdict_VERDICT_FAILED, Loss: loss}, tried.GetLine()[:min(2, len(tried.GetLine()))]
}
