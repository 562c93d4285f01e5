//go:build linux

package faults

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	mathrand "math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// tally is what a consumer of the feed has made of the finished games.
type tally struct {
	Games int
	Wins  map[string]int
}

// consumers are two other services that count wins: examples/wins, which follows
// the feed, and the receiver of a webhook.
type consumers struct {
	example    *testenv.Process
	exampleURL string

	refusing atomic.Bool
	mu       sync.Mutex
	// winners holds what the receiver has been sent, by match.
	winners map[string]string
}

func (r *run) startConsumers(t *testing.T) *consumers {
	key := must.Get(r.operator.Keys.CreateKey(r.ctx, &lobbyv1.CreateKeyRequest{Name: "wins", Scopes: []apiv1.Scope{apiv1.Scope_SCOPE_FEED}}))
	address := testenv.FreeAddr(t)
	c := &consumers{exampleURL: "http://" + address, winners: map[string]string{}}
	c.example = testenv.NewProcess(t, "examples/wins", testenv.Command(t, "examples/wins"),
		[]string{"-server", r.URLs[0], "-listen", address, "-ledger", filepath.Join(t.TempDir(), "ledger")}, []string{"TENGEN_KEY=" + key.GetSecret()})
	c.example.Start()

	receiver := httptest.NewUnstartedServer(nil)
	hook := must.Get(r.operator.Webhooks.CreateWebhook(r.ctx, &feedv1.CreateWebhookRequest{
		Url: "http://" + receiver.Listener.Addr().String(), Types: []string{"match.finished"}, RequestId: rand.Text(),
	}))
	receiver.Config.Handler = c.receive(r, must.Get(standardwebhooks.NewWebhook(hook.GetSecret())))
	receiver.Start()
	t.Cleanup(receiver.Close)
	return c
}

func (c *consumers) receive(r *run, signer *standardwebhooks.Webhook) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		body, err := io.ReadAll(request.Body)
		if err != nil || c.refusing.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		var event struct{ MatchID, AccountID string }
		if err := errors.Join(signer.Verify(body, request.Header), json.Unmarshal(body, &event)); err != nil {
			r.broken(&promise{feedIsWhole, fmt.Sprintf("the webhook was sent %s: %v", body, err)})
		}
		c.mu.Lock()
		defer c.mu.Unlock()
		c.winners[event.MatchID] = event.AccountID
	}
}

func (c *consumers) faults() []injection {
	return []injection{
		{"kill -9 the feed's consumer", func(rng *mathrand.Rand) {
			c.example.Kill()
			briefly(rng)
			c.example.Start()
		}},
		{"have the webhook's receiver refuse", func(rng *mathrand.Rand) {
			c.refusing.Store(true)
			briefly(rng)
			c.refusing.Store(false)
		}},
	}
}

func (c *consumers) byWebhook() tally {
	c.mu.Lock()
	defer c.mu.Unlock()
	counted := tally{len(c.winners), map[string]int{}}
	for _, winner := range c.winners {
		if winner != "" {
			counted.Wins[winner]++
		}
	}
	return counted
}

func (c *consumers) byExample() (counted tally) {
	_, page := testenv.Get(c.exampleURL)
	_ = json.Unmarshal([]byte(page), &counted)
	return counted
}

// verifyConsumers waits until both have counted every game that the lanes opened,
// and give each player the wins that are in that player's history.
func (l *lane) verifyConsumers(c *consumers) {
	var histories, example, webhook tally
	defer func() {
		l.t.Logf("the histories have %v, the feed's consumer %v, and the webhook's receiver %v", histories, example, webhook)
	}()
	l.await(feedIsWhole, "the consumers to agree with the histories", func() bool {
		histories = tally{int(l.opened.Load()), map[string]int{}}
		for player := range l.members.Range {
			l.countWins(player.(*client.Client), histories.Wins)
		}
		example, webhook = c.byExample(), c.byWebhook()
		// The CPU has no history.
		delete(example.Wins, "cpu")
		delete(webhook.Wins, "cpu")
		return example.Games == histories.Games && maps.Equal(example.Wins, histories.Wins) &&
			webhook.Games == histories.Games && maps.Equal(webhook.Wins, histories.Wins)
	})
}

func (l *lane) countWins(player *client.Client, wins map[string]int) {
	id := player.Session().GetAccount().GetId()
	request := &lobbyv1.ListHistoryRequest{Id: id, PageSize: 100}
	for first := true; first || request.GetPageToken() != ""; first = false {
		page := call(l, player.Players.ListHistory, request)
		for _, entry := range page.GetEntries() {
			m := entry.GetMatch()
			seats := map[gamev1.Color]*matchv1.Player{gamev1.Color_COLOR_BLACK: m.GetBlack(), gamev1.Color_COLOR_WHITE: m.GetWhite()}
			if seats[m.GetResult().GetWinner()].GetId() == id {
				wins[id]++
			}
		}
		request.PageToken = page.GetNextPageToken()
	}
}
