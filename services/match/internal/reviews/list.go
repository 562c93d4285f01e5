package reviews

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/wire"
	"github.com/tengen-go/tengen/internal/worker"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// listExpiryIndex has each account's list, by when its first entry expires.
const listExpiryIndex = "review-list-expiry"

// listKey names the list of one who asks, by the hash of their id. Jobs are shared, so
// all who have asked for one cannot be kept with it.
func listKey(asker string) store.Key { return store.Key{Kind: "reviewlist", ID: asker} }

type askedReviews = []*stored.AskedReview

// readList returns the entries that have not expired.
func readList(entity store.Entity) (askedReviews, error) {
	if entity.Version == 0 {
		return nil, nil
	}
	list, now := &stored.ReviewList{}, time.Now().UnixMilli()
	err := store.Unmarshal(entity.Value, list)
	return slices.DeleteFunc(list.Reviews, func(a *stored.AskedReview) bool { return a.GetExpireTime() <= now }), err
}

// changeList stores what change makes of a list, unless it reports no change.
func (j *Jobs) changeList(ctx context.Context, asker string, change func(askedReviews) (_ askedReviews, changed bool)) error {
	_, err := store.Update(ctx, j.store, listKey(asker), func(entity store.Entity) (*store.Commit, any, error) {
		list, err := readList(entity)
		if err != nil {
			return nil, nil, err
		}
		list, changed := change(list)
		if !changed {
			return nil, nil, nil
		} else if len(list) == 0 {
			return &store.Commit{Delete: true, Shared: []store.IndexChange{{Index: listExpiryIndex, Remove: true}}}, nil, nil
		}
		first := list[0].GetExpireTime()
		for _, asked := range list {
			first = min(first, asked.GetExpireTime())
		}
		value, err := store.Marshal(&stored.ReviewList{Reviews: list})
		return &store.Commit{Value: value, Shared: []store.IndexChange{{Index: listExpiryIndex, Score: first}}}, nil, err
	})
	return err
}

// addToList enters a job in an account's list. Asking again for the same job keeps its place.
func (j *Jobs) addToList(ctx context.Context, accountID string, job *Job, inviteCode string) error {
	return j.changeList(ctx, digest([]byte(accountID)), func(list askedReviews) (askedReviews, bool) {
		entry := &stored.AskedReview{Id: job.ID, AskTime: time.Now().UnixMilli(), ExpireTime: job.expireTime().UnixMilli(), InviteCode: inviteCode}
		if i := slices.IndexFunc(list, func(a *stored.AskedReview) bool { return a.GetId() == job.ID }); i >= 0 {
			was := list[i]
			entry.AskTime, entry.InviteCode, list[i] = was.GetAskTime(), cmp.Or(inviteCode, was.GetInviteCode()), entry
			return list, !proto.Equal(was, entry)
		}
		if len(list) > 0 {
			// A page's token is a time, so no two may be the same.
			entry.AskTime = max(entry.AskTime, list[len(list)-1].GetAskTime()+1)
		}
		return append(list[max(0, len(list)+1-mostKeptEach):], entry), true
	})
}

func (j *Jobs) dropList(ctx context.Context, accountID string) error {
	return j.changeList(ctx, digest([]byte(accountID)), func(askedReviews) (askedReviews, bool) { return nil, true })
}

// listSweeper takes the expired entries out of the lists.
func (j *Jobs) listSweeper() worker.Job {
	step := worker.Due(j.store, listExpiryIndex, time.Minute, 1, func(ctx context.Context, asker string) error {
		return j.changeList(ctx, asker, func(list askedReviews) (askedReviews, bool) { return list, true })
	})
	return worker.Job{Name: "trim lists of reviews", Every: time.Minute, AtOnce: true, Step: step}
}

// Asked returns what an account has asked for, newest first. Some of the jobs may be gone.
func (j *Jobs) Asked(ctx context.Context, accountID string) ([]*stored.AskedReview, error) {
	entity, err := j.store.Get(ctx, listKey(digest([]byte(accountID))))
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	list, err := readList(entity)
	slices.Reverse(list)
	return list, err
}

// Listed returns the job as an entry of a list.
func (job *Job) Listed(language words.Language, asked *stored.AskedReview) *matchv1.ListedReview {
	g := job.Game
	return &matchv1.ListedReview{
		Id: job.ID, Done: job.Done(), Failure: wire.Say(language, job.FailureWording, job.Failure),
		AskTime: timestamppb.New(time.UnixMilli(asked.GetAskTime())), ExpireTime: timestamppb.New(job.expireTime()),
		MatchId: g.MatchId, InviteCode: asked.GetInviteCode(), BoardSize: int32(len(g.Rows)), MoveCount: int32(len(g.Moves)),
		Black: &rulesv1.RecordPlayer{Name: g.BlackName, Rank: g.BlackRank}, White: &rulesv1.RecordPlayer{Name: g.WhiteName, Rank: g.WhiteRank},
		Result: g.Result, Date: g.Date,
	}
}
