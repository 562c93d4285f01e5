package handlers

import (
	"context"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// reviewList names the list in its page tokens.
const reviewList = "reviews"

// ListOwnReviews lists the reviews that the caller has asked for and can still read.
func (h *Reviews) ListOwnReviews(ctx context.Context, req *matchv1.ListOwnReviewsRequest) (*matchv1.ListOwnReviewsResponse, error) {
	after, err := paging.After(reviewList, req.GetPageToken())
	if err != nil {
		return nil, err
	}
	all, err := h.Matches.Reviews.Asked(ctx, auth.From(ctx).ID)
	if err != nil {
		return nil, err
	}
	page := &matchv1.ListOwnReviewsResponse{}
	for _, asked := range all {
		if after != nil && asked.GetAskTime() >= after.Score {
			continue
		}
		switch listed, err := h.listed(ctx, asked); {
		case fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND:
			// The review or its match has been removed.
		case err != nil:
			return nil, err
		case len(page.Reviews) == paging.Size(req):
			last := page.Reviews[len(page.Reviews)-1]
			page.NextPageToken = paging.Token(reviewList, store.Entry{Member: last.GetId(), Score: last.GetAskTime().AsTime().UnixMilli()})
			return page, nil
		default:
			page.Reviews = append(page.Reviews, listed)
		}
	}
	return page, nil
}

func (h *Reviews) listed(ctx context.Context, asked *stored.AskedReview) (*matchv1.ListedReview, error) {
	job, err := h.Matches.Reviews.Get(ctx, asked.GetId())
	if err != nil {
		return nil, err
	}
	listed := job.Listed(rpc.Language(ctx), asked)
	header, err := h.matchHeader(ctx, job, asked.GetInviteCode())
	if header != nil {
		listed.Black, listed.White, listed.Result, listed.Date = header.GetBlack(), header.GetWhite(), header.GetResult(), header.GetDate()
	}
	return listed, err
}
