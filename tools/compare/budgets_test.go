package compare

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/api/httpbody"

	"github.com/tengen-go/tengen/internal/corpus"
	"github.com/tengen-go/tengen/internal/testrig/must"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// Callers who make the server send and keep all that they can act at once, each kind from
// one address, while 500 people watch the largest tournament and others play. Retention
// is meanwhile deleting games, and the proxy writes each client's port.
func BenchmarkBudgets(b *testing.B) {
	for _, form := range []struct{ name, query string }{{"changes", "?changes=true"}, {"snapshots", ""}} {
		b.Run(form.name, func(b *testing.B) {
			c := startCostly(b, "TENGEN_GAME_RETENTION=30s")
			c.measure(func() []func(context.Context) {
				congress := c.congress()
				congress.watch(b.Context(), 500, form.query)
				results := func(ctx context.Context) { congress.decide(ctx, 20) }
				return []func(context.Context){results, c.filledTournament(), c.oneGamesStreams(), c.soloNotes(), c.reviewUploads(), c.slowReceiver()}
			})
		})
	}
}

// guestsAt returns guests who share a new address.
func (c *costly) guestsAt(count int) (guests []*client.Client, address behindProxy) {
	address = c.newAddress()
	for range count {
		guests = append(guests, c.guestAt(address))
	}
	return guests, address
}

// openStreams has each guest of an address ask for 250 streams, and keeps those that it gets.
func (c *costly) openStreams(name string, guestCount int, path string) behindProxy {
	guests, address := c.guestsAt(guestCount)
	refused := make([]bool, guestCount)
	// This is just under the rate of calls that an address may make.
	steadily(c.b.Context(), 190, 250*guestCount, func(i int) {
		if refused[i/250] {
			return
		}
		c.repeat(c.b.Context(), name, 1, func() error {
			body, err := c.send(c.b.Context(), address, http.MethodGet, path, guests[i/250].Session().GetAccessToken())
			if refused[i/250] = err != nil; err == nil {
				go drain(body)
			}
			return err
		})
	})
	return address
}

// filledTournament has 1,000 streams on an empty tournament, which their address then fills.
func (c *costly) filledTournament() func(context.Context) {
	empty, entrants := c.emptyTournament(3), c.entrants(1000)
	address := c.openStreams("tournament stream", 4, "/v1/tournaments/"+empty.id+"/events")
	return func(ctx context.Context) {
		steadily(ctx, 50, len(entrants), func(i int) {
			c.repeat(ctx, "join", 1, func() error {
				body, err := c.send(ctx, address, http.MethodPost, "/v1/tournaments/"+empty.id+":join", entrants[i].GetAccessToken())
				if err == nil {
					drain(body)
				}
				return err
			})
		})
	}
}

// oneGamesStreams has 16 guests ask for 4,000 streams of a game, which is then played at
// a move a second.
func (c *costly) oneGamesStreams() func(context.Context) {
	id, players := c.played()
	c.openStreams("game stream", 16, "/v1/matches/"+id+"/events")
	moves := corpus.Random(19, 20, rand.New(rand.NewPCG(3, 3))).Moves
	return func(ctx context.Context) {
		steadily(ctx, 1, len(moves), func(i int) {
			c.repeat(ctx, "watched move", 1, func() error {
				_, err := players[i%2].Matches.PlayMove(ctx, &matchv1.PlayMoveRequest{Id: id, Point: moves[i].String()})
				return err
			})
		})
	}
}

func (c *costly) soloNotes() func(context.Context) {
	guests, _ := c.guestsAt(10)
	return func(ctx context.Context) {
		together(len(guests), func(i int) {
			for ctx.Err() == nil {
				var made *lobbyv1.CreateMatchResponse
				c.repeat(ctx, "solo game", 1, func() (err error) {
					made, err = guests[i].Lobby.CreateMatch(ctx, &lobbyv1.CreateMatchRequest{Mode: matchv1.Mode_MODE_SOLO, Color: lobbyv1.Color_COLOR_BLACK})
					return err
				})
				if made == nil {
					continue
				}
				c.repeat(ctx, "note", 128, func() error {
					_, err := guests[i].Matches.AddNote(ctx, &matchv1.AddNoteRequest{Id: made.GetMatch().GetId(), Text: strings.Repeat(fmt.Sprintf("%010d", rand.Uint32()), 200)})
					return err
				})
			}
		})
	}
}

// reviewUploads has 12 guests upload new records, and after 15 seconds someone else one.
func (c *costly) reviewUploads() func(context.Context) {
	guests, _ := c.guestsAt(12)
	other, record := c.newGuest(), ""
	for i, point := range corpus.Random(19, 200, rand.New(rand.NewPCG(4, 4))).Moves {
		record += fmt.Sprintf(";%c[%c%c]", "BW"[i%2], 'a'+point.X(), 'a'+point.Y())
	}
	var uploads atomic.Int32
	upload := func(ctx context.Context, by *client.Client) error {
		file := fmt.Sprintf("(;SZ[19]PB[%d]%s)", uploads.Add(1), record)
		_, err := by.Reviews.CreateReview(ctx, &matchv1.CreateReviewRequest{File: &httpbody.HttpBody{Data: []byte(file)}})
		return err
	}
	return func(ctx context.Context) {
		defer time.AfterFunc(15*time.Second, func() {
			if err := upload(ctx, other); err != nil {
				c.b.Errorf("someone else's review: %v", err)
			}
		}).Stop()
		together(len(guests), func(i int) {
			c.repeat(ctx, "review", 1000, func() error { return upload(ctx, guests[i]) })
		})
	}
}

// slowReceiver has a webhook take 2.5 s a call, and reports how late it hears of a game
// that ends while the tournament fills.
func (c *costly) slowReceiver() func(context.Context) {
	id, players := c.played("D4", "Q16")
	heard := make(chan struct{}, 1)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), id) && strings.Contains(string(body), "match.finished") {
			heard <- struct{}{}
		}
		time.Sleep(2500 * time.Millisecond)
	}))
	c.b.Cleanup(receiver.Close)
	time.Sleep(time.Second)
	must.Get(feedv1.NewWebhookServiceClient(c.asService("feed")).CreateWebhook(c.b.Context(), &feedv1.CreateWebhookRequest{Url: receiver.URL}))
	return func(ctx context.Context) {
		time.Sleep(5 * time.Second)
		must.Get(players[0].Matches.Resign(ctx, &matchv1.ResignRequest{Id: id}))
		ended := time.Now()
		select {
		case <-ctx.Done():
			c.b.Error("the webhook did not hear of another game")
		case <-heard:
			c.b.ReportMetric(time.Since(ended).Seconds(), "s/webhook")
		}
	}
}
