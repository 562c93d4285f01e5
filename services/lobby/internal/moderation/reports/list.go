package reports

import (
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// List returns a page of the open reports, or of the resolved ones.
func (s *Reports) List(ctx context.Context, r *lobbyv1.ListReportsRequest) (*lobbyv1.ListReportsResponse, error) {
	query := store.Query{Index: openIndex}
	if r.GetResolved() {
		query = store.Query{Index: resolvedIndex, Descending: true}
	}
	entries, next, err := paging.Page(ctx, s.Accounts.Store, query, r)
	if err != nil {
		return nil, err
	}
	page := &lobbyv1.ListReportsResponse{NextPageToken: next}
	for _, e := range entries {
		report, err := s.Show(ctx, e.Member)
		if err != nil {
			return nil, err
		}
		page.Reports = append(page.Reports, report)
	}
	return page, nil
}

// Show returns a report as a moderator sees it. A line of chat that has been removed
// keeps its text only while the report is open.
func (s *Reports) Show(ctx context.Context, id string) (*lobbyv1.Report, error) {
	r, err := s.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	shown := summarize(r)
	shown.Resolver, shown.Resolution, shown.BoardText = r.GetResolver(), r.GetResolution(), r.GetBoardText()
	if shown.Reporter, err = s.Accounts.ProfileOf(ctx, r.GetReporterId()); err != nil {
		return nil, err
	}
	if shown.Accused, err = s.Accounts.ProfileOf(ctx, r.GetAccusedId()); err != nil || r.GetMessageId() == "" {
		return shown, err
	}
	line, err := s.Matches.GetMessage(ctx, &matchv1.GetMessageRequest{Id: r.GetMatchId(), MessageId: r.GetMessageId()})
	if shown.Message = line.GetMessage(); fault.ReasonOf(err) == apiv1.Reason_NOT_FOUND {
		err = nil
	}
	if r.GetLine() != nil && (shown.Message == nil || shown.Message.GetRemoved()) {
		shown.Message, r.Line.Removed = r.GetLine(), true
	}
	return shown, err
}

// By returns a player's latest reports, as far as they may know of them.
func (s *Reports) By(ctx context.Context, accountID string) ([]*lobbyv1.Report, error) {
	entries, err := s.Accounts.Store.Page(ctx, store.Query{Index: reporterIndex(accountID), Descending: true, Limit: mostExported})
	var all []*lobbyv1.Report
	for _, e := range entries {
		r, err := s.Get(ctx, e.Member)
		if err != nil {
			return nil, err
		}
		shown := summarize(r)
		if r.GetMessageId() == "" && r.GetBoardId() == "" && r.GetAccusedId() != "" {
			shown.Accused = &lobbyv1.Account{Id: r.GetAccusedId()}
		}
		all = append(all, shown)
	}
	return all, err
}

func summarize(r *stored.Report) *lobbyv1.Report {
	shown := &lobbyv1.Report{Id: r.GetId(), CreateTime: timestamppb.New(time.UnixMilli(r.GetCreateMs())), MatchId: r.GetMatchId(), Reason: r.GetReason()}
	shown.BoardId, shown.NodeId, shown.ProblemSetId = r.GetBoardId(), r.GetNodeId(), r.GetProblemSetId()
	if r.GetResolveMs() != 0 {
		shown.ResolveTime = timestamppb.New(time.UnixMilli(r.GetResolveMs()))
	}
	return shown
}
