package match_test

import (
	"context"
	"flag"
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

var (
	endings     = flag.Int("endings", 300, "how many endings the adversary plays under each rule set")
	firstEnding = flag.Int("first-ending", 0, "the seed of the first of them")
)

// TestTheLeaderNeverLoses plays an adversary, who may make any call at any time,
// against a player who is ahead on a finished board by as little as half a point.
func TestTheLeaderNeverLoses(t *testing.T) {
	for _, rules := range ruleset.All() {
		t.Run(rules.Name, func(t *testing.T) {
			reasons := map[string]int{}
			for e := range playEndings(t, rules, *firstEnding, *endings, nil) {
				if e.stolen() {
					t.Fatalf("%s was stolen:\n%v", e.id, e)
				}
				reasons[strings.TrimPrefix(e.match.GetResult().GetReason().String(), "RESULT_REASON_")]++
			}
			t.Log(reasons)
		})
	}
}

func TestTheAdversaryFindsAMissingSafeguard(t *testing.T) {
	for name, mutant := range map[string]struct {
		spoil func(*stored.Match)
		found func(*ending) bool
	}{
		"LeavingDuringCounting": {
			// A match that forgets that play resumed treats the leaver like any other.
			func(m *stored.Match) { m.Resumptions = 0 },
			func(e *ending) bool {
				return e.style == leaves && e.match.GetResult().GetReason() == matchv1.ResultReason_RESULT_REASON_ABSENCE
			},
		},
		"LeavingAfterAPass": {
			// A match that takes a pass for a stone, once another has followed it, forfeits the passer.
			func(m *stored.Match) {
				if moves := m.RecentMoves; len(moves) > 1 && moves[len(moves)-1].Point != game.Pass {
					moves[len(moves)-2].Point = "A1"
				}
			},
			func(e *ending) bool { return e.style == walksAway && e.match.GetScore() == nil },
		},
		"AProofCostsNothing": {
			func(m *stored.Match) { m.Counted = nil },
			func(e *ending) bool { return e.style == answers && e.match.GetScore() != nil },
		},
	} {
		t.Run(name, func(t *testing.T) {
			for e := range playEndings(t, ruleset.Japanese, 0, 5000, mutant.spoil) {
				if e.stolen() && mutant.found(e) {
					t.Logf("%s was stolen", e.id)
					return
				}
			}
			t.Error("no ending was stolen that way")
		})
	}
}

// playEndings yields the endings of count seeds in a row. A few dozen share a
// synctest bubble, since its clock would overflow in the years that all of them take.
func playEndings(t *testing.T, rules ruleset.Set, first, count int, spoil func(*stored.Match)) iter.Seq[*ending] {
	const perBubble = 64
	return func(yield func(*ending) bool) {
		for from := first; from < first+count; from += perBubble {
			var played []*ending
			synctest.Test(t, func(t *testing.T) {
				table := newTable(t)
				table.store.spoil = spoil
				for seed := from; seed < min(from+perBubble, first+count); seed++ {
					played = append(played, table.playEnding(rules, seed, table.board(rules, seed), style(seed%int(styles))))
				}
			})
			for _, e := range played {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// ending is one game between the leader and the adversary.
type ending struct {
	*table
	id     string
	random *rand.Rand
	start  finishedBoard
	style  style
	// counted is set once counting has begun, and gone once the leader has left.
	counted, gone bool
	match         *matchv1.Match
	log           []string
}

const leader, adversary = "leader", "adversary"

var endingClocks = []string{
	`"timeControl": {"absolute": {"main": "600s"}}`,
	`"timeControl": {"perTurn": {"limit": "300s"}}`,
	`"timeControl": {"perTurn": {"limit": "60s"}}, "onTimeout": "TIMEOUT_ACTION_CPU_PLAYS"`,
	`"timeControl": {"byoyomi": {"periods": 3, "period": "10s"}}, "koRule": "KO_RULE_POSITIONAL_SUPERKO"`,
	`"timeControl": {"perTurn": {"limit": "259200s"}}`,
	`"timeControl": {"none": {}}`,
}

func (t *table) playEnding(rules ruleset.Set, seed int, start finishedBoard, style style) *ending {
	e := &ending{table: t, id: fmt.Sprint("ending ", seed), random: seeded("calls", rules, seed), start: start, style: style}
	e.begin(rules)
	for steps := 5 + e.random.IntN(40); steps > 0 && !e.over(); steps-- {
		e.attack()
		e.lead()
	}
	// The adversary runs out of ideas, and the game must still come to an end.
	t.bot.down.Store(false)
	for tries := 0; !e.over(); tries++ {
		if tries == 10 {
			t.Fatalf("ending %d never ends:\n%v", seed, e)
		}
		e.wait(31 * 24 * time.Hour)
		e.claim(adversary)
		// With no clock, nothing makes the adversary move, and the game waits for the leader's return.
		if m := e.match; e.gone && m.GetTimeControl().GetNone() != nil && m.GetToMove() == e.color(adversary) && tries > 1 {
			e.claim(leader)
		}
		e.lead()
	}
	return e
}

func (e *ending) over() bool { return e.match.GetPhase() == matchv1.Phase_PHASE_FINISHED }

// stolen reports whether the leader failed to win. The game starts at its end, so
// an adversary who never moves aborts it, as one who never came would.
func (e *ending) stolen() bool {
	result := e.match.GetResult()
	aborted := result.GetReason() == matchv1.ResultReason_RESULT_REASON_ABORTED && !e.counted
	return result.GetWinner() != e.color(leader) && !aborted
}

func (e *ending) color(who string) gamev1.Color {
	if who == leader {
		return e.start.leader
	}
	return game.Opponent(e.start.leader)
}

func (e *ending) String() string {
	return fmt.Sprintf("%v leads with komi %v, and %v\n%v\n%s\n%s\n%v", e.start.leader, e.start.komi, e.style, &e.start.board,
		strings.Join(e.log, "\n"), strings.Join(e.match.GetBoard().GetRows(), "\n"), e.match.GetResult())
}

// attack makes one of the adversary's calls. Most of them suit the phase.
func (e *ending) attack() {
	m, n := e.match, e.random.IntN(100)
	myTurn := m.GetPhase() == matchv1.Phase_PHASE_PLAYING && m.GetToMove() == e.color(adversary)
	counting := m.GetPhase() == matchv1.Phase_PHASE_SCORING
	switch {
	case myTurn && n < 35:
		e.move(adversary, "pass")
	case myTurn && n < 85:
		e.move(adversary, e.anyPoint(func(c goban.Color) bool { return c == goban.Empty }))
	case counting && n < 35:
		e.mark()
	case counting && n < 60:
		e.resume(adversary)
	default:
		calls := e.anyCalls()
		calls[e.random.IntN(len(calls))]()
	}
}

func (e *ending) anyCalls() []func() {
	id, h := e.id, e.matches
	return []func(){
		func() { e.move(adversary, "pass") },
		func() { e.move(adversary, e.anyPoint(func(goban.Color) bool { return true })) },
		e.mark,
		func() { e.confirm(adversary) },
		func() { e.resume(adversary) },
		func() { e.claim(adversary) },
		func() { e.adjudicate(adversary) },
		func() {
			call(e, adversary, h.RequestUndo, &matchv1.RequestUndoRequest{Id: id, MoveNumber: max(1, e.match.GetMoveCount()-e.random.Int32N(3))})
		},
		func() { call(e, adversary, h.AnswerUndo, &matchv1.AnswerUndoRequest{Id: id, Accept: true}) },
		func() { call(e, adversary, h.SendMessage, &matchv1.SendMessageRequest{Id: id, Text: "hurry"}) },
		func() { call(e, adversary, h.AddNote, &matchv1.AddNoteRequest{Id: id, Text: "hmm"}) },
		func() { call(e, adversary, h.UpdateSeat, &matchv1.UpdateSeatRequest{Id: id, Muted: new(true)}) },
		func() { call(e, adversary, h.Pause, &matchv1.PauseRequest{Id: id}) },
		func() { call(e, adversary, h.Unpause, &matchv1.UnpauseRequest{Id: id}) },
		func() { e.presence(adversary, (*game.Game).Attend) },
		func() { e.presence(adversary, (*game.Game).Leave) },
		func() { e.bot.down.Store(!e.bot.down.Load()) },
		func() { e.wait(time.Duration(e.random.IntN(9000)) * time.Millisecond) },
		func() {
			e.wait([]time.Duration{31 * time.Second, 121 * time.Second, 301 * time.Second, 31 * 24 * time.Hour}[e.random.IntN(4)])
			e.claim(adversary)
		},
	}
}

func (e *ending) anyPoint(wanted func(goban.Color) bool) string {
	board, points := e.boardNow(), []goban.Point{goban.Pass}
	for p := range board.Points() {
		if wanted(board.At(p)) {
			points = append(points, p)
		}
	}
	return points[e.random.IntN(len(points))].String()
}

// mark revives everything, or kills some group of the leader's.
func (e *ending) mark() {
	request := &matchv1.MarkRequest{Id: e.id}
	if e.random.IntN(2) == 0 {
		request.MarkDead = []string{e.anyPoint(func(c goban.Color) bool { return c == e.start.leaderStones() })}
	}
	call(e, adversary, e.matches.Mark, request)
}

func (e *ending) move(who, point string) bool {
	return call(e, who, e.matches.PlayMove, &matchv1.PlayMoveRequest{Id: e.id, Point: point})
}

func (e *ending) confirm(who string) {
	call(e, who, e.matches.Confirm, &matchv1.ConfirmRequest{Id: e.id, MarkingVersion: e.match.GetScoring().GetMarkingVersion()})
}

func (e *ending) resume(who string) { call(e, who, e.matches.Resume, &matchv1.ResumeRequest{Id: e.id}) }

func (e *ending) claim(who string) {
	call(e, who, e.matches.ClaimWin, &matchv1.ClaimWinRequest{Id: e.id})
}

func (e *ending) adjudicate(who string) {
	call(e, who, e.matches.Adjudicate, &matchv1.AdjudicateRequest{Id: e.id})
}

// wait lets time pass, through which a leader who is there keeps a stream open.
func (e *ending) wait(d time.Duration) {
	time.Sleep(d)
	e.log = append(e.log, fmt.Sprint("wait ", d))
	if !e.gone {
		e.presence(leader, (*game.Game).Attend)
	}
	if err := e.referee.Wake(context.Background(), e.id); err != nil {
		e.Fatal(err)
	}
	e.look()
}
