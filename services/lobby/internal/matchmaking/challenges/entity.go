package challenges

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/account/stored"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
)

const (
	dueIndex = "challenges-due"
	// deliveryGrace is how long the call that changed a challenge has to see the
	// change through by itself.
	deliveryGrace = 2 * time.Second
	// keepClosed is how long a closed challenge stays readable.
	keepClosed = 24 * time.Hour
)

func key(id string) store.Key { return store.Key{Kind: "challenge", ID: id} }

// Job returns the work of expiring and removing challenges, and of finishing the
// changes that a crash cut short.
func (s *Service) Job() worker.Job {
	return worker.Job{
		Name: "challenges", Every: time.Second,
		Step: worker.Due(s.Accounts.Store, dueIndex, deliveryGrace, 4, func(ctx context.Context, id string) error {
			_, err := s.advance(ctx, id, unchanged)
			return err
		}),
	}
}

func unchanged(*stored.Challenge) error { return nil }

// advance changes a challenge, and then does all that its state calls for: start
// the match, and bring both copies up to date. It returns nil if there is no such
// challenge.
func (s *Service) advance(ctx context.Context, id string, change func(*stored.Challenge) error) (*stored.Challenge, error) {
	for {
		c, err := s.update(ctx, id, change)
		if err != nil || c == nil || c.GetDelivered() {
			return c, err
		}
		next, err := s.carryOut(ctx, c)
		if err != nil {
			return nil, err
		}
		change = func(current *stored.Challenge) error {
			if current.GetState() == c.GetState() {
				current.State, current.Delivered = next, true
			}
			return nil
		}
	}
}

// carryOut gives a challenge's state its effects, and returns the state that follows.
func (s *Service) carryOut(ctx context.Context, c *stored.Challenge) (stored.Challenge_State, error) {
	if c.GetState() == stored.Challenge_STATE_STARTING {
		err := s.Maker.Start(ctx, c.GetMatchId(), c.GetSettings(), c.GetChallenger(), c.GetOpponent(), gamev1.Color(c.GetColor()))
		return stored.Challenge_STATE_ACCEPTED, err
	}
	taken, err := s.deliver(ctx, c)
	if err == nil && taken {
		err = s.Events.Add(ctx, c.GetId(), eventsOf(c)...)
	}
	if pending(c) && !taken {
		return stored.Challenge_STATE_CANCELLED, err
	}
	return c.GetState(), err
}

// update applies the passing of time to a challenge, and then change. A new state
// is stored as not delivered.
func (s *Service) update(ctx context.Context, id string, change func(*stored.Challenge) error) (*stored.Challenge, error) {
	return store.Update(ctx, s.Accounts.Store, key(id), func(entity store.Entity) (*store.Commit, *stored.Challenge, error) {
		if entity.Version == 0 {
			return nil, nil, nil
		}
		now, before := time.Now(), &stored.Challenge{}
		if err := store.Unmarshal(entity.Value, before); err != nil {
			return nil, nil, err
		}
		if before.GetDelivered() && !pending(before) && now.UnixMilli() >= dueMs(before) {
			return &store.Commit{Delete: true, Shared: []store.IndexChange{{Index: dueIndex, Remove: true}}}, nil, nil
		}
		c := proto.CloneOf(before)
		if lapsed(c, now) {
			c.State = stored.Challenge_STATE_EXPIRED
		}
		if err := change(c); err != nil || proto.Equal(c, before) {
			return nil, c, err
		}
		if c.GetState() != before.GetState() {
			c.ChangeMs, c.Delivered = now.UnixMilli(), false
		}
		commit, err := commitOf(c)
		return commit, c, err
	})
}

func commitOf(c *stored.Challenge) (*store.Commit, error) {
	value, err := store.Marshal(c)
	return &store.Commit{Key: key(c.GetId()), Value: value, Shared: []store.IndexChange{{Index: dueIndex, Score: dueMs(c)}}}, err
}

// dueMs returns when the challenge next needs work.
func dueMs(c *stored.Challenge) int64 {
	switch {
	case !c.GetDelivered():
		return c.GetChangeMs() + deliveryGrace.Milliseconds()
	case pending(c):
		return c.GetExpireMs()
	default:
		return c.GetChangeMs() + keepClosed.Milliseconds()
	}
}
