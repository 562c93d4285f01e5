package paging_test

import (
	"testing"

	"github.com/tengen-go/tengen/internal/paging"
	"github.com/tengen-go/tengen/internal/store"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

func TestATokenBelongsToItsList(t *testing.T) {
	last := store.Entry{Member: "a b", Score: -7}
	token := paging.Token("history", last)
	if got, err := paging.After("history", token); err != nil || *got != last {
		t.Errorf("got %v, %v, want %v", got, err, last)
	}
	if _, err := paging.After("leaderboard", token); fault.ReasonOf(err) != apiv1.Reason_INVALID_ARGUMENT {
		t.Errorf("another list's token gave %v", err)
	}
}

func FuzzAfter(f *testing.F) {
	f.Add("!")
	f.Add(paging.Token("history", store.Entry{Member: "m", Score: 3}))
	f.Add(paging.Token("history", store.Entry{Score: store.MaxScore + 1}))
	f.Fuzz(func(t *testing.T, token string) {
		last, err := paging.After("history", token)
		switch {
		case err != nil && fault.ReasonOf(err) != apiv1.Reason_INVALID_ARGUMENT:
			t.Errorf("%q gave %v", token, err)
		case last != nil && (max(last.Score, -last.Score) > store.MaxScore || paging.Token("history", *last) != token):
			t.Errorf("%q gave %v", token, last)
		}
	})
}
