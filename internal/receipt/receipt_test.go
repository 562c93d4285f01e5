package receipt_test

import (
	"encoding/hex"
	"errors"
	"testing"

	"github.com/tengen-go/tengen/internal/receipt"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func move(caller, requestID, point string) *receipt.Receipt {
	return receipt.Of(caller, &matchv1.PlayMoveRequest{Id: "m", Point: point, RequestId: requestID})
}

func TestARetryIsKnownByItsCallerAndRequestID(t *testing.T) {
	kept := []*receipt.Receipt{nil, move("ann", "1", "D4"), receipt.OfID("ann", "2")}
	for name, c := range map[string]struct {
		request *receipt.Receipt
		repeats bool
		err     error
	}{
		"the same again":             {move("ann", "1", "D4"), true, nil},
		"another move with that id":  {move("ann", "1", "E5"), true, receipt.ErrReused},
		"another caller's":           {move("bo", "1", "D4"), false, nil},
		"a new id":                   {move("ann", "3", "D4"), false, nil},
		"no id":                      {move("ann", "", "D4"), false, nil},
		"one kept with nothing more": {move("ann", "2", "E5"), true, nil},
	} {
		if repeats, err := c.request.Repeats(kept...); repeats != c.repeats || !errors.Is(err, c.err) {
			t.Errorf("%s: got %v, %v", name, repeats, err)
		}
	}
}

// Stored matches hold such keys, and a retry may come after an upgrade.
func TestTheKeyIsAPartOfTheStoredFormat(t *testing.T) {
	if got := hex.EncodeToString(move("ann", "1", "D4").GetKey()); got != "073c4fdb7abb32772dd1" {
		t.Errorf("the key is %s", got)
	}
}
