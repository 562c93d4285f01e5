package server_test

import (
	"bufio"
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/fault"
)

const untimed = `"timeControl": {"none": {}}`

// guestAt returns a new guest whose calls come from an address.
func guestAt(t *testing.T, s *servertest.Server, address string) caller {
	guest := logIn(t, s, "")
	guest.conn = rpc.WithToken(servertest.From(t, s.Conn(), address), guest.GetAccessToken())
	return guest
}

func (c caller) matches() matchv1.MatchServiceClient { return matchv1.NewMatchServiceClient(c.conn) }

func (c caller) solo() string {
	request := &lobbyv1.CreateMatchRequest{Mode: matchv1.Mode_MODE_SOLO, BoardSize: 9, Color: lobbyv1.Color_COLOR_BLACK}
	return must.Get(lobbyv1.NewLobbyServiceClient(c.conn).CreateMatch(c.t.Context(), request)).GetMatch().GetId()
}

func TestAnAddressesGuestsShareItsStreamsAndLeaveRoomToPlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t, limited)
		id := logIn(t, s, "").begin(logIn(t, s, ""), untimed).GetId()
		watch := func(ctx context.Context, guest caller, times int) (opened int) {
			for range times {
				stream := must.Get(guest.matches().WatchMatch(ctx, &matchv1.WatchMatchRequest{Id: id}))
				if _, err := stream.Recv(); fault.ReasonOf(err) == apiv1.Reason_RATE_LIMITED {
					break
				}
				opened++
			}
			return opened
		}
		lesson, leave := context.WithCancel(t.Context())
		var got []int
		for range 8 {
			got = append(got, watch(lesson, guestAt(t, s, "192.0.2.1"), 250))
		}
		if fmt.Sprint(got) != "[250 250 250 250 250 250 8 8]" {
			t.Errorf("guests of one address opened %v streams", got)
		}
		if opened := watch(t.Context(), guestAt(t, s, "192.0.2.2"), 20); opened != 20 {
			t.Errorf("a guest elsewhere opened %d of 20", opened)
		}
		leave()
		synctest.Wait()
		if opened := watch(t.Context(), guestAt(t, s, "192.0.2.1"), 20); opened != 20 {
			t.Errorf("after they left, a guest there opened %d of 20", opened)
		}
	})
}

// A crowd of one account's spectators is slowed to the account's budget and misses
// nothing, while a neighbour's one stream keeps up.
func TestStreamsPastTheirBudgetAreSlowedAndLoseNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const streams, rounds, perRound = 100, 150, 3
		s := servertest.Start(t, limited)
		ann, bo := guestAt(t, s, "192.0.2.1"), guestAt(t, s, "192.0.2.1")
		id := ann.begin(bo, untimed, "A1", "B1").GetId()
		watch := func(who caller, events *atomic.Int32) {
			response := send(t, s, "GET", "/v1/matches/"+id+"/events", "", who.header()...)
			t.Cleanup(func() { _ = response.Body.Close() })
			go func() {
				for lines := bufio.NewScanner(response.Body); lines.Scan(); {
					if line := lines.Text(); strings.Contains(line, `"move":{`) || strings.Contains(line, `"undo`) && !strings.Contains(line, `"snapshot"`) {
						events.Add(1)
					}
				}
			}()
		}
		var crowd, neighbour atomic.Int32
		watch(logIn(t, s, ""), &neighbour)
		greedy := logIn(t, s, "")
		for range streams {
			watch(greedy, &crowd)
		}
		for range rounds {
			must.Get(ann.matches().PlayMove(t.Context(), &matchv1.PlayMoveRequest{Id: id, Point: "E5"}))
			must.Get(ann.matches().RequestUndo(t.Context(), &matchv1.RequestUndoRequest{Id: id, MoveNumber: 3}))
			must.Get(bo.matches().AnswerUndo(t.Context(), &matchv1.AnswerUndoRequest{Id: id, Accept: true}))
			time.Sleep(100 * time.Millisecond)
		}
		time.Sleep(time.Second)
		// The account has 8 MiB and each stream 16 KiB, in events that count as 512 bytes.
		if all := int32(streams * rounds * perRound); neighbour.Load() != rounds*perRound || crowd.Load() > all*3/4 || crowd.Load() < all/2 {
			t.Errorf("at first the neighbour has %d events, and the crowd %d of %d", neighbour.Load(), crowd.Load(), all)
		}
		time.Sleep(time.Minute)
		if crowd.Load() != streams*rounds*perRound {
			t.Errorf("in the end the crowd has %d events", crowd.Load())
		}
	})
}

// writeNotes fills solo games with notes until a budget is spent, and returns their bytes.
func (c caller) writeNotes() (bytes int, refusal string) {
	for note := strings.Repeat("n", 2000); ; {
		id := c.solo()
		for range 128 {
			if _, err := c.matches().AddNote(c.t.Context(), &matchv1.AddNoteRequest{Id: id, Text: note}); err != nil {
				return bytes, fault.From(err).Message
			}
			bytes += len(note)
		}
	}
}

func TestAnAddressStoresOnlySoMuchTextAndCanStillPlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		replicas := startReplicas(t)
		const school = "192.0.2.1"
		total := 0
		for n := range 10 {
			guest := guestAt(t, replicas[n%2], school)
			bytes, refusal := guest.writeNotes()
			if total += bytes; bytes > 1<<20 || n < 7 && !strings.Contains(refusal, "Your account") || n > 7 && !strings.Contains(refusal, "Your address") {
				t.Errorf("guest %d wrote %d bytes, and was told %q", n, bytes, refusal)
			}
			id := guest.begin(logIn(t, replicas[0], ""), untimed, "E5", "C3", "pass", "pass").GetId()
			guest.do("match.v1.MatchService/Mark", `{"id": %q, "markDead": ["C3"]}`, id)
		}
		if total < 7<<20 || total > 8<<20 {
			t.Errorf("ten guests wrote %d bytes", total)
		}
		pupil := guestAt(t, replicas[0], school)
		id := pupil.solo()
		must.Get(pupil.matches().PlayMove(t.Context(), &matchv1.PlayMoveRequest{Id: id, Point: "E5"}))
		must.Get(pupil.matches().AddNote(t.Context(), &matchv1.AddNoteRequest{Id: id, Text: "A neighbour's note."}))
		if bytes, _ := guestAt(t, replicas[0], "192.0.2.2").writeNotes(); bytes < 900<<10 {
			t.Errorf("a guest elsewhere wrote %d bytes", bytes)
		}
	})
}
