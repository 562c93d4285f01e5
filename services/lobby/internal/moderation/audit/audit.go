// Package audit is the log of what moderators and admins do. An act is checked, stored
// in the log and then carried out, by the call itself or after a crash by a worker.
package audit

import (
	"cmp"
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/auditlog"
	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/worker"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// Request is the request of an RPC that acts.
type Request interface {
	receipt.Request
	GetReason() string
}

// ErrNothingToDo is what the check of an act returns to keep one that would change nothing
// out of the log.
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
	return worker.Job{Name: "acts", Every: time.Second, Step: worker.Due(l.Store, auditlog.DueIndex, auditlog.Grace, 4, func(ctx context.Context, id string) error {
		act, err := l.readAct(ctx, id)
		if err == nil && act != nil {
			err = l.finish(ctx, act)
		}
		if auditlog.Refusal(err) {
			return nil
		}
		return err
	})}
}

// Act logs what the caller asks for, carries it out, and returns its entry in the
// audit log. check may refuse it, and fills in what it is done to. A retry is not
// checked again, and only sees the first through.
func (l *Log) Act(ctx context.Context, r Request, check func(*lobbyv1.AuditEntry) error) (*lobbyv1.AuditEntry, error) {
	caller := auth.From(ctx)
	entry := &lobbyv1.AuditEntry{
		Id:   receipt.IDFor(l.Auth, "act", cmp.Or(caller.ID, caller.Key), r.GetRequestId()),
		Time: timestamppb.Now(), Action: auditlog.ActionOf(r), Reason: r.GetReason(),
		Actor: auditlog.ActorOf(caller),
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

// storeAct returns the act that is stored under the entry's id, which may be that
// of a retry that came at the same moment.
func (l *Log) storeAct(ctx context.Context, entry *lobbyv1.AuditEntry, r Request, asked *receipt.Receipt) (*auditlog.Act, error) {
	packed, err := anypb.New(r)
	if err != nil {
		return nil, err
	}
	return store.Update(ctx, l.Store, auditlog.Key(entry.GetId()), func(entity store.Entity) (*store.Commit, *auditlog.Act, error) {
		act := &auditlog.Act{Entry: entry, Request: packed, Receipt: asked}
		if entity.Version != 0 {
			act = &auditlog.Act{}
			return nil, act, store.Unmarshal(entity.Value, act)
		}
		commit, err := auditlog.CommitOf(act, false)
		return commit, act, err
	})
}

// finish carries an act out and marks it as done. One that is refused after all
// has done nothing, and leaves the log.
func (l *Log) finish(ctx context.Context, act *auditlog.Act) error {
	if act.GetDone() {
		return nil
	}
	r, err := act.GetRequest().UnmarshalNew()
	if err != nil {
		return err
	}
	outcome := l.CarryOut(ctx, act.GetEntry(), r)
	if outcome != nil && !auditlog.Refusal(outcome) {
		return outcome
	}
	act.Done, act.Request = true, nil
	_, err = store.Update(ctx, l.Store, auditlog.Key(act.GetEntry().GetId()), func(entity store.Entity) (*store.Commit, bool, error) {
		var current auditlog.Act
		if entity.Version != 0 {
			if err := store.Unmarshal(entity.Value, &current); err != nil || current.GetDone() {
				return nil, false, err
			}
		}
		commit, err := auditlog.CommitOf(act, outcome != nil)
		return commit, true, err
	})
	return cmp.Or(err, outcome)
}

// readAct returns nil if there is no such act.
func (l *Log) readAct(ctx context.Context, id string) (*auditlog.Act, error) {
	entity, err := l.Store.Get(ctx, auditlog.Key(id))
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	act := &auditlog.Act{}
	return act, store.Unmarshal(entity.Value, act)
}

// List returns a page of the log, latest first.
func (l *Log) List(ctx context.Context, r *lobbyv1.ListAuditLogRequest) (*lobbyv1.ListAuditLogResponse, error) {
	index := auditlog.Index
	if r.GetSubjectId() != "" {
		index = auditlog.SubjectIndex(r.GetSubjectId())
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
