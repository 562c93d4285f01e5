//go:build linux

package faults

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/fault"
)

// The promises.
const (
	linearizable   = "each match's history is linearizable"
	retriesSucceed = "a retry gets the same outcome"
	eventsInOrder  = "each watcher gets each event once, in order"
	logReplays     = "each log replays to the stored position"
	noHang         = "no game hangs"
	noLossOnTime   = "no one loses on time because of an outage"
	ratedOnce      = "each rating moves once"
	feedIsWhole    = "each consumer of the feed hears of every finished game"
)

// lane is a few people who play one game after another.
type lane struct {
	*run
	number int
	rng    *rand.Rand
	steps  atomic.Int64
}

func (r *run) newLane(number int) *lane {
	l := &lane{run: r, number: number, rng: rand.New(rand.NewPCG(*seed, uint64(number+1)))}
	if number < tables {
		r.steps = append(r.steps, &l.steps)
	}
	return l
}

// balancer sends each request to any gateway, and soon gives up on a silent one.
type balancer []string

var transport = &http.Transport{MaxIdleConnsPerHost: 32, ResponseHeaderTimeout: 1500 * time.Millisecond}

func (b balancer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.URL.Host = strings.TrimPrefix(b[rand.N(len(b))], "http://")
	return transport.RoundTrip(request)
}

func (l *lane) visitor() *client.Client {
	c := must.Get(client.New(client.Config{Address: l.URLs[0], Patience: -1, HTTPClient: &http.Client{Transport: balancer(l.URLs)}}))
	context.AfterFunc(l.ctx, func() { _ = c.Close() })
	return c
}

// member signs a user in as a site would. Hashing everyone's password at once could
// outlast the balancer's patience on a busy machine.
func (l *lane) member(name string) *client.Client {
	c := l.visitor()
	name += fmt.Sprint(l.number)
	c.SetSession(call(l, l.operator.Accounts.CreateExternalSession, &lobbyv1.CreateExternalSessionRequest{ExternalId: name, Name: name}))
	l.members.Store(c, true)
	return c
}

// insist sends a request until it has a definite answer.
func insist[Request, Answer any](l *lane, method func(context.Context, Request, ...grpc.CallOption) (Answer, error), request Request) (answer Answer, err error) {
	l.await(noHang, fmt.Sprintf("an answer to %T %[1]v", request), func() bool {
		answer, err = method(l.ctx, request)
		return fault.ReasonOf(err) != apiv1.Reason_UNAVAILABLE
	})
	return answer, err
}

// call is insist for a request that must succeed.
func call[Request, Answer any](l *lane, method func(context.Context, Request, ...grpc.CallOption) (Answer, error), request Request) Answer {
	answer, err := insist(l, method, request)
	if err != nil {
		l.fail(retriesSucceed, "%T %[1]v: %v", request, err)
	}
	return answer
}

func (l *lane) await(promise, what string, done func() bool) {
	for giveUp := time.Now().Add(testenv.Patience); ; time.Sleep(50 * time.Millisecond) {
		switch finished := done(); {
		case l.ctx.Err() != nil:
			runtime.Goexit()
		case finished:
			return
		case time.Now().After(giveUp):
			l.fail(promise, "waited %v for %s", testenv.Patience, what)
		}
	}
}

func (l *lane) read(c *client.Client, id string) *matchv1.Match {
	return call(l, c.Matches.GetMatch, &matchv1.GetMatchRequest{Id: id}).GetMatch()
}

// watch follows a match from its first event. The function that it returns waits
// for the last, and gives them all.
func (l *lane) watch(c *client.Client, id string) func() []*matchv1.Event {
	var events []*matchv1.Event
	var over atomic.Bool
	go func() {
		for event, err := range c.WatchMatch(l.ctx, &matchv1.WatchMatchRequest{Id: id, After: new(int32(0))}) {
			if err != nil || int(event.GetSeq()) != len(events)+1 {
				l.fail(eventsInOrder, "after event %d of %s came %v (%v)", len(events), id, event, err)
			}
			events = append(events, event)
		}
		over.Store(true)
	}()
	return func() []*matchv1.Event {
		l.await(noHang, "a watcher to hear the end of "+id, over.Load)
		return events
	}
}
