package rules

import (
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
	"github.com/tengen-go/tengen/pkg/sgf"
	"github.com/tengen-go/tengen/pkg/words"
)

func (s server) ParseRecords(ctx context.Context, req *rulesv1.ParseRecordsRequest) (*rulesv1.ParseRecordsResponse, error) {
	file := req.GetFile().GetData()
	parsed, err := s.parsing.spend(ctx, len(file), func() (sgf.Collection, error) {
		return sgf.ParseOptions{Variations: req.GetVariations(), Charset: req.GetCharset()}.ParseCollection(file)
	})
	if errors.Is(err, sgf.ErrUnknownCharset) {
		return nil, fault.BadField("charset", "record.unknownCharset",
			"must be a name that browsers know, such as utf-8, gbk, shift_jis or euc-kr, not {quote .value}", "value", req.GetCharset())
	}
	if broken, ok := errors.AsType[*sgf.Error](err); ok {
		reason := apiv1.Reason_BAD_RECORD
		if errors.Is(err, sgf.ErrTooLarge) {
			reason = apiv1.Reason_TOO_LARGE
		}
		return nil, fault.Refused(reason, "record.unreadable", "The file cannot be read: {.cause}.", "cause", broken)
	}
	if err != nil {
		return nil, err
	}
	games := parsed.Games
	records, language := make([]*rulesv1.Record, len(games)), rpc.Language(ctx)
	for i := range games {
		records[i] = record(&games[i])
		for _, warning := range games[i].WarningWordings {
			records[i].Warnings = append(records[i].Warnings, language.Say(warning))
			records[i].WarningWordings = append(records[i].WarningWordings, wire.Wording(warning))
		}
	}
	answer := &rulesv1.ParseRecordsResponse{Records: records}
	for _, broken := range parsed.Broken {
		cause := words.Of(broken.Err)
		answer.BrokenGames = append(answer.BrokenGames, &rulesv1.BrokenGame{Number: int32(broken.Number), Cause: language.Say(cause), CauseWording: wire.Wording(cause)})
	}
	return answer, nil
}

func record(g *sgf.Game) *rulesv1.Record {
	var variations []*rulesv1.RecordVariation
	for _, v := range g.Variations {
		variations = append(variations, &rulesv1.RecordVariation{
			Parent: int32(v.Parent), AfterMove: int32(v.After), Edits: recordEdits(v.Edits), Comment: v.Comment, Moves: recordMoves(v.Moves),
		})
	}
	return &rulesv1.Record{
		BoardSize:  int32(g.Start.Size()),
		Komi:       float32(g.Komi),
		Handicap:   int32(g.Handicap),
		Moves:      recordMoves(g.Moves),
		Board:      wire.Board(&g.End),
		ToMove:     wire.Color(g.Next),
		Start:      wire.Position(&g.Start, g.First),
		Rules:      rulesNamed(g.Rules),
		Black:      &rulesv1.RecordPlayer{Name: g.Black.Name, Rank: g.Black.Rank},
		White:      &rulesv1.RecordPlayer{Name: g.White.Name, Rank: g.White.Rank},
		Result:     g.Result,
		Date:       g.Date,
		Event:      g.Event,
		Round:      g.Round,
		MainTime:   float32(g.MainTime.Seconds()),
		Overtime:   g.Overtime,
		Comment:    g.Comment,
		Variations: variations,

		Number: int32(g.Number), StartPrisoners: prisoners(g.StartPrisoners), Prisoners: prisoners(g.Prisoners),
	}
}

func prisoners(taken [3]int) *gamev1.Prisoners {
	if taken == [3]int{} {
		return nil
	}
	return &gamev1.Prisoners{Black: int32(taken[goban.Black]), White: int32(taken[goban.White])}
}

func recordMoves(line []sgf.Move) []*rulesv1.RecordMove {
	moves := make([]*rulesv1.RecordMove, len(line))
	for i, m := range line {
		moves[i] = &rulesv1.RecordMove{Color: wire.Color(m.Color), Point: m.Point.String(), Comment: m.Comment, Edits: recordEdits(m.Edits)}
		if m.Clock != nil {
			moves[i].TimeLeft, moves[i].OvertimeLeft = new(float32(m.Clock.Left.Seconds())), int32(m.Clock.Overtime)
		}
	}
	return moves
}

func recordEdits(edits []goban.Move) (messages []*gamev1.Move) {
	for _, edit := range edits {
		messages = append(messages, &gamev1.Move{Color: wire.Color(edit.Color), Point: edit.Point.String()})
	}
	return messages
}

func rulesNamed(name string) gamev1.Rules {
	if rules, known := ruleset.Nearest(name); known {
		return wire.Rules(rules)
	}
	return gamev1.Rules_RULES_UNSPECIFIED
}
