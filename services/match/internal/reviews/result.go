package reviews

import (
	"cmp"
	"fmt"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/matchstore"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// builtInEngine made every review that names none.
const builtInEngine = "Tengen"

// packResult returns the bot's review of a game of that many moves, as it is stored.
func packResult(answer *botv1.StreamReviewResponse, moves int) ([]byte, error) {
	result := &stored.ReviewResult{BlackLeads: answer.GetReview().GetBlackLeads(), Engine: answer.GetReview().GetEngine()}
	for _, mistake := range answer.GetReview().GetMistakes() {
		result.Mistakes = append(result.Mistakes, mistake.GetMoveNumber())
	}
	for _, m := range answer.GetMoves() {
		result.Moves = append(result.Moves, &stored.MoveReview{Captured: m.GetCaptured(), Loss: m.GetLoss(), Line: m.GetLine(), Ownership: m.GetOwnership()})
	}
	if len(result.Moves) != moves || len(result.BlackLeads) != moves+1 {
		return nil, fmt.Errorf("the bot gave %d moves and %d leads for a game of %d moves", len(result.Moves), len(result.BlackLeads), moves)
	}
	return matchstore.Deflate(result)
}

// Message returns the job in the API's terms.
func (job *Job) Message(language words.Language, ownership bool) (*matchv1.GameReview, error) {
	g := job.Game
	review := &matchv1.GameReview{
		Id: job.ID, Done: job.Done(), Progress: job.Progress, ExpireTime: timestamppb.New(job.expireTime()),
		MatchId: g.MatchId, BoardSize: int32(len(g.Rows)), Rules: g.Rules, Komi: g.Komi, Handicap: g.Handicap,
		Black: &rulesv1.RecordPlayer{Name: g.BlackName, Rank: g.BlackRank}, White: &rulesv1.RecordPlayer{Name: g.WhiteName, Rank: g.WhiteRank},
		Result: g.Result, Date: g.Date, Start: startOf(g), MoveCount: int32(len(g.Moves)),
		StartPrisoners: g.StartPrisoners, Failure: wire.Say(language, job.FailureWording, job.Failure),
	}
	for i, text := range g.Warnings {
		review.Warnings = append(review.Warnings, wire.Say(language, wordingAt(g.WarningWordings, i), text))
	}
	if job.Result == nil {
		return review, nil
	}
	result := &stored.ReviewResult{}
	if err := matchstore.Inflate(job.Result, result); err != nil {
		return nil, fmt.Errorf("the review %s is damaged: %w", job.ID, err)
	}
	review.BlackLeads = result.BlackLeads
	review.Engine = cmp.Or(result.Engine, builtInEngine)
	for i, m := range result.Moves {
		move := &botv1.ReviewedMove{
			MoveNumber: int32(i + 1), Color: g.Moves[i].Color, Point: g.Moves[i].Point,
			Captured: m.Captured, BlackLead: result.BlackLeads[i+1], Loss: m.Loss, Line: m.Line,
		}
		if len(m.Line) > 0 {
			move.BetterPoint = m.Line[0]
		}
		if ownership {
			move.Ownership = m.Ownership
		}
		review.Moves = append(review.Moves, move)
	}
	for _, number := range result.Mistakes {
		review.Mistakes = append(review.Mistakes, mistakeOf(review.Moves[number-1]))
	}
	review.BlackSummary, review.WhiteSummary = summarize(review, game.Black), summarize(review, game.White)
	return review, addLineCaptures(review)
}

// CheckMade refuses a job that is not done, or has failed.
func (job *Job) CheckMade() error {
	switch {
	case !job.Done():
		return fault.Refused(apiv1.Reason_WRONG_STATE, "review.notDone", "The review is not done yet.")
	case job.Failure != "":
		return fault.Refused(apiv1.Reason_WRONG_STATE, "review.failed", "The review failed. {.cause}",
			"cause", wire.ReadWording(job.FailureWording, job.Failure))
	default:
		return nil
	}
}

// Summary returns the leads of a review and its largest mistakes: at most five, of
// those that lost two points or more.
func Summary(review *matchv1.GameReview) *botv1.Review {
	const most, leastLoss = 5, 2
	worstFirst, count := review.GetMistakes(), 0
	for count < min(len(worstFirst), most) && worstFirst[count].GetLoss() >= leastLoss {
		count++
	}
	return &botv1.Review{BlackLeads: review.GetBlackLeads(), Mistakes: worstFirst[:count], Engine: review.GetEngine()}
}
