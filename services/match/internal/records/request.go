package records

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/match/internal/game"
	"github.com/tengen-go/tengen/services/match/internal/stored"
)

// Request identifies a command, so that a retry of it changes nothing. The zero
// Request is one that carried no id.
type Request struct {
	member      string
	fingerprint int64
}

// NewRequest returns the identity of an account's request. Each account has its
// own ids, so none can spoil or probe another's.
func NewRequest(accountID, requestID string, request proto.Message) Request {
	if requestID == "" {
		return Request{}
	}
	sum := sha256.Sum256([]byte(accountID + "\x00" + requestID))
	return Request{member: string(sum[:10]), fingerprint: Fingerprint(request)}
}

// Fingerprint returns a number that tells a request from any other, all but
// certainly. It is small, since one is stored for each move.
func Fingerprint(request proto.Message) int64 {
	// What was decoded from the wire encodes without error.
	data, _ := proto.MarshalOptions{Deterministic: true}.MarshalAppend([]byte(proto.MessageName(request)), request)
	sum := sha256.Sum256(data)
	return int64(int32(binary.BigEndian.Uint32(sum[:])))
}

// Reused returns the refusal of a request whose id was used for another.
func Reused() error {
	return fault.New(apiv1.Reason_REQUEST_ID_REUSED, "This requestId was already used for a different request; send a new one.")
}

// Entry returns where a match notes that it has carried the request out.
func (r Request) Entry() store.IndexMember {
	if r.member == "" {
		return store.IndexMember{}
	}
	return store.IndexMember{Index: requestIndex, Member: r.member}
}

// Done reports whether a match has already carried the request out.
func (r *Records) Done(ctx context.Context, m *stored.Match, request Request) (bool, error) {
	if request.member == "" {
		return false, nil
	}
	scores, err := r.Store.Scores(ctx, Key(m.GetId()), requestIndex, request.member)
	fingerprint, done := scores[request.member]
	switch {
	case done && fingerprint != request.fingerprint:
		return false, Reused()
	case done || err != nil || m.GetPhase() != game.Finished:
		return done, err
	}
	archive, err := r.archive(ctx, m.GetId())
	id, short := request.short()
	for entry := range slices.Chunk(archive.GetRequests(), shortID+shortPrint) {
		if kept, found := bytes.CutPrefix(entry, id); found && !bytes.Equal(kept, short) {
			return false, Reused()
		} else if found {
			return true, nil
		}
	}
	return false, err
}
