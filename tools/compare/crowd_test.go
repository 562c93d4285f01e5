package compare

import (
	"strconv"
	"sync"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// crowd is many matches between the guests of a few tables.
type crowd struct {
	b       *testing.B
	players [tables][2]*client.Client
}

func matchID(n int) string { return "match" + strconv.Itoa(n) }

// crowd starts matches as the lobby would, each with a time for its turns, and
// plays their first moves. It returns when the lobby has recorded them all.
func (t tengen) crowd(b *testing.B, matches int, limit func(n int) time.Duration, moves []string) *crowd {
	c := &crowd{b: b}
	control := matchv1.NewControlServiceClient(t.asService("match"))
	var starting sync.WaitGroup
	for table := range tables {
		starting.Go(func() {
			var seats [2]*matchv1.Entrant
			for i := range seats {
				c.players[table][i] = restClient(t.URLs[0])
				account := must.Get(c.players[table][i].LogInAsGuest(b.Context()))
				seats[i] = &matchv1.Entrant{Id: account.GetId(), Guest: true}
			}
			for n := table; n < matches; n += tables {
				perTurn := &clockv1.TimeControl_PerTurn{PerTurn: &clockv1.PerTurn{Limit: durationpb.New(limit(n).Truncate(time.Millisecond))}}
				must.Get(control.CreateMatch(b.Context(), &matchv1.CreateMatchRequest{
					Id: matchID(n), Host: seats[0], HostColor: gamev1.Color_COLOR_BLACK, Opponent: seats[1],
					Settings: &matchv1.Settings{TimeControl: &clockv1.TimeControl{System: perTurn}},
				}))
				for played, point := range moves {
					c.play(n, played, point)
				}
			}
		})
	}
	starting.Wait()
	for t.Metric(t.process("match"), `tengen_rpcs_total{method="ControlService/AcknowledgeChange",reason="OK"}`) < float64(matches) {
		time.Sleep(time.Second)
	}
	return c
}

func (c *crowd) play(n, played int, point string) {
	must.Get(c.players[n%tables][played%2].Matches.PlayMove(c.b.Context(), &matchv1.PlayMoveRequest{
		Id: matchID(n), Point: point, MoveNumber: new(int32(played + 1)),
	}))
}

// process returns the name of the process that runs a service.
func (t tengen) process(service string) string {
	if t.Processes[service] == nil {
		return "all"
	}
	return service
}

// asService returns a connection to a service, with the service credential.
func (t tengen) asService(service string) grpc.ClientConnInterface {
	return rpc.AsService(dialPlain(t.GRPC[t.process(service)]), must.Get(auth.New(testenv.Secret)))
}
