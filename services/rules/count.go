package rules

import (
	"context"
	"slices"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/pkg/wire"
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
	return &rulesv1.CountResponse{
		DeadStones: wire.Points(score.Dead),
		Score: &gamev1.Score{
			Black: points(score.Black), White: points(score.White), Ownership: ownership(&board, score, terms.Rules),
		},
	}, nil
}

func readStone(b *goban.Board, text string) (goban.Point, error) {
	p, err := wire.ReadPoint(b, text)
	if err == nil && b.At(p) == goban.Empty {
		err = fault.New(apiv1.Reason_BAD_POINT, "There is no stone at %q to mark dead.", p)
	}
	return p, err
}

func readRules(rules gamev1.Rules) scoring.Rules {
	if rules == gamev1.Rules_RULES_JAPANESE {
		return scoring.Japanese
	}
	return scoring.Chinese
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
			return scoring.Terms{}, fault.Invalid(count.field, "must be from 0 to %d, not %d", count.most, count.value)
		}
	}
	return scoring.Terms{
		Rules:         readRules(m.GetRules()),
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
		if rules == scoring.Japanese && b.At(p) == owner && !slices.Contains(score.Dead, p) {
			owner = goban.Empty
		}
		if row = append(row, ".BW"[owner]); len(row) == b.Size() {
			rows, row = append(rows, string(row)), row[:0]
		}
	}
	return rows
}
