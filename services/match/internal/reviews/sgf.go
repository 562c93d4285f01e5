package reviews

import (
	"fmt"
	"slices"
	"strings"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/match/internal/game"
)

// variationLoss is the least that a move must lose for its better line to be a variation.
const variationLoss = 1

// Record returns a review that has been made as a game for an SGF file.
func Record(review *matchv1.GameReview, language words.Language) *rulesv1.Record {
	record := &rulesv1.Record{
		BoardSize: review.GetBoardSize(), Rules: review.GetRules(), Komi: review.GetKomi(), Handicap: review.GetHandicap(), Start: review.GetStart(),
		StartPrisoners: review.GetStartPrisoners(),
		Black:          review.GetBlack(), White: review.GetWhite(), Result: review.GetResult(), Date: review.GetDate(), Comment: overview(review, language),
	}
	for i, move := range review.GetMoves() {
		comment := language.Say(describeLead(move.GetBlackLead()))
		if move.GetLoss() > 0 {
			comment += "\n" + language.Say(words.New("review.loss",
				`This move lost {.loss} points; {if eq .better "pass"}a pass{else}{.better}{end} was better.`,
				"loss", tenths(move.GetLoss()), "better", move.GetBetterPoint()))
		}
		record.Moves = append(record.Moves, &rulesv1.RecordMove{Color: move.GetColor(), Point: move.GetPoint(), Comment: comment})
		if move.GetLoss() >= variationLoss {
			record.Variations = append(record.Variations, &rulesv1.RecordVariation{AfterMove: int32(i), Moves: betterLine(move, language)})
		}
	}
	return record
}

func overview(review *matchv1.GameReview, language words.Language) string {
	credit := words.New("review.credit", "Reviewed by Tengen's CPU. All points are its estimates.")
	lines := slices.Concat([]string{language.Say(credit)}, review.GetWarnings())
	for _, m := range review.GetMistakes() {
		lines = append(lines, language.Say(words.New("review.mistake",
			`Move {.number}, {term .color} {point .point}, lost {.loss} points; {if eq .better "pass"}a pass{else}{.better}{end} was better.`,
			"number", m.GetMoveNumber(), "color", m.GetMove().GetColor(), "point", m.GetMove().GetPoint(), "loss", tenths(m.GetLoss()), "better", m.GetBetterPoint())))
	}
	return strings.Join(lines, "\n")
}

func betterLine(move *botv1.ReviewedMove, language words.Language) (line []*rulesv1.RecordMove) {
	color := move.GetColor()
	for i, point := range move.GetLine() {
		line, color = append(line, &rulesv1.RecordMove{Color: color, Point: point}), game.Opponent(color)
		if i == 0 {
			line[0].Comment = language.Say(words.New("review.better", "Better than {point .point} by {.loss} points.",
				"point", move.GetPoint(), "loss", tenths(move.GetLoss())))
		}
	}
	return line
}

func describeLead(blackLead float32) *words.Message {
	leader, lead := game.Black, blackLead
	if blackLead == 0 {
		return words.New("review.even", "The game is even.")
	} else if blackLead < 0 {
		leader, lead = game.White, -blackLead
	}
	return words.New("review.lead", "{term .color} leads by {.lead}.", "color", leader, "lead", tenths(lead))
}

func tenths(points float32) string { return fmt.Sprintf("%.1f", points) }
