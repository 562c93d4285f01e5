package client_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tengen-go/tengen/internal/testrig/must"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	rulesv1 "github.com/tengen-go/tengen/pkg/api/tengen/rules/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// proxy stands for whatever may be in front of a gateway, or in its place.
type proxy func(*http.Request) *http.Response

func (p proxy) RoundTrip(request *http.Request) (*http.Response, error) { return p(request), nil }

func behind(t *testing.T, p proxy) *client.Client {
	t.Helper()
	c, err := client.New(client.Config{Address: "https://club.test/go/", HTTPClient: &http.Client{Transport: p}})
	must.Succeed(t, err)
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func answer(code int, body string) *http.Response {
	recorder := httptest.NewRecorder()
	if code == http.StatusMovedPermanently {
		recorder.Header().Set("Location", "https://new.test/")
	}
	recorder.WriteHeader(code)
	_, _ = recorder.WriteString(body)
	return recorder.Result()
}

func TestAnAnswerThatIsNotTengensIsNamed(t *testing.T) {
	for code, want := range map[int]string{
		http.StatusOK:               "does not answer as a Tengen server",
		http.StatusNotFound:         "404 Not Found, and not as a Tengen server",
		http.StatusMovedPermanently: `redirects to "https://new.test/"`,
	} {
		calls := 0
		c := behind(t, func(*http.Request) *http.Response {
			calls++
			return answer(code, "<html>")
		})
		if _, err := c.LogIn(t.Context(), "ann", "a password"); !strings.Contains(fmt.Sprint(err), want) || calls != 1 {
			t.Errorf("%d: got %v after %d calls", code, err, calls)
		}
	}
}

func TestWhatHasNoRouteIsNeverSent(t *testing.T) {
	c := behind(t, func(request *http.Request) *http.Response {
		t.Errorf("sent %v", request.URL)
		return answer(http.StatusOK, "{}")
	})
	for _, id := range []string{"", "..", "x/sgf", "x:resign"} {
		if _, err := c.Matches.GetMatch(t.Context(), &matchv1.GetMatchRequest{Id: id}); !strings.Contains(fmt.Sprint(err), "not an id") {
			t.Errorf("%q: got %v", id, err)
		}
	}
	if _, err := c.Rules.DrawBoard(t.Context(), &rulesv1.DrawBoardRequest{}); !strings.Contains(fmt.Sprint(err), "no REST route") {
		t.Errorf("got %v", err)
	}
}

func TestAStreamOutlastsWhatAProxyDoesToIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var asked []string
		c := behind(t, func(request *http.Request) *http.Response {
			asked = append(asked, request.URL.RequestURI())
			switch len(asked) {
			case 1:
				return answer(http.StatusBadGateway, "<html>")
			case 2:
				return answer(http.StatusOK, `{"seq":1,"addedLater":{}}`+"\n\n"+`{"seq":2,"mo`)
			case 3:
				return answer(http.StatusOK, `{"match":{"version":1,"phase":"PHASE_PLAYING"}}`)
			case 4:
				body, silent := io.Pipe()
				context.AfterFunc(request.Context(), func() { silent.CloseWithError(context.Canceled) })
				return &http.Response{StatusCode: http.StatusOK, Body: body}
			default:
				return answer(http.StatusOK, `{"seq":2,"finished":{}}`+"\n")
			}
		})
		var seqs []int32
		for event, err := range c.WatchMatch(t.Context(), &matchv1.WatchMatchRequest{Id: "m"}) {
			must.Succeed(t, err)
			seqs = append(seqs, event.GetSeq())
		}
		const want = "[1 2] [/go/v1/matches/m/events /go/v1/matches/m/events /go/v1/matches/m " +
			"/go/v1/matches/m/events?after=1 /go/v1/matches/m/events?after=1]"
		if got := fmt.Sprint(seqs, asked); got != want {
			t.Errorf("got %s", got)
		}
	})
}
