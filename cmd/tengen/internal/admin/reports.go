package admin

import (
	"cmp"
	"context"

	"github.com/spf13/pflag"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

var reportCommands = []Command{
	{"list", "List the open reports, oldest first", listReports},
	{"resolve REPORT", "Take a report out of the queue", resolveReport},
}

var auditCommands = []Command{
	{"list", "List the acts of moderators and admins, latest first", listAuditLog},
}

var reportTable = table[*lobbyv1.Report]{"ID\tMADE\tBY\tABOUT\tMATCH\tMESSAGE\tBOARD OR SET\tNODE\tTEXT\tREASON\tRESOLVED BY", func(r *lobbyv1.Report) []string {
	name := func(a *lobbyv1.Account) string { return cmp.Or(a.GetName(), a.GetId()) }
	return []string{
		r.GetId(), when(r.GetCreateTime()), name(r.GetReporter()), name(r.GetAccused()), r.GetMatchId(),
		r.GetMessage().GetId(), r.GetBoardId() + r.GetProblemSetId(), r.GetNodeId(),
		cmp.Or(r.GetMessage().GetText(), r.GetBoardText()), r.GetReason(), r.GetResolver().GetName(),
	}
}}

var auditTable = table[*lobbyv1.AuditEntry]{"WHEN\tWHO\tWHAT\tACCOUNT\tMATCH\tTOURNAMENT\tBOARD OR SET\tDETAILS\tWHY", func(e *lobbyv1.AuditEntry) []string {
	return []string{
		when(e.GetTime()), e.GetActor().GetName(), e.GetAction(), e.GetAccountId(), e.GetMatchId(), e.GetTournamentId(),
		e.GetBoardId() + e.GetProblemSetId(), e.GetDetails(), e.GetReason(),
	}
}}

func listReports(flags *pflag.FlagSet, s *Session) Action {
	resolved, limit := flags.Bool("resolved", false, "the resolved ones instead, latest first"), limitFlag(flags)
	return func(ctx context.Context, _ []string) error {
		all, err := gather(ctx, s, *limit, func(p *lobbyv1.ListReportsResponse) int { return len(p.GetReports()) },
			func(ctx context.Context, size int32, token string) (*lobbyv1.ListReportsResponse, error) {
				return s.Moderation.ListReports(ctx, &lobbyv1.ListReportsRequest{Resolved: *resolved, PageSize: size, PageToken: token})
			})
		return reportTable.show(s, all, err, all.GetReports()...)
	}
}

func resolveReport(flags *pflag.FlagSet, s *Session) Action {
	reason := flags.String("reason", "", "what was made of it")
	return func(ctx context.Context, args []string) error {
		answer, err := s.Moderation.ResolveReport(ctx, &lobbyv1.ResolveReportRequest{Id: args[0], Reason: *reason})
		return reportTable.show(s, answer, err, answer.GetReport())
	}
}

func listAuditLog(flags *pflag.FlagSet, s *Session) Action {
	subject, limit := flags.String("subject", "", "only the acts on the account, match, tournament, board or problem set with this `id`"), limitFlag(flags)
	return func(ctx context.Context, _ []string) error {
		all, err := gather(ctx, s, *limit, func(p *lobbyv1.ListAuditLogResponse) int { return len(p.GetEntries()) },
			func(ctx context.Context, size int32, token string) (*lobbyv1.ListAuditLogResponse, error) {
				return s.Moderation.ListAuditLog(ctx, &lobbyv1.ListAuditLogRequest{SubjectId: *subject, PageSize: size, PageToken: token})
			})
		return auditTable.show(s, all, err, all.GetEntries()...)
	}
}
