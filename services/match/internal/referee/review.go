package referee

import (
	"context"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/store"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/records"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Review returns the bot's review of a finished game. Only the first call for
// a match asks the bot.
func (r *Referee) Review(ctx context.Context, m *stored.Match) (*stored.Review, error) {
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
