package reviews

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/limit"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// The budgets of one asker and of the deployment. Past the first two a new job is
// refused. Past the others it takes the place of the oldest, which can be made again.
// Replicas that admit jobs at the same moment may each go one beyond.
const (
	mostWaitingEach, mostWaiting = 10, 100
	mostKeptEach, mostKept       = 200, 5000
)

// A match's job goes ahead of files that came up to headStart before it, and has
// places in the queue that files cannot fill, since its callers may be waiting on a call.
const (
	headStart    = 10 * time.Minute
	matchesExtra = 100
)

// One address may have mostWaitingThere jobs waiting, which is room for a class. Its first
// few have places that a full queue keeps for them, and each goes ahead by turnAhead for
// every place that its address has left. So a busy address delays the others little.
const (
	mostWaitingThere, fewThere, fewExtra = 50, 3, 50
	turnAhead                            = 30 * time.Second
)

// Ask returns the job of a game, and queues it if there is none or it has failed. A
// new job counts against the budgets of the call's account and address, if it has an account.
// That account's list gains the job, with the invite code that let the caller see its match.
func (j *Jobs) Ask(ctx context.Context, game *stored.ReviewGame, inviteCode string) (*Job, error) {
	job, err := j.findOrQueue(ctx, game)
	if account := auth.From(ctx).ID; err == nil && account != "" {
		err = j.addToList(ctx, account, job, inviteCode)
	}
	return job, err
}

func (j *Jobs) findOrQueue(ctx context.Context, game *stored.ReviewGame) (*Job, error) {
	data, err := proto.MarshalOptions{Deterministic: true}.Marshal(game)
	if err != nil {
		return nil, err
	}
	id := digest(data)
	if job, err := j.load(ctx, id); err != nil || job.stands() {
		return job, err
	}
	select {
	case j.admitting <- struct{}{}:
		defer func() { <-j.admitting }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	for {
		job, err := j.load(ctx, id)
		if err != nil || job.stands() {
			return job, err
		}
		if job.entity.Version != 0 {
			err = j.remove(ctx, job)
		} else if err = j.enqueue(ctx, job, game); err == nil {
			return job, nil
		}
		if err != nil && !errors.Is(err, store.ErrConflict) {
			return nil, err
		}
	}
}

// stands reports whether the job will do for one more who asks.
func (job *Job) stands() bool { return job.exists() && job.Failure == "" }

// digest is long enough that an id cannot be found without the whole game.
func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

func (j *Jobs) enqueue(ctx context.Context, job *Job, game *stored.ReviewGame) (err error) {
	job.ReviewJob = &stored.ReviewJob{Game: game, CreateTime: time.Now().UnixMilli()}
	markers := []store.IndexChange{{Index: expiryIndex, Score: job.expireTime().UnixMilli()}}
	if account := auth.From(ctx).ID; account != "" {
		job.Asker = digest([]byte(account))
		markers = append(markers, store.IndexChange{Index: askerIndex(job.Asker)})
	}
	waitingThere := 0
	if job.Asker != "" && j.ByAddress && rpc.OriginOf(ctx).Address.IsValid() {
		job.Origin = digest([]byte(limit.AddressOf(ctx)))
		markers = append(markers, store.IndexChange{Index: originIndex(job.Origin)})
		waitingThere, err = j.store.Count(ctx, originIndex(job.Origin))
	}
	if err == nil {
		err = j.admit(ctx, job, waitingThere)
	}
	if err != nil {
		return err
	}
	due := time.Now().Add(-time.Duration(mostWaitingThere-waitingThere) * turnAhead)
	if game.MatchId != "" {
		due = due.Add(-headStart)
	}
	defer j.lookForWork()
	return j.save(ctx, job, append(markers, store.IndexChange{Index: queueIndex, Score: due.UnixMilli()})...)
}

// admit refuses one more job, or makes room for it.
func (j *Jobs) admit(ctx context.Context, job *Job, waitingThere int) error {
	if waitingThere >= mostWaitingThere {
		return fault.SlowDown(10*time.Second, "rate.addressReviews", "Your address has {.count} reviews in the making; ask again when one is done.",
			"count", waitingThere)
	}
	places := mostWaiting
	if job.Game.MatchId != "" {
		places += matchesExtra
	}
	if job.Origin != "" && waitingThere < fewThere {
		places += fewExtra
	}
	if waiting, err := j.store.Count(ctx, queueIndex); err != nil {
		return err
	} else if waiting >= places {
		return fault.SlowDown(10*time.Second, "review.queueFull", "The server is busy with other reviews; ask again in a while.")
	}
	if job.Asker != "" {
		if err := j.admitAsker(ctx, job.Asker); err != nil {
			return err
		}
	}
	kept, err := j.store.Count(ctx, expiryIndex)
	if err != nil || kept < mostKept {
		return err
	}
	oldest, err := j.store.Page(ctx, store.Query{Index: expiryIndex, Limit: kept - mostKept + 1})
	if err != nil {
		return err
	}
	return j.evict(ctx, oldest)
}

func (j *Jobs) admitAsker(ctx context.Context, asker string) error {
	own, err := j.store.Page(ctx, store.Query{Index: askerIndex(asker), Limit: 2 * mostKeptEach})
	if err != nil {
		return err
	}
	excess := max(0, len(own)-mostKeptEach+1)
	done := slices.DeleteFunc(slices.Clone(own), func(e store.Entry) bool { return e.Score == 0 })
	if waiting := len(own) - len(done); waiting >= mostWaitingEach {
		return fault.SlowDown(5*time.Second, "rate.reviews", "You have {.count} reviews in the making; ask again when one is done.", "count", waiting)
	}
	return j.evict(ctx, done[:excess])
}

func (j *Jobs) evict(ctx context.Context, entries []store.Entry) error {
	for _, entry := range entries {
		job, err := j.load(ctx, entry.Member)
		if err == nil {
			err = j.remove(ctx, job)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Forget removes a deleted account's list, and the reviews that it was the first to ask
// for, and so the files that it sent.
func (j *Jobs) Forget(ctx context.Context, accountID string) error {
	if err := j.dropList(ctx, accountID); err != nil {
		return err
	}
	for {
		own, err := j.store.Page(ctx, store.Query{Index: askerIndex(digest([]byte(accountID))), Limit: mostKeptEach})
		if err != nil || len(own) == 0 {
			return err
		}
		// A job that is written meanwhile stays, and comes up again.
		if err := j.evict(ctx, own); err != nil {
			return err
		}
	}
}

// IDs returns the ids of the reviews that an account has asked for, also those that it
// was the first to ask for and that its list does not hold.
func (j *Jobs) IDs(ctx context.Context, accountID string) ([]string, error) {
	first, err := j.store.Page(ctx, store.Query{Index: askerIndex(digest([]byte(accountID))), Limit: 2 * mostKeptEach})
	if err != nil {
		return nil, err
	}
	listed, err := j.Asked(ctx, accountID)
	if err != nil {
		return nil, err
	}
	asked := paging.Members(first)
	for _, entry := range listed {
		asked = append(asked, entry.GetId())
	}
	slices.Sort(asked)
	var ids []string
	for _, id := range slices.Compact(asked) {
		if job, err := j.load(ctx, id); err != nil {
			return nil, err
		} else if job.exists() {
			ids = append(ids, id)
		}
	}
	return ids, nil
}
