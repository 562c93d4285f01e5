// Package mistake makes problems of a player's own moves, and says when each comes back.
// It does no I/O: the caller brings the review, the engine's analysis and the time.
package mistake

import (
	"cmp"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/wire"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/study/internal/stored"
)

const (
	// leastLoss leaves out what an engine's noise could explain.
	leastLoss = 2
	// leadingMoves is how many of the moves before a mistake the engine is told.
	leadingMoves = 6
)

// moment is a game before one of its moves.
type moment struct {
	position *gamev1.Position
	// prisoners is by the colour that took them.
	prisoners [3]int32
}

// In returns one colour's worst moves in a review that has been made, in the order of the game.
func In(review *matchv1.GameReview, color gamev1.Color) ([]*stored.Mistake, error) {
	moments, err := replay(review)
	if err != nil {
		return nil, err
	}
	summary := review.GetBlackSummary()
	if color == gamev1.Color_COLOR_WHITE {
		summary = review.GetWhiteSummary()
	}
	var all []*stored.Mistake
	for _, found := range summary.GetMistakes() {
		played, better := found.GetMove().GetPoint(), found.GetBetterPoint()
		if found.GetLoss() < leastLoss || better == "" || better == played {
			continue
		}
		at := int(found.GetMoveNumber()) - 1
		from := max(0, at-leadingMoves)
		// An analysis is for the opponent of the last mover.
		if at > 0 && review.GetMoves()[at-1].GetColor() == color {
			from = at
		}
		m := &stored.Mistake{
			ReviewId: review.GetId(), MatchId: review.GetMatchId(), MoveNumber: found.GetMoveNumber(),
			Earlier: moments[from].position, Position: moments[at].position, PlayedPoint: played, Loss: found.GetLoss(), BetterPoint: better,
			Terms: &gamev1.Terms{
				Rules: review.GetRules(), Komi: review.GetKomi(), Handicap: review.GetHandicap(),
				BlackCaptures: moments[from].prisoners[goban.Black], WhiteCaptures: moments[from].prisoners[goban.White],
			},
		}
		for _, move := range review.GetMoves()[from:at] {
			m.Moves = append(m.Moves, &gamev1.Move{Color: move.GetColor(), Point: move.GetPoint()})
		}
		all = append(all, m)
	}
	slices.SortFunc(all, func(a, b *stored.Mistake) int { return cmp.Compare(a.GetMoveNumber(), b.GetMoveNumber()) })
	return all, nil
}

// replay plays a game as it is written, as its review did.
func replay(review *matchv1.GameReview) (moments []moment, _ error) {
	b, _, err := wire.ReadPosition(review.GetStart())
	if err != nil {
		return nil, err
	}
	prisoners := [3]int32{goban.Black: review.GetStartPrisoners().GetBlack(), goban.White: review.GetStartPrisoners().GetWhite()}
	for _, move := range review.GetMoves() {
		mover := wire.ReadColor(move.GetColor())
		moments = append(moments, moment{wire.Position(&b, mover), prisoners})
		p, err := wire.ReadPoint(&b, move.GetPoint())
		if err != nil {
			return nil, err
		}
		_ = b.SetKo(goban.Move{}) // Lifting the ban cannot fail.
		captured, err := b.Play(mover, p)
		if prisoners[mover] += int32(captured); err != nil {
			prisoners[mover.Opponent()] += int32(b.Suicide(mover, p))
		}
	}
	return moments, nil
}

// Show returns a mistake as its player gets it, which is without the better move.
func Show(m *stored.Mistake) *studyv1.Problem {
	own := &studyv1.OwnMistake{
		PlayedPoint: m.GetPlayedPoint(), Loss: m.GetLoss(), MoveNumber: m.GetMoveNumber(),
		ReviewId: m.GetReviewId(), MatchId: m.GetMatchId(), DueTime: timestamppb.New(time.UnixMilli(m.GetDueMs())),
	}
	if moves := m.GetMoves(); len(moves) > 0 {
		own.LastPoint = moves[len(moves)-1].GetPoint()
	}
	at := m.GetPosition()
	return &studyv1.Problem{Id: m.GetId(), Board: at.GetBoard(), ToMove: at.GetToMove(), KoPoint: at.GetKoPoint(), Solved: m.GetSolved(), Mistake: own}
}
