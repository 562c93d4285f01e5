package match_test

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// scriptedBot plays and judges as a test tells it to.
type scriptedBot struct {
	botv1.UnimplementedBotServiceServer
	mu sync.Mutex
	// moves are played in order, skipping forbidden ones, and then it passes.
	moves, dead, unsealed []string
	// state is "down" to fail at once, "hung" to never answer, "slow" to take
	// 3 seconds, or anything else.
	state string
	// unsettled makes the judgement say that the game is not over.
	unsettled bool
	reviews   atomic.Int32
	// asked is the last request for a move, and reviewed the last game to review.
	asked    atomic.Pointer[botv1.ChooseMoveRequest]
	reviewed atomic.Pointer[botv1.ReviewRequest]
}

func (b *scriptedBot) register(server grpc.ServiceRegistrar) {
	botv1.RegisterBotServiceServer(server, b)
}

func (b *scriptedBot) set(what string, values []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch what {
	case "moves":
		b.moves = values
	case "dead":
		b.dead = values
	case "unsealed":
		b.unsealed = values
	case "settled", "unsettled":
		b.unsettled = what == "unsettled"
	default:
		b.state = what
	}
}

func (b *scriptedBot) reach(ctx context.Context) error {
	b.mu.Lock()
	state := b.state
	b.mu.Unlock()
	switch state {
	case "down":
		return fault.Unavailable()
	case "hung":
		<-ctx.Done()
	case "slow":
		select {
		case <-ctx.Done():
		case <-time.After(3 * time.Second):
		}
	}
	return ctx.Err()
}

func (b *scriptedBot) ChooseMove(ctx context.Context, request *botv1.ChooseMoveRequest) (*botv1.ChooseMoveResponse, error) {
	b.asked.Store(request)
	if err := b.reach(ctx); err != nil {
		return nil, err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for len(b.moves) > 0 {
		point := b.moves[0]
		b.moves = b.moves[1:]
		if point == "resign" && request.GetMayResign() {
			return &botv1.ChooseMoveResponse{Resign: true}, nil
		} else if point != "resign" && !slices.Contains(request.GetForbidden(), point) {
			return &botv1.ChooseMoveResponse{Point: point}, nil
		}
	}
	return &botv1.ChooseMoveResponse{Point: "pass"}, nil
}

func (b *scriptedBot) Judge(ctx context.Context, _ *botv1.JudgeRequest) (*botv1.JudgeResponse, error) {
	if err := b.reach(ctx); err != nil {
		return nil, err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return &botv1.JudgeResponse{DeadStones: b.dead, UnsealedPoints: b.unsealed, Settled: !b.unsettled}, nil
}

// Estimate gives the move count as the lead, so a test can see what was asked.
func (b *scriptedBot) Estimate(ctx context.Context, request *botv1.EstimateRequest) (*botv1.EstimateResponse, error) {
	return &botv1.EstimateResponse{Estimate: &botv1.Estimate{BlackLead: float32(request.GetSituation().GetMoveCount())}}, b.reach(ctx)
}

// StreamReview is half done at once. It calls the last move the one mistake, and
// gives the move's number as the lead.
func (b *scriptedBot) StreamReview(request *botv1.StreamReviewRequest, stream botv1.BotService_StreamReviewServer) error {
	b.reviews.Add(1)
	b.reviewed.Store(request.GetGame())
	moves := request.GetGame().GetMoves()
	if request.GetGame().GetTerms().GetKomi() == unreviewableKomi {
		return fault.Invalid("terms.komi", "is unlucky")
	}
	answer := &botv1.StreamReviewResponse{Review: &botv1.Review{BlackLeads: []float32{0}, Mistakes: []*botv1.Mistake{{MoveNumber: int32(len(moves))}}}}
	for i := range moves {
		answer.Review.BlackLeads = append(answer.Review.BlackLeads, float32(i+1))
		answer.Moves = append(answer.Moves, &botv1.ReviewedMove{Ownership: []string{"BW."}})
	}
	answer.Moves[len(moves)-1].Loss, answer.Moves[len(moves)-1].Line = 2, []string{"A1", "B2"}
	_ = stream.Send(&botv1.StreamReviewResponse{Progress: 0.5})
	if err := b.reach(stream.Context()); err != nil {
		return err
	}
	return stream.Send(answer)
}

const unreviewableKomi = 13
