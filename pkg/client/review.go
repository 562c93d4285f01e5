package client

import (
	"context"
	"fmt"
	"time"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// reviewPause is the time between two reads of a review that is not done.
const reviewPause = 500 * time.Millisecond

// AwaitReview reads a review until it is done, and tells onProgress, if that is not
// nil, what share is done each time. A review that failed is an error.
func (c *Client) AwaitReview(ctx context.Context, req *matchv1.GetGameReviewRequest, onProgress func(float32)) (*matchv1.GameReview, error) {
	for {
		answer, err := c.Reviews.GetGameReview(ctx, req)
		review := answer.GetReview()
		switch {
		case err != nil:
			return nil, err
		case review.GetFailure() != "":
			return nil, fmt.Errorf("the review failed: %s", review.GetFailure())
		case onProgress != nil:
			onProgress(review.GetProgress())
		}
		if review.GetDone() {
			return review, nil
		}
		select {
		case <-time.After(reviewPause):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
