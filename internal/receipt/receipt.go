// Package receipt is how every service knows a request that is sent again. A change
// stores the receipt of its request in the same commit. A later request with the same
// key is a retry, and is refused if it asks for something else.
package receipt

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

// keySize is small, since a key is stored for each move.
const keySize = 10

// ErrReused refuses a request whose id was used for another.
var ErrReused = fault.Refused(apiv1.Reason_REQUEST_ID_REUSED, "request.idReused",
	"This requestId was already used for a different request; send a new one.")

// Request is a call that may be sent again.
type Request interface {
	proto.Message
	GetRequestId() string
}

// Of returns the receipt of a caller's request, or nil if that has no requestId. Each
// caller has ids of their own, so none can spoil or probe another's.
func Of(callerID string, request Request) *Receipt {
	r := OfID(callerID, request.GetRequestId())
	if r != nil {
		r.Fingerprint = new(Fingerprint(request))
	}
	return r
}

// OfID returns a receipt with no fingerprint. It is for a request that holds a
// password, of which no quick hash may be stored.
func OfID(callerID, requestID string) *Receipt {
	if requestID == "" {
		return nil
	}
	sum := sha256.Sum256([]byte(callerID + "\x00" + requestID))
	return &Receipt{Key: sum[:keySize]}
}

// Fingerprint returns a number that tells a message from any other, all but certainly.
func Fingerprint(m proto.Message) int32 {
	// What was decoded from the wire encodes without error.
	data, _ := proto.MarshalOptions{Deterministic: true}.MarshalAppend([]byte(proto.MessageName(m)), m)
	sum := sha256.Sum256(data)
	return int32(binary.BigEndian.Uint32(sum[:]))
}

// SameKey reports whether two receipts are of one caller's one requestId. Either may be nil.
func (r *Receipt) SameKey(other *Receipt) bool {
	return r != nil && bytes.Equal(r.Key, other.GetKey())
}

// Check returns [ErrReused] if a request has the key of a stored one, and asks for
// something else.
func (r *Receipt) Check(kept *Receipt) error {
	if r.SameKey(kept) && r.Fingerprint != nil && kept.Fingerprint != nil && *r.Fingerprint != *kept.Fingerprint {
		return ErrReused
	}
	return nil
}

// Repeats reports whether a request has the key of one that is stored, and checks it
// against that one.
func (r *Receipt) Repeats(kept ...*Receipt) (bool, error) {
	for _, first := range kept {
		if r.SameKey(first) {
			return true, r.Check(first)
		}
	}
	return false, nil
}

// IDFor returns the id of something that a caller asks to have made. A retry gets the
// same id, and so finds what the first request made, with its receipt.
func IDFor(a *auth.Authority, kind, callerID, requestID string) string {
	if requestID == "" {
		return auth.NewID()
	}
	return a.Derive(kind, callerID, requestID)
}
