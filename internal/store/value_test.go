package store_test

import (
	"errors"
	"testing"

	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/tengen-go/tengen/internal/store"
)

func TestValueIsAFormatVersionAndAMessage(t *testing.T) {
	data, err := store.Marshal(wrapperspb.String("ko"))
	if err != nil || string(data) != "\x03\x0a\x02ko" {
		t.Fatalf("Marshal = %q, %v", data, err)
	}
	var got wrapperspb.StringValue
	if err := store.Unmarshal(data, &got); err != nil || got.GetValue() != "ko" {
		t.Errorf("Unmarshal gave %q, %v", got.GetValue(), err)
	}
}

func TestUnreadableValuesAreRefused(t *testing.T) {
	for data, newer := range map[string]bool{"": false, "\x00": false, "\x01\x0a\x05ko": false, "\x04\x0a\x02ko": true} {
		err := store.Unmarshal([]byte(data), &wrapperspb.StringValue{})
		if err == nil || errors.Is(err, store.ErrNewerFormat) != newer {
			t.Errorf("%q: got the error %v", data, err)
		}
	}
}
