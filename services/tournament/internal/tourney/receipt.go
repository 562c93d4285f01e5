package tourney

import (
	"bytes"
	"cmp"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/receipt"
)

// keptReceipts is how many of a tournament's latest requests a retry is known by.
// Every call sets a state, so an older retry changes something only if a later
// call has undone it.
const keptReceipts = 256

// ReceiptOf returns what a request is known by, or nil if it has no request id.
func ReceiptOf(caller auth.Caller, req receipt.Request) *receipt.Receipt {
	return receipt.Of(cmp.Or(caller.ID, caller.Key), req)
}

// Done reports whether a request has been carried out.
func (t *Tournament) Done(request *receipt.Receipt) (bool, error) {
	return request.Repeats(append([]*receipt.Receipt{t.Creation}, t.Receipts...)...)
}

// Once makes a change, unless its request has been carried out.
func (t *Tournament) Once(request *receipt.Receipt, change func() error) error {
	if done, err := t.Done(request); done {
		return err
	}
	changed, err := t.ChangedBy(change)
	// A call that changed nothing is not kept, so a stranger's cannot push out others.
	if request != nil && changed {
		t.Receipts = append(t.Receipts[max(0, len(t.Receipts)+1-keptReceipts):], request)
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
