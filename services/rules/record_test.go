package rules_test

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
)

func TestARecordSurvivesWritingAndParsing(t *testing.T) {
	client := start(t)
	want := &rulesv1.Record{
		BoardSize: 4, Komi: 6.3, Rules: gamev1.Rules_RULES_JAPANESE, Start: position(t, black, koCorner),
		Black: &rulesv1.RecordPlayer{Name: `ann];B[aa`, Rank: "5k"}, White: &rulesv1.RecordPlayer{Name: `보\`},
		Result: "Draw", Date: "2030-01-31", MainTime: 600, Overtime: "5x30 byo-yomi", Comment: "ann: hi\nbo: :)",
		Moves: []*rulesv1.RecordMove{
			{Color: black, Point: "A1", TimeLeft: proto.Float32(29.317), OvertimeLeft: 4},
			{Color: white, Point: "pass", TimeLeft: proto.Float32(0), Comment: "bo: oh", Edits: []*gamev1.Move{{Point: "A2"}}},
		},
		Board: &gamev1.Board{Rows: []string{"....", "....", ".X..", "X.X."}}, ToMove: black,
		Number: 1, StartPrisoners: &gamev1.Prisoners{White: 3}, Prisoners: &gamev1.Prisoners{Black: 1, White: 3},
		Variations: []*rulesv1.RecordVariation{{
			AfterMove: 1, Edits: []*gamev1.Move{{Color: white, Point: "D4"}}, Comment: "better",
			Moves: []*rulesv1.RecordMove{{Color: white, Point: "C2", Comment: "atari"}},
		}},
	}
	file, err := client.WriteRecord(t.Context(), &rulesv1.WriteRecordRequest{Record: want})
	if err != nil || file.GetContentType() != "application/x-go-sgf" || !strings.Contains(string(file.GetData()), "KM[6.3]") {
		t.Fatalf("got %v: %v", file, err)
	}
	res, err := client.ParseRecords(t.Context(), &rulesv1.ParseRecordsRequest{File: file, Variations: true})
	if diff := cmp.Diff([]*rulesv1.Record{want}, res.GetRecords(), protocmp.Transform()); diff != "" {
		t.Errorf("%v\n%s\n%s", err, diff, file.GetData())
	}

	res, err = client.ParseRecords(t.Context(), &rulesv1.ParseRecordsRequest{File: file})
	if err != nil || len(res.GetRecords()[0].GetVariations()) > 0 {
		t.Errorf("with no request for variations, got %v: %v", res, err)
	}

	want.Moves[1].Point = "A1"
	_, err = client.WriteRecord(t.Context(), &rulesv1.WriteRecordRequest{Record: want})
	wantFault(t, err, apiv1.Reason_INVALID_ARGUMENT, "move 2, white A1: the point is occupied")
}

func TestABadFileHasItsReason(t *testing.T) {
	client := start(t)
	parse := func(file string) error {
		_, err := client.ParseRecords(t.Context(), &rulesv1.ParseRecordsRequest{File: &httpbody.HttpBody{Data: []byte(file)}})
		return err
	}
	wantFault(t, parse(""), apiv1.Reason_BAD_RECORD, "there is no game")
	wantFault(t, parse("(;SZ[9]\n;B[zz])"), apiv1.Reason_BAD_RECORD, `line 2: move 1: "zz" is off the 9×9 board`)
	wantFault(t, parse(strings.Repeat("(;", 20_000)), apiv1.Reason_TOO_LARGE, "10000 nested variations")
}

func TestThePictureHasEachStoneInItsPlace(t *testing.T) {
	client, board := start(t), position(t, black, koCorner).GetBoard()
	for lastMove, mark := range map[string]string{"c1": " last[{108 140}]", "pass": "", "": ""} {
		picture, err := client.DrawBoard(t.Context(), &rulesv1.DrawBoardRequest{Board: board, LastMove: lastMove})
		if err != nil || picture.GetContentType() != "image/svg+xml" {
			t.Fatalf("got %v: %v", picture, err)
		}
		var svg struct {
			Groups []struct {
				Class   string `xml:"class,attr"`
				Circles []struct {
					X int `xml:"cx,attr"`
					Y int `xml:"cy,attr"`
				} `xml:"circle"`
			} `xml:"g"`
		}
		if err := xml.Unmarshal(picture.GetData(), &svg); err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		for _, group := range svg.Groups {
			if len(group.Circles) > 0 {
				fmt.Fprintf(&got, " %s%v", group.Class, group.Circles)
			}
		}
		if want := " black[{76 108} {108 140}] white[{44 108} {76 140}]" + mark; got.String() != want {
			t.Errorf("got%s, want%s", &got, want)
		}
	}
	_, err := client.DrawBoard(t.Context(), &rulesv1.DrawBoardRequest{Board: board, LastMove: "<svg>"})
	wantFault(t, err, apiv1.Reason_BAD_POINT, "not a point")
}
