package reviews

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/wire"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const (
	// atOnce bounds the jobs that one replica has the bot working on.
	atOnce = 3
	// A replica starts its own jobs at once, and looks this often for others'.
	lookEvery = 5 * time.Second
	// Storing a job's progress renews its lease. If the replica dies, another starts
	// the job again when the lease ends.
	saveEvery = time.Second
	lease     = 10 * time.Second
	// An attempt ends when the bot has been silent for longestSilence. The next comes
	// after retryAfter, unless the job is by then older than giveUpAfter.
	longestSilence = time.Minute
	retryAfter     = 5 * time.Second
	giveUpAfter    = time.Hour
)

// Workers returns the loops that make reviews and remove old ones. While there is
// nothing to do they write nothing.
func (j *Jobs) Workers() []worker.Job {
	maker := worker.Job{Name: "make reviews", Every: lookEvery, Timeout: giveUpAfter, AtOnce: true, Nudge: j.nudge, Step: j.takeOne}
	return append(slices.Repeat([]worker.Job{maker}, atOnce), j.sweeper(), j.listSweeper())
}

func (j *Jobs) takeOne(ctx context.Context) (more bool, err error) {
	now := time.Now()
	due, err := j.store.Lease(ctx, queueIndex, now, now.Add(lease), 1)
	if err != nil || len(due) == 0 {
		return false, err
	}
	// As an item, a job that fails does not make the worker pause before the next.
	return true, worker.Each(due, 1, func(e store.Entry) error { return j.work(ctx, e.Member) })
}

func (j *Jobs) lookForWork() {
	select {
	case j.nudge <- struct{}{}:
	default:
	}
}

// work makes one attempt at a job that this replica has leased.
func (j *Jobs) work(ctx context.Context, id string) error {
	job, err := j.load(ctx, id)
	switch {
	case err != nil:
		return err
	case !job.exists():
		return j.remove(ctx, job)
	case job.Done():
		err = j.finish(ctx, job)
	default:
		err = j.attempt(ctx, job)
	}
	// The job was removed, or another replica took it over when the lease ran out.
	if err == nil || errors.Is(err, store.ErrConflict) {
		return nil
	}
	return fmt.Errorf("review %s: %w", id, err)
}

// attempt has the bot review the game, and stores its progress and then its answer.
func (j *Jobs) attempt(ctx context.Context, job *Job) error {
	asking, cancel := context.WithCancel(ctx)
	defer cancel()
	replies := j.askBot(asking, request(job.Game))
	tick := time.NewTicker(saveEvery)
	defer tick.Stop()
	for heard := time.Now(); ; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case reply := <-replies:
			if reply.err != nil {
				return j.setBack(ctx, job, reply.err)
			}
			if reply.GetReview() != nil {
				return j.succeed(ctx, job, reply.StreamReviewResponse)
			}
			// Only a job that is done shows 1.
			heard, job.Delayed, job.Progress = time.Now(), false, float32(math.Floor(float64(reply.GetProgress())*99)/100)
		case now := <-tick.C:
			if now.Sub(heard) > longestSilence {
				return j.setBack(ctx, job, fault.Unavailable())
			}
			if err := j.save(ctx, job, store.IndexChange{Index: queueIndex, Score: now.Add(lease).UnixMilli()}); err != nil {
				return err
			}
		}
	}
}

type botReply struct {
	*botv1.StreamReviewResponse
	err error
}

// askBot passes on the bot's messages, and then an error, until ctx ends.
func (j *Jobs) askBot(ctx context.Context, game *botv1.ReviewRequest) <-chan botReply {
	replies := make(chan botReply)
	go func() {
		stream, err := j.bot.StreamReview(ctx, &botv1.StreamReviewRequest{Game: game})
		for {
			var message *botv1.StreamReviewResponse
			if err == nil {
				message, err = stream.Recv()
			}
			if errors.Is(err, io.EOF) {
				err = errors.New("the bot's stream ended with no review")
			}
			select {
			case replies <- botReply{message, err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return replies
}

// setBack ends an attempt that failed. The job comes again if the cause may pass.
func (j *Jobs) setBack(ctx context.Context, job *Job, cause error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	why, now := fault.From(cause), time.Now()
	busy := why.Reason == apiv1.Reason_RATE_LIMITED
	if job.Progress = 0; !busy && why.Reason != apiv1.Reason_UNAVAILABLE || now.Sub(time.UnixMilli(job.CreateTime)) > giveUpAfter {
		job.Failure, job.FailureWording = why.Message, wire.Wording(why.Wording)
		return errors.Join(cause, j.finish(ctx, job))
	}
	job.Delayed = !busy
	err := j.save(ctx, job, store.IndexChange{Index: queueIndex, Score: now.Add(retryAfter).UnixMilli()})
	if busy {
		return err
	}
	return errors.Join(cause, err)
}

func (j *Jobs) succeed(ctx context.Context, job *Job, answer *botv1.StreamReviewResponse) (err error) {
	if job.Result, err = packResult(answer, len(job.Game.Moves)); err != nil {
		return j.setBack(ctx, job, err)
	}
	job.Progress = 1
	return j.finish(ctx, job)
}

// finish stores a job that is done, and takes it out of the queue.
func (j *Jobs) finish(ctx context.Context, job *Job) error {
	job.Delayed = false
	markers := job.dequeue()
	if job.Asker != "" {
		markers = append(markers, store.IndexChange{Index: askerIndex(job.Asker), Score: job.expireTime().UnixMilli()})
	}
	return j.save(ctx, job, markers...)
}
