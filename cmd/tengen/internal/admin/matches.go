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
	{"list [ACCOUNT]", "List a player's games, private ones too, or the public games being played", listMatches},
	{"show MATCH", "Show a match, private or not", showMatch},
	{"log MATCH", "Show what happened in a match, with its chat", showLog},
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

var logTable = table[*matchv1.LogEntry]{"WHEN\tKIND\tWHAT", func(e *matchv1.LogEntry) []string {
	return []string{when(e.GetTime()), e.GetKind(), e.GetText()}
}}

func listMatches(flags *pflag.FlagSet, s *Session) Action {
	limit := limitFlag(flags)
	return func(ctx context.Context, args []string) error {
		if len(args) > 0 {
			return s.listMatchesOf(ctx, args[0], *limit)
		}
		all, err := gather(ctx, s, *limit, func(p *lobbyv1.ListMatchesResponse) int { return len(p.GetMatches()) },
			func(ctx context.Context, size int32, token string) (*lobbyv1.ListMatchesResponse, error) {
				return s.Lobby.ListMatches(ctx, &lobbyv1.ListMatchesRequest{InProgress: true, PageSize: size, PageToken: token})
			})
		return matchTable.show(s, all, err, all.GetMatches()...)
	}
}

// listMatchesOf shows all of a player's unfinished matches, and then up to limit finished ones.
func (s *Session) listMatchesOf(ctx context.Context, idOrName string, limit uint) error {
	id, err := s.accountID(ctx, idOrName)
	if err != nil {
		return err
	}
	read := func(unfinished bool, limit uint) (*lobbyv1.ListAccountMatchesResponse, error) {
		return gather(ctx, s, limit, func(p *lobbyv1.ListAccountMatchesResponse) int { return len(p.GetMatches()) },
			func(ctx context.Context, size int32, token string) (*lobbyv1.ListAccountMatchesResponse, error) {
				return s.Moderation.ListAccountMatches(ctx, &lobbyv1.ListAccountMatchesRequest{Id: id, Unfinished: unfinished, PageSize: size, PageToken: token})
			})
	}
	unfinished, err := read(true, 0)
	if err != nil {
		return err
	}
	all, err := read(false, limit)
	all.Matches = append(unfinished.GetMatches(), all.GetMatches()...)
	return matchTable.show(s, all, err, all.GetMatches()...)
}

func showLog(_ *pflag.FlagSet, s *Session) Action {
	return func(ctx context.Context, args []string) error {
		all, err := gather(ctx, s, 0, func(p *matchv1.ListLogResponse) int { return len(p.GetEntries()) },
			func(ctx context.Context, size int32, token string) (*matchv1.ListLogResponse, error) {
				return s.Matches.ListLog(ctx, &matchv1.ListLogRequest{Id: args[0], PageSize: size, PageToken: token})
			})
		return logTable.show(s, all, err, all.GetEntries()...)
	}
}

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
