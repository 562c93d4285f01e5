package problems

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/problems/problem"
	"github.com/tengen-go/tengen/services/study/internal/problems/starter"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// problemID names a problem by its set, so that whoever has the set's link may try it.
func problemID(setID string, number int32) string { return setID + "-" + strconv.Itoa(int(number)) }

// TryProblem implements ProblemService.
func (r *Room) TryProblem(ctx context.Context, req *studyv1.TryProblemRequest) (*studyv1.TryProblemResponse, error) {
	own, moves := strings.HasPrefix(req.GetId(), mistakePrefix), len(req.GetPoints())
	switch {
	case req.GetGiveUp() && !own:
		return nil, fault.BadField("giveUp", "problem.noGivingUp", "is only for your own mistakes; a set's solutions are not given out")
	case req.GetGiveUp() && moves > 0:
		return nil, fault.BadField("giveUp", "request.notWith", "cannot be sent together with {.other}", "other", "points")
	case !req.GetGiveUp() && moves == 0:
		return nil, fault.BadField("points", "problem.needsMove", "must have a move")
	case own && moves > 1:
		return nil, fault.BadField("points", "problem.oneMove", "must be just one move for your own mistake")
	case own:
		return r.tryMistake(ctx, req)
	default:
		return r.tryInSet(ctx, req)
	}
}

func (r *Room) tryInSet(ctx context.Context, req *studyv1.TryProblemRequest) (*studyv1.TryProblemResponse, error) {
	set, p, err := r.findProblem(ctx, req.GetId())
	if errors.Is(err, errNoSet) {
		return nil, errNoProblem
	} else if err != nil {
		return nil, err
	}
	answer, err := p.Try(req.GetPoints())
	if err != nil {
		return nil, err
	}
	caller, solved := auth.From(ctx).ID, answer.GetVerdict() == studyv1.Verdict_VERDICT_SOLVED
	if solved && set.GetId() == starter.ID {
		answer.Comment = starter.Praise(p, rpc.Language(ctx))
	}
	if muted, err := r.hasBlocked(ctx, caller, set.GetOwnerId()); err != nil {
		return nil, err
	} else if muted {
		answer.Comment = ""
	}
	if caller == "" || answer.GetVerdict() == studyv1.Verdict_VERDICT_GO_ON {
		return answer, nil
	}
	return answer, r.noteProgress(ctx, set.GetId(), caller, p.Question.GetNumber(), solved)
}

func (r *Room) findProblem(ctx context.Context, id string) (_ *stored.ProblemSet, p problem.Problem, _ error) {
	setID, digits, _ := strings.Cut(id, "-")
	number, _ := strconv.ParseInt(digits, 10, 32)
	if setID == "" || problemID(setID, int32(number)) != id {
		return nil, p, errNoProblem
	}
	set, err := r.open(ctx, setID, auth.From(ctx))
	if err != nil {
		return nil, p, err
	}
	place, found := slices.BinarySearch(set.GetNumbers(), int32(number))
	if !found {
		return nil, p, errNoProblem
	}
	problems, err := r.readProblems(ctx, setID, place, 1, true)
	if err != nil {
		return nil, p, err
	}
	return set, problems[0], nil
}
