package referee

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/tengen-go/tengen/internal/worker"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/records"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

const (
	// reviewsAtOnce bounds the reviews that one replica has the bot working on.
	reviewsAtOnce = 4
	reviewTimeout = time.Minute
)

// reviews are the reviews that this replica is waiting on.
type reviews struct {
	running singleflight.Group
	count   atomic.Int32
}

// Review returns the bot's review of a finished game. The bot is asked once, for
// all who ask meanwhile and later.
func (r *Referee) Review(ctx context.Context, m *stored.Match) (*stored.Review, error) {
	finished := r.reviews.running.DoChan(m.GetId(), func() (review any, err error) {
		// Other callers share this review, so the first one's leaving must not end it.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), reviewTimeout)
		defer cancel()
		err = worker.Recover(func() (err error) {
			review, err = r.keptReview(ctx, m)
			return err
		})
		return review, err
	})
	select {
	case result := <-finished:
		review, _ := result.Val.(*stored.Review)
		return review, result.Err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (r *Referee) keptReview(ctx context.Context, m *stored.Match) (*stored.Review, error) {
	return store.Update(ctx, r.Records.Store, records.ReviewKey(m.GetId()), func(record store.Record) (*store.Commit, *stored.Review, error) {
		if review := (&stored.Review{}); record.Version != 0 {
			return nil, review, store.Unmarshal(record.Value, review)
		}
		review, err := r.askReview(ctx, m)
		if err != nil {
			return nil, nil, err
		}
		value, err := store.Marshal(review)
		return &store.Commit{Value: value}, review, err
	})
}

func (r *Referee) askReview(ctx context.Context, m *stored.Match) (*stored.Review, error) {
	defer r.reviews.count.Add(-1)
	if r.reviews.count.Add(1) > reviewsAtOnce {
		return nil, fault.RateLimited(2*time.Second, "The server is busy with other reviews; ask again in a moment.")
	}
	line, err := r.Records.Line(ctx, m)
	if err != nil {
		return nil, err
	}
	s := m.GetOptions()
	answer, err := r.Bot.Review(ctx, &botv1.ReviewRequest{
		Start: game.Position(m, m.GetStart()), Moves: line.Moves(),
		Terms: &gamev1.Terms{Rules: s.GetRules(), Komi: s.GetKomi(), Handicap: s.GetHandicap()},
	})
	if err != nil {
		return nil, err
	}
	review := &stored.Review{BlackLeads: answer.GetReview().GetBlackLeads()}
	for _, mistake := range answer.GetReview().GetMistakes() {
		review.Mistakes = append(review.Mistakes, &stored.Mistake{
			MoveNumber: mistake.GetMoveNumber(), Loss: mistake.GetLoss(), BetterPoint: mistake.GetBetterPoint(),
			Move: &stored.Move{Color: mistake.GetMove().GetColor(), Point: mistake.GetMove().GetPoint()},
		})
	}
	return review, nil
}
