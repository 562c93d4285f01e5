package games

import (
	"cmp"
	"context"
	"slices"

	"google.golang.org/protobuf/types/known/timestamppb"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// Ratings returns a player's rating after each rated game in a page of their
// history, as a viewer may see it, latest first, and the token of the next page.
// A correction or an annulment since their last game is a point too.
func (g *Games) Ratings(ctx context.Context, player *stored.Account, viewerID, token string) ([]*lobbyv1.RatingPoint, string, error) {
	log, last, err := historyFor(player, viewerID, token)
	if err != nil {
		return nil, "", err
	}
	var points []*lobbyv1.RatingPoint
	if at := player.GetRatingAdjustedMs(); at != 0 && token == "" && roster.Ranked(player) {
		points = append(points, &lobbyv1.RatingPoint{Time: &timestamppb.Timestamp{Seconds: at / 1000}, Rating: roster.ShowRating(player.GetRating())})
	}
	after := max(last-scanPage, 0)
	results, err := g.results(ctx, player.GetId(), log, after, last)
	results = slices.DeleteFunc(results, func(r *stored.Result) bool { return r.GetAfter() == nil })
	if err != nil || len(results) == 0 {
		return points, historyToken(log, after), err
	}
	annulled, err := g.Roster.Store.Scores(ctx, roster.Key(player.GetId()), annulledIndex, matchIDs(results)...)
	if err != nil {
		return nil, "", err
	}
	// Format 1 kept no time with a result.
	undated, err := g.Read(ctx, viewerID, matchIDs(slices.DeleteFunc(slices.Clone(results), func(r *stored.Result) bool { return r.GetFinishTime() != 0 }))...)
	for _, r := range slices.Backward(results) {
		at := cmp.Or(r.GetFinishTime(), undated[r.GetMatchId()].GetFinishTime().GetSeconds())
		score, found := annulled[r.GetMatchId()]
		if gone := found && annuls(score, at); !gone && at != 0 {
			points = append(points, &lobbyv1.RatingPoint{Time: &timestamppb.Timestamp{Seconds: at}, Rating: roster.ShowRating(r.GetAfter()), MatchId: r.GetMatchId()})
		}
	}
	return points, historyToken(log, after), err
}
