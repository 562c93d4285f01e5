package match_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func TestTheLobbyListIsFilteredAndPagedNewestFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		for _, settings := range []string{
			``, `{"boardSize": 13}`, `{"rules": "RULES_JAPANESE"}`, `{"rated": true}`, `{"timeControl": {"none": {}}}`, `{"private": true}`,
		} {
			must.Get(r.open(settings))
			time.Sleep(time.Millisecond)
		}
		r.begin("")
		for filter, want := range map[string][]string{
			`{}`:                                 {"match5", "match4", "match3", "match2", "match1"},
			`{"boardSize": 13}`:                  {"match2"},
			`{"boardSize": 19}`:                  nil,
			`{"rules": "RULES_JAPANESE"}`:        {"match3"},
			`{"rated": true}`:                    {"match4"},
			`{"rated": false, "boardSize": 9}`:   {"match5", "match3", "match1"},
			`{"speed": "SPEED_UNTIMED"}`:         {"match5"},
			`{"inProgress": true}`:               {"match7"},
			`{"inProgress": true, "rated":true}`: nil,
		} {
			request := &matchv1.ListMatchesRequest{}
			parse(t, filter, request)
			request.PageSize = 2
			var got []string
			for more := true; more; more = request.PageToken != "" {
				page := must.Get(r.control.ListMatches(t.Context(), request))
				for _, m := range page.GetMatches() {
					got = append(got, m.GetId())
				}
				request.PageToken = page.GetNextPageToken()
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s: got %v, want %v", filter, got, want)
			}
		}
	})
}

func TestPagesOfALogAddUpToIt(t *testing.T) {
	r := newRig(t)
	id := r.begin(`{"boardSize": 19}`)
	must.Get(r.as("ann").UpdateSeat(t.Context(), &matchv1.UpdateSeatRequest{Id: id, LogLevel: matchv1.LogLevel_LOG_LEVEL_DETAILED}))
	r.play(id, quietMoves(160)...)
	read := func(size int32) (texts []string) {
		request := &matchv1.ListLogRequest{Id: id, PageSize: size}
		for more := true; more; more = request.PageToken != "" {
			page := must.Get(r.as("ann").ListLog(t.Context(), request))
			for _, entry := range page.GetEntries() {
				texts = append(texts, entry.GetText())
			}
			request.PageToken = page.GetNextPageToken()
		}
		return texts
	}
	whole := read(1000)
	if len(whole) != 4+160+80 {
		t.Fatalf("the log has %d entries", len(whole))
	}
	for _, size := range []int32{0, 7, 61} {
		if !slices.Equal(read(size), whole) {
			t.Errorf("pages of %d give another log", size)
		}
	}
	_, err := r.as("ann").ListLog(t.Context(), &matchv1.ListLogRequest{Id: id, PageToken: "nonsense"})
	wantReason(t, err, apiv1.Reason_INVALID_ARGUMENT)
}
