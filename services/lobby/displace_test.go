package lobby_test

import (
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/rpc"
	"github.com/tengen-go/tengen/internal/testrig/must"
	clockv1 "github.com/tengen-go/tengen/pkg/api/tengen/clock/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

func (p *player) wantDisplaced(ticketID, matchID string) {
	p.Helper()
	ticket := p.ticket(ticketID)
	equal(p, "the ticket", []any{ticket.GetState(), ticket.GetDisplacedBy()}, []any{lobbyv1.TicketState_TICKET_STATE_CANCELLED, matchID})
}

// seatUnnoticed seats a player as a replica would that died before it told the accounts.
func (w *world) seatUnnoticed(p *player, matchID string) {
	w.Helper()
	dying := w.replica(&fuse{}, nil)
	dying.arm(1)
	if _, err := dying.as(p.session).JoinMatch(w.Context(), &lobbyv1.JoinMatchRequest{Id: matchID}); err == nil {
		w.Fatal("the replica got through the join")
	}
	equal(w, "the phase", p.match(matchID).GetPhase(), matchv1.Phase_PHASE_PLAYING)
}

func TestEveryWayIntoALiveGameCancelsASearch(t *testing.T) {
	onBothStores(t, func(w *world) {
		// With no background work, the call that starts the game must do it.
		l := w.idleLobby()
		for way, begin := range map[string]func(ann, bo *player, earlier string) string{
			"hosting": func(ann, bo *player, _ string) string { return ann.start(bo, &lobbyv1.CreateMatchRequest{}) },
			"joining": func(ann, bo *player, _ string) string {
				return bo.start(ann, &lobbyv1.CreateMatchRequest{TimeControl: perTurn(10 * time.Second)})
			},
			"a challenge": func(ann, bo *player, _ string) string {
				return must.Answer(bo.AcceptChallenge(w.Context(), &lobbyv1.AcceptChallengeRequest{Id: ann.challenge(bo)}))(w).GetMatch().GetId()
			},
			"a rematch": func(ann, bo *player, earlier string) string {
				ann.rematch(earlier, "")
				return bo.rematch(earlier, "").GetMatch().GetId()
			},
			"an arrangement": func(ann, bo *player, _ string) string {
				return must.Answer(l.operator().ArrangeMatch(w.Context(), &lobbyv1.ArrangeMatchRequest{BlackId: ann.id, WhiteId: bo.id}))(w).GetMatch().GetId()
			},
			"a solo game": func(ann, _ *player, _ string) string {
				return ann.open(&lobbyv1.CreateMatchRequest{Mode: solo, TimeControl: perTurn(time.Minute)})
			},
			"adding the CPU": func(ann, _ *player, _ string) string {
				id := ann.open(&lobbyv1.CreateMatchRequest{Color: lobbyv1.Color_COLOR_BLACK})
				return must.Answer(ann.AddCpu(w.Context(), &lobbyv1.AddCpuRequest{Id: id}))(w).GetMatch().GetId()
			},
		} {
			w.Log(way)
			ann, bo := l.guest(), l.guest()
			earlier := ann.start(bo, &lobbyv1.CreateMatchRequest{})
			bo.resign(earlier)
			ticket := ann.seek(&lobbyv1.CreateTicketRequest{})
			ann.wantDisplaced(ticket, begin(ann, bo, earlier))
		}
	})
}

func TestAPlayersStreamTellsWhichGameEndedTheirSearch(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.guest(), l.guest()
		id := must.Answer(l.operator().ArrangeMatch(w.Context(), &lobbyv1.ArrangeMatchRequest{
			BlackId: bo.id, WhiteId: ann.id, StartTime: timestamppb.New(time.Now().Add(5 * time.Second)),
		}))(w).GetMatch().GetId()
		ticket := ann.seek(&lobbyv1.CreateTicketRequest{Speed: clockv1.Speed_SPEED_BLITZ})
		events := w.lobby().as(ann.session).watch()
		equal(w, "the ticket before the start", events.snapshot.GetTicket().GetState(), waiting)
		var told *lobbyv1.Ticket
		defer time.AfterFunc(time.Minute, events.stop).Stop()
		for told == nil {
			told = must.Answer(events.events.Recv())(w).GetTicket()
		}
		equal(w, "the ticket that she is told of", told, ann.ticket(ticket))
		ann.wantDisplaced(ticket, id)
	})
}

func TestASearchStandsBesideASlowGameOrOneThatBeganBeforeIt(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo, cy := l.guest(), l.guest(), l.guest()
		playing, unnoticed := bo.start(ann, &lobbyv1.CreateMatchRequest{}), ann.open(&lobbyv1.CreateMatchRequest{})
		w.seatUnnoticed(bo, unnoticed)
		ticket, slow := ann.seek(&lobbyv1.CreateTicketRequest{}), cy.seek(&lobbyv1.CreateTicketRequest{TimeControl: perTurn(24 * time.Hour)})

		must.Answer(ann.JoinMatch(w.Context(), &lobbyv1.JoinMatchRequest{Id: playing}))(w)
		ann.start(bo, &lobbyv1.CreateMatchRequest{TimeControl: perTurn(24 * time.Hour)})
		ann.open(&lobbyv1.CreateMatchRequest{Mode: solo})
		ann.open(&lobbyv1.CreateMatchRequest{})
		cy.start(bo, &lobbyv1.CreateMatchRequest{})
		l.run()
		heal()
		equal(w, "the live ticket", ann.ticket(ticket).GetState(), waiting)
		equal(w, "the correspondence ticket", cy.ticket(slow).GetState(), waiting)
	})
}

func TestAJoinCancelsBothSearchesWhereverAReplicaStops(t *testing.T) {
	atEveryWrite(t, 3, func(w *world, faulty *replica, writes int) {
		l := w.lobby()
		ann, bo := l.guest(), l.guest()
		id := ann.open(&lobbyv1.CreateMatchRequest{})
		hers, his := ann.seek(&lobbyv1.CreateTicketRequest{BoardSize: 9}), bo.seek(&lobbyv1.CreateTicketRequest{BoardSize: 13})
		faulty.arm(writes)
		go func() { _, _ = faulty.as(bo.session).JoinMatch(w.Context(), &lobbyv1.JoinMatchRequest{Id: id}) }()
		time.Sleep(time.Second)
		if writes == 0 {
			must.Answer(bo.JoinMatch(w.Context(), &lobbyv1.JoinMatchRequest{Id: id}))(w)
		}
		ann.wantDisplaced(hers, id)
		bo.wantDisplaced(his, id)

		later := ann.seek(&lobbyv1.CreateTicketRequest{})
		faulty.wake()
		heal()
		equal(w, "a ticket made while playing", ann.ticket(later).GetState(), waiting)
	})
}

func TestAHostIsNotPairedOnceTheirMatchHasBegun(t *testing.T) {
	inBubble(t, func(w *world) {
		l := w.idleLobby()
		ann, bo, cy := l.guest(), l.guest(), l.guest()
		id := ann.open(&lobbyv1.CreateMatchRequest{})
		hers, other := ann.seek(&lobbyv1.CreateTicketRequest{}), cy.seek(&lobbyv1.CreateTicketRequest{})
		w.seatUnnoticed(bo, id)
		// A replica that leases the change and dies keeps it from the others for a while.
		must.Answer(matchv1.NewControlServiceClient(rpc.AsService(w.backend, w.auth)).LeaseChanges(w.Context(), &matchv1.LeaseChangesRequest{Limit: 10}))(w)
		l.run()
		time.Sleep(2 * time.Second)
		ann.wantDisplaced(hers, id)
		equal(w, "the other ticket", cy.ticket(other).GetState(), waiting)
	})
}

func TestATicketThatIsBeingPairedNeverWaitsOnAfterAnotherGameBegins(t *testing.T) {
	atEveryWrite(t, 7, func(w *world, faulty *replica, writes int) {
		l := w.idleLobby()
		players := []*player{l.guest(), l.guest()}
		tickets := []string{players[0].seek(&lobbyv1.CreateTicketRequest{}), players[1].seek(&lobbyv1.CreateTicketRequest{})}
		faulty.arm(writes)
		stop := faulty.run()
		time.Sleep(500 * time.Millisecond)
		stop()
		id := players[0].start(players[1], &lobbyv1.CreateMatchRequest{Private: true})
		faulty.wake()
		l.run()
		heal()
		// A pairing that was final goes ahead, for both.
		paired := players[0].ticket(tickets[0]).GetMatchId()
		for i, p := range players {
			if paired == "" {
				p.wantDisplaced(tickets[i], id)
				equal(w, "a player's matches", p.unfinished(), []string{id})
			} else {
				ticket := p.ticket(tickets[i])
				equal(w, "a ticket's match and displacer", []string{ticket.GetMatchId(), ticket.GetDisplacedBy()}, []string{paired, ""})
			}
		}
	})
}

func TestAPairingWithdrawsItsPlayersPublicLiveOffers(t *testing.T) {
	onBothStores(t, func(w *world) {
		l := w.lobby()
		ann, bo := l.guest(), l.guest()
		hers, his := ann.open(&lobbyv1.CreateMatchRequest{}), bo.open(&lobbyv1.CreateMatchRequest{})
		private, slow := ann.open(&lobbyv1.CreateMatchRequest{Private: true}), ann.open(&lobbyv1.CreateMatchRequest{TimeControl: perTurn(24 * time.Hour)})
		pair := func(r *lobbyv1.CreateTicketRequest) {
			first, second := ann.seek(r), bo.seek(r)
			w.eventually("a pairing", func() bool { return ann.ticket(first).GetState() == matched && bo.ticket(second).GetState() == matched })
		}
		open := func() (ids []string) {
			for _, m := range []*matchv1.Match{ann.match(hers), bo.match(his), ann.match(private), ann.match(slow)} {
				if m.GetPhase() == matchv1.Phase_PHASE_OPEN {
					ids = append(ids, m.GetId())
				}
			}
			return ids
		}
		pair(&lobbyv1.CreateTicketRequest{TimeControl: perTurn(24 * time.Hour)})
		equal(w, "the offers after a correspondence pairing", open(), []string{hers, his, private, slow})
		pair(&lobbyv1.CreateTicketRequest{})
		equal(w, "the offers after a live one", open(), []string{private, slow})
	})
}
