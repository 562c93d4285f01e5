package history

import (
	"cmp"
	"context"
	"math"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/rating"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/players/ratings"
)

// recordGame enters a finished game in both players' histories, and rates it.
//
// Black always goes first. So White's rating is still the one from before the
// game when Black is rated, and Black's history keeps Black's own for White's
// turn, however long a crash puts that off.
func (k *Keeper) recordGame(ctx context.Context, m *matchv1.Match) error {
	black, white := matchclient.AccountID(m.GetBlack()), matchclient.AccountID(m.GetWhite())
	var whiteBefore, blackBefore *stored.Rating
	if counts(m) {
		account, err := k.Accounts.Read(ctx, white)
		if err != nil {
			return err
		}
		if account != nil {
			whiteBefore = stored.KeepRating(stored.ReadRating(account.GetRating()))
		}
	}
	if err := k.recordSide(ctx, m, black, gamev1.Color_COLOR_BLACK, whiteBefore); err != nil {
		return err
	}
	if counts(m) {
		account, err := k.Accounts.Read(ctx, black)
		if err != nil {
			return err
		}
		result, err := k.resultOf(ctx, cmp.Or(account, &stored.Account{Id: black}), m)
		if err != nil {
			return err
		}
		blackBefore = result.GetBefore()
	}
	if err := k.recordSide(ctx, m, white, gamev1.Color_COLOR_WHITE, blackBefore); err != nil || !m.GetAnnulled() {
		return err
	}
	return cmp.Or(k.annulFor(ctx, m, gamev1.Color_COLOR_BLACK), k.annulFor(ctx, m, gamev1.Color_COLOR_WHITE))
}

// fewestMoves is two for each side. Without it, accounts that join and resign at
// once could lift a rating at no cost.
const fewestMoves = 4

// counts reports whether a game that started and finished moves ratings.
func counts(m *matchv1.Match) bool {
	moves := m.GetMoveCount()
	if m.GetFreeHandicap() {
		moves -= m.GetHandicap() - m.GetHandicapStonesLeft()
	}
	void := m.GetResult().GetText() == "Void"
	return m.GetRated() && moves >= fewestMoves && !void && !m.GetAnnulled()
}

// recordSide enters the game for one player, and rates it unless opponent is nil.
func (k *Keeper) recordSide(ctx context.Context, m *matchv1.Match, accountID string, side gamev1.Color, opponent *stored.Rating) error {
	return k.updateAccount(ctx, accountID, m, func(e *accountstore.Edit, listed bool) error {
		result := &stored.Result{MatchId: m.GetId(), FinishTime: m.GetFinishTime().GetSeconds()}
		if opponent != nil {
			result.Before = stored.KeepRating(stored.ReadRating(e.Rating))
			ratings.Set(e, rated(e.Rating, m, side, stored.ReadRating(opponent)), m.GetId(), lastingID(m))
			*tally(e.Account, m, side)++
			result.After = e.Rating
		}
		stepCPU(e.Account, m, side)
		if err := k.trim(ctx, e); err != nil {
			return err
		}
		return appendResult(e, m, listed, result)
	})
}

// rated returns the rating of the player of a side after a game.
func rated(before *stored.Rating, m *matchv1.Match, side gamev1.Color, opponent rating.Rating) *stored.Rating {
	rules, _ := wire.ReadRules(m.GetRules())
	headStart := rating.Start{BoardSize: int(m.GetBoardSize()), Handicap: int(m.GetHandicap()), Komi: float64(m.GetKomi()), Rules: rules}.HeadStart()
	if side == gamev1.Color_COLOR_BLACK {
		headStart = -headStart
	}
	if winner := m.GetResult().GetWinner(); winner == side || winner == gamev1.Color_COLOR_UNSPECIFIED {
		headStart = credited(headStart, opponent)
	}
	opponent.Value += headStart
	game := rating.Game{Opponent: opponent}
	switch m.GetResult().GetWinner() {
	case side:
		game.Score = 1
	case gamev1.Color_COLOR_UNSPECIFIED:
		game.Score = 0.5
	}
	return stored.KeepRating(stored.ReadRating(before).After(game))
}

// The most of an opponent's head start that overcoming it is credited with. With no
// bound, accounts that throw games at absurd odds could lift a rating without end.
const (
	mostCredited            = 1000
	mostCreditedProvisional = 300
)

func credited(headStart float64, opponent rating.Rating) float64 {
	if headStart > 0 && opponent.Provisional() {
		return mostCreditedProvisional * math.Tanh(headStart/mostCreditedProvisional)
	}
	return min(headStart, mostCredited)
}

// tally returns which of an account's wins, draws and losses a game counts in.
func tally(a *stored.Account, m *matchv1.Match, side gamev1.Color) *int32 {
	switch m.GetResult().GetWinner() {
	case side:
		return &a.Wins
	case gamev1.Color_COLOR_UNSPECIFIED:
		return &a.Draws
	default:
		return &a.Losses
	}
}
