package problems

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/store"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/study/internal/problems/mistake"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// tryMistake asks for the analysis as the caller, even to give up. So the match service
// holds it to their rate, and refuses the position of a live game.
func (r *Room) tryMistake(ctx context.Context, req *studyv1.TryProblemRequest) (*studyv1.TryProblemResponse, error) {
	m, err := r.ownMistake(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	try := mistake.GiveUp(m)
	if !req.GetGiveUp() {
		if try, err = mistake.NewTry(m, req.GetPoints()[0]); err != nil {
			return nil, err
		}
	}
	match, err := r.asCaller(ctx)
	if err != nil {
		return nil, err
	}
	analysed, err := matchv1.NewReviewServiceClient(match).AnalysePosition(ctx, try.Question())
	if err != nil {
		return nil, err
	}
	answer, err := try.Judge(analysed.GetAnalysis())
	if err != nil {
		return nil, err
	}
	due, err := r.noteTry(ctx, m.GetId(), answer.GetVerdict() == studyv1.Verdict_VERDICT_SOLVED)
	answer.DueTime = timestamppb.New(due)
	return answer, err
}

// noteTry returns when the mistake is next due.
func (r *Room) noteTry(ctx context.Context, id string, solved bool) (time.Time, error) {
	return store.Update(ctx, r.Store, mistakeKey(id), func(e store.Entity) (_ *store.Commit, due time.Time, _ error) {
		if e.Version == 0 {
			return nil, due, errNoProblem
		}
		m := &stored.Mistake{}
		if err := store.Unmarshal(e.Value, m); err != nil {
			return nil, due, err
		}
		mistake.Note(m, solved, time.Now())
		commit, err := commitOf(m)
		return commit, time.UnixMilli(m.GetDueMs()), err
	})
}
