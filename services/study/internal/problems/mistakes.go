package problems

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/credentials"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/study/internal/problems/mistake"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

const (
	// mistakePrefix begins the id of a player's own mistake. No set's id is that word.
	mistakePrefix = "mistake-"
	// mostMistakes is how many an account may keep.
	mostMistakes = 1000
)

func mistakeKey(id string) store.Key { return store.Key{Kind: "mistake", ID: id} }

// mistakeIndex has an account's mistakes, by when each is due.
func mistakeIndex(accountID string) string { return "mistakes-of " + accountID }

// AddOwnMistakes implements ProblemService.
func (r *Room) AddOwnMistakes(ctx context.Context, req *studyv1.AddOwnMistakesRequest) (*studyv1.AddOwnMistakesResponse, error) {
	found, err := r.findMistakes(ctx, req)
	if err != nil {
		return nil, err
	}
	caller, now := auth.From(ctx).ID, time.Now().UnixMilli()
	var fresh []*stored.Mistake
	for i, m := range found {
		// All are due at once, and are listed in the order of the game.
		m.Id = mistakePrefix + r.Auth.Derive("mistake", caller, fmt.Sprintf("%s %d", m.GetReviewId(), m.GetMoveNumber()))
		m.AccountId, m.DueMs = caller, now-int64(len(found)-i)
		if known, err := r.load(ctx, mistakeKey(m.GetId()), m); err != nil {
			return nil, err
		} else if !known {
			fresh = append(fresh, m)
		}
	}
	if err := r.storeMistakes(ctx, caller, fresh); err != nil {
		return nil, err
	}
	answer := &studyv1.AddOwnMistakesResponse{}
	for _, m := range found {
		answer.Problems = append(answer.Problems, mistake.Show(m))
	}
	return answer, nil
}

// storeMistakes stores each in a commit of its own. After a crash, a retry adds the rest.
func (r *Room) storeMistakes(ctx context.Context, accountID string, fresh []*stored.Mistake) error {
	if len(fresh) == 0 {
		return nil
	}
	full := fault.LimitReached("limit.mistakes", "You may keep {.max} mistakes to try again; delete some first.", "max", mostMistakes)
	if err := r.checkRoom(ctx, mistakeIndex(accountID), len(fresh), mostMistakes, full); err != nil {
		return err
	}
	err := worker.Each(fresh, len(fresh), func(m *stored.Mistake) error {
		commit, err := commitOf(m)
		if err == nil {
			err = r.Store.Commit(ctx, *commit)
		}
		if errors.Is(err, store.ErrConflict) {
			return nil // A retry has raced this call.
		}
		return err
	})
	return cmp.Or(credentials.CheckNotDeleted(ctx, r.Store, accountID, r.Forget), err)
}

func commitOf(m *stored.Mistake) (*store.Commit, error) {
	value, err := store.Marshal(m)
	return &store.Commit{Key: mistakeKey(m.GetId()), Value: value, Shared: []store.IndexChange{{Index: mistakeIndex(m.GetAccountId()), Score: m.GetDueMs()}}}, err
}

func (r *Room) findMistakes(ctx context.Context, req *studyv1.AddOwnMistakesRequest) ([]*stored.Mistake, error) {
	match, err := r.asCaller(ctx)
	if err != nil {
		return nil, err
	}
	answer, err := matchv1.NewReviewServiceClient(match).GetGameReview(ctx, &matchv1.GetGameReviewRequest{Id: req.GetReviewId()})
	if err != nil {
		return nil, err
	}
	review, color := answer.GetReview(), req.GetColor()
	if review.GetMatchId() != "" {
		played, err := matchv1.NewMatchServiceClient(match).GetMatch(ctx, &matchv1.GetMatchRequest{Id: review.GetMatchId()})
		if err != nil {
			return nil, err
		}
		if color, err = ownColor(played.GetMatch(), auth.From(ctx).ID, color); err != nil {
			return nil, err
		}
	}
	switch {
	case color == gamev1.Color_COLOR_UNSPECIFIED:
		return nil, fault.BadField("color", "problem.needsColor", "must say which side you played")
	case !review.GetDone() || review.GetFailure() != "":
		return nil, fault.Refused(apiv1.Reason_WRONG_STATE, "problem.reviewNotMade", "Your mistakes can be tried again once the review has been made.")
	default:
		return mistake.In(review, color)
	}
}

// ownColor returns an account's colour in a match, unless it has named the other.
func ownColor(m *matchv1.Match, accountID string, named gamev1.Color) (gamev1.Color, error) {
	black, white := m.GetBlack().GetId() == accountID, m.GetWhite().GetId() == accountID
	switch {
	case black && named != gamev1.Color_COLOR_WHITE:
		return gamev1.Color_COLOR_BLACK, nil
	case white && named != gamev1.Color_COLOR_BLACK:
		return gamev1.Color_COLOR_WHITE, nil
	default:
		return named, fault.Refused(apiv1.Reason_NOT_A_PLAYER, "problem.notOwnMoves", "In a match, you can try again only the moves that you played.")
	}
}

// ownMistake returns a mistake of the caller's, or [errNoProblem].
func (r *Room) ownMistake(ctx context.Context, id string) (*stored.Mistake, error) {
	m := &stored.Mistake{}
	found, err := r.load(ctx, mistakeKey(id), m)
	if err == nil && (!found || m.GetAccountId() != auth.From(ctx).ID) {
		err = errNoProblem
	}
	return m, err
}

// ListOwnMistakes implements ProblemService.
func (r *Room) ListOwnMistakes(ctx context.Context, req *studyv1.ListOwnMistakesRequest) (*studyv1.ListOwnMistakesResponse, error) {
	entries, next, err := paging.Page(ctx, r.Store, store.Query{Index: mistakeIndex(auth.From(ctx).ID)}, req)
	page, now := &studyv1.ListOwnMistakesResponse{NextPageToken: next}, time.Now().UnixMilli()
	for _, e := range entries {
		if req.GetDue() && e.Score > now {
			page.NextPageToken = ""
			break
		}
		if m, err := r.ownMistake(ctx, e.Member); err == nil {
			page.Problems = append(page.Problems, mistake.Show(m))
		} else if !errors.Is(err, errNoProblem) {
			return nil, err
		}
	}
	return page, err
}

// DeleteOwnMistake implements ProblemService.
func (r *Room) DeleteOwnMistake(ctx context.Context, req *studyv1.DeleteOwnMistakeRequest) (*studyv1.DeleteOwnMistakeResponse, error) {
	m, err := r.ownMistake(ctx, req.GetId())
	if err != nil {
		return nil, err
	}
	return &studyv1.DeleteOwnMistakeResponse{}, r.remove(ctx, mistakeKey(m.GetId()), mistakeIndex(m.GetAccountId()))
}
