//go:build linux

package faults

import (
	"math/rand/v2"
	"sync"
	"time"

	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
)

// shortTurn leaves time for two moves on a busy machine.
const shortTurn = 4 * time.Second

// outageBeforeADeadline returns the fault that stops all moves when a player has
// 0.2 to 1.3 s left. That is too soon for the outage to be known at the deadline,
// and the player must still get the time after it.
func (r *run) outageBeforeADeadline() injection {
	l := r.newLane(tables + 2)
	var players []*client.Client
	return injection{"an outage that begins just before a deadline", func(rng *rand.Rand) {
		// A broken promise ends the goroutine that finds it.
		var playing sync.WaitGroup
		playing.Go(func() {
			if players == nil {
				players = []*client.Client{l.member("hurried"), l.member("patient")}
			}
			l.runOutOfTime(players, rng)
		})
		playing.Wait()
	}}
}

func (l *lane) runOutOfTime(players []*client.Client, rng *rand.Rand) {
	id := l.open(players[0], &lobbyv1.CreateMatchRequest{TimeControl: perTurn(shortTurn)})
	m := l.join(players[1], id)
	for i, point := range []string{"C3", "G7"} {
		m = call(l, players[i].Matches.PlayMove, &matchv1.PlayMoveRequest{Id: id, Point: point, RequestId: point}).GetMatch()
	}
	deadline, names := m.GetClock().GetDeadline().AsTime(), l.vital[rng.IntN(len(l.vital))]
	time.Sleep(time.Until(deadline) - time.Duration(200+rng.IntN(1100))*time.Millisecond)
	l.kill(names)
	left := time.Until(deadline)
	time.Sleep(3 * time.Second)
	restarted := time.Now()
	l.restart(names)
	l.await(noHang, "the timeout of "+id, func() bool {
		m = l.read(players[1], id)
		return m.GetResult() != nil
	})
	// On a busy machine the kill may come after the deadline, and then proves nothing.
	if end := m.GetFinishTime().AsTime(); left > 0 && end.Before(restarted.Add(left)) {
		l.fail(noLossOnTime, "%v were killed with %v left and started again at %v, and the match is %v", names, left, restarted, m)
	}
}
