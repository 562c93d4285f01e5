package history

import (
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/players/inbox"
	"github.com/tengen-go/tengen/services/lobby/internal/players/ratings"
)

// annulFor takes back what a game in a player's history did to their record, once.
func (k *Keeper) annulFor(ctx context.Context, m *matchv1.Match, side gamev1.Color) error {
	id := matchclient.AccountID(matchclient.Seat(m, side))
	if id == "" {
		return nil
	}
	_, err := k.Accounts.Update(ctx, id, func(e *accountstore.Edit) error {
		// The commit is made only at the version read, which covers these reads too.
		finished := m.GetFinishTime().GetSeconds()
		if score, found, err := k.score(ctx, id, annulledIndex, m.GetId()); err != nil || found && score == finished {
			return err
		}
		result, err := k.resultOf(ctx, e.Account, m)
		if result.GetAfter() != nil {
			*tally(e.Account, m, side)--
			// A rating that a moderator has set since owes nothing to the game.
			if e.RatingCorrectedMs < m.GetFinishTime().AsTime().UnixMilli() {
				ratings.Adjust(e, ratingWithout(e.Account, result), m.GetId(), "annulled."+lastingID(m))
			}
		}
		e.Own = append(e.Own, store.IndexChange{Index: annulledIndex, Member: m.GetId(), Score: finished})
		inbox.Add(e.Account, &lobbyv1.InboxItem{Id: "annulled-" + lastingID(m), Kind: lobbyv1.InboxKind_INBOX_KIND_GAME_ANNULLED, MatchId: m.GetId()})
		return err
	})
	return err
}

// ratingWithout returns an account's rating less one game, which its wins, losses
// and draws no longer count. Later games are not rated anew.
func ratingWithout(a *stored.Account, game *stored.Result) *stored.Rating {
	switch {
	case !a.Ranked():
		return a.GetStartingRating()
	case proto.Equal(a.GetRating(), game.GetAfter()):
		return game.GetBefore()
	default:
		return stored.KeepRating(stored.ReadRating(a.GetRating()).Without(stored.ReadRating(game.GetBefore()), stored.ReadRating(game.GetAfter())))
	}
}
