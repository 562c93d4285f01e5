package lobby_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

func TestOnlyAPlayerWithinItsRanksJoinsAnOpenMatch(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo, cy := l.ranked("ann", "2d"), l.ranked("bo", "10k"), l.ranked("cy", "4k")
		for _, bad := range []*lobbyv1.CreateMatchRequest{{MinRank: "strong"}, {MinRank: "1d", MaxRank: "1k"}, {MaxRank: "1k", Mode: solo}} {
			refused(ann.CreateMatch(w.Context(), bad))(w, apiv1.Reason_INVALID_ARGUMENT)
		}
		id := ann.open(&lobbyv1.CreateMatchRequest{MinRank: "10K", MaxRank: "5k", RequestId: "1"})
		refused(ann.CreateMatch(w.Context(), &lobbyv1.CreateMatchRequest{MinRank: "9k", MaxRank: "5k", RequestId: "1"}))(w, apiv1.Reason_REQUEST_ID_REUSED)
		listed := must.Answer(cy.ListMatches(w.Context(), &lobbyv1.ListMatchesRequest{}))(w).GetMatches()[0]
		equal(w, "the limits in the lobby", []string{listed.GetMinRank(), listed.GetMaxRank()}, []string{"10k", "5k"})
		// A guest's rating would be that of a 6k.
		for _, outsider := range []*player{cy, l.guest()} {
			refused(outsider.JoinMatch(w.Context(), &lobbyv1.JoinMatchRequest{Id: id}))(w, apiv1.Reason_RANK_OUT_OF_RANGE)
		}
		must.Answer(bo.JoinMatch(w.Context(), &lobbyv1.JoinMatchRequest{Id: id}))(w)

		// Ann is outside her own limits, and may still accept Bo's offer.
		ann.resign(id)
		bo.rematch(id, "")
		equal(w, "the rematch's limit", ann.match(ann.rematch(id, "").GetMatch().GetId()).GetMaxRank(), "")

		private := must.Answer(ann.CreateMatch(w.Context(), &lobbyv1.CreateMatchRequest{Private: true, MinRank: "1d"}))(w)
		join := &lobbyv1.JoinMatchRequest{Id: private.GetMatch().GetId()}
		refused(cy.JoinMatch(w.Context(), join))(w, apiv1.Reason_NOT_FOUND)
		join.InviteCode = private.GetInviteCode()
		refused(cy.JoinMatch(w.Context(), join))(w, apiv1.Reason_RANK_OUT_OF_RANGE)
		must.Answer(ann.AddCpu(w.Context(), &lobbyv1.AddCpuRequest{Id: join.GetId(), CpuRank: "20k"}))(w)
	})
}

func TestTicketsArePairedOnlyWithinBothSidesRanks(t *testing.T) {
	type seeker struct{ rank, min, max string }
	inBubble(t, func(w *world) {
		l := w.lobby()
		var players []*player
		var tickets []string
		cases := []struct {
			a, b   seeker
			paired bool
		}{
			{seeker{"5k", "6k", "6k"}, seeker{"6k", "5k", ""}, true},
			{seeker{"5k", "", ""}, seeker{"6k", "", "5k"}, true},
			{seeker{"", "6k", ""}, seeker{"6k", "", ""}, true},
			{seeker{"5k", "5k", ""}, seeker{"6k", "", ""}, false},
			{seeker{"5k", "6k", "6k"}, seeker{"6k", "", "6k"}, false},
			{seeker{"", "", ""}, seeker{"6k", "30k", ""}, false},
			{seeker{"", "30k", ""}, seeker{"6k", "30k", ""}, false},
		}
		for i, c := range cases {
			for j, s := range []seeker{c.a, c.b} {
				p := l.guest()
				if s.rank != "" {
					p = l.ranked(fmt.Sprintf("player%d%c", i, 'a'+j), s.rank)
				}
				players = append(players, p)
				tickets = append(tickets, p.seek(&lobbyv1.CreateTicketRequest{BoardSize: int32(5 + i), MinRank: s.min, MaxRank: s.max}))
			}
		}
		time.Sleep(3 * time.Second)
		for i, c := range cases {
			ticket := players[2*i].ticket(tickets[2*i])
			equal(w, fmt.Sprint(c), []any{ticket.GetState() == matched, ticket.GetMinRank(), ticket.GetMaxRank()}, []any{c.paired, c.a.min, c.a.max})
		}
		refused(players[0].CreateTicket(w.Context(), &lobbyv1.CreateTicketRequest{MaxRank: "10d"}))(w, apiv1.Reason_INVALID_ARGUMENT)
	})
}

// A search looks at only a few neighbours in rating.
func TestTicketsThatRefuseEachOtherHideNoOneBehindThem(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		for i := range 9 {
			l.ranked(fmt.Sprint("choosy", i), "5k").seek(&lobbyv1.CreateTicketRequest{MinRank: "5d"})
		}
		ann, bo := l.ranked("ann", "4k"), l.ranked("bo", "6k")
		plain := ann.seek(&lobbyv1.CreateTicketRequest{})
		bo.seek(&lobbyv1.CreateTicketRequest{})
		stop := l.run()
		time.Sleep(7 * time.Second)
		equal(w, "the ticket with no limits", ann.ticket(plain).GetState(), matched)
		stop()

		limited := ann.seek(&lobbyv1.CreateTicketRequest{MaxRank: "6k"})
		bo.seek(&lobbyv1.CreateTicketRequest{MinRank: "4k"})
		l.run()
		time.Sleep(7 * time.Second)
		equal(w, "the ticket with limits", ann.ticket(limited).GetState(), matched)
	})
}
