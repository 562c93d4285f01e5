package handlers

import (
	"context"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"

	"github.com/tengen-go/tengen/internal/rpc"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/reviews"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// reviewPatience is how long GetReview waits, which is well within its timeout.
const reviewPatience = 20 * time.Second

// Reviews serves the reviews of files and of matches.
type Reviews struct {
	matchv1.UnimplementedReviewServiceServer
	Matches *Matches
}

// CreateReview starts the review of a file.
func (h *Reviews) CreateReview(ctx context.Context, req *matchv1.CreateReviewRequest) (*matchv1.GameReviewResponse, error) {
	game, err := h.Matches.Reviews.FileGame(ctx, req)
	if err != nil {
		return nil, err
	}
	job, err := h.Matches.Reviews.Ask(ctx, game, "")
	if err != nil {
		return nil, err
	}
	review, err := job.Message(rpc.Language(ctx), false)
	return &matchv1.GameReviewResponse{Review: review}, err
}

// CreateMatchReview starts the review of a finished match.
func (h *Reviews) CreateMatchReview(ctx context.Context, req *matchv1.CreateMatchReviewRequest) (*matchv1.GameReviewResponse, error) {
	m, err := h.Matches.finished(ctx, req)
	if err != nil {
		return nil, err
	}
	job, err := h.Matches.askReview(ctx, m, req.GetInviteCode())
	if err != nil {
		return nil, err
	}
	return h.show(ctx, job, req.GetInviteCode(), false)
}

// GetGameReview reads a review.
func (h *Reviews) GetGameReview(ctx context.Context, req *matchv1.GetGameReviewRequest) (*matchv1.GameReviewResponse, error) {
	job, err := h.Matches.Reviews.Get(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	return h.show(ctx, job, req.GetInviteCode(), req.GetOwnership())
}

// ExportReviewSgf gives a review as an SGF file.
func (h *Reviews) ExportReviewSgf(ctx context.Context, req *matchv1.ExportReviewSgfRequest) (*httpbody.HttpBody, error) {
	job, err := h.Matches.Reviews.Get(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	answer, err := h.show(ctx, job, req.GetInviteCode(), false)
	if err == nil {
		err = job.CheckMade()
	}
	if err != nil {
		return nil, err
	}
	return h.Matches.Referee.Rules.WriteRecord(ctx, &rulesv1.WriteRecordRequest{Record: reviews.Record(answer.GetReview(), rpc.Language(ctx))})
}

// show answers with a job. That of a match is shown only to the match's viewers,
// with the names that its players have now.
func (h *Reviews) show(ctx context.Context, job *reviews.Job, inviteCode string, ownership bool) (*matchv1.GameReviewResponse, error) {
	header, err := h.matchHeader(ctx, job, inviteCode)
	if err != nil {
		return nil, err
	}
	review, err := job.Message(rpc.Language(ctx), ownership)
	if err == nil && header != nil {
		review.Black, review.White, review.Result, review.Date = header.GetBlack(), header.GetWhite(), header.GetResult(), header.GetDate()
	}
	return &matchv1.GameReviewResponse{Review: review}, err
}

// matchHeader returns the players, result and date of a job's match, or nil for a file.
// It refuses a caller who may not see the match.
func (h *Reviews) matchHeader(ctx context.Context, job *reviews.Job, inviteCode string) (*rulesv1.Record, error) {
	id := job.Game.GetMatchId()
	if id == "" {
		return nil, nil
	}
	_, v, err := h.Matches.read(ctx, &matchv1.CreateMatchReviewRequest{Id: id, InviteCode: inviteCode})
	if fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
		return nil, reviews.NotFound()
	} else if err == nil {
		v, err = h.Matches.withNames(ctx, v, nil)
	}
	if err != nil {
		return nil, err
	}
	return v.RecordHeader(), nil
}

// GetReview waits for the review of a finished match, and gives its summary.
func (h *Matches) GetReview(ctx context.Context, req *matchv1.GetReviewRequest) (*matchv1.GetReviewResponse, error) {
	m, err := h.finished(ctx, req)
	if err != nil {
		return nil, err
	}
	if kept := m.GetKeptReview(); kept != nil {
		return &matchv1.GetReviewResponse{Review: kept}, nil
	}
	job, err := h.askReview(ctx, m, req.GetInviteCode())
	if err == nil {
		job, err = h.Reviews.Wait(ctx, job, reviewPatience)
	}
	if err != nil {
		return nil, err
	}
	review, err := job.Message(rpc.Language(ctx), false)
	if err == nil {
		err = job.CheckMade()
	}
	return &matchv1.GetReviewResponse{Review: reviews.Summary(review)}, err
}

// finished returns a match that the caller may see, or refuses it until it is over.
func (h *Matches) finished(ctx context.Context, req request) (*stored.Match, error) {
	g, _, err := h.read(ctx, req)
	if err != nil {
		return nil, err
	}
	return g.Match, g.CheckOver()
}

func (h *Matches) askReview(ctx context.Context, m *stored.Match, inviteCode string) (*reviews.Job, error) {
	if inviteCode != m.GetInviteCode() {
		inviteCode = "" // It opens nothing, so it is not kept.
	}
	line, err := h.Referee.Matches.Line(ctx, m)
	if err != nil {
		return nil, err
	}
	game := reviews.MatchGame(m, line)
	if err := h.Reviews.CheckNotLive(ctx, game, time.UnixMilli(m.GetCreateTime()+m.GetFinishTime())); err != nil {
		return nil, err
	}
	return h.Reviews.Ask(ctx, game, inviteCode)
}
