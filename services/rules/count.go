package rules

import (
	"context"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
)

func (server) Count(_ context.Context, req *rulesv1.CountRequest) (*rulesv1.CountResponse, error) {
	board, err := wire.ReadBoard(req.GetBoard())
	if err != nil {
		return nil, err
	}
	terms, err := readTerms(req.GetTerms())
	if err != nil {
		return nil, err
	}
	dead := make([]goban.Point, len(req.GetDeadStones()))
	for i, text := range req.GetDeadStones() {
		if dead[i], err = readStone(&board, text); err != nil {
			return nil, err
		}
	}
	score, err := scoring.Count(&board, dead, terms)
	if err != nil {
		return nil, err
	}
	answer := &rulesv1.CountResponse{DeadStones: wire.Points(score.Dead), Score: writeScore(&board, score, terms.Rules)}
	if !terms.Rules.Set().Territory {
		return answer, nil
	}
	for _, earlier := range req.GetEarlier() {
		if proved, err := countEarlier(earlier, &board, dead, req.GetTerms()); err != nil {
			return nil, err
		} else if proved != nil {
			answer.Score, answer.FromEarlier = proved, true
			break
		}
	}
	return answer, nil
}

// countEarlier counts a position with the fates that its groups have met on a
// later board. It returns nil if a border has moved since.
func countEarlier(earlier *rulesv1.EarlierCount, later *goban.Board, dead []goban.Point, laterTerms *gamev1.Terms) (*gamev1.Score, error) {
	board, err := wire.ReadBoard(earlier.GetBoard())
	if err != nil {
		return nil, err
	}
	then := proto.CloneOf(laterTerms)
	then.BlackCaptures, then.WhiteCaptures = earlier.GetBlackCaptures(), earlier.GetWhiteCaptures()
	terms, err := readTerms(then)
	if err != nil {
		return nil, err
	}
	dead, sameBorders := scoring.Fates(&board, later, dead)
	if !sameBorders {
		return nil, nil
	}
	score, err := scoring.Count(&board, dead, terms)
	if err != nil {
		return nil, err
	}
	return writeScore(&board, score, terms.Rules), nil
}

func writeScore(b *goban.Board, score *scoring.Score, rules scoring.Rules) *gamev1.Score {
	return &gamev1.Score{Black: points(score.Black), White: points(score.White), Ownership: ownership(b, score, rules)}
}

func readStone(b *goban.Board, text string) (goban.Point, error) {
	p, err := wire.ReadPoint(b, text)
	if err == nil && b.At(p) == goban.Empty {
		err = fault.Refused(apiv1.Reason_BAD_POINT, "counting.noStone", "There is no stone at {quote .point} to mark dead.", "point", p)
	}
	return p, err
}

// maxCaptures is far above any game's, and keeps a total exact in a float.
const maxCaptures = 1_000_000

func readTerms(m *gamev1.Terms) (scoring.Terms, error) {
	for _, count := range []struct {
		field       string
		value, most int32
	}{
		{"terms.handicap", m.GetHandicap(), goban.MaxSize * goban.MaxSize},
		{"terms.blackCaptures", m.GetBlackCaptures(), maxCaptures},
		{"terms.whiteCaptures", m.GetWhiteCaptures(), maxCaptures},
	} {
		if count.value < 0 || count.value > count.most {
			return scoring.Terms{}, fault.BadField(count.field, "options.range", "must be from {.min} to {.max}, not {.value}",
				"max", count.most, "value", count.value, "min", 0)
		}
	}
	rules, err := wire.CheckRules("terms.rules", m.GetRules())
	if err != nil {
		return scoring.Terms{}, err
	}
	return scoring.Terms{
		Rules:         scoring.RulesOf(rules),
		Komi:          float64(m.GetKomi()),
		Handicap:      int(m.GetHandicap()),
		BlackCaptures: int(m.GetBlackCaptures()),
		WhiteCaptures: int(m.GetWhiteCaptures()),
	}, checkKomi("terms.komi", m.GetKomi())
}

func points(t scoring.Tally) *gamev1.Points {
	return &gamev1.Points{
		Total:        float32(t.Total()),
		Territory:    int32(t.Territory),
		Stones:       int32(t.Stones),
		Prisoners:    int32(t.Prisoners),
		Komi:         float32(t.Komi),
		Compensation: int32(t.Compensation),
	}
}

func ownership(b *goban.Board, score *scoring.Score, rules scoring.Rules) []string {
	var rows []string
	var row []byte
	for p := range b.Points() {
		owner := score.Owner(p)
		if rules.Set().Territory && b.At(p) == owner && !slices.Contains(score.Dead, p) {
			owner = goban.Empty
		}
		if row = append(row, ".BW"[owner]); len(row) == b.Size() {
			rows, row = append(rows, string(row)), row[:0]
		}
	}
	return rows
}
