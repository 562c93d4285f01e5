package reports

import (
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// Create puts the caller's report in the queue, and returns its id.
func (s *Reports) Create(ctx context.Context, r *lobbyv1.CreateReportRequest) (string, error) {
	reporter, err := s.Accounts.Caller(ctx)
	if err != nil {
		return "", err
	}
	report := &stored.Report{
		Id: receipt.IDFor(s.Auth, "report", reporter.GetId(), r.GetRequestId()), CreateMs: time.Now().UnixMilli(),
		ReporterId: reporter.GetId(), MatchId: r.GetMatchId(), MessageId: r.GetMessageId(), Reason: r.GetReason(),
		Receipt: receipt.Of(reporter.GetId(), r),
	}
	if report.AccusedId, err = s.accused(ctx, r, report); err != nil {
		return "", err
	}
	commit, err := commitOf(report)
	if err != nil {
		return "", err
	}
	if err = s.Accounts.Store.Commit(ctx, commit); errors.Is(err, store.ErrConflict) {
		var first *stored.Report
		if first, err = s.Get(ctx, report.GetId()); err == nil {
			err = report.GetReceipt().Check(first.GetReceipt())
		}
	}
	if err != nil {
		return "", err
	}
	return report.GetId(), s.announce(ctx, report.GetId())
}

// accused checks that the caller can see what they report, and returns whom it is about.
func (s *Reports) accused(ctx context.Context, r *lobbyv1.CreateReportRequest, report *stored.Report) (string, error) {
	caller, id := auth.From(ctx).ID, r.GetAccountId()
	switch {
	case r.GetMatchId() == "" && r.GetMessageId() != "":
		return "", fault.BadField("matchId", "report.needsMatch", "must be sent with messageId")
	case r.GetMatchId() == "" && id == "":
		return "", fault.BadField("accountId", "report.needsSubject", "send it, or matchId")
	case r.GetMatchId() != "":
		implied, err := s.implied(ctx, r, report)
		if err != nil {
			return "", err
		}
		if r.GetMessageId() != "" || id == "" {
			return implied, nil
		}
	}
	if id == caller {
		return "", fault.BadField("accountId", "report.self", "is your own, and you cannot report yourself")
	}
	_, err := s.Accounts.Get(ctx, id)
	return id, err
}

// implied returns the sender of the reported line, which it puts in the report, or else
// the caller's opponent.
func (s *Reports) implied(ctx context.Context, r *lobbyv1.CreateReportRequest, report *stored.Report) (string, error) {
	reader, err := s.Matches.AsCaller(ctx)
	if err != nil {
		return "", err
	}
	answer, err := reader.GetMatch(ctx, &matchv1.GetMatchRequest{Id: r.GetMatchId(), InviteCode: r.GetInviteCode()})
	if err != nil {
		return "", err
	}
	if r.GetMessageId() != "" {
		line, err := s.Matches.GetMessage(ctx, &matchv1.GetMessageRequest{Id: r.GetMatchId(), MessageId: r.GetMessageId()})
		report.Line = line.GetMessage()
		account.StripNames(report)
		return report.GetLine().GetSenderId(), err
	}
	m := answer.GetMatch()
	for _, seat := range []*matchv1.Player{m.GetBlack(), m.GetWhite()} {
		if m.GetYou() != nil && !seat.GetCpu() && seat.GetId() != auth.From(ctx).ID {
			return seat.GetId(), nil
		}
	}
	return "", nil
}
