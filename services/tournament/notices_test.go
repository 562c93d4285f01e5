package tournament_test

import (
	"fmt"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
)

func TestAnInvitedPlayerIsLedThroughALeagueByTheirInbox(t *testing.T) {
	inWorld(t, func(w *world) {
		first := time.Now().Add(8 * time.Second)
		w.open(&terms{
			System: roundRobin, DoubleRoundRobin: true, InvitationOnly: true, Schedule: []*timestamppb.Timestamp{timestamppb.New(first)},
			RoundInterval: durationpb.New(10 * time.Second), StartWindow: durationpb.New(5 * time.Second),
		}, 0)
		ann, bo := w.account("ann"), w.account("bob")
		w.players = []*user{ann, bo}
		stream := must.Answer(lobbyv1.NewPlayerServiceClient(ann.conn).WatchPlayer(w.Context(), &lobbyv1.WatchPlayerRequest{}))(w)
		must.Answer(stream.Recv())(w)
		// next reads her stream until its inbox has an item of a kind.
		next := func(kind string) *lobbyv1.InboxItem {
			for {
				for _, item := range must.Answer(stream.Recv())(w).GetInbox().GetItems() {
					if item.Kind.String() == "INBOX_KIND_"+kind && item.TournamentId == w.id {
						return item
					}
				}
			}
		}
		ready := func(u *user, round int32) *tournamentv1.Tournament {
			return must.Answer(u.SetReady(w.Context(), &tournamentv1.SetReadyRequest{Id: w.id, Round: round}))(w).Tournament
		}
		w.invite(ann)
		w.invite(bo)
		w.want("the invitation", next("TOURNAMENT_INVITED").Message, `director invited you to "Club night".`)
		must.Answer(w.join(ann))(w)
		must.Answer(w.join(bo))(w)
		w.want("the reminder's time", next("TOURNAMENT_REMINDER").StartTime.AsTime().Equal(first), true)
		w.wantIn("the pairing", next("TOURNAMENT_PAIRED").Message, `You play bob in round 1 of "Club night". The game starts when you are both ready`)
		w.want("a match with one player ready", ready(bo, 1).Pairings[0].MatchId, "")
		w.wantIn("the opponent", next("TOURNAMENT_OPPONENT_READY").Message, "bob is ready to play you in round 1")
		game := ready(ann, 1).Pairings[0]
		w.want("the item's match", next("MATCH_ARRANGED").MatchId, game.MatchId)
		w.want("all that she is told", w.told(ann), `Your game with bob in round 1 of "Club night" has begun.`)
		w.play(game)

		w.wantIn("the next reminder", next("TOURNAMENT_REMINDER").Message, `Round 2 of "Club night" is coming up`, "You are paired with bob.")
		ready(ann, next("TOURNAMENT_PAIRED").Round)
		w.want("the place", next("TOURNAMENT_FINISHED").Message, `"Club night" has ended, and you are in place 1.`)
		end := w.get()
		w.want("the game that he missed", fmt.Sprint(end.Pairings[1].ByDefault, w.scores(end)), "true [2 0]")
		w.want("from round to round", end.RoundTimes[1].AsTime().Sub(first).Truncate(time.Second), 10*time.Second)
	})
}

func TestAnInvitationIsDeclinedOnceAndCannotFloodAnInbox(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.account("ann")
		for range 5 {
			w.open(&terms{System: knockout}, 0)
			w.invite(ann)
			time.Sleep(time.Second)
		}
		w.want("invitations from one director", len(w.inbox(ann)), 3)
		decline := &tournamentv1.DeclineInvitationRequest{Id: w.id}
		refused(w.director.DeclineInvitation(w.Context(), decline))(w, apiv1.Reason_WRONG_STATE, "no invitation")
		must.Answer(ann.DeclineInvitation(w.Context(), decline))(w)
		must.Answer(w.withdraw(w.director, ann.id))(w)
		w.invite(ann)
		w.want("declined, and told again", fmt.Sprintf("%v %q", w.get().Invited[0].Declined, w.told(ann)), `true ""`)
		own := must.Answer(ann.ListTournaments(w.Context(), &tournamentv1.ListTournamentsRequest{AccountId: ann.id}))(w)
		w.want("her tournaments", len(own.Tournaments), 4)

		w.id = own.Tournaments[0].Id
		must.Answer(w.director.CancelTournament(w.Context(), &tournamentv1.CancelTournamentRequest{Id: w.id}))(w)
		w.want("invitations after a cancellation", len(w.inbox(ann)), 1)
		for i := range 11 {
			w.director = w.account(fmt.Sprint("director", i))
			w.open(&terms{System: knockout}, 0)
			w.invite(ann)
		}
		w.want("invitations from many", len(w.inbox(ann)), 10)
	})
}

func TestWhoIsToldOfAMessageARoundAndACancellation(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: roundRobin, ManualRounds: true}, 4)
		must.Answer(w.start())(w)
		gone, blocker := w.players[0], w.players[1]
		must.Answer(w.withdraw(gone, ""))(w)
		must.Answer(lobbyv1.NewAccountServiceClient(blocker.conn).BlockAccount(w.Context(), &lobbyv1.BlockAccountRequest{Id: w.director.id}))(w)
		must.Answer(w.send(w.director, "Room 3"))(w)
		w.want("the message", w.told(w.players[2]), `director wrote to the players of "Club night". Room 3`)
		w.want("to one who has blocked the director", w.told(blocker), "")

		games := must.Answer(w.director.StartRound(w.Context(), &tournamentv1.StartRoundRequest{Id: w.id, Round: 1}))(w).Tournament.Pairings
		lucky := w.players[w.seed(games[0].BlackId)+w.seed(games[0].WhiteId)]
		w.wantIn("the opponent of one who withdrew", w.told(lucky), `You win by default against player0 in round 1 of "Club night".`)
		must.Answer(w.update(w.director, &update{Name: new("Go night")}))(w)
		must.Answer(w.withdraw(w.director, w.players[3].id))(w)
		must.Answer(w.director.CancelTournament(w.Context(), &tournamentv1.CancelTournamentRequest{Id: w.id}))(w)
		w.wantIn("a player", w.told(blocker), `"Go night" was cancelled. The director called it off.`)
		w.wantIn("one who was removed", w.told(w.players[3]), `You were withdrawn from "Go night".`)
		w.want("the one who withdrew, and the director", w.told(gone)+w.told(w.director), "")
	})
}
