package reviews

import (
	"cmp"
	"slices"
	"strings"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// The least loss of each size of mistake, in points.
const smallMistake, mediumMistake, largeMistake = 1, 3, 6

const mostMistakesEach = 10

// summarize returns how one side played in a review that has its moves.
func summarize(review *matchv1.GameReview, side gamev1.Color) *matchv1.PlayerSummary {
	s := &matchv1.PlayerSummary{Game: &matchv1.Losses{}, Opening: &matchv1.Losses{}, MiddleGame: &matchv1.Losses{}, Endgame: &matchv1.Losses{}}
	points, before := review.GetBoardSize()*review.GetBoardSize(), stonesBefore(review)
	for _, move := range review.GetMoves() {
		if move.GetColor() != side {
			continue
		}
		loss := move.GetLoss()
		addLoss(s.Game, loss)
		switch played := before + move.GetMoveNumber(); {
		case played <= points/6:
			addLoss(s.Opening, loss)
		case played <= points*5/12:
			addLoss(s.MiddleGame, loss)
		default:
			addLoss(s.Endgame, loss)
		}
		switch {
		case loss >= largeMistake:
			s.LargeMistakes++
		case loss >= mediumMistake:
			s.MediumMistakes++
		case loss >= smallMistake:
			s.SmallMistakes++
		case loss == 0:
			s.BestMoves++
		}
		if loss >= smallMistake {
			s.Mistakes = append(s.Mistakes, mistakeOf(move))
		}
	}
	slices.SortStableFunc(s.Mistakes, func(a, b *botv1.Mistake) int { return cmp.Compare(b.GetLoss(), a.GetLoss()) })
	s.Mistakes = s.Mistakes[:min(len(s.Mistakes), mostMistakesEach)]
	return s
}

// stonesBefore counts the stones played before the first move, so that a game which
// starts from a late position has no opening.
func stonesBefore(review *matchv1.GameReview) int32 {
	board, taken := strings.Join(review.GetStart().GetBoard().GetRows(), ""), review.GetStartPrisoners()
	return int32(len(board)-strings.Count(board, ".")) + taken.GetBlack() + taken.GetWhite()
}

func addLoss(l *matchv1.Losses, loss float32) {
	l.Moves++
	l.TotalLoss += loss
	l.MeanLoss = l.TotalLoss / float32(l.Moves)
}

func mistakeOf(move *botv1.ReviewedMove) *botv1.Mistake {
	return &botv1.Mistake{
		MoveNumber: move.GetMoveNumber(), Move: &gamev1.Move{Color: move.GetColor(), Point: move.GetPoint()},
		Loss: move.GetLoss(), BetterPoint: move.GetBetterPoint(),
	}
}
