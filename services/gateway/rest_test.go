package gateway_test

import (
	"bufio"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

func TestAWrongMethodIsToldTheRightOnesAndHEADWorks(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := guest(t, s)
		match := p.begin(guest(t, s))
		for _, test := range []struct{ method, path, allow string }{
			{"DELETE", match, "GET, HEAD"},
			{"PUT", "/v1/challenges", "GET, HEAD, POST"},
			{"GET", match + ":resign", "POST"},
			{"GET", "/v1/matches/:resign", "POST"},
			{"HEAD", match + "/moves", "POST"},
			{"POST", "/v1/socket", "GET"},
			{"POST", "/docs", "GET, HEAD"},
		} {
			response := request(t, s, test.method, test.path, "", p.token)
			must.Succeed(t, response.Body.Close())
			if response.StatusCode != http.StatusMethodNotAllowed || response.Header.Get("Allow") != test.allow {
				t.Errorf("%s %s: %s, allowing %q", test.method, test.path, response.Status, response.Header.Get("Allow"))
			}
		}
		for _, path := range []string{match, match + "/sgf", match + "/events", "/v1/matches/unknown", "/readyz"} {
			head, get := request(t, s, "HEAD", path, "", p.token), request(t, s, "GET", path, "", p.token)
			body, _ := io.ReadAll(head.Body)
			must.Succeed(t, head.Body.Close())
			must.Succeed(t, get.Body.Close())
			if head.StatusCode != get.StatusCode || head.Header.Get("Content-Type") != get.Header.Get("Content-Type") ||
				head.ContentLength != get.ContentLength || len(body) > 0 {
				t.Errorf("%s: HEAD has %s %v, and GET %s %v", path, head.Status, head.Header, get.Status, get.Header)
			}
		}
	})
}

func TestAnEmptyIDBeforeAVerbIsRefusedAsAnID(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := guest(t, s)
		p.want(p.send(`"method": "POST", "path": "/v1/matches/:resign"`), "body.error.message", "id: must be at least 1 character")
	})
}

func TestAFileMayComeWithQueryParameters(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		const file = "(;SZ[9](;B[aa])(;B[bb]C[sideline]))"
		p := guest(t, s)
		for query, says := range map[string]string{
			"variations=true":  "sideline",
			"variations=maybe": "variations: must be true or false",
			"file=x":           "file: is unknown",
		} {
			path := "/v1/records:parse?" + query
			response := request(t, s, "POST", path, file, p.token)
			overHTTP, _ := io.ReadAll(response.Body)
			must.Succeed(t, response.Body.Close())
			overSocket := p.next(p.send(`"method": "POST", "path": %q, "body": %q`, path, file)).at("body")
			if !strings.Contains(string(overHTTP), says) || !strings.Contains(overSocket, says) {
				t.Errorf("%s got %s over HTTP and %s over the socket, want %q", query, overHTTP, overSocket, says)
			}
		}
		if body := p.call("POST", "/v1/records:parse", `"`+file+`"`).at("body"); strings.Contains(body, "sideline") {
			t.Errorf("the variations came unasked: %s", body)
		}
	})
}

func TestAnEventSourceResumesTheFeed(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		guest(t, s).begin(guest(t, s))
		firstIDs := func(lastEventID string, n int) (ids []string) {
			r, err := http.NewRequestWithContext(t.Context(), http.MethodGet, servertest.URL+"/v1/feed/events", nil)
			must.Succeed(t, err)
			r.Header = http.Header{"Authorization": {"Bearer " + s.Auth.ServiceToken()}, "Accept": {"text/event-stream"}, "Last-Event-Id": {lastEventID}}
			response, err := s.HTTP.Do(r)
			must.Succeed(t, err)
			defer response.Body.Close()
			for lines := bufio.NewScanner(response.Body); len(ids) < n && lines.Scan(); {
				if id, ok := strings.CutPrefix(lines.Text(), "id: "); ok {
					ids = append(ids, id)
				}
			}
			return ids
		}
		ids := firstIDs("", 2)
		if next := firstIDs(ids[0], 1); next[0] != ids[1] {
			t.Errorf("after the first of %v came %v", ids, next)
		}
	})
}

func TestEachKindOfFieldIsReadOrExplained(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := guest(t, s)
		// The catalogue gives these values as text.
		p.want(p.send(`"method": "POST", "path": "/v1/matches", "body": {"handicap": "2", "freeHandicap": "true"}`), "body.match.freeHandicap", "true")
		for body, says := range map[string]string{
			`{"freeHandicap": "yes"}`:   "freeHandicap: must be true or false",
			`{"labels": ["a"]}`:         "labels: must be an object",
			`{"labels": {"a": 1}}`:      `labels["a"]: must be a string`,
			`{"startTime": "tomorrow"}`: "startTime: must be a date and time",
		} {
			got := p.next(p.send(`"method": "POST", "path": "/v1/matches:arrange", "body": %s`, body))
			if !strings.HasPrefix(got.at("body.error.message"), says) {
				t.Errorf("%s got %v, want %q", body, got, says)
			}
		}
	})
}

func TestLargeFilesHaveABudgetThatSmallOnesAreFreeOf(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		upload := func(size int) int {
			// The token is wrong, so that no service's budget comes into it.
			response := request(t, s, "POST", "/v1/reviews", strings.Repeat(" ", size), "wrong")
			must.Succeed(t, response.Body.Close())
			return response.StatusCode
		}
		const taken, refused, mebibyte = http.StatusUnauthorized, http.StatusTooManyRequests, 1 << 20
		got := []int{upload(mebibyte), upload(mebibyte), upload(mebibyte), upload(mebibyte), upload(mebibyte), upload(64 << 10)}
		time.Sleep(time.Second)
		got = append(got, upload(mebibyte), upload(mebibyte))
		if want := []int{taken, taken, taken, taken, refused, taken, taken, refused}; !slices.Equal(got, want) {
			t.Errorf("the uploads got %v, want %v", got, want)
		}
	})
}

func TestOneAddressCannotSpendAllOfTheBudgetForLargeFiles(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := connect(t, s)
		p.send(`"token": %q`, s.Auth.ServiceToken())
		key := p.call("POST", "/v1/admin/keys", `{"name": "site", "scopes": ["feed"]}`).at("body.secret")
		taken := func(token string) (n int) {
			for range 10 {
				// Neither caller may ask for a review, so no service's budget comes into it.
				response := request(t, s, "POST", "/v1/reviews", strings.Repeat(" ", 1<<20), token)
				must.Succeed(t, response.Body.Close())
				if response.StatusCode != http.StatusTooManyRequests {
					n++
				}
			}
			return n
		}
		got := []int{taken(""), taken(key)}
		time.Sleep(4 * time.Second)
		if got = append(got, taken(""), taken(key)); !slices.Equal(got, []int{2, 2, 1, 3}) {
			t.Errorf("an address and a key had %v files taken, in turn", got)
		}
	}, func(c *servertest.Config) { c.RateLimit = true })
}

func TestAFileInJSONIsTextOrIsRefused(t *testing.T) {
	inBubble(t, func(t *testing.T, s *servertest.Server) {
		p := guest(t, s)
		for body, says := range map[string]string{
			`"(;SZ[9]CA[Shift_JIS]PB[井山];B[aa])"`: `井山`,
			`{"file": "(;SZ[9];B[aa])"}`:          "Send the file itself",
		} {
			if got := p.next(p.send(`"method": "POST", "path": "/v1/records:parse", "body": %s`, body)).at("body"); !strings.Contains(got, says) {
				t.Errorf("%s got %s, want %q", body, got, says)
			}
		}
		if got := p.next(p.send(`"method": "POST", "path": "/v1/matches/1:nope"`)).at("status"); got != "404" {
			t.Errorf("a mistyped verb got %s", got)
		}
	})
}
