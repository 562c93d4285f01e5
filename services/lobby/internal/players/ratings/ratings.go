// Package ratings makes every change to a player's rating.
package ratings

import (
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/feedtype"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/rating"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
)

// strongestStart keeps the top of the leaderboard for those who have played for it.
const strongestStart = "7d"

// OfStartingRank returns the rating that a request's field asks to start from, or
// nil if it is empty.
func OfStartingRank(field, rank string) (*stored.Rating, error) {
	if rank == "" {
		return nil, nil
	}
	strongest, _ := rating.OfRank(strongestStart)
	r, ok := rating.OfRank(strings.ToLower(strings.TrimSpace(rank)))
	if !ok || r.Value > strongest.Value {
		return nil, fault.BadField(field, "rank.outOfScale", "must be from {rank .weakest} to 1k, or from 1d to {rank .strongest}",
			"strongest", strongestStart, "weakest", "30k")
	}
	return stored.KeepRating(r), nil
}

// Start gives a new account the rating that its player chose, which may be nil.
func Start(a *stored.Account, chosen *stored.Rating) { a.Rating, a.StartingRating = chosen, chosen }

// Set changes a rating, and tells the feed. matchID may be empty. cause tells this
// change from the account's others.
func Set(e *accountstore.Edit, to *stored.Rating, matchID, cause string) {
	e.QueueFeedEvent(&feedv1.FeedEvent{
		Type: feedtype.RatingChanged, MatchId: matchID,
		RatingBefore: accountstore.ShowRating(e.Rating), RatingAfter: accountstore.ShowRating(to),
	}, cause)
	e.Rating, e.RatingAdjustedMs = to, 0
}

// Adjust is [Set] for a change that is no game's result, and so is a point of its own
// on the player's graph.
func Adjust(e *accountstore.Edit, to *stored.Rating, matchID, cause string) {
	Set(e, to, matchID, cause)
	e.RatingAdjustedMs = time.Now().UnixMilli()
}

// Correct is [Adjust] by a moderator. Annulling an earlier game then leaves the rating alone.
func Correct(e *accountstore.Edit, to *stored.Rating, actID string) {
	Adjust(e, to, "", actID)
	e.RatingCorrected, e.RatingCorrectedMs = true, e.RatingAdjustedMs
}
