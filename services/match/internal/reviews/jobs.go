// Package reviews runs the bot's reviews of games as background jobs. A job is one
// entity, named by a hash of its game, so all who ask for a game share it. Its
// markers queue it for any replica, and remove it when its time is up.
package reviews

import (
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/livegames"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// keptFor is how long after it was first asked for a review is removed.
const keptFor = 7 * 24 * time.Hour

// The shared indexes of the jobs that are not done, by when to work on them, and
// of all jobs, by when they expire.
const (
	queueIndex  = "review-queue"
	expiryIndex = "review-expiry"
)

// askerIndex lists the jobs that one caller was the first to ask for: at 0 until
// they are done, and then by when they expire.
func askerIndex(asker string) string { return "review-asked-" + asker }

// originIndex lists the jobs that one address was the first to ask for, until they are done.
func originIndex(origin string) string { return "review-from-" + origin }

func key(id string) store.Key { return store.Key{Kind: "reviewjob", ID: id} }

// Jobs is one replica's part in the reviews. It is safe for concurrent use.
type Jobs struct {
	// ByAddress holds each address to its part of the queue. Set it before use.
	ByAddress bool

	store store.Store
	rules rulesv1.RulesServiceClient
	bot   botv1.BotServiceClient
	live  *livegames.Guard
	// admitting is held while a job is checked against the budgets and stored.
	admitting chan struct{}
	nudge     chan struct{}
}

// New returns a replica's jobs. The caller must run their [Jobs.Workers].
func New(matches *matchstore.Matches, rules rulesv1.RulesServiceClient, bot botv1.BotServiceClient, live *livegames.Guard) *Jobs {
	return &Jobs{
		store: matches.Store, rules: rules, bot: bot, live: live,
		admitting: make(chan struct{}, 1), nudge: make(chan struct{}, atOnce),
	}
}

// Job is a review as it was last read or written.
type Job struct {
	ID string
	*stored.ReviewJob
	entity store.Entity
}

// Done reports whether the job has ended, with a result or a failure.
func (job *Job) Done() bool { return job.Result != nil || job.Failure != "" }

func (job *Job) expireTime() time.Time { return time.UnixMilli(job.CreateTime).Add(keptFor) }

// exists reports whether there is a job that has not expired.
func (job *Job) exists() bool { return job.entity.Version != 0 && time.Now().Before(job.expireTime()) }

// NotFound returns the refusal of a review that is not there, or not the caller's to read.
func NotFound() error {
	return fault.Refused(apiv1.Reason_NOT_FOUND, "review.notFound",
		"There is no such review. One is kept for {.days} days, and that of a private match needs its invite code.",
		"days", int(keptFor/(24*time.Hour)))
}

// Get returns a job, or [NotFound].
func (j *Jobs) Get(ctx context.Context, id string) (*Job, error) {
	job, err := j.load(ctx, id)
	if err == nil && !job.exists() {
		return nil, NotFound()
	}
	return job, err
}

// Wait returns a job once it is done. It gives up at once if the bot is out of
// reach, and asks the caller to come again if patience runs out.
func (j *Jobs) Wait(ctx context.Context, job *Job, patience time.Duration) (*Job, error) {
	if job.Done() {
		return job, nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	changes, err := j.store.Watch(ctx, key(job.ID))
	if err != nil {
		return nil, err
	}
	for timeUp := time.After(patience); ; {
		if job, err = j.Get(ctx, job.ID); err != nil || job.Done() {
			return job, err
		} else if job.Delayed {
			return nil, fault.Unavailable()
		}
		select {
		case _, open := <-changes:
			if !open {
				return nil, fault.Unavailable()
			}
		case <-timeUp:
			return nil, fault.SlowDown(time.Second, "review.underWay", "The review is still being made; ask again in a moment.")
		}
	}
}

// load returns an empty job if there is none.
func (j *Jobs) load(ctx context.Context, id string) (*Job, error) {
	job := &Job{ID: id, ReviewJob: &stored.ReviewJob{}}
	var err error
	if job.entity, err = j.store.Get(ctx, key(id)); errors.Is(err, store.ErrNotFound) {
		return job, nil
	} else if err != nil {
		return nil, err
	}
	return job, store.Unmarshal(job.entity.Value, job.ReviewJob)
}

// save stores a job with its markers, unless someone else has written it since.
func (j *Jobs) save(ctx context.Context, job *Job, markers ...store.IndexChange) error {
	value, err := store.Marshal(job.ReviewJob)
	if err != nil {
		return err
	}
	err = j.store.Commit(ctx, store.Commit{Key: key(job.ID), Version: job.entity.Version, ExpectedValue: job.entity.Value, Value: value, Shared: markers})
	if err == nil {
		job.entity = store.Entity{Version: job.entity.Version + 1, Value: value}
	}
	return err
}

// dequeue returns the markers that take a job out of the queue, and forgets its address.
func (job *Job) dequeue() []store.IndexChange {
	markers := []store.IndexChange{{Index: queueIndex, Remove: true}}
	if job.Origin != "" {
		markers = append(markers, store.IndexChange{Index: originIndex(job.Origin), Remove: true})
	}
	job.Origin = ""
	return markers
}

// remove deletes a job and its markers, unless it has been written since it was read.
func (j *Jobs) remove(ctx context.Context, job *Job) error {
	markers := append(job.dequeue(), store.IndexChange{Index: expiryIndex, Remove: true})
	if job.Asker != "" {
		markers = append(markers, store.IndexChange{Index: askerIndex(job.Asker), Remove: true})
	}
	err := j.store.Commit(ctx, store.Commit{Key: key(job.ID), Version: job.entity.Version, ExpectedValue: job.entity.Value, Delete: true, Shared: markers})
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}

// sweeper removes the jobs that have expired.
func (j *Jobs) sweeper() worker.Job {
	step := worker.Due(j.store, expiryIndex, time.Minute, 1, func(ctx context.Context, id string) error {
		job, err := j.load(ctx, id)
		if err != nil || job.exists() {
			return err
		}
		return j.remove(ctx, job)
	})
	return worker.Job{Name: "delete old reviews", Every: time.Minute, AtOnce: true, Step: step}
}
