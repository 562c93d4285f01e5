package engine

import (
	"math"
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/features"
	"github.com/tengen-go/tengen/services/bot/internal/nn"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// stage says how near a game is to its end. It rests on a real count, because a
// net's own sense of when to pass is not to be trusted with a whole territory.
type stage int

const (
	// open: a border or a neutral point is left to play, so passing is wrong.
	open stage = iota
	// closed: the board can be counted, but a move may still change the count.
	closed
	// invaded: after a pass, the opponent plays on inside. Each stone looks
	// harmless, but enough of them take a group's liberties or its eyes.
	invaded
	// finished: nothing gains.
	finished
)

// A point is at stake if who moves first changes its ownership by this much, of 2.
const atStake = 0.6

// doubtfulLead is how far out the net may be on the result of a closed board.
const doubtfulLead = 1

func (w *worker) stage(root *nn.Query, hasPassed bool) stage {
	pos := &root.Position
	b, me := &pos.Board, pos.ToMove
	if justBegun(pos) {
		return open
	}
	if pos.Passes > 0 && w.acceptsPass(root) {
		return finished
	}
	var quick ownership
	quick.add(root, 1)
	// One view is enough to see that most positions are nowhere near the end.
	if neutralPoints(b, me, count(b, deadStones(b, &quick))) > b.Size()/2 {
		return open
	}

	first, second := w.survey(b, me, 2)
	score := count(b, spareSekis(b, deadStones(b, blend(first, second))))
	if neutralPoints(b, me, score) > 0 || earlyRout(pos, score) {
		return open
	}
	last := pos.Recent[0]
	if (hasPassed || pos.Recent[1] == goban.Pass) && slices.Contains(score.Dead, last) && scoring.PassAlive(b)[last] != me {
		return invaded
	}
	// If the opponent has passed, a pass makes this count final. It is worth
	// taking when it wins by about as much as playing on would.
	counted := float64(sign(me))*score.Lead() + pos.Bonus()
	if pos.Passes > 0 && counted > max(0, float64(root.Lead)-2) {
		return finished
	}
	for p := range b.Points() {
		owner := score.Owner(p)
		if sign(me)*(first[p]-second[p]) > atStake || owner != goban.Empty && sign(owner)*first[p] < 0.2 {
			return closed
		}
	}
	return finished
}

// acceptsPass reports that the opponent's pass is to be answered with another,
// though there may be dame to fill or points to pick up: the borders are closed,
// and playing on would not change who wins. On a board that is not settled, it
// takes a second pass to ask that.
func (w *worker) acceptsPass(root *nn.Query) bool {
	pos := &root.Position
	v := w.judge(&pos.Board, pos.Territory())
	score := count(&pos.Board, v.dead)
	asked := pos.Recent[2] == goban.Pass
	if !bordersClosed(&pos.Board, score) || !asked && v.contested(&pos.Board, score) {
		return false
	}
	lead := float64(sign(pos.ToMove))*score.Lead() + pos.Bonus()
	if pos.Territory() {
		// The bonus takes territory for area less stones, which sekis and false eyes belie.
		exact, _ := scoring.Count(&pos.Board, v.dead, scoring.Terms{
			Rules: pos.Rules, Komi: pos.Komi, BlackCaptures: pos.Prisoners[goban.Black], WhiteCaptures: pos.Prisoners[goban.White],
		})
		lead = float64(sign(pos.ToMove)) * exact.Lead()
	} else if lead <= 0 && lead+float64(neutralPoints(&pos.Board, pos.ToMove, score)%2) > 0 {
		return false // The odd dame wins.
	}
	// A settled board that is clearly lost stands, whatever trick the net hopes for.
	return lead > 0 || root.Lead < -doubtfulLead || !asked && lead < -doubtfulLead
}

// justBegun reports a game in which a side that is still trying has played too
// few stones to be given up, however large a handicap it faces.
func justBegun(pos *position.Position) bool {
	b, me := &pos.Board, pos.ToMove
	few := func(c goban.Color) bool { return stonesPlayed(pos, c) < b.Size() }
	if !few(me) && (!few(me.Opponent()) || !b.Contains(pos.Recent[0])) {
		return false
	}
	return hasRoom(b)
}

// stonesPlayed counts c's stones, on the board or captured.
func stonesPlayed(pos *position.Position, c goban.Color) int {
	return len(pos.Board.Stones(c)) + pos.Prisoners[c.Opponent()]
}

// hasRoom reports an empty point that is not proven to be anyone's.
func hasRoom(b *goban.Board) bool {
	proven := scoring.PassAlive(b)
	return slices.ContainsFunc(b.Stones(goban.Empty), func(p goban.Point) bool { return proven[p] == goban.Empty })
}

// earlyRout reports a count that gives one side the whole board while there is
// still room to try for a life, and no one has passed. It finds no border open,
// but a player would see the game stop in the middle.
func earlyRout(pos *position.Position, score *scoring.Score) bool {
	b := &pos.Board
	played := stonesPlayed(pos, goban.Black) + stonesPlayed(pos, goban.White)
	return math.Abs(score.Lead()) == float64(b.Size()*b.Size()) && !wellOn(played, b.Size()) &&
		!slices.Contains(pos.Recent[:], goban.Pass) && hasRoom(b)
}

// wellOn reports whether a game of so many moves is past its middle.
func wellOn(moves, size int) bool { return 10*moves >= 6*size*size }

// count scores by area, with no komi.
func count(b *goban.Board, dead []goban.Point) *scoring.Score {
	score, _ := scoring.Count(b, dead, scoring.Terms{}) // It refuses only a marking of empty points.
	return score
}

// neutralPoints counts the points that are no one's and that c could fill
// without putting itself in atari, which leaves out the liberties of a seki.
func neutralPoints(b *goban.Board, c goban.Color, score *scoring.Score) (n int) {
	for p := range b.Points() {
		if b.At(p) != goban.Empty || score.Owner(p) != goban.Empty {
			continue
		}
		after := *b
		if _, err := after.Play(c, p); err == nil && after.Liberties(p) > 1 && !features.TrueEye(b, c, p) {
			n++
		}
	}
	return n
}

// breaksSeki reports a move that puts several stones of the mover's in atari and
// takes nothing. On a closed board no such sacrifice is needed, and sekis are
// too rare in training for the net to see the danger.
func breaksSeki(pos *position.Position, p goban.Point) bool {
	after := pos.Board
	captured, err := after.Play(pos.ToMove, p)
	return err == nil && captured == 0 && after.Liberties(p) == 1 && after.ChainSize(p) >= 4
}
