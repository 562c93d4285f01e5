package moderation

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/lobby/internal/roster"
	"github.com/tengen-go/tengen/services/lobby/internal/stored"
)

const (
	// auditIndex orders all acts by time. Each account or match acted on has one more.
	auditIndex = "audit"
	dueIndex   = "acts-due"
	// actGrace is how long the call that stored an act has to carry it out by itself.
	actGrace = 5 * time.Second
)

func actKey(id string) store.Key { return store.Key{Kind: "act", ID: id} }

func subjectIndex(id string) string { return "audit " + id }

// request is the request of an RPC that acts.
type request interface {
	proto.Message
	GetReason() string
	GetRequestId() string
}

// Job returns the work of finishing the acts that a crash cut short.
func (s *Service) Job() worker.Job {
	return worker.Job{Name: "acts", Every: time.Second, Step: worker.Due(s.Roster.Store, dueIndex, actGrace, 4, func(ctx context.Context, id string) error {
		act, err := s.readAct(ctx, id)
		if err == nil && act != nil {
			err = s.finish(ctx, act)
		}
		if refusal(err) {
			return nil
		}
		return err
	})}
}

// operatorName is what the audit log calls the holder of the deployment's secret.
const operatorName = "operator"

// act logs what the caller asks for, carries it out, and returns its entry in the
// audit log. check may refuse it, and fills in what it is done to. A retry is not
// checked again, and only sees the first through.
func (s *Service) act(ctx context.Context, r request, check func(*lobbyv1.AuditEntry) error) (*lobbyv1.AuditEntry, error) {
	caller := auth.From(ctx)
	entry := &lobbyv1.AuditEntry{
		Id:   roster.RequestedID(s.Auth, "act", cmp.Or(caller.ID, caller.Key), r.GetRequestId()),
		Time: timestamppb.Now(), Action: strings.TrimSuffix(string(proto.MessageName(r).Name()), "Request"), Reason: r.GetReason(),
		Actor: &lobbyv1.Actor{AccountId: caller.ID, KeyId: caller.Key, Name: cmp.Or(caller.Name, operatorName)},
	}
	act, err := s.readAct(ctx, entry.GetId())
	if err == nil && act == nil {
		if err = check(entry); err == nil {
			act, err = s.storeAct(ctx, entry, r)
		}
	}
	if err != nil {
		return nil, err
	}
	if first, err := act.GetRequest().UnmarshalNew(); err != nil || !proto.Equal(first, r) {
		return nil, cmp.Or(err, fault.New(apiv1.Reason_REQUEST_ID_REUSED, "That requestId was used for another act."))
	}
	return act.GetEntry(), s.finish(ctx, act)
}

// storeAct returns the act that is stored under the entry's id, which may be that
// of a retry that came at the same moment.
func (s *Service) storeAct(ctx context.Context, entry *lobbyv1.AuditEntry, r request) (*stored.Act, error) {
	packed, err := anypb.New(r)
	if err != nil {
		return nil, err
	}
	return store.Update(ctx, s.Roster.Store, actKey(entry.GetId()), func(record store.Record) (*store.Commit, *stored.Act, error) {
		act := &stored.Act{Entry: entry, Request: packed}
		if record.Version != 0 {
			act = &stored.Act{}
			return nil, act, store.Unmarshal(record.Value, act)
		}
		commit, err := commitOf(act, false)
		return commit, act, err
	})
}

// finish carries an act out and marks it as done. One that is refused after all
// has done nothing, and leaves the log.
func (s *Service) finish(ctx context.Context, act *stored.Act) error {
	if act.GetDone() {
		return nil
	}
	r, err := act.GetRequest().UnmarshalNew()
	if err != nil {
		return err
	}
	outcome := s.carryOut(ctx, act.GetEntry(), r)
	if outcome != nil && !refusal(outcome) {
		return outcome
	}
	act.Done = true
	_, err = store.Update(ctx, s.Roster.Store, actKey(act.GetEntry().GetId()), func(record store.Record) (*store.Commit, bool, error) {
		var current stored.Act
		if record.Version != 0 {
			if err := store.Unmarshal(record.Value, &current); err != nil || current.GetDone() {
				return nil, false, err
			}
		}
		commit, err := commitOf(act, outcome != nil)
		return commit, true, err
	})
	return cmp.Or(err, outcome)
}

// refusal reports whether an error would come again however often it was tried.
func refusal(err error) bool {
	return err != nil && !slices.Contains([]apiv1.Reason{apiv1.Reason_UNAVAILABLE, apiv1.Reason_INTERNAL}, fault.ReasonOf(err))
}

func commitOf(act *stored.Act, remove bool) (commit *store.Commit, err error) {
	entry := act.GetEntry()
	at := entry.GetTime().AsTime()
	commit = &store.Commit{Delete: remove, Shared: []store.IndexChange{
		{Index: auditIndex, Score: at.UnixMicro(), Remove: remove},
		{Index: dueIndex, Score: at.Add(actGrace).UnixMilli(), Remove: act.GetDone()},
	}}
	for _, subject := range []string{entry.GetAccountId(), entry.GetMatchId()} {
		if subject != "" {
			commit.Shared = append(commit.Shared, store.IndexChange{Index: subjectIndex(subject), Score: at.UnixMicro(), Remove: remove})
		}
	}
	if !remove {
		commit.Value, err = store.Marshal(act)
	}
	return commit, err
}

// readAct returns nil if there is no such act.
func (s *Service) readAct(ctx context.Context, id string) (*stored.Act, error) {
	record, err := s.Roster.Store.Get(ctx, actKey(id))
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	act := &stored.Act{}
	return act, store.Unmarshal(record.Value, act)
}

// ListAuditLog implements ModerationService.
func (s *Service) ListAuditLog(ctx context.Context, r *lobbyv1.ListAuditLogRequest) (*lobbyv1.ListAuditLogResponse, error) {
	index := auditIndex
	if r.GetSubjectId() != "" {
		index = subjectIndex(r.GetSubjectId())
	}
	entries, next, err := paging.Descend(ctx, s.Roster.Store, store.Key{}, index, r)
	page := &lobbyv1.ListAuditLogResponse{NextPageToken: next}
	for _, e := range entries {
		if act, err := s.readAct(ctx, e.Member); err != nil {
			return nil, err
		} else if act != nil {
			page.Entries = append(page.Entries, act.GetEntry())
		}
	}
	return page, err
}
