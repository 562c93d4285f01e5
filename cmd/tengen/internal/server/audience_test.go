package server_test

import (
	"bufio"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/prometheus/client_golang/prometheus"
	dto "github.com/prometheus/client_model/go"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/metrics"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// readEvents returns the events of an NDJSON stream, once it has ended.
func readEvents(t *testing.T, response *http.Response) (events []*matchv1.Event) {
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if event := (&matchv1.Event{}); len(lines.Bytes()) > 0 {
			if err := protojson.Unmarshal(lines.Bytes(), event); err != nil {
				t.Errorf("%s: %v", lines.Text(), err)
			}
			events = append(events, event)
		}
	}
	return events
}

// Spectators come at every move, and some read nothing until the end.
func TestSpectatorsShareAStreamAndMissNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const match, moves = "match.v1.MatchService/", 24
		s := servertest.Start(t)
		players := []caller{logIn(t, s, ""), logIn(t, s, "")}
		id := players[0].begin(players[1], `"logLevel": "LOG_LEVEL_DETAILED"`).GetId()
		over := make(chan struct{})
		var spectators sync.WaitGroup
		watch := func(slow, chat bool, privateAfter int) {
			response := send(t, s, "GET", fmt.Sprintf("/v1/matches/%s/events?after=0&includePrivate=%t&privateAfter=%d", id, chat, privateAfter), "")
			spectators.Go(func() {
				if slow {
					<-over
				}
				public, private := numbers(t, readEvents(t, response))
				if !slices.Equal(public, upTo(moves+5)) || chat && !slices.Equal(private, upTo(moves)) || !chat && private != nil {
					t.Errorf("a spectator (slow: %t, chat: %t) got the events %v and %v", slow, chat, public, private)
				}
			})
		}
		// The first claims chat that there has not been, which must mislead no one.
		watch(false, true, 99)
		for i := range moves {
			watch(i%2 == 0, i%4 < 2, 0)
			players[i%2].do(match+"PlayMove", `{"id": %q, "point": "%c%d"}`, id, "AJBH"[i/16*2+i%2], 1+i%16/2)
			logIn(t, s, "").do(match+"SendMessage", `{"id": %q, "text": "hm"}`, id)
		}
		synctest.Wait()
		before := sends(t)
		players[0].do(match+"Resign", `{"id": %q}`, id)
		if synctest.Wait(); sends(t)-before != 2 {
			t.Errorf("the match service sent the result %d times, for 2 kinds of spectator", sends(t)-before)
		}
		close(over)
		spectators.Wait()
	})
}

// numbers returns those of a spectator's public events and of its chat.
func numbers(t *testing.T, events []*matchv1.Event) (public, private []int32) {
	for _, e := range events {
		if e.GetSeq() != 0 {
			public = append(public, e.GetSeq())
		} else if private = append(private, e.GetPrivateSeq()); e.GetChat() == nil {
			t.Errorf("a spectator got %v", e)
		}
	}
	return public, private
}

func sends(t *testing.T) int {
	var m dto.Metric
	if err := metrics.FanOutDelay.(prometheus.Metric).Write(&m); err != nil {
		t.Fatal(err)
	}
	return int(m.GetHistogram().GetSampleCount())
}

func upTo(n int32) (numbers []int32) {
	for i := range n {
		numbers = append(numbers, i+1)
	}
	return numbers
}
