package match_test

import (
	"math/rand/v2"
	"slices"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// style is how the leader of an ending behaves. All pass until counting begins.
type style int

const (
	// onlyPasses never marks or confirms. It asks for the server's count when it can.
	onlyPasses style = iota
	// onlyConfirms confirms any marking that it wins by, and never moves again.
	onlyConfirms
	// answers plays next to each stone in its area, and when a marking would lose,
	// resumes and captures the dead stones.
	answers
	// leaves closes its stream once counting begins, with or without confirming.
	leaves
	// walksAway moves first, and leaves at any point after its first pass: at the latest
	// when it would have to answer a stone.
	walksAway
	styles
)

func (s style) String() string {
	return [...]string{"only passes", "only confirms", "answers", "leaves", "walks away"}[s]
}

// lead does what the leader would, until it is for the adversary to act.
func (e *ending) lead() {
	for version := int32(-1); version != e.match.GetVersion() && !e.gone && !e.over(); {
		version = e.match.GetVersion()
		switch actions := e.match.GetYou().GetActions(); {
		case e.style == walksAway && e.match.GetMoveCount() > 0 && (e.random.IntN(6) == 0 || actions.GetMove() && e.boardChanged()):
			e.leave()
		case actions.GetClaim():
			e.claim(leader)
		case actions.GetAdjudicate() && e.random.IntN(3) == 0:
			e.adjudicate(leader)
			version = -1
		case e.match.GetPhase() == matchv1.Phase_PHASE_SCORING:
			e.count()
		case !actions.GetMove(), e.style == onlyConfirms && e.counted:
		case e.style != answers || !e.answer():
			e.move(leader, "pass")
		}
	}
}

func (e *ending) leave() {
	e.log = append(e.log, "the leader leaves")
	e.presence(leader, (*game.Game).Leave)
	e.gone = true
}

func (e *ending) boardChanged() bool {
	return !slices.Equal(e.match.GetBoard().GetRows(), wire.Board(&e.start.board).GetRows())
}

func (e *ending) count() {
	score := e.match.GetScore()
	winning := score != nil && (score.GetBlack().GetTotal() > score.GetWhite().GetTotal()) == (e.start.leader == game.Black) &&
		score.GetBlack().GetTotal() != score.GetWhite().GetTotal()
	switch {
	case e.style == onlyPasses:
	case e.style == leaves:
		if winning && e.random.IntN(2) == 0 {
			e.confirm(leader)
		}
		e.leave()
	case winning:
		e.confirm(leader)
	case e.style == answers:
		e.resume(leader)
	}
}

// answer takes a liberty of the stone just played in the leader's area or, once
// play has resumed, of any stone there. It never spoils its own eyes.
func (e *ending) answer() bool {
	board, own := e.boardNow(), e.start.leaderStones()
	for p := range board.Points() {
		if board.At(p) != own.Opponent() || e.start.owners[p] != own || !e.counted && p.String() != e.match.GetLastMove() {
			continue
		}
		for _, liberty := range board.AppendLiberties(nil, p) {
			after := board
			if _, err := after.Play(own, liberty); err == nil && e.start.keptBy(own, &after) && e.move(leader, liberty.String()) {
				return true
			}
		}
	}
	return false
}

// finishedBoard is a position whose every group is alive or dead, however often
// its owner passes.
type finishedBoard struct {
	board  goban.Board
	owners [goban.PointLimit]goban.Color
	leader gamev1.Color
	komi   float64
}

func (f *finishedBoard) leaderStones() goban.Color { return wire.ReadColor(f.leader) }

// keptBy reports whether a side is sure of all its area on another board, also if
// the opponent's stones there should take themselves off.
func (f *finishedBoard) keptBy(c goban.Color, b *goban.Board) bool {
	var stones [3][]goban.Point
	stones[c] = b.Stones(c)
	alone := must.Get(goban.FromStones(b.Size(), stones[goban.Black], stones[goban.White]))
	for _, p := range b.Stones(c.Opponent()) {
		if f.owners[p] != c {
			stones[c.Opponent()] = append(stones[c.Opponent()], p)
		}
	}
	if both, err := goban.FromStones(b.Size(), stones[goban.Black], stones[goban.White]); err == nil {
		alone = both
	}
	owners := scoring.PassAlive(&alone)
	for p := range b.Points() {
		if f.owners[p] == c && owners[p] != c {
			return false
		}
	}
	return true
}

// newFinishedBoard plays a random game out, opens its eyes up into territory, and
// puts dead stones there. Under territory counting it leaves neutral points too.
func newFinishedBoard(rules ruleset.Set, random *rand.Rand) (f finishedBoard) {
	size := []int{5, 6, 7, 7, 9}[random.IntN(5)]
	for !f.bothLive() {
		f.board = playOut(size, random)
		f.owners = scoring.PassAlive(&f.board)
	}
	for range size * size {
		f.try(f.board.PointAt(random.IntN(size*size)), goban.Empty, rules.Territory)
	}
	for range size {
		if p := f.board.PointAt(random.IntN(size * size)); f.board.At(p) == goban.Empty {
			f.try(p, f.owners[p].Opponent(), false)
		}
	}
	dead, _ := provenDead(&f.board)
	f.chooseLeader(rules, dead, random)
	return f
}

// chooseLeader sets a komi by which one side is just ahead.
func (f *finishedBoard) chooseLeader(rules ruleset.Set, dead []goban.Point, random *rand.Rand) {
	score := must.Get(scoring.Count(&f.board, dead, scoring.Terms{Rules: scoring.RulesOf(rules)}))
	margin := []float64{0.5, 0.5, 1, 2.5}[random.IntN(4)]
	if f.leader, f.komi = game.Black, score.Lead()-margin; random.IntN(2) == 0 {
		f.leader, f.komi = game.White, score.Lead()+margin
	}
}

func (f *finishedBoard) bothLive() bool {
	var points [3]int
	for p := range f.board.Points() {
		points[f.owners[p]]++
	}
	return points[goban.Empty] == 0 && points[goban.Black] > 0 && points[goban.White] > 0
}

// try changes a point, unless that would put any area in doubt. If neutral is
// set, the point itself may become neutral.
func (f *finishedBoard) try(p goban.Point, c goban.Color, neutral bool) {
	var stones [3][]goban.Point
	var touches [3]bool
	for q := range f.board.Points() {
		if q != p {
			stones[f.board.At(q)] = append(stones[f.board.At(q)], q)
		}
	}
	stones[c] = append(stones[c], p)
	next := *f
	var err error
	if next.board, err = goban.FromStones(f.board.Size(), stones[goban.Black], stones[goban.White]); err != nil {
		return
	}
	for q := range next.board.Neighbors(p) {
		touches[next.board.At(q)] = true
	}
	if neutral && touches[goban.Black] && touches[goban.White] && !touches[goban.Empty] {
		next.owners[p] = goban.Empty
	}
	if scoring.PassAlive(&next.board) == next.owners {
		*f = next
	}
}

func playOut(size int, random *rand.Rand) goban.Board {
	b := must.Get(goban.New(size))
	for c, passes, moves := goban.Black, 0, 0; passes < 2 && moves < 3*size*size; c, moves = c.Opponent(), moves+1 {
		passes++
		for _, i := range random.Perm(size * size) {
			p := b.PointAt(i)
			eye := !slices.ContainsFunc(slices.Collect(b.Neighbors(p)), func(q goban.Point) bool { return b.At(q) != c || b.Liberties(q) == 1 })
			if eye {
				continue
			}
			if _, err := b.Play(c, p); err == nil {
				passes = 0
				break
			}
		}
	}
	return b
}

// provenDead returns the stones that Benson's algorithm proves dead, and whether
// it proves all the others alive.
func provenDead(b *goban.Board) (dead []goban.Point, settled bool) {
	owners, settled := scoring.PassAlive(b), true
	for p := range b.Points() {
		if c := b.At(p); c != goban.Empty && owners[p] == c.Opponent() {
			dead = append(dead, p)
		} else if c != goban.Empty && owners[p] != c {
			settled = false
		}
	}
	return dead, settled
}
