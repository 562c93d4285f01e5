package problems

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/problems/problem"
	"github.com/tengen-go/tengen/services/study/internal/problems/starter"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// mostSets is how many sets an account may own.
const mostSets = 100

var errNotOwner = fault.Refused(apiv1.Reason_PERMISSION_DENIED, "problem.notOwner", "Only the owner of a problem set may do this.")

// CreateProblemSet implements ProblemService.
func (r *Room) CreateProblemSet(ctx context.Context, req *studyv1.CreateProblemSetRequest) (*studyv1.ProblemSetResponse, error) {
	file, err := r.readFile(ctx, req)
	if err != nil {
		return nil, err
	}
	owner := auth.From(ctx).ID
	asked := &stored.ProblemSet{
		Id: receipt.IDFor(r.Auth, "problemset", owner, req.GetRequestId()), Creation: receipt.Of(owner, req),
		OwnerId: owner, Title: cmp.Or(req.GetTitle(), file.Title), CreateMs: time.Now().UnixMilli(),
	}
	set, err := r.readSet(ctx, asked.GetId())
	if errors.Is(err, errNoSet) {
		set, err = r.create(ctx, asked, file.Problems)
	}
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(asked.GetCreation().Check(set.GetCreation()), credentials.CheckNotDeleted(ctx, r.Store, owner, r.Forget)); err != nil {
		return nil, err
	}
	answer, err := r.answer(ctx, set)
	if err != nil {
		return nil, err
	}
	for _, warning := range file.Warnings {
		answer.Warnings = append(answer.Warnings, rpc.Language(ctx).Say(warning))
	}
	return answer, nil
}

func (r *Room) readFile(ctx context.Context, req *studyv1.CreateProblemSetRequest) (*problem.Collection, error) {
	games, err := r.Uploads.Read(ctx, req.GetFile().GetData(), req.GetCharset())
	if err != nil {
		return nil, err
	}
	done, err := r.Uploads.Turn(ctx)
	if err != nil {
		return nil, err
	}
	defer done()
	return problem.Read(games)
}

// create returns the set that has the id afterwards, which may be a racing retry's.
func (r *Room) create(ctx context.Context, set *stored.ProblemSet, problems []problem.Problem) (*stored.ProblemSet, error) {
	full := fault.LimitReached("limit.problemSets", "You may own {.max} problem sets; delete one first.", "max", mostSets)
	if err := r.checkRoom(ctx, setIndex(set.GetOwnerId()), 1, mostSets, full); err != nil {
		return nil, err
	}
	if err := r.storeSet(ctx, set, problems); err != nil {
		return nil, err
	}
	return r.readSet(ctx, set.GetId())
}

// open returns a set, which is not there for an account that its owner has blocked.
func (r *Room) open(ctx context.Context, id string, viewer auth.Caller) (*stored.ProblemSet, error) {
	set, err := r.readSet(ctx, id)
	if err != nil || viewer.Has(apiv1.Scope_SCOPE_MODERATE) {
		return set, err
	}
	blocked, err := r.hasBlocked(ctx, set.GetOwnerId(), viewer.ID)
	if blocked {
		return nil, errNoSet
	}
	return set, err
}

func (r *Room) hasBlocked(ctx context.Context, accountID, otherID string) (bool, error) {
	if accountID == "" || otherID == "" || accountID == otherID {
		return false, nil
	}
	return account.HasBlocked(ctx, r.Store, accountID, otherID)
}

// own returns a set of the caller's.
func (r *Room) own(ctx context.Context, id string) (*stored.ProblemSet, error) {
	caller := auth.From(ctx)
	set, err := r.open(ctx, id, caller)
	if err == nil && (caller.ID == "" || set.GetOwnerId() != caller.ID) {
		return set, errNotOwner
	}
	return set, err
}

// GetProblemSet implements ProblemService.
func (r *Room) GetProblemSet(ctx context.Context, req *studyv1.GetProblemSetRequest) (*studyv1.ProblemSetResponse, error) {
	set, err := r.open(ctx, req.GetId(), auth.From(ctx))
	if err != nil {
		return nil, err
	}
	return r.answer(ctx, set)
}

// answer gives a set with its questions and the caller's progress.
func (r *Room) answer(ctx context.Context, set *stored.ProblemSet) (*studyv1.ProblemSetResponse, error) {
	caller, language := auth.From(ctx).ID, rpc.Language(ctx)
	problems, err := r.readProblems(ctx, set.GetId(), 0, len(set.GetNumbers()), false)
	if err != nil {
		return nil, err
	}
	progress := &stored.Progress{}
	if caller != "" {
		if _, err := r.load(ctx, progressKey(progressID(set.GetId(), caller)), progress); err != nil {
			return nil, err
		}
	}
	muted, err := r.hasBlocked(ctx, caller, set.GetOwnerId())
	if err != nil {
		return nil, err
	}
	shown := summarize(set)
	for _, p := range problems {
		q := problem.Show(p.Question)
		q.Id = problemID(set.GetId(), q.GetNumber())
		_, q.Solved = slices.BinarySearch(progress.GetSolved(), q.GetNumber())
		if shown.Problems = append(shown.Problems, q); set.GetId() == starter.ID {
			starter.Word(q, language)
		} else if muted {
			q.Title, q.Text, q.Marks = "", "", slices.DeleteFunc(q.GetMarks(), func(m *studyv1.NodeMark) bool { return m.GetLabel() != "" })
		}
	}
	if set.GetId() == starter.ID {
		shown.Title, shown.CreateTime = language.Say(starter.Title), nil
	} else if muted {
		shown.Title = ""
	}
	return &studyv1.ProblemSetResponse{ProblemSet: shown}, nil
}

func summarize(set *stored.ProblemSet) *studyv1.ProblemSet {
	return &studyv1.ProblemSet{
		Id: set.GetId(), Title: set.GetTitle(), OwnerId: set.GetOwnerId(),
		CreateTime: timestamppb.New(time.UnixMilli(set.GetCreateMs())), ProblemCount: int32(len(set.GetNumbers())),
	}
}

// ListOwnProblemSets implements ProblemService.
func (r *Room) ListOwnProblemSets(ctx context.Context, req *studyv1.ListOwnProblemSetsRequest) (*studyv1.ListOwnProblemSetsResponse, error) {
	entries, next, err := paging.Descend(ctx, r.Store, store.Key{}, setIndex(auth.From(ctx).ID), req)
	page := &studyv1.ListOwnProblemSetsResponse{NextPageToken: next}
	for _, e := range entries {
		set := &stored.ProblemSet{}
		if found, err := r.load(ctx, setKey(e.Member), set); err != nil {
			return nil, err
		} else if found {
			page.ProblemSets = append(page.ProblemSets, summarize(set))
		}
	}
	return page, err
}

// DeleteProblemSet implements ProblemService.
func (r *Room) DeleteProblemSet(ctx context.Context, req *studyv1.DeleteProblemSetRequest) (*studyv1.DeleteProblemSetResponse, error) {
	set, err := r.own(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	return &studyv1.DeleteProblemSetResponse{}, r.deleteSet(ctx, set.GetId(), set.GetOwnerId())
}
