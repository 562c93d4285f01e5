package rules

import (
	"context"
	"fmt"
	"math"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/sgf"
)

func (server) WriteRecord(_ context.Context, req *rulesv1.WriteRecordRequest) (*httpbody.HttpBody, error) {
	game, err := readRecord(req.GetRecord())
	if err != nil {
		return nil, err
	}
	file, err := sgf.Marshal(game)
	if err != nil {
		return nil, fault.BadField("record", "record.unwritable", "{.detail}", "detail", err.Error())
	}
	return &httpbody.HttpBody{ContentType: "application/x-go-sgf", Data: file}, nil
}

func readRecord(r *rulesv1.Record) (*sgf.Game, error) {
	g := &sgf.Game{
		Black:    sgf.Player{Name: r.GetBlack().GetName(), Rank: r.GetBlack().GetRank()},
		White:    sgf.Player{Name: r.GetWhite().GetName(), Rank: r.GetWhite().GetRank()},
		Komi:     thousandths(r.GetKomi()) / 1000,
		Handicap: int(r.GetHandicap()),
		Result:   r.GetResult(),
		Date:     r.GetDate(),
		Event:    r.GetEvent(),
		Round:    r.GetRound(),
		MainTime: seconds(r.GetMainTime()),
		Overtime: r.GetOvertime(),
		Comment:  r.GetComment(),

		StartPrisoners: [3]int{goban.Black: int(r.GetStartPrisoners().GetBlack()), goban.White: int(r.GetStartPrisoners().GetWhite())},
	}
	rules, err := wire.CheckRules("record.rules", r.GetRules())
	if err != nil {
		return nil, err
	}
	if r.GetRules() != gamev1.Rules_RULES_UNSPECIFIED {
		g.Rules = rules.SGF
	}
	if r.GetStart() != nil {
		g.Start, g.First, err = wire.ReadPosition(r.GetStart())
	} else {
		g.Start, g.First, err = usualStart(int(r.GetBoardSize()), g.Handicap)
	}
	if err != nil {
		return nil, err
	}
	if g.Moves, err = readRecordMoves(&g.Start, 0, r.GetMoves()); err != nil {
		return nil, err
	}
	for i, m := range r.GetVariations() {
		v := sgf.Variation{Parent: int(m.GetParent()), After: int(m.GetAfterMove()), Comment: m.GetComment()}
		if v.Edits, err = readEdits(&g.Start, m.GetEdits()); err == nil {
			v.Moves, err = readRecordMoves(&g.Start, v.After, m.GetMoves())
		}
		if err != nil {
			field := fault.Field{Path: fmt.Sprintf("record.variations[%d]", i), Wording: fault.From(err).Wording}
			return nil, fault.OfFields(apiv1.Reason_INVALID_ARGUMENT, field)
		}
		g.Variations = append(g.Variations, v)
	}
	return g, nil
}

// readRecordMoves reads a line that comes after that many moves.
func readRecordMoves(b *goban.Board, after int, messages []*rulesv1.RecordMove) (moves []sgf.Move, err error) {
	for i, m := range messages {
		move, err := readRecordMove(b, m)
		if err != nil {
			return nil, inMove(after+i+1, err)
		}
		moves = append(moves, move)
	}
	return moves, nil
}

func readRecordMove(b *goban.Board, m *rulesv1.RecordMove) (sgf.Move, error) {
	played, err := readMove(b, m)
	if err != nil {
		return sgf.Move{}, err
	}
	move := sgf.Move{Color: played.Color, Point: played.Point, Comment: m.GetComment()}
	if m.TimeLeft != nil {
		move.Clock = &sgf.Clock{Left: seconds(m.GetTimeLeft()), Overtime: int(m.GetOvertimeLeft())}
	}
	move.Edits, err = readEdits(b, m.GetEdits())
	return move, err
}

func readEdits(b *goban.Board, messages []*gamev1.Move) (edits []goban.Move, err error) {
	for _, edit := range messages {
		point, err := wire.ReadPoint(b, edit.GetPoint())
		if err != nil {
			return nil, err
		}
		edits = append(edits, goban.Move{Color: wire.ReadColor(edit.GetColor()), Point: point})
	}
	return edits, nil
}

func seconds(s float32) time.Duration {
	return time.Duration(thousandths(s)) * time.Millisecond
}

// thousandths rounds away the noise of 32 bits, in which 6.3 is 6.300000190734863.
func thousandths(n float32) float64 { return math.Round(float64(n) * 1000) }
