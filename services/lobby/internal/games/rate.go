package games

import (
	"context"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/rating"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// recordGame enters a finished game in both players' histories, and rates it.
//
// Black always goes first. So White's rating is still the one from before the
// game when Black is rated, and Black's history keeps Black's own for White's
// turn, however long a crash puts that off.
func (g *Games) recordGame(ctx context.Context, m *matchv1.Match) error {
	black, white := person(m.GetBlack()), person(m.GetWhite())
	var whiteBefore, blackBefore *stored.Rating
	if counts(m) {
		account, err := g.Roster.Read(ctx, white)
		if err != nil {
			return err
		}
		if account != nil {
			whiteBefore = roster.KeepRating(roster.ReadRating(account.GetRating()))
		}
	}
	if err := g.recordSide(ctx, m, black, gamev1.Color_COLOR_BLACK, whiteBefore); err != nil {
		return err
	}
	if counts(m) {
		var err error
		if blackBefore, err = g.ratingBefore(ctx, black, m.GetId()); err != nil {
			return err
		}
	}
	return g.recordSide(ctx, m, white, gamev1.Color_COLOR_WHITE, blackBefore)
}

// counts reports whether a game that started and finished moves ratings.
func counts(m *matchv1.Match) bool {
	return m.GetRated() && m.GetResult().GetReason() != matchv1.ResultReason_RESULT_REASON_ABORTED
}

// recordSide enters the game for one player, and rates it unless opponent is nil.
func (g *Games) recordSide(ctx context.Context, m *matchv1.Match, accountID string, side gamev1.Color, opponent *stored.Rating) error {
	return g.amend(ctx, accountID, m.GetId(), func(e *roster.Edit, listed bool) error {
		result := &stored.Result{MatchId: m.GetId()}
		if opponent != nil {
			result.Before = roster.KeepRating(roster.ReadRating(e.Rating))
			rate(e.Account, m, side, roster.ReadRating(opponent))
			result.After = e.Rating
		}
		return appendResult(e, m, listed, result)
	})
}

func rate(a *stored.Account, m *matchv1.Match, side gamev1.Color, opponent rating.Rating) {
	// Each handicap stone makes Black a rank stronger.
	headStart := float64(m.GetHandicap()) * rating.Stone
	if side == gamev1.Color_COLOR_BLACK {
		headStart = -headStart
	}
	opponent.Value += headStart
	game := rating.Game{Opponent: opponent}
	switch m.GetResult().GetWinner() {
	case side:
		game.Score = 1
		a.Wins++
	case gamev1.Color_COLOR_UNSPECIFIED:
		game.Score = 0.5
		a.Draws++
	default:
		a.Losses++
	}
	a.Rating = roster.KeepRating(roster.ReadRating(a.GetRating()).After(game))
}

// ratingBefore returns the rating with which a player went into a game that is
// in their history, or nil if it did not move their rating.
func (g *Games) ratingBefore(ctx context.Context, accountID, matchID string) (*stored.Rating, error) {
	number, _, err := g.score(ctx, accountID, finishedIndex, matchID)
	if err != nil || number == 0 {
		return nil, err
	}
	results, err := g.results(ctx, accountID, historyLog, number-1, number)
	if err != nil || len(results) == 0 {
		return nil, err
	}
	return results[0].GetBefore(), nil
}
