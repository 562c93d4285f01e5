package reviews

import (
	"fmt"
	"slices"
	"strings"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// variationLoss is the least that a move must lose for its better line to be a variation.
const variationLoss = 1

// Record returns a review that has been made as a game for an SGF file.
func Record(review *matchv1.GameReview) *rulesv1.Record {
	record := &rulesv1.Record{
		BoardSize: review.GetBoardSize(), Rules: review.GetRules(), Komi: review.GetKomi(), Handicap: review.GetHandicap(), Start: review.GetStart(),
		Black: review.GetBlack(), White: review.GetWhite(), Result: review.GetResult(), Date: review.GetDate(), Comment: overview(review),
	}
	for i, move := range review.GetMoves() {
		comment := describeLead(move.GetBlackLead())
		if move.GetLoss() > 0 {
			comment += fmt.Sprintf("\nThis move lost %s.", describeLoss(move.GetLoss(), move.GetBetterPoint()))
		}
		record.Moves = append(record.Moves, &rulesv1.RecordMove{Color: move.GetColor(), Point: move.GetPoint(), Comment: comment})
		if move.GetLoss() >= variationLoss {
			record.Variations = append(record.Variations, &rulesv1.RecordVariation{AfterMove: int32(i), Moves: betterLine(move)})
		}
	}
	return record
}

func overview(review *matchv1.GameReview) string {
	lines := slices.Concat([]string{"Reviewed by Tengen's CPU. All points are its estimates."}, review.GetWarnings())
	for _, m := range review.GetMistakes() {
		lines = append(lines, fmt.Sprintf("Move %d, %s %s, lost %s.",
			m.GetMoveNumber(), game.Name(m.GetMove().GetColor()), m.GetMove().GetPoint(), describeLoss(m.GetLoss(), m.GetBetterPoint())))
	}
	return strings.Join(lines, "\n")
}

func betterLine(move *botv1.ReviewedMove) (line []*rulesv1.RecordMove) {
	color := move.GetColor()
	for i, point := range move.GetLine() {
		line, color = append(line, &rulesv1.RecordMove{Color: color, Point: point}), game.Opponent(color)
		if i == 0 {
			line[0].Comment = fmt.Sprintf("Better than %s by %.1f points.", move.GetPoint(), move.GetLoss())
		}
	}
	return line
}

func describeLead(blackLead float32) string {
	switch {
	case blackLead > 0:
		return fmt.Sprintf("Black leads by %.1f.", blackLead)
	case blackLead < 0:
		return fmt.Sprintf("White leads by %.1f.", -blackLead)
	default:
		return "The game is even."
	}
}

func describeLoss(loss float32, better string) string {
	if better == game.Pass {
		better = "a pass"
	}
	return fmt.Sprintf("%.1f points; %s was better", loss, better)
}
