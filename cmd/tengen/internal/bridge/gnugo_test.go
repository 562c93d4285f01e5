package bridge

import (
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func TestGNUGoPlaysAWholeGameThroughRestarts(t *testing.T) {
	gnugo := []string{testenv.Program(t, "gnugo"), "--mode", "gtp", "--level", "1", "--seed", "1", "--never-resign", "--{rules}-rules"}
	c := newClub(t)
	black, white := c.member(), c.member()
	black.bridge(anyGame, gnugo...)
	stopWhite := white.bridge(anyGame, gnugo...)
	id := black.awaitReply(black.challenge(white, &lobbyv1.CreateChallengeRequest{
		BoardSize: 9, Handicap: 2, Rules: gamev1.Rules_RULES_JAPANESE, Color: lobbyv1.Color_COLOR_BLACK,
	})).GetMatchId()

	black.await(id, moves(4))
	stopWhite()
	white.bridge(anyGame, gnugo...)
	black.await(id, moves(10))
	c.restart()
	m := black.await(id, finished)

	t.Logf("%s after %d moves, with %v dead", m.GetResult().GetText(), m.GetMoveCount(), m.GetScoring().GetDeadStones())
	if m.GetResult().GetReason() != matchv1.ResultReason_RESULT_REASON_SCORE || m.GetMoveCount() < 16 || m.GetScore().GetBlack().GetTerritory() == 0 {
		t.Errorf("the game was not played out and agreed: %v", m)
	}
}

func TestGNUGoPlaysAFreeHandicapUnderRulesThatItDoesNotKnow(t *testing.T) {
	t.Parallel()
	gnugo := []string{testenv.Program(t, "gnugo"), "--mode", "gtp", "--level", "1", "--seed", "1", "--never-resign", "--{rules}-rules"}
	c := newClub(t)
	black, white := c.member(), c.member()
	black.bridge(anyGame, gnugo...)
	white.bridge(anyGame, gnugo...)
	m := black.await(black.awaitReply(black.challenge(white, &lobbyv1.CreateChallengeRequest{
		BoardSize: 7, Handicap: 2, FreeHandicap: true, Rules: gamev1.Rules_RULES_AGA, Color: lobbyv1.Color_COLOR_BLACK,
	})).GetMatchId(), finished)
	if m.GetResult().GetReason() != matchv1.ResultReason_RESULT_REASON_SCORE || m.GetScore().GetWhite().GetCompensation() != 1 {
		t.Errorf("the game was not played out and agreed: %v", m)
	}
}
