package history

import (
	"context"
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/account/stored"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// Ratings returns a player's rating after each rated game in a page of their
// history, as a viewer may see it, latest first, and the token of the next page.
// A correction or an annulment since their last game is a point too.
func (k *Keeper) Ratings(ctx context.Context, player *stored.Account, viewerID, token string) ([]*lobbyv1.RatingPoint, string, error) {
	log, last, err := historyFor(player, viewerID, token)
	if err != nil {
		return nil, "", err
	}
	var points []*lobbyv1.RatingPoint
	if at := player.GetRatingAdjustedMs(); at != 0 && token == "" && player.Ranked() {
		points = append(points, &lobbyv1.RatingPoint{Time: &timestamppb.Timestamp{Seconds: at / 1000}, Rating: accountstore.ShowRating(player.GetRating())})
	}
	after := max(last-scanPage, 0)
	results, err := k.results(ctx, player.GetId(), log, after, last)
	results = slices.DeleteFunc(results, func(r *stored.Result) bool { return r.GetAfter() == nil })
	if err != nil || len(results) == 0 {
		return points, historyToken(log, after), err
	}
	annulled, err := k.Accounts.Store.Scores(ctx, account.Key(player.GetId()), annulledIndex, matchIDs(results)...)
	if err != nil {
		return nil, "", err
	}
	for _, r := range slices.Backward(results) {
		if at := r.GetFinishTime(); at != 0 && annulled[r.GetMatchId()] != at {
			points = append(points, &lobbyv1.RatingPoint{
				Time: &timestamppb.Timestamp{Seconds: at}, MatchId: r.GetMatchId(),
				RatingBefore: accountstore.ShowRating(r.GetBefore()), Rating: accountstore.ShowRating(r.GetAfter()),
			})
		}
	}
	return points, historyToken(log, after), nil
}
