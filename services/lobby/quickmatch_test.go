package lobby_test

import (
	"slices"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

const (
	waiting = lobbyv1.TicketState_TICKET_STATE_WAITING
	matched = lobbyv1.TicketState_TICKET_STATE_MATCHED
)

func (p *player) seek(r *lobbyv1.CreateTicketRequest) string {
	p.Helper()
	return must.Answer(p.CreateTicket(p.Context(), r))(p).GetTicket().GetId()
}

func (p *player) ticket(id string) *lobbyv1.Ticket {
	p.Helper()
	return must.Answer(p.GetTicket(p.Context(), &lobbyv1.GetTicketRequest{Id: id}))(p).GetTicket()
}

// checkPairings checks that each player has the match of their ticket and no
// other, that each match has two of them, and that there is no further match. It
// returns how many matches there are.
func checkPairings(players []*player, tickets []string) int {
	w, seats := players[0].world, map[string]int{}
	w.Helper()
	for i, p := range players {
		var want []string
		if ticket := p.ticket(tickets[i]); ticket.GetState() == matched {
			want = append(want, ticket.GetMatchId())
			seats[ticket.GetMatchId()]++
		}
		equal(w, "a player's matches", p.unfinished(), want)
	}
	all := players[0].listed(&lobbyv1.ListMatchesRequest{InProgress: true, PageSize: 100})
	for _, id := range all {
		equal(w, "the tickets of a match", seats[id], 2)
	}
	equal(w, "the number of matches", len(all), len(seats))
	return len(all)
}

func TestOnlyTicketsForTheSameGameArePaired(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		var players []*player
		var tickets []string
		for _, r := range []*lobbyv1.CreateTicketRequest{
			{},
			{BoardSize: 9},
			{Rules: gamev1.Rules_RULES_JAPANESE},
			{Speed: clockv1.Speed_SPEED_BLITZ},
			{TimeControl: perTurn(time.Minute)},
			{Rated: true},
			{BoardSize: 19, Rules: gamev1.Rules_RULES_CHINESE, Speed: clockv1.Speed_SPEED_LIVE},
		} {
			p := l.guest()
			if r.GetRated() {
				refused(p.CreateTicket(w.Context(), r))(w, apiv1.Reason_RATED_MATCH)
				p = l.account("ann")
			}
			players, tickets = append(players, p), append(tickets, p.seek(r))
		}
		time.Sleep(3 * time.Second)
		equal(w, "the number of pairs", checkPairings(players, tickets), 1)
		ticket := players[0].ticket(tickets[0])
		equal(w, "the last player's match", players[6].ticket(tickets[6]).GetMatchId(), ticket.GetMatchId())
		equal(w, "the match's clock", players[0].match(ticket.GetMatchId()).GetTimeControl(), ticket.GetTimeControl())

		refused(players[0].CancelTicket(w.Context(), &lobbyv1.CancelTicketRequest{Id: tickets[0]}))(w, apiv1.Reason_WRONG_STATE)
		refused(players[1].GetTicket(w.Context(), &lobbyv1.GetTicketRequest{Id: tickets[0]}))(w, apiv1.Reason_NOT_FOUND)
		for _, bad := range []*lobbyv1.CreateTicketRequest{
			{BoardSize: 4}, {TimeControl: perTurn(0)}, {Speed: clockv1.Speed_SPEED_LIVE, TimeControl: perTurn(time.Minute)},
		} {
			refused(players[1].CreateTicket(w.Context(), bad))(w, apiv1.Reason_INVALID_ARGUMENT)
		}
		equal(w, "the ticket before the refused ones", players[1].ticket(tickets[1]).GetState(), waiting)
	})
}

func TestTheRangeWidensUntilDistantRatingsMeet(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.account("ann"), l.account("bo")
		bo.resign(ann.game(bo, &lobbyv1.CreateMatchRequest{Rated: true}))
		bo.awaitHistory(1)
		// They are now 324 points apart, which takes 12 seconds.
		ticket := ann.seek(&lobbyv1.CreateTicketRequest{Rated: true})
		bo.seek(&lobbyv1.CreateTicketRequest{Rated: true})
		time.Sleep(11500 * time.Millisecond)
		equal(w, "the range", ann.ticket(ticket).GetRatingRange(), 320)
		time.Sleep(2 * time.Second)
		equal(w, "whether the match is rated", ann.match(ann.ticket(ticket).GetMatchId()).GetRated(), true)
	})
}

func TestAPlayerWaitsWithOneTicket(t *testing.T) {
	inBubble(t, func(w *world) {
		ann := w.lobby().guest()
		again := w.lobby().as(ann.session)
		first, second := ann.seek(&lobbyv1.CreateTicketRequest{}), again.seek(&lobbyv1.CreateTicketRequest{RequestId: "1"})
		equal(w, "the retry", ann.seek(&lobbyv1.CreateTicketRequest{RequestId: "1"}), second)
		refused(ann.CreateTicket(w.Context(), &lobbyv1.CreateTicketRequest{RequestId: "1", BoardSize: 9}))(w, apiv1.Reason_REQUEST_ID_REUSED)
		time.Sleep(5 * time.Second)
		equal(w, "the first ticket", ann.ticket(first).GetState(), lobbyv1.TicketState_TICKET_STATE_CANCELLED)
		equal(w, "the second ticket", ann.ticket(second).GetState(), waiting)
		for range 2 {
			cancelled := must.Answer(ann.CancelTicket(w.Context(), &lobbyv1.CancelTicketRequest{Id: second}))(w).GetTicket()
			equal(w, "the cancelled ticket", cancelled.GetState(), lobbyv1.TicketState_TICKET_STATE_CANCELLED)
		}
		w.lobby().guest().seek(&lobbyv1.CreateTicketRequest{})
		time.Sleep(5 * time.Second)
		equal(w, "her matches", ann.unfinished(), nil)
	})
}

func TestATicketLivesAsLongAsItsPlayer(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		gone, reading, watching := l.guest(), l.guest(), l.guest()
		left := gone.seek(&lobbyv1.CreateTicketRequest{BoardSize: 9})
		read, watched := reading.seek(&lobbyv1.CreateTicketRequest{BoardSize: 13}), watching.seek(&lobbyv1.CreateTicketRequest{BoardSize: 19})
		events := watching.watch()
		for range 3 {
			time.Sleep(20 * time.Second)
			equal(w, "a ticket that is read", reading.ticket(read).GetState(), waiting)
		}
		equal(w, "a ticket that is watched", watching.ticket(watched).GetState(), waiting)
		events.stop()
		l.guest().seek(&lobbyv1.CreateTicketRequest{BoardSize: 9})
		time.Sleep(30 * time.Second)
		equal(w, "a ticket that was left", gone.ticket(left).GetState(), lobbyv1.TicketState_TICKET_STATE_EXPIRED)
		equal(w, "a ticket whose stream closed", watching.ticket(watched).GetState(), lobbyv1.TicketState_TICKET_STATE_EXPIRED)
	})
}

func TestACrowdOnThreeReplicasIsPairedOnceEach(t *testing.T) {
	onBothStores(t, func(w *world) {
		replicas := []*replica{w.lobby(), w.lobby(), w.lobby()}
		players, tickets := make([]*player, 40), make([]string, 40)
		together(len(players), func(i int) {
			players[i] = replicas[i%3].guest()
			tickets[i] = players[i].seek(&lobbyv1.CreateTicketRequest{BoardSize: 9})
		})
		for i, p := range players {
			w.eventually("a pairing", func() bool { return p.ticket(tickets[i]).GetState() == matched })
		}
		equal(w, "the number of pairs", checkPairings(players, tickets), 20)
	})
}

func TestAPairingHealsWhereverAReplicaStops(t *testing.T) {
	atEveryWrite(t, 7, func(w *world, faulty *replica, writes int) {
		l := w.idleLobby()
		var players []*player
		var tickets []string
		arrive := func() {
			p := l.guest()
			players, tickets = append(players, p), append(tickets, p.seek(&lobbyv1.CreateTicketRequest{}))
		}
		arrive()
		arrive()
		faulty.arm(writes)
		stop := faulty.run()
		time.Sleep(500 * time.Millisecond)
		stop()
		arrive()
		arrive()
		l.run()
		heal()
		faulty.wake()
		heal()
		equal(w, "the number of pairs", checkPairings(players, tickets), 2)
	})
}

func TestACancelledTicketGetsNoMatchWhereverAReplicaStops(t *testing.T) {
	atEveryWrite(t, 7, func(w *world, faulty *replica, writes int) {
		l := w.idleLobby()
		players := []*player{l.guest(), l.guest()}
		tickets := []string{players[0].seek(&lobbyv1.CreateTicketRequest{}), players[1].seek(&lobbyv1.CreateTicketRequest{})}
		faulty.arm(writes)
		stop := faulty.run()
		time.Sleep(500 * time.Millisecond)
		stop()
		var reasons []apiv1.Reason
		for i, p := range slices.Backward(players) {
			reasons = append(reasons, reason(p.CancelTicket(w.Context(), &lobbyv1.CancelTicketRequest{Id: tickets[i]})))
		}
		faulty.wake()
		l.run()
		heal()
		want := apiv1.Reason_REASON_UNSPECIFIED
		if checkPairings(players, tickets) == 1 {
			want = apiv1.Reason_WRONG_STATE
		}
		equal(w, "the answers", reasons, []apiv1.Reason{want, want})
	})
}
