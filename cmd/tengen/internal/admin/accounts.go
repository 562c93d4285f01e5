package admin

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/pflag"
	"google.golang.org/protobuf/types/known/durationpb"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

var accountCommands = []Command{
	{"list [PREFIX]", "List accounts, or find them by the start of a name", listAccounts},
	{"show ACCOUNT", "Show an account", showAccount},
	{"set-role ACCOUNT ROLE", "Give the role admin, moderator or none", setRole},
	{"suspend ACCOUNT", "Shut a player out, and end their games", suspend},
	{"reinstate ACCOUNT", "Lift a suspension", reinstate},
	{"silence ACCOUNT", "Stop a player from writing in chat", silence},
	{"unsilence ACCOUNT", "Lift a silence", unsilence},
	{"rename ACCOUNT NAME", "Give an account another name", rename},
	{"reset-password ACCOUNT", "Print a one-time code for a new password", resetPassword},
	{"set-rating ACCOUNT VALUE", "Correct a rating", setRating},
	{"export ACCOUNT", "Print all that is kept about an account, as a line of JSON for each page", exportAccount},
	{"delete ACCOUNT", "Delete an account and what it wrote", deleteAccount},
}

type managed = lobbyv1.ManagedAccountResponse

var accountTable = table[*lobbyv1.ManagedAccount]{"ID\tNAME\tKIND\tROLE\tRATING\tGAMES\tEXTERNAL ID\tLAST LOGIN\tSUSPENDED\tSILENCED", func(m *lobbyv1.ManagedAccount) []string {
	a, rating := m.GetAccount(), ""
	if a.GetRating() != nil {
		rating = fmt.Sprintf("%.0f±%.0f", a.GetRating().GetValue(), a.GetRating().GetDeviation())
	}
	return []string{
		a.GetId(), a.GetName(), word(a.GetKind()), word(a.GetRole()), rating, fmt.Sprint(m.GetGames()), m.GetExternalId(),
		when(m.GetLastLoginTime()), sanction(m.GetSuspension()), sanction(m.GetSilence()),
	}
}}

func sanction(s *lobbyv1.Sanction) string {
	switch {
	case s == nil:
		return ""
	case s.GetEndTime() == nil:
		return "for good"
	default:
		return "until " + when(s.GetEndTime())
	}
}

// accountID finds the account that an argument names. An id comes first, so no
// one can draw an act on another to themselves by their choice of name.
func (s *Session) accountID(ctx context.Context, idOrName string) (string, error) {
	_, err := s.Moderation.InspectAccount(ctx, &lobbyv1.InspectAccountRequest{Id: idOrName})
	if fault.ReasonOf(err) != apiv1.Reason_NOT_FOUND {
		return idOrName, err
	}
	found, err := s.Accounts.LookUpAccount(ctx, &lobbyv1.LookUpAccountRequest{Name: idOrName})
	if fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
		err = fault.New(apiv1.Reason_NOT_FOUND, "No account has the id or the name %q.", idOrName)
	}
	return found.GetAccount().GetId(), err
}

// onAccount returns the action that makes a call on the account that its first
// argument names, and shows that account.
func (s *Session) onAccount(call func(ctx context.Context, id string, args []string) (*managed, error)) Action {
	return func(ctx context.Context, args []string) error {
		id, err := s.accountID(ctx, args[0])
		if err != nil {
			return err
		}
		answer, err := call(ctx, id, args)
		return accountTable.show(s, answer, err, answer.GetAccount())
	}
}

func listAccounts(flags *pflag.FlagSet, s *Session) Action {
	request := &lobbyv1.FindAccountsRequest{}
	flags.BoolVar(&request.Suspended, "suspended", false, "only those that are suspended")
	flags.BoolVar(&request.Staff, "staff", false, "only moderators and admins")
	flags.StringVar(&request.ExternalId, "external-id", "", "only the one that a site knows by this `id`")
	limit := limitFlag(flags)
	return func(ctx context.Context, args []string) error {
		if len(args) > 0 {
			request.Prefix = args[0]
		}
		all, err := gather(ctx, s, *limit, func(p *lobbyv1.FindAccountsResponse) int { return len(p.GetAccounts()) },
			func(ctx context.Context, size int32, token string) (*lobbyv1.FindAccountsResponse, error) {
				request.PageSize, request.PageToken = size, token
				return s.Moderation.FindAccounts(ctx, request)
			})
		return accountTable.show(s, all, err, all.GetAccounts()...)
	}
}

func showAccount(_ *pflag.FlagSet, s *Session) Action {
	return s.onAccount(func(ctx context.Context, id string, _ []string) (*managed, error) {
		return s.Moderation.InspectAccount(ctx, &lobbyv1.InspectAccountRequest{Id: id})
	})
}

func setRole(flags *pflag.FlagSet, s *Session) Action {
	reason := reasonFlag(flags)
	return s.onAccount(func(ctx context.Context, id string, args []string) (*managed, error) {
		role, err := parseWord[lobbyv1.Role]("ROLE", args[1])
		if err != nil {
			return nil, err
		}
		return s.Moderation.SetRole(ctx, &lobbyv1.SetRoleRequest{Id: id, Role: role, Reason: *reason})
	})
}

// termFlag declares --for. The function gives nil, for good, if it was left out.
func termFlag(flags *pflag.FlagSet) func() *durationpb.Duration {
	term := flags.Duration("for", 0, "for how long, such as 72h (default for good)")
	return func() *durationpb.Duration {
		if !flags.Changed("for") {
			return nil
		}
		return durationpb.New(*term)
	}
}

// toldReasonFlag is the reason of an act that the player is told of.
func toldReasonFlag(flags *pflag.FlagSet) *string {
	return flags.String("reason", "", "why, for the player and the audit log")
}

func suspend(flags *pflag.FlagSet, s *Session) Action {
	term, reason := termFlag(flags), toldReasonFlag(flags)
	return s.onAccount(func(ctx context.Context, id string, _ []string) (*managed, error) {
		return s.Moderation.SuspendAccount(ctx, &lobbyv1.SuspendAccountRequest{Id: id, Duration: term(), Reason: *reason})
	})
}

func reinstate(flags *pflag.FlagSet, s *Session) Action {
	reason := reasonFlag(flags)
	return s.onAccount(func(ctx context.Context, id string, _ []string) (*managed, error) {
		return s.Moderation.ReinstateAccount(ctx, &lobbyv1.ReinstateAccountRequest{Id: id, Reason: *reason})
	})
}

func silence(flags *pflag.FlagSet, s *Session) Action {
	term, reason := termFlag(flags), toldReasonFlag(flags)
	return s.onAccount(func(ctx context.Context, id string, _ []string) (*managed, error) {
		return s.Moderation.SilenceAccount(ctx, &lobbyv1.SilenceAccountRequest{Id: id, Duration: term(), Reason: *reason})
	})
}

func unsilence(flags *pflag.FlagSet, s *Session) Action {
	reason := reasonFlag(flags)
	return s.onAccount(func(ctx context.Context, id string, _ []string) (*managed, error) {
		return s.Moderation.UnsilenceAccount(ctx, &lobbyv1.UnsilenceAccountRequest{Id: id, Reason: *reason})
	})
}

func rename(flags *pflag.FlagSet, s *Session) Action {
	reason := toldReasonFlag(flags)
	return s.onAccount(func(ctx context.Context, id string, args []string) (*managed, error) {
		return s.Moderation.RenameAccount(ctx, &lobbyv1.RenameAccountRequest{Id: id, Name: args[1], Reason: *reason})
	})
}

func resetPassword(flags *pflag.FlagSet, s *Session) Action {
	reason := reasonFlag(flags)
	return func(ctx context.Context, args []string) error {
		id, err := s.accountID(ctx, args[0])
		if err != nil {
			return err
		}
		answer, err := s.Moderation.ResetPassword(ctx, &lobbyv1.ResetPasswordRequest{Id: id, Reason: *reason})
		return s.showLine(answer, err, answer.GetResetCode(), "The player can use the code once, until "+when(answer.GetExpireTime())+".")
	}
}

func setRating(flags *pflag.FlagSet, s *Session) Action {
	deviation, reason := flags.Float32("deviation", 0, "the new deviation, from 30 to 350 (default as it is)"), toldReasonFlag(flags)
	return s.onAccount(func(ctx context.Context, id string, args []string) (*managed, error) {
		value, err := strconv.ParseFloat(args[1], 32)
		if err != nil {
			return nil, fmt.Errorf("VALUE: %q is not a number such as 1500", args[1])
		}
		request := &lobbyv1.CorrectRatingRequest{Id: id, Value: new(float32(value)), Reason: *reason}
		if flags.Changed("deviation") {
			request.Deviation = deviation
		}
		return s.Moderation.CorrectRating(ctx, request)
	})
}
