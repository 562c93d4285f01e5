package rules_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
)

const koCorner = `
	4 . . . .
	3 . . . .
	2 O X . .
	1 . O X .
	  A B C D`

func TestSetupGivesStonesKomiAndTheFirstPlayer(t *testing.T) {
	client := start(t)
	given := &gamev1.Position{Board: &gamev1.Board{Rows: slices.Repeat([]string{"X........"}, 9)}}
	for want, req := range map[string]*rulesv1.SetupRequest{
		"19 lines, 0 stones, komi 7.5, COLOR_BLACK": {BoardSize: 19},
		"13 lines, 0 stones, komi 6.5, COLOR_BLACK": {BoardSize: 13, Rules: gamev1.Rules_RULES_JAPANESE},
		"9 lines, 0 stones, komi 0.5, COLOR_BLACK":  {BoardSize: 9, Handicap: 1},
		"9 lines, 9 stones, komi 0.5, COLOR_WHITE":  {BoardSize: 9, Handicap: 9},
		"9 lines, 2 stones, komi 0, COLOR_WHITE":    {BoardSize: 9, Handicap: 2, Komi: proto.Float32(0)},
		"9 lines, 9 stones, komi 7.5, COLOR_BLACK":  {Position: given},
		"5 lines, 0 stones, komi 7, COLOR_BLACK":    {BoardSize: 5, Rules: newZealand},
		"7 lines, 4 stones, komi 0, COLOR_WHITE":    {BoardSize: 7, Handicap: 4, Rules: newZealand},
		"6 lines, 0 stones, komi 0.5, COLOR_BLACK":  {BoardSize: 6, Handicap: 9, FreeHandicap: true},
	} {
		res, err := client.Setup(t.Context(), req)
		rows := res.GetPosition().GetBoard().GetRows()
		got := fmt.Sprintf("%d lines, %d stones, komi %v, %v",
			len(rows), strings.Count(strings.Join(rows, ""), "X"), res.GetKomi(), res.GetPosition().GetToMove())
		if err != nil || got != want {
			t.Errorf("got %s (%v), want %s", got, err, want)
		}
	}
	for words, req := range map[string]*rulesv1.SetupRequest{
		"boardSize: must be from 5 to 19": {BoardSize: 4},
		"to 19, not 20":                   {BoardSize: 20, Handicap: 2, FreeHandicap: true},
		"6×6 has no standard points":      {BoardSize: 6, Handicap: 2},
		"8×8 has no standard points":      {BoardSize: 8, Handicap: 5},
		"from 2 to 9 for a free handicap": {BoardSize: 9, Handicap: 1, FreeHandicap: true},
		"from 2 to 6 for a free handicap": {BoardSize: 5, Handicap: 7, FreeHandicap: true},
		"cannot go with a position":       {Position: given, Handicap: 2, FreeHandicap: true},
		"handicap: must be from 0 to 9":   {BoardSize: 9, Handicap: 10},
		"not 6.25":                        {BoardSize: 9, Komi: proto.Float32(6.25)},
		"not 150.5":                       {BoardSize: 9, Komi: proto.Float32(150.5)},
		"komi: must be":                   {BoardSize: 9, Komi: new(float32(math.NaN()))},
		"but the position is 9×9":         {BoardSize: 19, Position: given},
	} {
		_, err := client.Setup(t.Context(), req)
		wantFault(t, err, apiv1.Reason_INVALID_ARGUMENT, words)
	}
	_, err := client.Setup(t.Context(), &rulesv1.SetupRequest{Position: position(t, black, koCorner)})
	wantFault(t, err, apiv1.Reason_BAD_POSITION, "4×4")
}

func TestTheKoBanTravelsWithThePosition(t *testing.T) {
	client := start(t)
	taken, err := client.Play(t.Context(), &rulesv1.PlayRequest{Position: position(t, black, koCorner), Point: " a1 "})
	if got := fmt.Sprintf("%s %v %v %s", taken.GetPoint(), taken.GetCaptured(), taken.GetAtari(), taken.GetPosition().GetKoPoint()); got != "A1 [B1] [A2] B1" {
		t.Fatalf("got %s: %v", got, err)
	}
	_, err = client.Play(t.Context(), &rulesv1.PlayRequest{Position: taken.GetPosition(), Point: "B1"})
	wantFault(t, err, apiv1.Reason_KO, "B1 retakes the ko; play elsewhere first.")

	legal, err := client.ListLegalMoves(t.Context(), &rulesv1.ListLegalMovesRequest{Position: taken.GetPosition()})
	if err != nil || len(legal.GetPoints()) != 11 || slices.Contains(legal.GetPoints(), "B1") {
		t.Fatalf("legal moves are %v: %v", legal.GetPoints(), err)
	}
	for i, point := range legal.GetPoints() {
		played, err := client.Play(t.Context(), &rulesv1.PlayRequest{Position: taken.GetPosition(), Point: point})
		if err != nil || !bytes.Equal(played.GetHash(), legal.GetHashes()[i]) {
			t.Errorf("%s was listed with another hash than it has: %v", point, err)
		}
	}

	passed, err := client.Play(t.Context(), &rulesv1.PlayRequest{Position: taken.GetPosition(), Point: "PASS"})
	if after := passed.GetPosition(); err != nil || after.GetKoPoint() != "" || after.GetToMove() != black || !bytes.Equal(passed.GetHash(), taken.GetHash()) {
		t.Errorf("a pass gave %v: %v", passed, err)
	}
}

func TestAGroupPutInAtariIsNamedOnce(t *testing.T) {
	res, err := start(t).Play(t.Context(), &rulesv1.PlayRequest{Point: "B2", Position: position(t, black, `
		4 . . . .
		3 X . . .
		2 O . . .
		1 O O . .`)})
	if err != nil || len(res.GetAtari()) != 1 {
		t.Errorf("got %v: %v", res.GetAtari(), err)
	}
}

func TestARefusedMoveHasItsReason(t *testing.T) {
	client := start(t)
	before := position(t, white, `
		3 . . .
		2 X . .
		1 . X .`)
	for point, want := range map[string]apiv1.Reason{
		"A1": apiv1.Reason_SUICIDE, "B1": apiv1.Reason_OCCUPIED, "": apiv1.Reason_BAD_POINT, " ": apiv1.Reason_BAD_POINT,
		"D1": apiv1.Reason_BAD_POINT, "A0": apiv1.Reason_BAD_POINT, "I1": apiv1.Reason_BAD_POINT, "aa": apiv1.Reason_BAD_POINT,
	} {
		_, err := client.Play(t.Context(), &rulesv1.PlayRequest{Position: before, Point: point})
		wantFault(t, err, want, strings.TrimSpace(point))
	}
}

func TestAnImpossiblePositionIsRefused(t *testing.T) {
	client := start(t)
	for words, pos := range map[string]*gamev1.Position{
		"no liberties": {Board: &gamev1.Board{Rows: []string{"XO.", "O..", "..."}}},
		"row 1":        {Board: &gamev1.Board{Rows: []string{"...", "...", ".."}}},
		"not X, O":     {Board: &gamev1.Board{Rows: []string{"B.", ".."}}},
		"board size":   {},
		"retake a ko":  {Board: &gamev1.Board{Rows: []string{"..", ".."}}, KoPoint: "A1"},
	} {
		_, err := client.Play(t.Context(), &rulesv1.PlayRequest{Position: pos, Point: "pass"})
		wantFault(t, err, apiv1.Reason_BAD_POSITION, words)
	}
}

func TestReplayCountsCapturesAndNamesABadMove(t *testing.T) {
	client := start(t)
	req := &rulesv1.ReplayRequest{Position: position(t, black, koCorner), Moves: []*gamev1.Move{
		{Color: black, Point: "A1"}, {Color: black, Point: "pass"}, {Color: white, Point: "B1"},
	}}
	res, err := client.Replay(t.Context(), req)
	if err != nil {
		t.Fatal(err)
	}
	req.Position.KoPoint = "A1"
	hashes := res.GetHashes()
	if !proto.Equal(res.GetPosition(), req.GetPosition()) || res.GetBlackCaptures() != 1 || res.GetWhiteCaptures() != 1 ||
		len(hashes) != 4 || !bytes.Equal(hashes[0], hashes[3]) || bytes.Equal(hashes[0], hashes[1]) {
		t.Errorf("got %v", res)
	}
	req.Position.KoPoint, req.Moves = "", slices.Delete(req.Moves, 1, 2)
	_, err = client.Replay(t.Context(), req)
	wantFault(t, err, apiv1.Reason_KO, "Move 2: B1 retakes")
	req.Moves[0].Color = gamev1.Color_COLOR_UNSPECIFIED
	_, err = client.Replay(t.Context(), req)
	wantFault(t, err, apiv1.Reason_INVALID_ARGUMENT, "Move 1: Its color")
}
