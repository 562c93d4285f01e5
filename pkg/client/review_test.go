package client_test

import (
	"testing"

	"google.golang.org/genproto/googleapis/api/httpbody"

	"github.com/tengen-go/tengen/internal/testrig/must"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func TestAFileIsUploadedAndItsReviewAwaited(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		_, c, _ := s.match()
		file := &httpbody.HttpBody{Data: []byte("(;SZ[9];B[ee])(;SZ[5];B[aa];W[cc])")}
		started := must.Answer(c.Reviews.CreateReview(t.Context(), &matchv1.CreateReviewRequest{File: file, Game: 2}))(t)
		var progress float32
		request := &matchv1.GetGameReviewRequest{Id: started.GetReview().GetId(), Ownership: true}
		review := must.Answer(c.AwaitReview(t.Context(), request, func(p float32) { progress = p }))(t)
		if corner := review.GetMoves()[0]; progress != 1 || corner.GetBetterPoint() == "" || len(corner.GetOwnership()) != 5 {
			t.Errorf("at %v the review is %v", progress, review)
		}
	})
}
