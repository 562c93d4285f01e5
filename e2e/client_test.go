package e2e

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

var (
	transport  = &http.Transport{MaxIdleConnsPerHost: 32}
	httpClient = &http.Client{Transport: transport, Timeout: testenv.Patience}
)

const password = "a long password"

// body is a request's JSON.
type body map[string]any

// client is someone who calls the REST API, with or without a login.
type client struct {
	*deployment
	id, token string
}

func (d *deployment) stranger() client { return client{deployment: d} }

func (d *deployment) guest(t *testing.T) client { return d.logIn(t, "/v1/sessions:guest", body{}) }

func (d *deployment) account(t *testing.T, name string) client {
	return d.logIn(t, "/v1/accounts", body{"name": name, "password": password})
}

func (d *deployment) logIn(t *testing.T, path string, request body) client {
	t.Helper()
	var session lobbyv1.Session
	d.stranger().call(t, path, request, &session)
	return client{d, session.GetAccount().GetId(), session.GetAccessToken()}
}

// request is a POST of content, or a GET if that is nil.
func (c client) request(t *testing.T, path string, content body) *http.Request {
	method, data := http.MethodGet, []byte(nil)
	if content != nil {
		var err error
		method = http.MethodPost
		data, err = json.Marshal(content)
		must.Succeed(t, err)
	}
	request, err := http.NewRequestWithContext(t.Context(), method, c.URLs[0]+path, bytes.NewReader(data))
	must.Succeed(t, err)
	request.Header.Set("Content-Type", "application/json")
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	return request
}

// try makes a call once. The status is 0 if no answer came.
func (c client) try(t *testing.T, path string, content body) (status int, header http.Header, answer []byte) {
	response, err := httpClient.Do(c.request(t, path, content))
	if err == nil {
		defer response.Body.Close()
		answer, err = io.ReadAll(response.Body)
	}
	if err != nil {
		return 0, nil, []byte(err.Error())
	}
	return response.StatusCode, response.Header, answer
}

// call makes a call that must succeed.
func (c client) call(t *testing.T, path string, content body, into proto.Message) {
	t.Helper()
	testenv.Eventually(t, "an answer to "+path, func() bool {
		t.Helper()
		status, _, answer := c.try(t, path, content)
		if c.faulty && (status == 0 || status == http.StatusServiceUnavailable) {
			return false
		}
		if status != http.StatusOK {
			t.Fatalf("%s %v: %d %s", path, content, status, answer)
		}
		must.Succeed(t, protojson.Unmarshal(answer, into))
		return true
	})
}

// once gives a request a new requestId, which makes it safe to send again.
func once(content body) body {
	marked := body{"requestId": rand.Text()}
	maps.Copy(marked, content)
	return marked
}

func (c client) create(t *testing.T, options body) *matchv1.Match {
	t.Helper()
	var answer lobbyv1.CreateMatchResponse
	c.call(t, "/v1/matches", once(options), &answer)
	return answer.GetMatch()
}

// act posts to a route of a match, such as ":resign".
func (c client) act(t *testing.T, id, route string, content body) *matchv1.Match {
	t.Helper()
	var answer matchv1.MatchResponse
	c.call(t, "/v1/matches/"+id+route, once(content), &answer)
	return answer.GetMatch()
}

func (c client) match(t *testing.T, id string) *matchv1.Match {
	t.Helper()
	var answer matchv1.MatchResponse
	c.call(t, "/v1/matches/"+id, nil, &answer)
	return answer.GetMatch()
}

// await reads a match until it is as wanted.
func (c client) await(t *testing.T, id, what string, wanted func(*matchv1.Match) bool) (m *matchv1.Match) {
	t.Helper()
	testenv.Eventually(t, what, func() bool {
		m = c.match(t, id)
		return wanted(m)
	})
	return m
}
