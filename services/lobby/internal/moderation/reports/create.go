package reports

import (
	"context"
	"errors"
	"time"

	"github.com/tengen-go/tengen/internal/account"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

var (
	errSelf    = fault.BadField("accountId", "report.self", "is your own, and you cannot report yourself")
	errNoStudy = fault.Refused(apiv1.Reason_NOT_CONFIGURED, "server.noService", "This server does not run the {.service} service.", "service", "study")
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
		BoardId: r.GetBoardId(), NodeId: r.GetNodeId(), ProblemSetId: r.GetProblemSetId(), Receipt: receipt.Of(reporter.GetId(), r),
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
	case r.GetProblemSetId() != "":
		return s.onProblemSet(ctx, r, report)
	case r.GetBoardId() != "":
		return s.onBoard(ctx, r, report)
	case r.GetNodeId() != "":
		return "", fault.BadField("boardId", "report.needsBoard", "must be sent with nodeId")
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
		return "", errSelf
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

// onBoard returns who answers for a shared board or a node's text, which it puts in the report.
func (s *Reports) onBoard(ctx context.Context, r *lobbyv1.CreateReportRequest, report *stored.Report) (string, error) {
	switch {
	case s.Study == nil:
		return "", errNoStudy
	case r.GetMatchId() != "":
		return "", fault.BadField("boardId", "request.notWith", "cannot be sent together with {.other}", "other", "matchId")
	}
	seen, err := s.Study.InspectBoard(ctx, &studyv1.InspectBoardRequest{
		Id: r.GetBoardId(), NodeId: r.GetNodeId(), AccountId: report.GetReporterId(), InviteCode: r.GetInviteCode(),
	})
	if err == nil && seen.GetAuthorId() == report.GetReporterId() {
		err = errSelf
	}
	report.BoardText = seen.GetText()
	return seen.GetAuthorId(), err
}

// onProblemSet returns the owner of a set, whose title it puts in the report.
func (s *Reports) onProblemSet(ctx context.Context, r *lobbyv1.CreateReportRequest, report *stored.Report) (string, error) {
	switch {
	case s.Study == nil:
		return "", errNoStudy
	case r.GetMatchId() != "":
		return "", fault.BadField("problemSetId", "request.notWith", "cannot be sent together with {.other}", "other", "matchId")
	case r.GetBoardId()+r.GetNodeId() != "":
		return "", fault.BadField("problemSetId", "request.notWith", "cannot be sent together with {.other}", "other", "boardId")
	}
	seen, err := s.Study.InspectProblemSet(ctx, &studyv1.InspectProblemSetRequest{Id: r.GetProblemSetId(), AccountId: report.GetReporterId()})
	if err == nil && seen.GetOwnerId() == report.GetReporterId() {
		err = errSelf
	}
	report.BoardText = seen.GetTitle()
	return seen.GetOwnerId(), err
}
