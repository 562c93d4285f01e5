// Package reports keeps players' complaints, and the moderators' queue of them.
package reports

import (
	"cmp"
	"context"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/feedtype"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	studyv1 "github.com/tengen-go/tengen/pkg/api/tengen/study/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/accountstore"
	"github.com/tengen-go/tengen/services/lobby/internal/feedqueue"
	"github.com/tengen-go/tengen/services/lobby/internal/matchclient"
	"github.com/tengen-go/tengen/services/lobby/internal/players/inbox"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

// The shared indexes of reports. Each reporter has one more.
const (
	openIndex     = "reports-open"
	resolvedIndex = "reports-resolved"
	// dueIndex holds those that the outbox has yet to be told of.
	dueIndex = "reports-due"
)

// mostExported is how many of a player's reports their export holds.
const mostExported = 1000

var errNoReport = fault.Refused(apiv1.Reason_NOT_FOUND, "report.notFound", "There is no such report.")

func key(id string) store.Key { return store.Key{Kind: "report", ID: id} }

func reporterIndex(accountID string) string { return "reports-by " + accountID }

// Reports makes, lists and resolves reports.
type Reports struct {
	Accounts accountstore.Accounts
	Auth     *auth.Authority
	Matches  *matchclient.Client
	Events   feedqueue.Queue
	// Study is nil in a deployment that has no such service.
	Study studyv1.StudyControlServiceClient
}

// Job returns the work of telling the feed of reports that a crash left untold.
func (s *Reports) Job() worker.Job {
	return worker.Job{Name: "reports", Every: 5 * time.Second, Step: worker.Due(s.Accounts.Store, dueIndex, 5*time.Second, 4, s.announce)}
}

// Get reads a report.
func (s *Reports) Get(ctx context.Context, id string) (*stored.Report, error) {
	return s.update(ctx, id, func(*stored.Report) {})
}

// Resolve takes a report out of the queue, and tells its reporter. The first
// resolution stands.
func (s *Reports) Resolve(ctx context.Context, id string, act *lobbyv1.AuditEntry) error {
	if err := s.announce(ctx, id); err != nil {
		return err
	}
	report, err := s.update(ctx, id, func(r *stored.Report) {
		if r.GetResolveMs() == 0 {
			r.ResolveMs, r.Resolver, r.Resolution = act.GetTime().AsTime().UnixMilli(), act.GetActor(), act.GetReason()
			r.Line, r.BoardText = nil, ""
		}
	})
	if err != nil {
		return err
	}
	_, err = s.Accounts.Update(ctx, report.GetReporterId(), func(e *accountstore.Edit) error {
		inbox.Add(e.Account, &lobbyv1.InboxItem{Id: id, Kind: lobbyv1.InboxKind_INBOX_KIND_REPORT_RESOLVED, MatchId: report.GetMatchId()})
		return nil
	})
	return cmp.Or(err, s.Events.Add(ctx, id, event(report, feedtype.ReportClosed, report.GetResolveMs())))
}

// Forget takes a deleted account's words out of its reports.
func (s *Reports) Forget(ctx context.Context, accountID string) error {
	for query := (store.Query{Index: reporterIndex(accountID), Limit: worker.Batch}); ; {
		page, err := s.Accounts.Store.Page(ctx, query)
		if err != nil || len(page) == 0 {
			return err
		}
		err = worker.Each(page, 4, func(e store.Entry) error {
			_, err := s.update(ctx, e.Member, func(r *stored.Report) { r.Reason = "" })
			return err
		})
		if query.After = &page[len(page)-1]; err != nil {
			return err
		}
	}
}

func (s *Reports) announce(ctx context.Context, id string) error {
	report, err := s.Get(ctx, id)
	if err != nil || report.GetAnnounced() {
		return err
	}
	if err := s.Events.Add(ctx, id, event(report, feedtype.ReportCreated, report.GetCreateMs())); err != nil {
		return err
	}
	_, err = s.update(ctx, id, func(r *stored.Report) { r.Announced = true })
	return err
}

func event(r *stored.Report, kind string, ms int64) *feedv1.FeedEvent {
	return &feedv1.FeedEvent{
		Id: kind + "." + r.GetId(), Type: kind, Time: timestamppb.New(time.UnixMilli(ms)),
		ReportId: r.GetId(), AccountId: r.GetAccusedId(), MatchId: r.GetMatchId(),
	}
}

func (s *Reports) update(ctx context.Context, id string, change func(*stored.Report)) (*stored.Report, error) {
	return store.Update(ctx, s.Accounts.Store, key(id), func(entity store.Entity) (*store.Commit, *stored.Report, error) {
		if entity.Version == 0 {
			return nil, nil, errNoReport
		}
		before := &stored.Report{}
		if err := store.Unmarshal(entity.Value, before); err != nil {
			return nil, nil, err
		}
		report := proto.CloneOf(before)
		if change(report); proto.Equal(report, before) {
			return nil, report, nil
		}
		commit, err := commitOf(report)
		return &commit, report, err
	})
}

func commitOf(r *stored.Report) (store.Commit, error) {
	value, err := store.Marshal(r)
	return store.Commit{Key: key(r.GetId()), Value: value, Shared: []store.IndexChange{
		{Index: openIndex, Score: r.GetCreateMs(), Remove: r.GetResolveMs() != 0},
		{Index: resolvedIndex, Score: r.GetResolveMs(), Remove: r.GetResolveMs() == 0},
		{Index: dueIndex, Score: r.GetCreateMs(), Remove: r.GetAnnounced()},
		{Index: reporterIndex(r.GetReporterId()), Score: r.GetCreateMs()},
	}}, err
}
