package games

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/inbox"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// annulFor takes back what a game in a player's history did to their record, once.
func (g *Games) annulFor(ctx context.Context, m *matchv1.Match, side gamev1.Color) error {
	id := person(Seat(m, side))
	if id == "" {
		return nil
	}
	_, err := g.Roster.Update(ctx, id, func(e *roster.Edit) error {
		// The commit is made only at the version read, which covers these reads too.
		finished := m.GetFinishTime().GetSeconds()
		if score, found, err := g.score(ctx, id, annulledIndex, m.GetId()); err != nil || found && annuls(score, finished) {
			return err
		}
		result, err := g.resultOf(ctx, e.Account, m)
		if result.GetAfter() != nil {
			*tally(e.Account, m, side)--
			// A rating that a moderator has set since owes nothing to the game.
			if e.RatingCorrectedMs < m.GetFinishTime().AsTime().UnixMilli() {
				e.SetRating(ratingWithout(e.Account, result), m.GetId(), "annulled."+lastingID(m))
				e.RatingAdjustedMs = time.Now().UnixMilli()
			}
		}
		e.Own = append(e.Own, store.IndexChange{Index: annulledIndex, Member: m.GetId(), Score: finished})
		inbox.Add(e.Account, &lobbyv1.InboxItem{Id: "annulled-" + lastingID(m), Kind: lobbyv1.InboxKind_INBOX_KIND_GAME_ANNULLED, MatchId: m.GetId()})
		return err
	})
	return err
}

// annuls reports whether a score in the index of annulled games is that of the game
// which finished then, and not of another that had its id. Zero stands for any.
func annuls(score, finishTime int64) bool { return score == 0 || score == finishTime }

// ratingWithout returns an account's rating less one game, which its wins, losses
// and draws no longer count. Later games are not rated anew.
func ratingWithout(a *stored.Account, game *stored.Result) *stored.Rating {
	switch {
	case !roster.Ranked(a):
		return a.GetStartingRating()
	case proto.Equal(a.GetRating(), game.GetAfter()):
		return game.GetBefore()
	default:
		return roster.KeepRating(roster.ReadRating(a.GetRating()).Without(roster.ReadRating(game.GetBefore()), roster.ReadRating(game.GetAfter())))
	}
}
