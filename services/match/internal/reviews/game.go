package reviews

import (
	"context"
	"time"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// MatchGame returns the game of a finished match, given its moves.
func MatchGame(m *stored.Match, line game.Line) *stored.ReviewGame {
	options, start := m.GetOptions(), game.Position(m, m.GetStart())
	g := &stored.ReviewGame{
		MatchId: m.GetId(), Rules: options.GetRules(), Komi: options.GetKomi(), Handicap: options.GetHandicap(),
		Rows: start.GetBoard().GetRows(), ToMove: start.GetToMove(), KoPoint: start.GetKoPoint(), KoRule: options.GetKoRule(),
		StartPrisoners: options.GetStartPrisoners(),
	}
	for _, turn := range line {
		g.Moves = append(g.Moves, &stored.Move{Color: turn.Color, Point: turn.Point})
	}
	return g
}

// CheckNotLive refuses a game that two people are still playing here. ended is zero for a file.
func (j *Jobs) CheckNotLive(ctx context.Context, g *stored.ReviewGame, ended time.Time) error {
	asked := request(g)
	return j.live.CheckGame(ctx, asked.GetStart().GetBoard(), asked.GetMoves(), ended)
}

func startOf(g *stored.ReviewGame) *gamev1.Position {
	return &gamev1.Position{Board: &gamev1.Board{Rows: g.Rows}, ToMove: g.ToMove, KoPoint: g.KoPoint}
}

func moveOf(m *stored.Move) *gamev1.Move {
	return &gamev1.Move{Color: m.GetColor(), Point: m.GetPoint()}
}

// request returns a game as the bot takes it.
func request(g *stored.ReviewGame) *botv1.ReviewRequest {
	r := &botv1.ReviewRequest{Start: startOf(g), KoRule: g.KoRule, Terms: &gamev1.Terms{
		Rules: g.Rules, Komi: g.Komi, Handicap: g.Handicap, BlackCaptures: g.StartPrisoners.GetBlack(), WhiteCaptures: g.StartPrisoners.GetWhite(),
	}}
	for _, move := range g.Moves {
		r.Moves = append(r.Moves, moveOf(move))
	}
	return r
}
