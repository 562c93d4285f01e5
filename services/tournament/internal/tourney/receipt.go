package tourney

import (
	"bytes"
	"crypto/sha256"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/services/tournament/internal/stored"
)

// keptReceipts is how many of a tournament's latest requests a retry is known by.
// Every call sets a state, so an older retry changes something only if a later
// call has undone it.
const keptReceipts = 256

// Request is a call that may be sent again.
type Request interface {
	proto.Message
	GetRequestId() string
}

// ReceiptOf returns what a request is known by, or nil if it has no request id.
func ReceiptOf(caller auth.Caller, req Request) (*stored.Receipt, error) {
	if req.GetRequestId() == "" {
		return nil, nil
	}
	content, err := proto.MarshalOptions{Deterministic: true}.MarshalAppend([]byte(proto.MessageName(req)), req)
	id, sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q", caller.ID, caller.Key, req.GetRequestId())), sha256.Sum256(content)
	return &stored.Receipt{Id: id[:12], Content: sum[:8]}, err
}

// Done reports whether a request has been carried out.
func (t *Tournament) Done(receipt *stored.Receipt) (bool, error) {
	for _, known := range append([]*stored.Receipt{t.Creation}, t.Receipts...) {
		if receipt == nil || !bytes.Equal(known.GetId(), receipt.Id) {
			continue
		}
		if !bytes.Equal(known.Content, receipt.Content) {
			return true, fault.New(apiv1.Reason_REQUEST_ID_REUSED, "This requestId was already used for a different request.")
		}
		return true, nil
	}
	return false, nil
}

// Once makes a change, unless its request has been carried out.
func (t *Tournament) Once(receipt *stored.Receipt, change func() error) error {
	if done, err := t.Done(receipt); done {
		return err
	}
	changed, err := t.ChangedBy(change)
	// A call that changed nothing is not kept, so a stranger's cannot push out others.
	if receipt != nil && changed {
		t.Receipts = append(t.Receipts[max(0, len(t.Receipts)+1-keptReceipts):], receipt)
	}
	return err
}

// ChangedBy runs a change, and reports whether it succeeded and left the tournament
// different. Encoding a large one twice is several times quicker than a clone and a comparison.
func (t *Tournament) ChangedBy(change func() error) (bool, error) {
	encoding := proto.MarshalOptions{Deterministic: true}
	before, err := encoding.Marshal(t.Tournament)
	if err == nil {
		err = change()
	}
	if err != nil {
		return false, err
	}
	after, err := encoding.Marshal(t.Tournament)
	return err == nil && !bytes.Equal(before, after), err
}
