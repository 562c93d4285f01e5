package reviews

import (
	"fmt"

	"github.com/tengen-go/tengen/internal/wire"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/ruleset"
)

// addLineCaptures says what each move of the better lines takes, so that a page can
// show them with no rules of its own. Playing them out costs less than storing it.
func addLineCaptures(review *matchv1.GameReview) error {
	board, _, err := wire.ReadPosition(review.GetStart())
	if err != nil {
		return err
	}
	rules, _ := wire.ReadRules(review.GetRules())
	for _, move := range review.GetMoves() {
		trial, color := board, wire.ReadColor(move.GetColor())
		for i, point := range move.GetLine() {
			taken, err := play(&trial, rules, color, point)
			if err != nil {
				// An outside engine's rules may allow what the game's do not.
				move.Line = move.Line[:i]
				break
			}
			move.LineCaptures, color = append(move.LineCaptures, &botv1.Capture{Stones: wire.Points(taken)}), color.Opponent()
		}
		if _, err := play(&board, rules, wire.ReadColor(move.GetColor()), move.GetPoint()); err != nil {
			return fmt.Errorf("move %d of the review %s: %w", move.GetMoveNumber(), review.GetId(), err)
		}
	}
	return nil
}

// play returns the stones that a move takes off the board.
func play(b *goban.Board, rules ruleset.Set, c goban.Color, point string) ([]goban.Point, error) {
	p, err := wire.ReadPoint(b, point)
	if err != nil {
		return nil, err
	}
	taken := b.AppendSuicide(b.AppendCaptures(nil, c, p), c, p)
	_, _, err = rules.Play(b, c, p)
	return taken, err
}
