package game

import (
	"strings"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Ending says that the match is over, and how it ended.
func Ending(r *stored.Result) *words.Message {
	return words.New("match.over", "The match is over. {.outcome}", "outcome", outcome(r))
}

func outcome(r *stored.Result) *words.Message {
	winner, loser, result := r.GetWinner(), Opponent(r.GetWinner()), r.GetText()
	switch r.GetReason() {
	case matchv1.ResultReason_RESULT_REASON_RESIGNATION:
		return words.New("result.resignation", "{term .loser} resigned, and {term .winner} wins ({.result}).",
			"loser", loser, "winner", winner, "result", result)
	case matchv1.ResultReason_RESULT_REASON_TIMEOUT:
		return words.New("result.timeout", "{term .loser} ran out of time, and {term .winner} wins ({.result}).",
			"loser", loser, "winner", winner, "result", result)
	case matchv1.ResultReason_RESULT_REASON_ABSENCE:
		return words.New("result.absence", "{term .loser} left, and {term .winner} wins ({.result}).",
			"loser", loser, "winner", winner, "result", result)
	case matchv1.ResultReason_RESULT_REASON_ABORTED:
		return words.New("result.aborted", "It was aborted with no result, before each side had moved.")
	case matchv1.ResultReason_RESULT_REASON_CANCELLED:
		return words.New("result.cancelled", "It was cancelled before it began.")
	case matchv1.ResultReason_RESULT_REASON_EXPIRED:
		return words.New("result.expired", "Nobody joined in time.")
	case matchv1.ResultReason_RESULT_REASON_CYCLE:
		return words.New("result.cycle", "The same position came for the third time, so there is no result.")
	case matchv1.ResultReason_RESULT_REASON_ABANDONED:
		return words.New("result.abandoned", "No move was made for 30 days, so there is no result.")
	case matchv1.ResultReason_RESULT_REASON_MODERATOR:
		if winner == Nobody {
			return words.New("result.moderatorVoid", "A moderator ended it with no result.")
		}
		return words.New("result.moderator", "By a moderator's decision, {term .winner} wins ({.result}).", "winner", winner, "result", result)
	case matchv1.ResultReason_RESULT_REASON_DIRECTOR:
		return words.New("result.director", "The tournament's director ended it, and set its result in the tournament.")
	case matchv1.ResultReason_RESULT_REASON_NO_SHOW:
		if winner == Nobody {
			return words.New("result.neitherCame", "Neither player came, so there is no result.")
		}
		return words.New("result.noShow", "{term .loser} did not come, and {term .winner} wins ({.result}).",
			"loser", loser, "winner", winner, "result", result)
	}
	adjudicated := r.GetReason() == matchv1.ResultReason_RESULT_REASON_ADJUDICATED
	if _, margin, won := strings.Cut(result, "+"); won {
		return words.New("result.count", "{term .winner} wins by {.margin} ({.result}){if .adjudicated}, as adjudicated by the server{end}.",
			"winner", winner, "margin", margin, "result", result, "adjudicated", adjudicated)
	}
	return words.New("result.draw", "The game is a draw{if .adjudicated}, as adjudicated by the server{end}.", "adjudicated", adjudicated)
}
