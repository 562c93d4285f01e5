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
	"github.com/tengen-go/tengen/pkg/timecontrol"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// liveCountingTime is how long a blitz or live game may be counted.
const liveCountingTime = 5 * time.Minute

// Proposal is the server's marking of a position.
type Proposal struct {
	Count *rulesv1.CountResponse
	// Judged is set if it is the bot's judgement, and not empty for want of one.
	Judged   bool
	Unsealed []string
	// Settled is set if the bot finds nothing left to play for.
	Settled bool
}

// CountRequest returns what to ask the rules service for the score with the
// groups of these stones dead.
func (g *Game) CountRequest(dead []string) *rulesv1.CountRequest {
	request := &rulesv1.CountRequest{Board: Board(g.Match, g.Position), Terms: g.Terms(), DeadStones: dead}
	for _, p := range g.Counted {
		request.Earlier = append(request.Earlier, &rulesv1.EarlierCount{
			Board: Board(g.Match, p), BlackCaptures: p.GetBlackCaptures(), WhiteCaptures: p.GetWhiteCaptures(),
		})
	}
	return request
}

func (g *Game) startCounting(proposal Proposal) {
	g.Phase, g.Counting, g.Interrupted = Scoring, newCounting(proposal), nil
	if g.Position.MoveCount < g.moveLimit() {
		g.Counting.ResumptionsLeft = maxResumptions - g.Resumptions
	}
	switch control := g.control(); control.Speed() {
	case timecontrol.Blitz, timecontrol.Live:
		g.Clocks.Deadline = g.now + liveCountingTime.Milliseconds()
	case timecontrol.Correspondence:
		g.Clocks.Deadline = g.now + control.PerMove().Milliseconds()
	}
	g.holdCounting()
	g.announceCounting()
}

func newCounting(proposal Proposal) *stored.Counting {
	counting := &stored.Counting{Marking: storeCount(proposal.Count), UnsealedPoints: proposal.Unsealed, Judged: proposal.Judged}
	if proposal.Judged {
		counting.Judgement = storeCount(proposal.Count)
	}
	return counting
}

func (g *Game) announceCounting() {
	g.announceWithClocks(&stored.Event{Kind: &stored.Event_Counting{Counting: g.nextMarking()}})
	g.proceed()
}

func (g *Game) nextMarking() *stored.Marking {
	g.MarkingVersion++
	g.Counting.BlackConfirmed, g.Counting.WhiteConfirmed = false, false
	shown := proto.CloneOf(g.Counting)
	shown.Judgement, shown.TimeLeft = nil, 0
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
	if err := g.chargeLogQuota(c); err != nil {
		return err
	}
	if counting := g.Counting; counting.Change.GetColor() != c || *g.confirmed(Opponent(c)) {
		counting.Change = &stored.MarkingChange{Color: c, DeadBefore: counting.Marking.GetDeadStones(), BlackLeadBefore: lead(counting.Marking, Black)}
	}
	g.Counting.Marking, g.Counting.Edited = storeCount(count), true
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
		return fault.Refused(apiv1.Reason_STALE_MARKING, "counting.staleMarking",
			"The marking is at version {.version}, not {.given}; look at it again before you confirm.", "version", g.MarkingVersion, "given", version)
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

// Judged supplies the judgement that the bot could not give when counting began.
// It becomes the marking, unless a player has changed or confirmed that.
func (g *Game) Judged(late Proposal) {
	counting := g.Counting
	counting.Judgement, counting.Judged, counting.UnsealedPoints = storeCount(late.Count), true, late.Unsealed
	if untouched := !counting.Edited && !counting.BlackConfirmed && !counting.WhiteConfirmed; untouched && !g.markedAsJudged() {
		counting.Marking = storeCount(late.Count)
		g.announce(&stored.Event{Kind: &stored.Event_Marked{Marked: g.nextMarking()}})
	} else {
		g.announce(&stored.Event{Kind: &stored.Event_Judged{Judged: &stored.Texts{Values: late.Unsealed}}})
	}
	g.proceed()
}

func (g *Game) markedAsJudged() bool { return proto.Equal(g.Counting.Marking, g.Counting.Judgement) }

// proceed does whatever the state of the counting calls for.
func (g *Game) proceed() {
	counting, cpu := g.Counting, g.CPU()
	if cpu != Nobody && counting.Judged && lead(counting.Marking, cpu) >= lead(counting.Judgement, cpu) {
		g.confirm(cpu)
	}
	switch {
	case counting.BlackConfirmed && counting.WhiteConfirmed && counting.Marking != nil:
		g.finishByCount(matchv1.ResultReason_RESULT_REASON_SCORE)
	case !counting.Judged:
	case counting.Adjudicating:
		if !g.markedAsJudged() {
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
		Ownership: pack(score.GetOwnership(), ownerLetters), FromEarlier: count.GetFromEarlier(),
	}
}
