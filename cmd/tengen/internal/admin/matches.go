package admin

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

var matchCommands = []Command{
	{"show MATCH", "Show a match, private or not", showMatch},
	{"annul MATCH", "Annul a game, and take back its effect on the ratings", annul},
	{"end MATCH", "End a game that is stuck", endMatch},
	{"remove-message MATCH MESSAGE", "Erase a line of chat", removeMessage},
}

var matchTable = table[*matchv1.Match]{"ID\tBLACK\tWHITE\tPHASE\tMOVES\tRESULT\tRATED\tANNULLED", func(m *matchv1.Match) []string {
	return []string{
		m.GetId(), m.GetBlack().GetName(), m.GetWhite().GetName(), word(m.GetPhase()), fmt.Sprint(m.GetMoveCount()),
		m.GetResult().GetText(), yesOrNo(m.GetRated()), yesOrNo(m.GetAnnulled()),
	}
}}

func showMatch(_ *pflag.FlagSet, s *Session) Action {
	return func(ctx context.Context, args []string) error {
		answer, err := s.Moderation.InspectMatch(ctx, &lobbyv1.InspectMatchRequest{Id: args[0]})
		return matchTable.show(s, answer, err, answer.GetMatch())
	}
}

func annul(flags *pflag.FlagSet, s *Session) Action {
	reason := reasonFlag(flags)
	return func(ctx context.Context, args []string) error {
		answer, err := s.Moderation.AnnulMatch(ctx, &lobbyv1.AnnulMatchRequest{Id: args[0], Reason: *reason})
		return matchTable.show(s, answer, err, answer.GetMatch())
	}
}

func endMatch(flags *pflag.FlagSet, s *Session) Action {
	winner, reason := flags.String("winner", "none", "black, white or none"), reasonFlag(flags)
	return func(ctx context.Context, args []string) error {
		color, err := parseWord[gamev1.Color]("--winner", *winner)
		if err != nil {
			return err
		}
		answer, err := s.Moderation.EndMatch(ctx, &lobbyv1.EndMatchRequest{Id: args[0], Winner: color, Reason: *reason})
		return matchTable.show(s, answer, err, answer.GetMatch())
	}
}

func removeMessage(flags *pflag.FlagSet, s *Session) Action {
	reason := reasonFlag(flags)
	return func(ctx context.Context, args []string) error {
		answer, err := s.Moderation.RemoveMessage(ctx, &lobbyv1.RemoveMessageRequest{Id: args[0], MessageId: args[1], Reason: *reason})
		return s.showLine(answer, err, "", "The message is erased.")
	}
}
