package client_test

import (
	"testing"

	"google.golang.org/genproto/googleapis/api/httpbody"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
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

func TestAFileIsReadInTheCharsetThatTheCallerNames(t *testing.T) {
	onBothProtocols(t, func(t *testing.T, s *site) {
		_, c, _ := s.match()
		file := &httpbody.HttpBody{Data: []byte("(;SZ[5]CA[latin1]PB[\xb9\xc5\xc1\xa6];B[aa])")}
		for charset, want := range map[string]string{"": "¹ÅÁ¦", "GB2312": "古力"} {
			parsed := must.Answer(c.Rules.ParseRecords(t.Context(), &rulesv1.ParseRecordsRequest{File: file, Charset: charset}))(t)
			started := must.Answer(c.Reviews.CreateReview(t.Context(), &matchv1.CreateReviewRequest{File: file, Charset: charset}))(t)
			if parsed.GetRecords()[0].GetBlack().GetName() != want || started.GetReview().GetBlack().GetName() != want {
				t.Errorf("as %q it gives %v and %v", charset, parsed, started)
			}
		}

		_, parseErr := c.Rules.ParseRecords(t.Context(), &rulesv1.ParseRecordsRequest{File: file, Charset: "klingon"})
		_, reviewErr := c.Reviews.CreateReview(t.Context(), &matchv1.CreateReviewRequest{File: file, Charset: "klingon"})
		for _, err := range []error{parseErr, reviewErr} {
			wantReason(t, err, apiv1.Reason_INVALID_ARGUMENT)
			if fields := fault.From(err).Fields; len(fields) != 1 || fields[0].Path != "charset" {
				t.Errorf("got fields %v from %v", fields, err)
			}
		}
	})
}
