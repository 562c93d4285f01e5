package server_test

import (
	"bufio"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/encoding/protojson"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
)

// send makes a request. The headers are names and values in turn.
func send(t *testing.T, s *servertest.Server, method, path, body string, headers ...string) *http.Response {
	request := must.Get(http.NewRequestWithContext(t.Context(), method, servertest.URL+path, strings.NewReader(body)))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	return must.Get(s.HTTP.Do(request))
}

func (c caller) header() []string { return []string{"Authorization", "Bearer " + c.GetAccessToken()} }

// refusal reads an answer that must be an error in the API's one shape.
func refusal(t *testing.T, response *http.Response) *apiv1.Error {
	t.Helper()
	defer response.Body.Close()
	body, answer := must.Get(io.ReadAll(response.Body)), &apiv1.ErrorResponse{}
	err := protojson.Unmarshal(body, answer)
	if e := answer.GetError(); err != nil || int(e.GetCode()) != response.StatusCode || e.GetReason() == 0 || e.GetStatus() == "" || e.GetMessage() == "" {
		t.Fatalf("%s %.200s: %s %.300s", response.Request.Method, response.Request.URL, response.Status, body)
	}
	return answer.GetError()
}

func TestABadRequestIsToldWhy(t *testing.T) {
	s := servertest.Start(t)
	ann := logIn(t, s, "")
	match := "/v1/matches/" + ann.begin(logIn(t, s, ""), private).GetId()
	for _, test := range []struct {
		method, path, body string
		code               int32
		reason, mentions   string
	}{
		{"POST", match + "/moves", "", 400, "BAD_POINT", "No point"},
		{"POST", match + "/moves", `{"point": null}`, 400, "BAD_POINT", "No point"},
		{"POST", match + "/moves", `{"point": "I5"}`, 400, "BAD_POINT", "no column I"},
		{"POST", match + "/moves", `{"point": "E5", "moveNumber": 2}`, 409, "STALE_MOVE", "number 1"},
		{"POST", match + "/moves", `{"piont": "E5"}`, 400, "INVALID_ARGUMENT", "piont: is unknown"},
		{"POST", match + "/moves", `{"point": "E5"`, 400, "INVALID_ARGUMENT", "not valid JSON"},
		{"POST", match + "/moves", `{"point": "` + strings.Repeat("E", 64<<10) + `"}`, 413, "TOO_LARGE", "64 KiB"},
		{"POST", "/v1/records:parse", strings.Repeat(";", 1<<20+1), 413, "TOO_LARGE", "1024 KiB"},
		{"POST", "/v1/matches", `{"rules": "ing"}`, 400, "INVALID_ARGUMENT", "RULES_CHINESE, RULES_JAPANESE"},
		{"POST", "/v1/matches", `{"timeControl": {"perTurn": {"limit": "0.5s"}}}`, 400, "INVALID_ARGUMENT", "timeControl.perTurn.limit"},
		{"GET", "/v1/lobby/matches?pagesize=3", "", 400, "INVALID_ARGUMENT", "pageSize"},
		{"GET", match + "/events?after=99", "", 400, "INVALID_ARGUMENT", "at most 4"},
		{"GET", "/v1/matches/none/events", "", 404, "NOT_FOUND", "no such match"},
		{"GET", "/v2/games", "", 404, "NOT_FOUND", "/docs"},
		{"DELETE", match, "", 405, "METHOD_NOT_ALLOWED", "DELETE"},
	} {
		response := send(t, s, test.method, test.path, test.body, append(ann.header(), "Origin", "https://club.example")...)
		e := refusal(t, response)
		if e.GetCode() != test.code || e.GetReason().String() != test.reason || !strings.Contains(e.GetMessage(), test.mentions) {
			t.Errorf("%s %s %.50s: got %v, want %d %s with %q", test.method, test.path, test.body, e, test.code, test.reason, test.mentions)
		}
		if response.Header.Get("Access-Control-Allow-Origin") == "" {
			t.Errorf("%s %s: the error has no CORS header", test.method, test.path)
		}
	}
}

func TestAPreflightNeedsNoLogin(t *testing.T) {
	response := send(t, servertest.Start(t), "OPTIONS", "/v1/matches", "",
		"Origin", "https://club.example", "Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization")
	defer response.Body.Close()
	if response.StatusCode != http.StatusNoContent || response.Header.Get("Access-Control-Allow-Headers") != "authorization" {
		t.Errorf("got %s %v", response.Status, response.Header)
	}
}

func TestAQuietStreamSendsHeadersAndKeepAlives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t)
		id, start := logIn(t, s, "").open(`"private": false`).GetId(), time.Now()
		response := send(t, s, "GET", "/v1/matches/"+id+"/events", "", "Accept", "text/event-stream", "Last-Event-ID", "2")
		defer response.Body.Close()
		if response.Header.Get("X-Accel-Buffering") != "no" || time.Since(start) > 0 {
			t.Errorf("after %v came the headers %v", time.Since(start), response.Header)
		}
		// This outlasts every timeout of a call.
		for lines, last := bufio.NewScanner(response.Body), start; time.Since(start) < 2*time.Minute; last = time.Now() {
			if !lines.Scan() || time.Since(last) > 15*time.Second || lines.Text() != "" && lines.Text()[0] != ':' {
				t.Fatalf("after %v came %q (%v)", time.Since(last), lines.Text(), lines.Err())
			}
		}
	})
}

func TestAClientThatStallsIsCutOff(t *testing.T) {
	for name, text := range map[string]string{
		"in its headers": "POST /v1/sessions:guest HTTP/1.1\r\nHost: tengen\r\n",
		"in its body":    "POST /v1/sessions:guest HTTP/1.1\r\nHost: tengen\r\nContent-Length: 9\r\n\r\n{",
		"on an answer":   "GET /v1/games HTTP/1.1\r\nHost: tengen\r\n\r\n",
		"on a stream":    "GET /v1/lobby/events HTTP/1.1\r\nHost: tengen\r\n\r\n",
	} {
		synctest.Test(t, func(t *testing.T) {
			conn := must.Get(servertest.Start(t).HTTP.Transport.(*http.Transport).DialContext(t.Context(), "", ""))
			defer conn.Close()
			must.Get(io.WriteString(conn, text))
			time.Sleep(time.Minute)
			_ = conn.SetReadDeadline(time.Now().Add(time.Second))
			if n, err := conn.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
				t.Errorf("a client that stalls %s is still served after a minute: %d bytes, %v", name, n, err)
			}
		})
	}
}
