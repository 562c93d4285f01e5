package game

import (
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// The limits that make a dispute end.
const (
	maxResumptions = 3
	countingTime   = 5 * time.Minute
)

// Proposal is the marking that counting starts with.
type Proposal struct {
	Count *rulesv1.CountResponse
	// Judged is set if it is the bot's judgement, and not empty for want of one.
	Judged   bool
	Unsealed []string
}

// StartCounting ends play.
func (g *Game) StartCounting(proposal Proposal) {
	g.Phase = Scoring
	g.Counting = &stored.Counting{Marking: storeCount(proposal.Count), UnsealedPoints: proposal.Unsealed}
	if proposal.Judged {
		g.Counting.Judgement = storeCount(proposal.Count)
	}
	if !g.atMoveLimit() {
		g.Counting.ResumptionsLeft = maxResumptions - g.Resumptions
	}
	if g.timed() {
		g.Clocks.Deadline = g.now + countingTime.Milliseconds()
	}
	g.announceWithClocks(&stored.Event{Kind: &stored.Event_Counting{Counting: g.nextMarking()}})
	g.proceed()
}

func (g *Game) nextMarking() *stored.Marking {
	g.MarkingVersion++
	g.Counting.BlackConfirmed, g.Counting.WhiteConfirmed = false, false
	shown := proto.CloneOf(g.Counting)
	shown.Judgement = nil
	return &stored.Marking{Version: g.MarkingVersion, Counting: shown}
}

// CheckCounting refuses a command unless the game is being counted.
func (g *Game) CheckCounting() error { return g.need(Scoring) }

// Mark replaces the marking, after [Game.CheckCounting]. Sending the marking
// that already stands is no change, and keeps the confirmations.
func (g *Game) Mark(c Color, count *rulesv1.CountResponse) error {
	if slices.Equal(count.GetDeadStones(), g.Counting.Marking.GetDeadStones()) {
		return nil
	}
	if err := g.spendRemark(c); err != nil {
		return err
	}
	g.Counting.Marking = storeCount(count)
	g.announce(&stored.Event{Color: c, Kind: &stored.Event_Marked{Marked: g.nextMarking()}})
	g.proceed()
	return nil
}

// Confirm agrees to the marking of that version.
func (g *Game) Confirm(c Color, version int32) error {
	if err := g.need(Scoring); err != nil {
		return err
	}
	if version != g.MarkingVersion {
		return fault.New(apiv1.Reason_STALE_MARKING,
			"The marking is at version %d, not %d; look at it again before you confirm.", g.MarkingVersion, version)
	}
	g.confirm(c)
	g.proceed()
	return nil
}

func (g *Game) confirmed(c Color) *bool {
	if c == Black {
		return &g.Counting.BlackConfirmed
	}
	return &g.Counting.WhiteConfirmed
}

func (g *Game) confirm(c Color) {
	if !*g.confirmed(c) {
		*g.confirmed(c) = true
		g.announce(&stored.Event{Color: c, Kind: &stored.Event_Confirmed{Confirmed: g.MarkingVersion}})
	}
}

// Disagree resumes play, or has the server settle the game if it may not resume.
func (g *Game) Disagree(c Color) error {
	if err := g.need(Scoring); err != nil {
		return err
	}
	g.disagree(c)
	return nil
}

func (g *Game) disagree(c Color) {
	if g.Counting.ResumptionsLeft == 0 {
		g.adjudicate()
		return
	}
	g.Phase, g.Counting, g.RecentMoves = Playing, nil, nil
	g.Resumptions++
	g.ResumedAfter = g.Position.MoveCount
	g.Position.ToMove = Opponent(c)
	g.beginTurn()
	g.announceWithClocks(&stored.Event{Color: c, Kind: &stored.Event_Resumed{}})
}

// adjudicate settles the game by the server's judgement, as soon as there is
// one. Until then the players may still agree.
func (g *Game) adjudicate() {
	if !g.Counting.Adjudicating {
		g.Counting.Adjudicating, g.changed = true, true
		g.proceed()
	}
}

// Judged supplies the judgement that the bot could not give when counting began.
func (g *Game) Judged(count *rulesv1.CountResponse) {
	g.Counting.Judgement, g.changed = storeCount(count), true
	g.proceed()
}

// proceed does whatever the state of the counting calls for.
func (g *Game) proceed() {
	counting, cpu := g.Counting, g.CPU()
	judged := counting.Judgement != nil
	if cpu != Nobody && judged && lead(counting.Marking, cpu) >= lead(counting.Judgement, cpu) {
		g.confirm(cpu)
	}
	switch {
	case counting.BlackConfirmed && counting.WhiteConfirmed:
		g.finishByCount(matchv1.ResultReason_RESULT_REASON_SCORE)
	case !judged:
	case counting.Adjudicating:
		if !slices.Equal(counting.Marking.GetDeadStones(), counting.Judgement.GetDeadStones()) {
			counting.Marking = counting.Judgement
			g.nextMarking()
		}
		g.finishByCount(matchv1.ResultReason_RESULT_REASON_ADJUDICATED)
	case cpu != Nobody && *g.confirmed(Opponent(cpu)):
		g.disagree(cpu)
	}
}

// lead returns by how much a count has the side ahead.
func lead(count *stored.Count, c Color) float32 {
	difference := count.GetBlack().GetTotal() - count.GetWhite().GetTotal()
	if c == White {
		return -difference
	}
	return difference
}

func storeCount(count *rulesv1.CountResponse) *stored.Count {
	points := func(p *gamev1.Points) *stored.Points {
		return &stored.Points{
			Total: p.GetTotal(), Territory: p.GetTerritory(), Stones: p.GetStones(),
			Prisoners: p.GetPrisoners(), Komi: p.GetKomi(), Compensation: p.GetCompensation(),
		}
	}
	score := count.GetScore()
	return &stored.Count{
		DeadStones: count.GetDeadStones(), Black: points(score.GetBlack()), White: points(score.GetWhite()),
		Ownership: pack(score.GetOwnership(), ownerLetters),
	}
}
