package problems

import (
	"context"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/services/study/internal/problems/starter"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

// Progress is an entity for each set and account, so that a set's solvers never contend.
func progressKey(id string) store.Key { return store.Key{Kind: "progress", ID: id} }

func progressID(setID, accountID string) string { return setID + " " + accountID }

// solverIndex has the progress in a set, and progressIndex an account's, by when each began.
func solverIndex(setID string) string       { return "solvers-of " + setID }
func progressIndex(accountID string) string { return "progress-of " + accountID }

// noteProgress records that an account has solved or failed a problem. Both are sets of
// numbers, so a retry changes nothing.
func (r *Room) noteProgress(ctx context.Context, setID, accountID string, number int32, solved bool) error {
	began, err := store.Update(ctx, r.Store, progressKey(progressID(setID, accountID)), func(e store.Entity) (*store.Commit, bool, error) {
		p, commit, now := &stored.Progress{SetId: setID, AccountId: accountID}, &store.Commit{}, time.Now().UnixMilli()
		if e.Version == 0 {
			commit.Shared = []store.IndexChange{{Index: progressIndex(accountID), Score: now}}
			if setID != starter.ID {
				commit.Shared = append(commit.Shared, store.IndexChange{Index: solverIndex(setID), Score: now})
			}
		} else if err := store.Unmarshal(e.Value, p); err != nil {
			return nil, false, err
		}
		list := &p.Missed
		if solved {
			list = &p.Solved
		}
		place, known := slices.BinarySearch(*list, number)
		if known || slices.Contains(p.GetSolved(), number) {
			return nil, false, nil
		}
		*list, p.UpdateMs = slices.Insert(*list, place, number), now
		var err error
		commit.Value, err = store.Marshal(p)
		return commit, e.Version == 0, err
	})
	if err != nil || !began {
		return err
	}
	return credentials.CheckNotDeleted(ctx, r.Store, accountID, r.Forget)
}

func (r *Room) deleteProgress(ctx context.Context, id string) error {
	setID, accountID, _ := strings.Cut(id, " ")
	return r.remove(ctx, progressKey(id), solverIndex(setID), progressIndex(accountID))
}

// readProgress returns nil for progress that was deleted a moment ago.
func (r *Room) readProgress(ctx context.Context, id string) (*studyv1.ProblemProgress, error) {
	p := &stored.Progress{}
	if found, err := r.load(ctx, progressKey(id), p); !found || err != nil {
		return nil, err
	}
	return &studyv1.ProblemProgress{
		ProblemSetId: p.GetSetId(), AccountId: p.GetAccountId(), Solved: p.GetSolved(), Missed: p.GetMissed(),
		UpdateTime: timestamppb.New(time.UnixMilli(p.GetUpdateMs())),
	}, nil
}

// ListSolvers implements ProblemService.
func (r *Room) ListSolvers(ctx context.Context, req *studyv1.ListSolversRequest) (*studyv1.ListSolversResponse, error) {
	set, err := r.own(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	blocked, err := account.Blocks(ctx, r.Store, set.GetOwnerId())
	if err != nil {
		return nil, err
	}
	entries, next, err := paging.Descend(ctx, r.Store, store.Key{}, solverIndex(set.GetId()), req)
	page := &studyv1.ListSolversResponse{NextPageToken: next}
	for _, e := range entries {
		if p, err := r.readProgress(ctx, e.Member); err != nil {
			return nil, err
		} else if p != nil && !blocked[p.GetAccountId()] {
			page.Solvers = append(page.Solvers, p)
		}
	}
	return page, err
}
