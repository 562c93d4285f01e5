package sgf

import (
	"slices"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/words"
)

func usualFirst(handicap int) goban.Color {
	if handicap >= 2 {
		return goban.White
	}
	return goban.Black
}

// findHandicap brings the ways of recording a handicap to one: its stones are
// on the starting board, and Handicap is their number.
func (r *reader) findHandicap() {
	g, start := &r.game, &r.steps[0]
	if len(start.Edits) == 0 {
		r.takeOpeningMovesAsHandicap()
	}
	whiteOpens := len(r.steps) > 1 && r.steps[1].Color == goban.White
	switch {
	case start.toMove != goban.Empty:
		// A record that says who starts means its position as it stands.
	case len(start.Edits) == 0 && (whiteOpens || len(r.steps) == 1):
		// The stones are left to be understood. If they have no standard points, there are none.
		points, _ := goban.HandicapPoints(r.position.board.Size(), g.Handicap)
		for _, p := range points {
			start.Edits = append(start.Edits, goban.Move{Color: goban.Black, Point: p})
		}
		start.departAfterEdits()
	case g.Handicap == 0 && whiteOpens:
		if stones := blackOnly(start.Edits); stones >= 2 {
			g.Handicap = stones
		}
	}
}

// blackOnly counts the stones of a setup that is all black. It is 0 for any other.
func blackOnly(edits []goban.Move) int {
	stones := map[goban.Point]bool{}
	for _, edit := range edits {
		if edit.Color != goban.Black {
			return 0
		}
		stones[edit.Point] = true
	}
	return len(stones)
}

// takeOpeningMovesAsHandicap handles a handicap written as black moves in a
// row. White may pass between them if the record declares the handicap.
func (r *reader) takeOpeningMovesAsHandicap() {
	declared := r.game.Handicap >= 2
	var stones []goban.Move
	end := 1
	for ; end < len(r.steps) && (!declared || len(stones) < r.game.Handicap); end++ {
		s := r.steps[end]
		move := goban.Move{Color: s.Color, Point: s.Point}
		if declared && len(s.Edits) == 0 && move == (goban.Move{Color: goban.White, Point: goban.Pass}) {
			continue
		}
		if s.Color != goban.Black || s.Point == goban.Pass || len(s.Edits) > 0 || slices.Contains(stones, move) {
			break
		}
		stones = append(stones, move)
	}
	whiteAnswers := end < len(r.steps) && r.steps[end].Color == goban.White
	// If White plays several in a row too, the moves are setting up a position.
	if end+1 < len(r.steps) && r.steps[end+1].Color == goban.White {
		whiteAnswers = false
	}
	if declared && len(stones) < r.game.Handicap || !declared && (len(stones) < 2 || !whiteAnswers) {
		return
	}
	if !declared {
		r.warn(r.steps[1].at, words.Error("sgf.movesAsHandicap",
			"Black opens with {.count} moves in a row and there is no HA; they are read as a handicap", "count", len(stones)))
	}
	start := &r.steps[0]
	for _, s := range r.steps[:end-1] {
		if len(s.departures) > 0 {
			r.warn(s.departures[0].at, words.Error("sgf.variationInHandicap", "a variation among the handicap stones is left out"))
		}
	}
	start.departures = r.steps[end-1].departures
	for _, s := range r.steps[1:end] {
		start.comments, start.editsAt = append(start.comments, s.comments...), s.at
	}
	start.Edits, start.toMove, r.game.Handicap = stones, goban.White, len(stones)
	start.departAfterEdits()
	r.steps = slices.Delete(r.steps, 1, end)
}
