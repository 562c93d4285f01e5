package problems

import (
	"context"

	"github.com/tengen-go/tengen/internal/auditlog"
	"github.com/tengen-go/tengen/internal/auth"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/problems/starter"
)

// Inspect says who answers for a set that an account reports.
func (r *Room) Inspect(ctx context.Context, req *studyv1.InspectProblemSetRequest) (*studyv1.InspectProblemSetResponse, error) {
	if req.GetId() == starter.ID {
		return nil, fault.BadField("problemSetId", "problem.builtIn", "is the built-in set, which belongs to nobody")
	}
	set, err := r.open(ctx, req.GetId(), auth.Caller{ID: req.GetAccountId()})
	return &studyv1.InspectProblemSetResponse{OwnerId: set.GetOwnerId(), Title: set.GetTitle()}, err
}

// RemoveProblemSet implements ProblemService.
func (r *Room) RemoveProblemSet(ctx context.Context, req *studyv1.RemoveProblemSetRequest) (*studyv1.DeleteProblemSetResponse, error) {
	if req.GetId() == starter.ID {
		return nil, errNotOwner
	}
	set, err := r.readSet(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	entry := &lobbyv1.AuditEntry{ProblemSetId: set.GetId(), AccountId: set.GetOwnerId()}
	return auditlog.Do(ctx, r.Store, req, entry, func() (*studyv1.DeleteProblemSetResponse, error) {
		return &studyv1.DeleteProblemSetResponse{}, r.deleteSet(ctx, set.GetId(), set.GetOwnerId())
	})
}
