package bridge

import (
	"slices"
	"strings"
	"testing"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func TestAnEnginePlacesAFreeHandicapAndTheBridgeMakesUpTheNumber(t *testing.T) {
	ann, engine, id := againstPuppet(t, anyGame, &lobbyv1.CreateChallengeRequest{
		BoardSize: 9, Color: lobbyv1.Color_COLOR_WHITE, Handicap: 3, FreeHandicap: true,
	})
	engine.expect("clear_board; komi 0.5; place_free_handicap 3", "= E5 G7")
	ann.await(id, moves(3))
	ann.play(id, "A1")
	engine.expect("clear_board; komi 0.5; set_free_handicap G7 E5 C3; play white A1; genmove black", "= resign")
	ann.await(id, finished)
}

func TestAPersonsFreeHandicapAndSuicideReachTheEngine(t *testing.T) {
	terms := asBlack()
	terms.Handicap, terms.FreeHandicap, terms.Rules = 2, true, gamev1.Rules_RULES_NEW_ZEALAND
	ann, engine, id := againstPuppet(t, anyGame, terms)
	ann.play(id, "A1")
	ann.play(id, "E5")
	engine.expect("clear_board; komi 0; set_free_handicap E5 A1; genmove white", "= A2")
	for i, exchange := range [][2]string{{"E6", "B2"}, {"E7", "C1"}, {"B1", "A1"}} {
		ann.await(id, moves(int32(3+2*i)))
		ann.play(id, exchange[0])
		engine.expect("play black "+exchange[0]+"; genmove white", "= "+exchange[1])
	}
	if m := ann.await(id, moves(9)); m.GetLastMove() != "A1" {
		t.Errorf("the engine's move on a point that the suicide freed became %q", m.GetLastMove())
	}
}

func TestAStartPositionReachesTheEngineWithItsKo(t *testing.T) {
	terms := asBlack()
	rows := append(slices.Repeat([]string{strings.Repeat(".", 9)}, 7), "OX.......", "X.X......")
	terms.StartPosition = &gamev1.Position{Board: &gamev1.Board{Rows: rows}, ToMove: gamev1.Color_COLOR_WHITE, KoPoint: "B1"}
	ann, engine, id := againstPuppet(t, anyGame, terms)
	engine.expect("play white A2; play black B2; play white B1; play black C1; play black A1; genmove white", "= resign")
	ann.await(id, finished)
}

func TestTheServersJudgementIsKnownOnlyWhereTheEventsShowIt(t *testing.T) {
	marking := func(by gamev1.Color, judged bool) *matchv1.Marking {
		return &matchv1.Marking{Color: by, Scoring: &matchv1.Scoring{Judged: judged}}
	}
	prompt, unjudged, late := marking(0, true), marking(0, false), marking(0, true)
	counting := func(m *matchv1.Marking) *matchv1.Event {
		return &matchv1.Event{Kind: &matchv1.Event_Counting{Counting: m}}
	}
	marked := func(m *matchv1.Marking) *matchv1.Event { return &matchv1.Event{Kind: &matchv1.Event_Marked{Marked: m}} }
	byPlayer, judged := marked(marking(gamev1.Color_COLOR_BLACK, false)), &matchv1.Event{Kind: &matchv1.Event_Judged{}}
	for name, c := range map[string]struct {
		events []*matchv1.Event
		want   *matchv1.Marking
	}{
		"in time":                {[]*matchv1.Event{counting(prompt), byPlayer}, prompt},
		"not yet":                {[]*matchv1.Event{counting(prompt), counting(unjudged)}, nil},
		"late":                   {[]*matchv1.Event{counting(unjudged), marked(late)}, late},
		"late, and nothing dead": {[]*matchv1.Event{counting(unjudged), judged}, unjudged},
		"after a player's edit":  {[]*matchv1.Event{counting(unjudged), byPlayer, judged}, nil},
	} {
		var h history
		for _, event := range c.events {
			if err := h.add(event); err != nil {
				t.Fatal(err)
			}
		}
		if h.judgement != c.want {
			t.Errorf("%s: the judgement is %v, want %v", name, h.judgement, c.want)
		}
	}
}
