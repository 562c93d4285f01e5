// Package audit is the log of what moderators and admins do. An act is checked, stored
// in the log and then carried out, by the call itself or after a crash by a worker.
package audit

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
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	"github.com/tengen-go/tengen/pkg/fault"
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

// Request is the request of an RPC that acts.
type Request interface {
	receipt.Request
	GetReason() string
}

// ErrNothingToDo, from the check of an act, keeps one that would change nothing out of the log.
var ErrNothingToDo = errors.New("nothing to do")

// Log stores acts, and sees each through.
type Log struct {
	Store store.Store
	Auth  *auth.Authority
	// CarryOut gives an act its effect. It must be safe to repeat.
	CarryOut func(ctx context.Context, entry *lobbyv1.AuditEntry, request proto.Message) error
}

// Job returns the work of finishing the acts that a crash cut short.
func (l *Log) Job() worker.Job {
	return worker.Job{Name: "acts", Every: time.Second, Step: worker.Due(l.Store, dueIndex, actGrace, 4, func(ctx context.Context, id string) error {
		act, err := l.readAct(ctx, id)
		if err == nil && act != nil {
			err = l.finish(ctx, act)
		}
		if refusal(err) {
			return nil
		}
		return err
	})}
}

// OperatorName is what the audit log calls the holder of the deployment's secret.
const OperatorName = "operator"

// Act logs what the caller asks for, carries it out, and returns its entry in the
// audit log. check may refuse it, and fills in what it is done to. A retry is not
// checked again, and only sees the first through.
func (l *Log) Act(ctx context.Context, r Request, check func(*lobbyv1.AuditEntry) error) (*lobbyv1.AuditEntry, error) {
	caller := auth.From(ctx)
	entry := &lobbyv1.AuditEntry{
		Id:   receipt.IDFor(l.Auth, "act", cmp.Or(caller.ID, caller.Key), r.GetRequestId()),
		Time: timestamppb.Now(), Action: strings.TrimSuffix(string(proto.MessageName(r).Name()), "Request"), Reason: r.GetReason(),
		Actor: actorOf(caller),
	}
	asked := receipt.Of(cmp.Or(caller.ID, caller.Key), r)
	act, err := l.readAct(ctx, entry.GetId())
	if err == nil && act == nil {
		if err = check(entry); err == nil {
			act, err = l.storeAct(ctx, entry, r, asked)
		}
	}
	if err = cmp.Or(err, asked.Check(act.GetReceipt())); err != nil {
		return nil, err
	}
	return act.GetEntry(), l.finish(ctx, act)
}

// NoteAbout logs that the caller has done something to an account that changed nothing.
func (l *Log) NoteAbout(ctx context.Context, action, accountID string) error {
	entry := &lobbyv1.AuditEntry{Id: auth.NewID(), Time: timestamppb.Now(), Action: action, Actor: actorOf(auth.From(ctx)), AccountId: accountID}
	commit, err := commitOf(&stored.Act{Entry: entry, Done: true}, false)
	if commit.Key = actKey(entry.GetId()); err != nil {
		return err
	}
	return l.Store.Commit(ctx, *commit)
}

// actorOf leaves out an account's name, which is looked up when the log is read.
func actorOf(caller auth.Caller) *lobbyv1.Actor {
	if caller.ID != "" {
		return &lobbyv1.Actor{AccountId: caller.ID}
	}
	return &lobbyv1.Actor{KeyId: caller.Key, Name: cmp.Or(caller.Name, OperatorName)}
}

// storeAct returns the act that is stored under the entry's id, which may be that
// of a retry that came at the same moment.
func (l *Log) storeAct(ctx context.Context, entry *lobbyv1.AuditEntry, r Request, asked *receipt.Receipt) (*stored.Act, error) {
	packed, err := anypb.New(r)
	if err != nil {
		return nil, err
	}
	return store.Update(ctx, l.Store, actKey(entry.GetId()), func(entity store.Entity) (*store.Commit, *stored.Act, error) {
		act := &stored.Act{Entry: entry, Request: packed, Receipt: asked}
		if entity.Version != 0 {
			act = &stored.Act{}
			return nil, act, store.Unmarshal(entity.Value, act)
		}
		commit, err := commitOf(act, false)
		return commit, act, err
	})
}

// finish carries an act out and marks it as done. One that is refused after all
// has done nothing, and leaves the log.
func (l *Log) finish(ctx context.Context, act *stored.Act) error {
	if act.GetDone() {
		return nil
	}
	r, err := act.GetRequest().UnmarshalNew()
	if err != nil {
		return err
	}
	outcome := l.CarryOut(ctx, act.GetEntry(), r)
	if outcome != nil && !refusal(outcome) {
		return outcome
	}
	act.Done, act.Request = true, nil
	_, err = store.Update(ctx, l.Store, actKey(act.GetEntry().GetId()), func(entity store.Entity) (*store.Commit, bool, error) {
		var current stored.Act
		if entity.Version != 0 {
			if err := store.Unmarshal(entity.Value, &current); err != nil || current.GetDone() {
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
func (l *Log) readAct(ctx context.Context, id string) (*stored.Act, error) {
	entity, err := l.Store.Get(ctx, actKey(id))
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	act := &stored.Act{}
	return act, store.Unmarshal(entity.Value, act)
}

// List returns a page of the log, latest first.
func (l *Log) List(ctx context.Context, r *lobbyv1.ListAuditLogRequest) (*lobbyv1.ListAuditLogResponse, error) {
	index := auditIndex
	if r.GetSubjectId() != "" {
		index = subjectIndex(r.GetSubjectId())
	}
	entries, next, err := paging.Descend(ctx, l.Store, store.Key{}, index, r)
	page := &lobbyv1.ListAuditLogResponse{NextPageToken: next}
	for _, e := range entries {
		if act, err := l.readAct(ctx, e.Member); err != nil {
			return nil, err
		} else if act != nil {
			page.Entries = append(page.Entries, act.GetEntry())
		}
	}
	return page, err
}
