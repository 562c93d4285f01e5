package bridge

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func asBlack() *lobbyv1.CreateChallengeRequest {
	return &lobbyv1.CreateChallengeRequest{BoardSize: 9, Color: lobbyv1.Color_COLOR_BLACK}
}

// againstPuppet starts a game between a person and a bridged puppet.
func againstPuppet(t *testing.T, policy Policy, terms *lobbyv1.CreateChallengeRequest) (person member, engine puppet, id string) {
	t.Parallel()
	c := newClub(t)
	person, bot := c.member(), c.member()
	engine, command := newPuppet(t)
	bot.bridge(policy, command...)
	return person, engine, person.awaitReply(person.challenge(bot, terms)).GetMatchId()
}

func TestHandicapAndUndoReachTheEngine(t *testing.T) {
	terms := asBlack()
	terms.Handicap = 2
	ann, engine, id := againstPuppet(t, anyGame, terms)
	const setUp = "boardsize 9; clear_board; komi 0.5; set_free_handicap G7 C3; "
	engine.expect(setUp+"genmove white", "= E5")
	ann.await(id, moves(1))
	ann.play(id, "A1")
	if heard, answer := engine.thinking(); heard == "play black A1; genmove white" {
		answer("= F6")
	} else {
		t.Fatalf("a plain move was told as %q", heard)
	}
	ann.await(id, moves(3))

	ann.ok(ann.Matches.RequestUndo(t.Context(), &matchv1.RequestUndoRequest{Id: id, MoveNumber: 2}))
	ann.await(id, func(m *matchv1.Match) bool { return m.GetMoveCount() == 1 })
	ann.play(id, "B1")

	// An undo asked for while the engine thinks is not overtaken by its move.
	_, answer := engine.thinking()
	ann.ok(ann.Matches.RequestUndo(t.Context(), &matchv1.RequestUndoRequest{Id: id, MoveNumber: 2}))
	answer("= F6")
	ann.await(id, func(m *matchv1.Match) bool { return m.GetMoveCount() == 1 })
	ann.play(id, "D4")
	engine.expect(setUp+"play white E5; play black D4; genmove white", "= resign")
	if got := ann.await(id, finished).GetResult().GetText(); got != "B+R" {
		t.Errorf("got %s", got)
	}
}

func TestAnOwnerMayRefuseUndo(t *testing.T) {
	policy := anyGame
	policy.Undo = false
	ann, engine, id := againstPuppet(t, policy, asBlack())
	ann.play(id, "A1")
	engine.expect("genmove white", "= E5")
	ann.await(id, moves(2))
	ann.ok(ann.Matches.RequestUndo(t.Context(), &matchv1.RequestUndoRequest{Id: id, MoveNumber: 1}))
	if m := ann.await(id, func(m *matchv1.Match) bool { return m.GetUndoRequest() == nil }); m.GetMoveCount() != 2 {
		t.Errorf("%d moves are left", m.GetMoveCount())
	}
}

func TestAFailingEngineIsRestartedAndInTheEndResigns(t *testing.T) {
	ann, engine, id := againstPuppet(t, anyGame, asBlack())
	ann.play(id, "E5")
	engine.expect("play black E5; genmove white", "die")
	engine.expect("clear_board; komi 7.5; play black E5; genmove white", "= E5")
	if m := ann.await(id, moves(2)); m.GetLastMove() != "pass" {
		t.Errorf("an illegal move became %q", m.GetLastMove())
	}
	ann.play(id, "D4")
	engine.expect("play black E5; play white pass; play black D4; genmove white", "die")
	engine.expect("genmove white", "? out of memory")
	engine.expect("genmove white", "= somewhere")
	if got := ann.await(id, finished).GetResult().GetText(); got != "B+R" {
		t.Errorf("got %s", got)
	}
}

func TestTheBotDoesNotAgreeToLoseByAFalseMarking(t *testing.T) {
	ann, engine, id := againstPuppet(t, anyGame, asBlack())
	ann.play(id, "A1")
	engine.expect("genmove white", "= E5")
	ann.await(id, moves(2))
	ann.play(id, "pass")
	engine.expect("genmove white", "= pass")
	engine.expect("final_status_list dead", "= A1")
	botConfirmed := func(m *matchv1.Match) bool { return m.GetScoring().GetWhiteConfirmed() }
	ann.await(id, botConfirmed)
	cheat := func() *matchv1.Scoring {
		answer, err := ann.Matches.Mark(t.Context(), &matchv1.MarkRequest{Id: id, DeadStones: []string{"E5"}})
		ann.ok(answer, err)
		return answer.GetMatch().GetScoring()
	}

	cheat()
	if dead := ann.await(id, botConfirmed).GetScoring().GetDeadStones(); !slices.Equal(dead, []string{"A1"}) {
		t.Errorf("the bot confirmed %v", dead)
	}
	ann.ok(ann.Matches.Confirm(t.Context(), &matchv1.ConfirmRequest{Id: id, MarkingVersion: cheat().GetMarkingVersion()}))
	ann.await(id, func(m *matchv1.Match) bool { return m.GetPhase() == matchv1.Phase_PHASE_PLAYING })

	ann.play(id, "pass")
	engine.expect("play black pass; genmove white", "= pass")
	engine.expect("final_status_list dead", "? cannot score")
	marking := ann.await(id, botConfirmed).GetScoring()
	ann.ok(ann.Matches.Confirm(t.Context(), &matchv1.ConfirmRequest{Id: id, MarkingVersion: marking.GetMarkingVersion()}))
	if result := ann.await(id, finished).GetResult(); result.GetReason() != matchv1.ResultReason_RESULT_REASON_SCORE {
		t.Errorf("got %v", result)
	}
}

func TestAnEngineThatRefusesAPlayedMoveIsGivenTheStones(t *testing.T) {
	ann, engine, id := againstPuppet(t, anyGame, asBlack())
	ann.play(id, "E5")
	engine.expect("genmove white", "= C3")
	ann.await(id, moves(2))
	ann.play(id, "J9")
	engine.expect("clear_board; komi 7.5; play white C3; play black J9; play black E5; genmove white", "= D4")
	ann.await(id, moves(4))
}

// The engine is never asked to think here, so the test can run in fake time.
func TestChallengesAreDeclinedOrQueuedAndALeaverLoses(t *testing.T) {
	_, command := newPuppet(t)
	synctest.Test(t, func(t *testing.T) {
		c := newClub(t)
		ann, bo, bot := c.member(), c.member(), c.member()
		policy := anyGame
		policy.MaxHandicap = 2
		first := ann.challenge(bot, asBlack())
		time.Sleep(time.Second)
		second := bo.challenge(bot, asBlack())
		bot.bridge(policy, command...)
		id := ann.awaitReply(first).GetMatchId()

		for why, terms := range map[string]*lobbyv1.CreateChallengeRequest{
			"size":     {BoardSize: 13},
			"handicap": {Handicap: 3},
			"speed":    {TimeControl: &clockv1.TimeControl{System: &clockv1.TimeControl_None{None: &clockv1.NoLimit{}}}},
		} {
			if state := ann.awaitReply(ann.challenge(bot, terms)).GetState(); state != lobbyv1.ChallengeState_CHALLENGE_STATE_DECLINED {
				t.Errorf("a challenge of the wrong %s is %v", why, state)
			}
		}
		if state := bo.reply(second).GetState(); state != lobbyv1.ChallengeState_CHALLENGE_STATE_PENDING {
			t.Errorf("during another game a challenge is %v", state)
		}

		ann.await(id, moves(0))
		// The server counts in whole milliseconds.
		left := time.Now().Truncate(time.Millisecond)
		if state := bo.awaitReply(second).GetState(); state != lobbyv1.ChallengeState_CHALLENGE_STATE_ACCEPTED || time.Since(left) < 2*time.Minute {
			t.Errorf("%v after the first opponent left, the challenge is %v", time.Since(left), state)
		}
	})
}

func TestAnEngineThatCannotPlayStopsTheBridgeAtOnce(t *testing.T) {
	sh := testenv.Program(t, "sh")
	for want, engine := range map[string][]string{
		"start the engine":          {"./no such engine"},
		`it wrote "no model file"`:  {sh, "-c", "read a; echo no model file >&2"},
		"none of the board sizes [": {sh, "-c", `while read a; do printf '? no\n\n'; done`},
	} {
		err := Run(t.Context(), Config{Engine: engine, Policy: anyGame, Logger: slog.New(slog.DiscardHandler)})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
