package password

import (
	"bytes"
	"context"
	"errors"
	"testing"
	"testing/synctest"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

func TestOnlyThePasswordMatchesItsHash(t *testing.T) {
	h := NewHasher()
	hash, err := h.Hash(t.Context(), "caf\u00e9 au lait")
	if err != nil {
		t.Fatal(err)
	}
	for password, want := range map[string]bool{"caf\u00e9 au lait": true, "cafe\u0301 au lait": true, "cafe au lait": false} {
		if got, err := h.Matches(t.Context(), hash, password); got != want || err != nil {
			t.Errorf("%+q gave %t, %v", password, got, err)
		}
	}
	if again, err := h.Hash(t.Context(), "caf\u00e9 au lait"); err != nil || bytes.Equal(again.GetKey(), hash.GetKey()) {
		t.Errorf("a second hash has the same key, or failed: %v", err)
	}
}

func TestAFloodWaitsInABoundedQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := NewHasher()
		for range cap(h.slots) {
			h.slots <- struct{}{}
		}
		ctx, giveUp := context.WithCancel(t.Context())
		for range cap(h.slots) * queuePerSlot {
			go func() {
				if _, err := h.Hash(ctx, "password"); !errors.Is(err, context.Canceled) {
					t.Errorf("a call without a slot gave %v", err)
				}
			}()
		}
		synctest.Wait()
		if _, err := h.Hash(t.Context(), "password"); fault.ReasonOf(err) != apiv1.Reason_RATE_LIMITED {
			t.Errorf("a call past the queue gave %v", err)
		}
		giveUp()
		synctest.Wait()
		<-h.slots
		if _, err := h.Hash(t.Context(), "password"); err != nil {
			t.Errorf("after the flood: %v", err)
		}
	})
}
