package katago

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// Query is a position to search.
type Query struct {
	// The position is the one after Moves, whose colours alternate, from Start.
	Start *position.Position
	Moves []goban.Point
	Ko    ruleset.Ko
	// Avoid has first moves that may not be chosen.
	Avoid  []goban.Point
	Visits int
	// Limit, if set, is the most time that the search may take.
	Limit time.Duration
	// Urgent puts it ahead of the queries that are not.
	Urgent bool
}

// Answer is KataGo's view, for the side to move.
type Answer struct {
	Lead float32
	// Choices has at least one move, the best first.
	Choices []Choice
	// Ownership is in reading order, from -1 for the opponent's to 1.
	Ownership []float32
}

// Choice is a move that KataGo has visited.
type Choice struct {
	// Line starts with the move itself.
	Line   []goban.Point
	Lead   float32
	Visits int
}

// reply is a line of KataGo's output.
type reply struct {
	ID, Action, Version   string
	Error, Warning, Field string
	RootInfo              struct{ ScoreLead float32 }
	MoveInfos             []moveInfo
	Ownership             []float32
}

type moveInfo struct {
	Order, Visits int
	ScoreLead     float32
	Move          goban.Point
	PV            []goban.Point
}

// line is PV, which KataGo leaves empty for a pass that ends a game under territory counting.
func (m moveInfo) line() []goban.Point {
	if len(m.PV) == 0 {
		return []goban.Point{m.Move}
	}
	return m.PV
}

// mostKomi is the most that every version of KataGo takes.
const mostKomi = 150

// Search asks about a position.
func (p *Process) Search(ctx context.Context, q Query) (*Answer, error) {
	// The protocol has no prisoners from before the first position, so they go into the komi.
	komi := q.Start.Komi
	if q.Start.Territory() {
		komi += float64(q.Start.Prisoners[goban.White] - q.Start.Prisoners[goban.Black])
	}
	sent := max(-mostKomi, min(mostKomi, math.Round(2*komi)/2))
	query, toMove := q.message(sent, min(cmp.Or(q.Limit, p.patience), p.patience/3))
	r, err := p.ask(ctx, query)
	if err != nil {
		return nil, err
	}
	if err := r.check(&q.Start.Board); err != nil {
		return nil, err
	}
	p.answered.Store(true)
	unsent := float32(komi - sent)
	if toMove == goban.Black {
		unsent = -unsent
	}
	answer := &Answer{Lead: r.RootInfo.ScoreLead + unsent, Ownership: r.Ownership}
	slices.SortFunc(r.MoveInfos, func(a, b moveInfo) int { return cmp.Compare(a.Order, b.Order) })
	for _, m := range r.MoveInfos {
		answer.Choices = append(answer.Choices, Choice{m.line(), m.ScoreLead + unsent, m.Visits})
	}
	return answer, nil
}

func (r *reply) check(b *goban.Board) error {
	if len(r.MoveInfos) == 0 || len(r.Ownership) != b.Size()*b.Size() {
		return errors.New("KataGo's answer lacks moves or ownership")
	}
	for _, m := range r.MoveInfos {
		if slices.ContainsFunc(m.line(), func(p goban.Point) bool { return p != goban.Pass && !b.Contains(p) }) {
			return fmt.Errorf("KataGo gave the line %v", m.line())
		}
	}
	return nil
}

var (
	colorLetters = [...]string{goban.Black: "B", goban.White: "W"}
	koNames      = [...]string{ruleset.SimpleKo: "SIMPLE", ruleset.PositionalSuperko: "POSITIONAL", ruleset.SituationalSuperko: "SITUATIONAL"}
)

func (q Query) message(komi float64, limit time.Duration) (query map[string]any, toMove goban.Color) {
	board, set := &q.Start.Board, q.Start.Rules.Set()
	stones, moves := [][2]string{}, [][2]string{}
	for p := range board.Points() {
		if c := board.At(p); c != goban.Empty {
			stones = append(stones, [2]string{colorLetters[c], p.String()})
		}
	}
	toMove = q.Start.ToMove
	for _, p := range q.Moves {
		moves, toMove = append(moves, [2]string{colorLetters[toMove], p.String()}), toMove.Opponent()
	}
	// The position's komi already has the compensation for a handicap.
	rules := map[string]any{
		"ko": koNames[q.Ko], "suicide": set.Suicide, "scoring": "AREA", "tax": "NONE", "friendlyPassOk": true,
		"hasButton": false, "whiteHandicapBonus": "0",
	}
	if set.Territory {
		rules["scoring"], rules["tax"], rules["friendlyPassOk"] = "TERRITORY", "SEKI", false
	}
	query = map[string]any{
		"boardXSize": board.Size(), "boardYSize": board.Size(), "rules": rules, "komi": komi,
		"initialStones": stones, "initialPlayer": colorLetters[q.Start.ToMove], "moves": moves,
		// The first visit is to the position itself.
		"maxVisits": q.Visits + 1, "includeOwnership": true,
		"overrideSettings": map[string]any{
			"reportAnalysisWinratesAs": "SIDETOMOVE", "maxTime": limit.Seconds(),
			// With the same history at the root as in the tree, one search reuses another's evaluations.
			"ignorePreRootHistory": false,
		},
	}
	if q.Urgent {
		query["priority"] = 1
	}
	avoid := slices.Clone(q.Avoid)
	if ko := board.Ko(); len(q.Moves) == 0 && ko.Color == toMove {
		// Nor has the protocol a ko in the first position.
		avoid = append(avoid, ko.Point)
	}
	if len(avoid) > 0 {
		query["avoidMoves"] = []any{map[string]any{"player": colorLetters[toMove], "moves": avoid, "untilDepth": 1}}
	}
	return query, toMove
}
