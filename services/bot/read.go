package bot

import (
	"fmt"
	"math"
	"slices"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// maxKomi is beyond the count of any board.
const maxKomi = 1000

func readTurn(req *botv1.ChooseMoveRequest) (*engine.Turn, error) {
	pos, err := readSituation(req.GetSituation())
	if err != nil {
		return nil, err
	}
	if _, known := gamev1.CpuLevel_name[int32(req.GetLevel())]; !known {
		return nil, fault.BadField("level", "engine.level", "must be easy, medium or hard")
	}
	rank, err := cpurank.Read("rank", req.GetRank(), req.GetLevel())
	if err != nil {
		return nil, err
	}
	turn := &engine.Turn{Position: *pos, Level: engine.LevelOf(rank), MayResign: req.GetMayResign(), Seed: uint64(req.GetSeed())}
	turn.HasPassed = req.GetHasPassed() || slices.ContainsFunc(req.GetSituation().GetRecentMoves(), func(m *gamev1.Move) bool {
		p, _ := goban.ParsePoint(m.GetPoint()) // It has been read.
		return p == goban.Pass && wire.ReadColor(m.GetColor()) == pos.ToMove
	})
	if turn.Forbidden, err = readPoints(&pos.Board, req.GetForbidden()); err != nil {
		return nil, err
	}
	turn.Capture, err = readPoints(&pos.Board, req.GetDisputedStones())
	return turn, err
}

func readPoints(b *goban.Board, texts []string) (points []goban.Point, _ error) {
	for _, text := range texts {
		p, err := wire.ReadPoint(b, text)
		if err != nil {
			return nil, err
		}
		points = append(points, p)
	}
	return points, nil
}

func readSituation(m *botv1.Situation) (*position.Position, error) {
	pos, err := readPosition(m.GetPosition(), m.GetTerms())
	if err != nil {
		return nil, err
	}
	recent, err := readMoves(&pos.Board, "situation.recentMoves", m.GetRecentMoves())
	if err != nil {
		return nil, err
	}
	pos.Remember(recent)
	pos.Moves = int(m.GetMoveCount())
	return pos, nil
}

func readPosition(m *gamev1.Position, terms *gamev1.Terms) (*position.Position, error) {
	board, toMove, err := wire.ReadPosition(m)
	if err != nil {
		return nil, err
	}
	if err := position.CheckSize(board.Size()); err != nil {
		return nil, fault.Refused(apiv1.Reason_BAD_POSITION, "board.unusable", "The board cannot be used: {.cause}.", "cause", err)
	}
	rules, err := wire.CheckRules("terms.rules", terms.GetRules())
	if err != nil {
		return nil, err
	}
	komi := float64(terms.GetKomi())
	switch {
	case math.IsNaN(komi) || math.Abs(komi) > maxKomi:
		return nil, fault.BadField("terms.komi", "engine.komi", "must be a number from -{.max} to {.max}", "max", maxKomi)
	case min(terms.GetHandicap(), terms.GetBlackCaptures(), terms.GetWhiteCaptures()) < 0:
		return nil, fault.BadField("terms", "engine.negativeTerms", "cannot have a negative handicap or negative captures")
	}
	pos := &position.Position{Board: board, ToMove: toMove}
	pos.SetTerms(scoring.RulesOf(rules), komi, int(terms.GetHandicap()))
	pos.Prisoners = [3]int{goban.Black: int(terms.GetBlackCaptures()), goban.White: int(terms.GetWhiteCaptures())}
	return pos, nil
}

func readMoves(b *goban.Board, field string, messages []*gamev1.Move) ([]goban.Move, error) {
	moves := make([]goban.Move, len(messages))
	for i, m := range messages {
		p, err := wire.ReadPoint(b, m.GetPoint())
		if err != nil {
			return nil, err
		}
		moves[i] = goban.Move{Color: wire.ReadColor(m.GetColor()), Point: p}
		if moves[i].Color == goban.Empty {
			return nil, fault.BadField(fmt.Sprintf("%s[%d].color", field, i), "engine.color", "must be black or white")
		}
	}
	return moves, nil
}
