package e2e

import (
	"testing"

	"google.golang.org/genproto/googleapis/api/httpbody"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tengenclient "github.com/tengen-go/tengen/pkg/client"
)

func TestTheSixCoreServicesOnRedisReviewAFile(t *testing.T) {
	t.Parallel()
	d := startWithRedis(t, testenv.Plan{Apart: true, Services: testenv.CoreServices(), Replicas: map[string]int{"match": 2}})
	c := must.Answer(tengenclient.New(tengenclient.Config{Address: d.URLs[0]}))(t)
	defer c.Close()
	must.Answer(c.LogInAsGuest(t.Context()))(t)

	file := &httpbody.HttpBody{Data: []byte("(;SZ[9]KM[7.5];B[ee];W[ai])")}
	asked := must.Answer(c.Reviews.CreateReview(t.Context(), &matchv1.CreateReviewRequest{File: file}))(t).GetReview()
	review := must.Answer(c.AwaitReview(t.Context(), &matchv1.GetGameReviewRequest{Id: asked.GetId()}, nil))(t)
	if mistakes := review.GetMistakes(); asked.GetDone() || len(mistakes) == 0 || mistakes[0].GetMove().GetPoint() != "A1" {
		t.Errorf("it was %v, and is %v", asked, review)
	}
}
