package records

import (
	"context"
	"errors"

	"github.com/tengen-go/tengen/internal/store"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// ReviewKey returns the key of the record in which format 1 kept a match's review.
// No new one is written, but those that there are move and go with their matches.
func ReviewKey(id string) store.Key { return store.Key{Kind: "review", ID: id} }

// OldReview returns the review that format 1 kept of a match, or nil.
func (r *Records) OldReview(ctx context.Context, id string) (review *botv1.Review, _ error) {
	record, err := r.Store.Get(ctx, ReviewKey(id))
	if errors.Is(err, store.ErrNotFound) {
		return review, nil
	} else if err != nil {
		return nil, err
	}
	kept := &stored.Review{}
	if err := store.Unmarshal(record.Value, kept); err != nil {
		return nil, err
	}
	review = &botv1.Review{BlackLeads: kept.GetBlackLeads()}
	for _, mistake := range kept.GetMistakes() {
		review.Mistakes = append(review.Mistakes, &botv1.Mistake{
			MoveNumber: mistake.GetMoveNumber(), Loss: mistake.GetLoss(), BetterPoint: mistake.GetBetterPoint(),
			Move: &gamev1.Move{Color: mistake.GetMove().GetColor(), Point: mistake.GetMove().GetPoint()},
		})
	}
	return review, nil
}
