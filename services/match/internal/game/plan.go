package game

import (
	"fmt"
	"slices"
	"strings"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// A plan is a player's conditional moves. It is made on the opponent's turn, and its
// answer is stored with the move that it answers. So only the side that waits ever has a
// plan, and one plan never sets off another. Setting one adds nothing to any log.

func (g *Game) mayPlan(c Color) bool {
	return g.Phase == Playing && g.Position.ToMove != c && g.PendingForfeit == nil && !g.placing() && g.CPU() == Nobody && g.byCorrespondence()
}

// CheckPlan refuses a plan unless the side may make one now, and the opponent's next move
// would get the number, if one is given.
func (g *Game) CheckPlan(c Color, number *int32) error {
	switch next := g.Position.MoveCount + 1; {
	case g.Phase != Playing || g.PendingForfeit != nil:
		return g.needPlay()
	case !g.byCorrespondence() || g.CPU() != Nobody:
		return fault.Refused(apiv1.Reason_WRONG_STATE, "plan.notCorrespondence", "Moves can be planned only in a correspondence game between people.")
	case number != nil && *number != next:
		return staleMove(next, *number)
	case g.placing():
		return fault.Refused(apiv1.Reason_WRONG_STATE, "plan.placing", "Moves can be planned once the handicap stones are placed.")
	case g.Position.ToMove == c:
		return fault.Refused(apiv1.Reason_WRONG_STATE, "plan.ownTurn", "It is your turn; play your move first, and then plan your answers.")
	}
	return nil
}

// ReadPlan returns a request's lines in their usual spelling, if each answers all of its
// opponent's moves and none contradicts another. The rules service has yet to see them.
func (g *Game) ReadPlan(asked []*matchv1.PlannedLine) ([]*stored.PlannedLine, error) {
	lines := make([]*stored.PlannedLine, len(asked))
	answeredBy := map[string]int{}
	for n, line := range asked {
		field, points := fmt.Sprintf("lines[%d].points", n), spell(line.GetPoints())
		if len(points) == 0 || len(points)%2 == 1 {
			return nil, fault.BadField(field, "plan.unanswered", "must be pairs of a move of your opponent's and your answer")
		}
		if last := g.lastOfPlay(points); last < len(points) {
			return nil, fault.BadField(field, "plan.pastTheEnd", "must not go on after its move {.number}, which ends play", "number", last)
		}
		for i := 1; i < len(points); i += 2 {
			asks := strings.Join(points[:i], " ")
			if first, known := answeredBy[asks]; !known {
				answeredBy[asks] = n
			} else if answer := lines[first].Points[i]; answer != points[i] {
				return nil, fault.BadField(field, "plan.contradiction", "must not answer {point .move} with {point .answer}, since line {.line} answers it with {point .other}",
					"move", points[i-1], "answer", points[i], "line", first+1, "other", answer)
			}
		}
		lines[n] = &stored.PlannedLine{Points: points}
	}
	return lines, nil
}

// spell leaves what is no point as it is, for the rules service to refuse.
func spell(points []string) []string {
	spelled := slices.Clone(points)
	for i, text := range points {
		if p, err := goban.ParsePoint(text); err == nil {
			spelled[i] = p.String()
		}
	}
	return spelled
}

// lastOfPlay returns how many of a line's moves can be played before counting starts.
func (g *Game) lastOfPlay(points []string) int {
	for i, point := range points {
		secondPass := i > 0 && point == Pass && points[i-1] == Pass
		if secondPass || i == 0 && g.EndsPlay(point) || g.Position.MoveCount+int32(i)+1 >= g.moveLimit() {
			return i + 1
		}
	}
	return len(points)
}

// ReplayRequest returns what to ask the rules service about a planned line.
func (g *Game) ReplayRequest(line *stored.PlannedLine) *rulesv1.ReplayRequest {
	request := &rulesv1.ReplayRequest{Position: Position(g.Match, g.Position), Rules: g.Options.Rules}
	c := g.Position.ToMove
	for _, point := range line.GetPoints() {
		request.Moves, c = append(request.Moves, &gamev1.Move{Color: c, Point: point}), Opponent(c)
	}
	return request
}

// SetPlan replaces the side's lines with ones that the rules allow. It does not count
// as a sign that the player is there, since the opponent would see that.
func (g *Game) SetPlan(c Color, lines []*stored.PlannedLine) {
	if seat := g.seat(c); len(seat.Lines)+len(lines) > 0 {
		seat.Lines, g.changed = lines, true
	}
}

// PlannedAnswer returns the waiting side's answer to a move at the point, or "".
func (g *Game) PlannedAnswer(point string) string {
	for _, line := range g.seat(Opponent(g.Position.ToMove)).Lines {
		if line.Points[0] == point {
			return line.Points[1]
		}
	}
	return ""
}

// PlayAndAnswer is [Game.Play] for a move and its [Game.PlannedAnswer], which takes no time
// off its side's clock. The lines that began with the two go on.
func (g *Game) PlayAndAnswer(played, answer *rulesv1.PlayResponse, proposal Proposal) error {
	planner := g.seat(Opponent(g.Position.ToMove))
	var rest []*stored.PlannedLine
	for _, line := range planner.Lines {
		if line.Points[0] == played.GetPoint() && len(line.Points) > 2 {
			rest = append(rest, &stored.PlannedLine{Points: line.Points[2:]})
		}
	}
	// Either move may complete a cycle, which ends the game.
	if err := g.Play(played, Proposal{}); err != nil || g.Phase != Playing {
		return err
	}
	// Whoever made a plan has come to the game, though they may be away now.
	planner.Awaited = false
	g.play(answer, proposal, true)
	if g.Phase == Playing {
		planner.Lines = rest
	}
	return nil
}

func (g *Game) dropPlans() {
	for _, seat := range g.seats() {
		seat.Lines = nil
	}
}
