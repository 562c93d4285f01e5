package rules

import (
	"context"
	"errors"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/sgf"
	"github.com/tengen-go/tengen/pkg/wire"
)

func (server) ParseRecords(_ context.Context, req *rulesv1.ParseRecordsRequest) (*rulesv1.ParseRecordsResponse, error) {
	games, err := sgf.Parse(req.GetFile().GetData())
	if err != nil {
		reason := apiv1.Reason_BAD_RECORD
		if errors.Is(err, sgf.ErrTooLarge) {
			reason = apiv1.Reason_TOO_LARGE
		}
		return nil, fault.New(reason, "The SGF file cannot be read: %v.", err)
	}
	records := make([]*rulesv1.Record, len(games))
	for i := range games {
		records[i] = record(&games[i])
	}
	return &rulesv1.ParseRecordsResponse{Records: records}, nil
}

func record(g *sgf.Game) *rulesv1.Record {
	moves := make([]*rulesv1.RecordMove, len(g.Moves))
	for i, m := range g.Moves {
		moves[i] = recordMove(m)
	}
	return &rulesv1.Record{
		BoardSize: int32(g.Start.Size()),
		Komi:      float32(g.Komi),
		Handicap:  int32(g.Handicap),
		Moves:     moves,
		Board:     wire.Board(&g.End),
		ToMove:    wire.Color(g.Next),
		Start:     wire.Position(&g.Start, g.First),
		Rules:     rulesNamed(g.Rules),
		Black:     &rulesv1.RecordPlayer{Name: g.Black.Name, Rank: g.Black.Rank},
		White:     &rulesv1.RecordPlayer{Name: g.White.Name, Rank: g.White.Rank},
		Result:    g.Result,
		Date:      g.Date,
		MainTime:  float32(g.MainTime.Seconds()),
		Overtime:  g.Overtime,
		Comment:   g.Comment,
	}
}

func recordMove(m sgf.Move) *rulesv1.RecordMove {
	move := &rulesv1.RecordMove{Color: wire.Color(m.Color), Point: m.Point.String(), Comment: m.Comment}
	if m.Clock != nil {
		move.TimeLeft, move.OvertimeLeft = new(float32(m.Clock.Left.Seconds())), int32(m.Clock.Overtime)
	}
	for _, edit := range m.Edits {
		move.Edits = append(move.Edits, &gamev1.Move{Color: wire.Color(edit.Color), Point: edit.Point.String()})
	}
	return move
}

func rulesNamed(name string) gamev1.Rules {
	if rules, known := ruleset.Named(name); known {
		return wire.Rules(rules)
	}
	return gamev1.Rules_RULES_UNSPECIFIED
}
