package auditlog

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/receipt"
	"github.com/tengen-go/tengen/internal/store"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// Record logs an act of the caller. entry says what it is done to, and gets the rest from
// the call. A retry with a requestId adds nothing, and is then not new.
func Record(ctx context.Context, s store.Store, request proto.Message, entry *lobbyv1.AuditEntry) (isNew bool, err error) {
	caller := auth.From(ctx)
	entry.Id, entry.Time, entry.Actor, entry.Action = idFor(caller, request), timestamppb.Now(), ActorOf(caller), ActionOf(request)
	if explained, ok := request.(interface{ GetReason() string }); ok {
		entry.Reason = explained.GetReason()
	}
	if err = write(ctx, s, entry, false); errors.Is(err, store.ErrConflict) {
		return false, nil
	}
	return err == nil, err
}

// Do is [Record] followed by the act, so that no crash leaves one unlogged. An act that
// is refused leaves the log again. One that may or may not have happened stays.
func Do[T any](ctx context.Context, s store.Store, request proto.Message, entry *lobbyv1.AuditEntry, act func() (T, error)) (answer T, err error) {
	isNew, err := Record(ctx, s, request, entry)
	if err != nil {
		return answer, err
	}
	if answer, err = act(); isNew && Refusal(err) {
		err = cmp.Or(write(ctx, s, entry, true), err)
	}
	return answer, err
}

func idFor(caller auth.Caller, request proto.Message) string {
	retried, ok := request.(receipt.Request)
	if !ok || retried.GetRequestId() == "" {
		return auth.NewID()
	}
	// All of the request counts, so that an id that is used again hides no other act. What
	// was decoded from the wire encodes without error.
	data, _ := proto.MarshalOptions{Deterministic: true}.Marshal(request)
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", caller.ID, caller.Key, ActionOf(request), data))
	return hex.EncodeToString(sum[:12])
}

// write adds an entry, or removes one that it added.
func write(ctx context.Context, s store.Store, entry *lobbyv1.AuditEntry, remove bool) error {
	commit, err := CommitOf(&Act{Entry: entry, Done: true}, remove)
	if err != nil {
		return err
	}
	// The act may be one that makes room in a full store, as deleting a webhook does.
	commit.Key, commit.MakesRoom = Key(entry.GetId()), true
	if remove {
		commit.Version = 1
	}
	return s.Commit(ctx, *commit)
}
