package handlers

import (
	"context"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/tournamentinfo"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// addTournament gives the record of a tournament's game its event and round, and a note
// if a director has set its result.
func (h *Matches) addTournament(ctx context.Context, m *stored.Match, record *rulesv1.Record) error {
	place := tournamentinfo.PlaceOf(m.GetArrangement().GetLabels())
	if place.ID == "" {
		return nil
	}
	heading, err := tournamentinfo.ReadHeading(ctx, h.Referee.Matches.Store, place.ID)
	if err != nil {
		return err
	}
	record.Event, record.Round = heading.GetTitle(), strconv.Itoa(place.Round)
	outcome, err := tournamentinfo.ReadCorrection(ctx, h.Referee.Matches.Store, place.ID, m.GetId())
	if note := correctionNote(outcome); note != nil {
		record.Comment = strings.TrimSpace(rpc.Language(ctx).Say(note) + "\n" + record.Comment)
	}
	return err
}

func correctionNote(outcome tournamentv1.Outcome) *words.Message {
	winner := game.Black
	switch outcome {
	case tournamentv1.Outcome_OUTCOME_UNSPECIFIED:
		return nil
	case tournamentv1.Outcome_OUTCOME_DRAW:
		return words.New("record.correctedDraw", "The tournament's director corrected the result: the game counts as a draw.")
	case tournamentv1.Outcome_OUTCOME_NO_RESULT:
		return words.New("record.correctedVoid", "The tournament's director corrected the result: the game does not count.")
	case tournamentv1.Outcome_OUTCOME_WHITE_WINS:
		winner = game.White
	}
	return words.New("record.correctedWin", "The tournament's director corrected the result: {term .winner} wins.", "winner", winner)
}
