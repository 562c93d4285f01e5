package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
)

const newZealand = gamev1.Rules_RULES_NEW_ZEALAND

// Black's B1 takes its own three stones. Black's A4 would be a lone suicide.
const suicideCorner = `
	4 . O . .
	3 O . . .
	2 O O O .
	1 X . X O
	  A B C D`

func TestAGroupMayTakeItselfUnderNewZealandRules(t *testing.T) {
	client, before := start(t), position(t, black, suicideCorner)
	played, err := client.Play(t.Context(), &rulesv1.PlayRequest{Position: before, Point: "B1", Rules: newZealand})
	got := fmt.Sprint(played.GetSuicide(), played.GetCaptured(), played.GetAtari(), played.GetPosition().GetBoard().GetRows())
	if want := "true [A1 B1 C1] [] [.O.. O... OOO. ...O]"; got != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
	_, err = client.Play(t.Context(), &rulesv1.PlayRequest{Position: before, Point: "A4", Rules: newZealand})
	wantFault(t, err, apiv1.Reason_SUICIDE, "A4")

	moves := []*gamev1.Move{{Color: black, Point: "B1"}}
	replayed, err := client.Replay(t.Context(), &rulesv1.ReplayRequest{Position: before, Moves: moves, Rules: newZealand})
	if err != nil || replayed.GetWhiteCaptures() != 3 || replayed.GetBlackCaptures() != 0 {
		t.Errorf("got %v: %v", replayed, err)
	}
	_, err = client.Replay(t.Context(), &rulesv1.ReplayRequest{Position: before, Moves: moves, Rules: gamev1.Rules_RULES_AGA})
	wantFault(t, err, apiv1.Reason_SUICIDE, "Move 1")

	for rules := range newZealand + 1 {
		legal, err := client.ListLegalMoves(t.Context(), &rulesv1.ListLegalMovesRequest{Position: before, Rules: rules})
		if points := legal.GetPoints(); err != nil || slices.Contains(points, "A4") || slices.Contains(points, "B1") != (rules == newZealand) {
			t.Errorf("%v allows %v: %v", rules, points, err)
		}
	}
}

func TestAnUnknownRuleSetIsRefused(t *testing.T) {
	client, before, unknown := start(t), position(t, black, suicideCorner), newZealand+1
	refused := func(_ any, err error) {
		t.Helper()
		wantFault(t, err, apiv1.Reason_INVALID_ARGUMENT, "rules")
	}
	refused(client.Setup(t.Context(), &rulesv1.SetupRequest{BoardSize: 9, Rules: unknown}))
	refused(client.Play(t.Context(), &rulesv1.PlayRequest{Position: before, Point: "pass", Rules: unknown}))
	refused(client.Replay(t.Context(), &rulesv1.ReplayRequest{Position: before, Rules: unknown}))
	refused(client.ListLegalMoves(t.Context(), &rulesv1.ListLegalMovesRequest{Position: before, Rules: unknown}))
	refused(client.WriteRecord(t.Context(), &rulesv1.WriteRecordRequest{Record: &rulesv1.Record{BoardSize: 9, Rules: unknown}}))
}

func TestEachRuleSetSurvivesARecord(t *testing.T) {
	client := start(t)
	for i, name := range []string{"Chinese", "Japanese", "AGA", "Korean", "NZ"} {
		record := &rulesv1.Record{Rules: gamev1.Rules(i + 1), Start: position(t, black, suicideCorner)}
		if record.GetRules() == newZealand {
			record.Moves = []*rulesv1.RecordMove{{Color: black, Point: "B1"}}
		}
		file, err := client.WriteRecord(t.Context(), &rulesv1.WriteRecordRequest{Record: record})
		if err != nil || !strings.Contains(string(file.GetData()), "RU["+name+"]") {
			t.Fatalf("got %s: %v", file.GetData(), err)
		}
		res, err := client.ParseRecords(t.Context(), &rulesv1.ParseRecordsRequest{File: file})
		if err != nil {
			t.Fatal(err)
		}
		back := res.GetRecords()[0]
		if tookItself := back.GetBoard().GetRows()[3] == "...O"; back.GetRules() != record.GetRules() || tookItself != (name == "NZ") {
			t.Errorf("%s came back as %v", name, back)
		}
	}
}
