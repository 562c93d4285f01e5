package e2e

import (
	"bufio"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protojson"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// open starts a stream of Server-Sent Events. It returns nil if a faulty
// deployment cannot serve it just now.
func (c client) open(t *testing.T, path, lastEventID string) io.ReadCloser {
	t.Helper()
	request := c.request(t, path, nil)
	request.Header.Set("Accept", "text/event-stream")
	if lastEventID != "" {
		request.Header.Set("Last-Event-ID", lastEventID)
	}
	response, err := transport.RoundTrip(request)
	if err != nil && c.faulty {
		return nil
	}
	must.Succeed(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	if response.StatusCode == http.StatusOK {
		return response.Body
	}
	if answer, _ := io.ReadAll(response.Body); !c.faulty || response.StatusCode != http.StatusServiceUnavailable {
		t.Fatalf("%s: %s %s", path, response.Status, answer)
	}
	return nil
}

// watcher follows a match from its first event, and resumes as a browser does.
type watcher struct {
	client
	matchID string
	stream  io.ReadCloser
	lines   *bufio.Scanner
	events  []*matchv1.Event
}

func (c client) watch(t *testing.T, id string) *watcher {
	w := &watcher{client: c, matchID: id}
	w.connect(t)
	return w
}

func (w *watcher) connect(t *testing.T) {
	t.Helper()
	testenv.Eventually(t, "an event stream", func() bool {
		w.stream = w.open(t, "/v1/matches/"+w.matchID+"/events", strconv.Itoa(len(w.events)))
		return w.stream != nil
	})
	w.lines = bufio.NewScanner(w.stream)
}

// until reads events up to a wanted one, and checks that each has the next number.
func (w *watcher) until(t *testing.T, wanted func(*matchv1.Event) bool) *matchv1.Event {
	t.Helper()
	deadline := time.Now().Add(2 * testenv.Patience)
	for time.Now().Before(deadline) {
		// Keep-alives bound this wait.
		if !w.lines.Scan() {
			if !w.faulty {
				t.Fatalf("the stream ended after event %d: %v", len(w.events), w.lines.Err())
			}
			w.connect(t)
			continue
		}
		data, ok := strings.CutPrefix(w.lines.Text(), "data:")
		if !ok || (w.faulty && strings.Contains(data, `"UNAVAILABLE"`)) {
			continue
		}
		event := &matchv1.Event{}
		if err := protojson.Unmarshal([]byte(data), event); err != nil || int(event.GetSeq()) != len(w.events)+1 {
			t.Fatalf("after event %d came %s (%v)", len(w.events), data, err)
		}
		if w.events = append(w.events, event); wanted(event) {
			return event
		}
	}
	t.Fatalf("the wanted event never came; the last was number %d", len(w.events))
	return nil
}

func finished(e *matchv1.Event) bool { return e.GetFinished() != nil }

func moveNumber(n int32) func(*matchv1.Event) bool {
	return func(e *matchv1.Event) bool { return e.GetMove().GetMoveNumber() == n }
}

// wantWhole reads to the end of a match, which must have had just these moves.
func (w *watcher) wantWhole(t *testing.T, m *matchv1.Match, moves []string) {
	t.Helper()
	last := w.until(t, finished)
	var got []string
	for _, e := range w.events {
		if e.GetMove() != nil {
			got = append(got, e.GetMove().GetPoint())
		}
	}
	if !slices.Equal(got, moves) || last.GetSeq() != m.GetVersion() {
		t.Fatalf("the watcher got the moves %v in %d events, want %v in %d", got, last.GetSeq(), moves, m.GetVersion())
	}
	wantResult(t, last.GetFinished().GetResult(), m.GetResult().GetText())
}
