package tournament_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
)

func TestAbsenceLateEntryAndWithdrawal(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: mcMahon, Rounds: 3, Floor: "30k", Bar: "30k"}, 4)
		absent := func(rounds ...int32) (*tournamentv1.TournamentResponse, error) {
			return w.players[3].SetAbsences(w.Context(), &tournamentv1.SetAbsencesRequest{Id: w.id, Rounds: rounds})
		}
		must.Answer(absent(1, 2))(w)
		refused(absent(4))(w, apiv1.Reason_INVALID_ARGUMENT, "not a round")
		must.Answer(w.start())(w)
		w.want("round 1, with a bye for 2", w.meetings(w.round(1)), "0v1")
		w.enter()
		must.Answer(w.withdraw(w.players[1], ""))(w)
		refused(w.players[0].SetAbsences(w.Context(), &tournamentv1.SetAbsencesRequest{Id: w.id, Rounds: []int32{1}}))(w, apiv1.Reason_WRONG_STATE, "already begun")
		w.play(w.round(1)...)
		w.want("round 2, with a bye for 4", w.meetings(w.round(2)), "0v2")
		w.play(w.round(2)...)
		last := w.round(3)
		refused(w.join(w.account("too-late")))(w, apiv1.Reason_WRONG_STATE, "no more entries")
		w.play(last...)
		end := w.finished()
		// 1 lost, and has two absences. So has 3. The late entrant's one is rounded down.
		w.want("points without a game", []float32{w.scores(end)[1], w.scores(end)[3], w.scores(end)[4]}, []float32{1, 1, 1})
		w.want("the withdrawal", end.Players[1].Withdrawal, "WITHDRAWAL_OWN_WISH")
	})
}

func TestTwoNoShowsInARowWithdrawAPlayer(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 3, NoShowAfter: durationpb.New(5 * time.Second)}, 4)
		must.Answer(w.start())(w)
		for n := range int32(2) {
			for _, p := range w.round(n + 1) {
				seeds := []int{w.seed(p.BlackId), w.seed(p.WhiteId)}
				if slices.Max(seeds) != 3 {
					w.play(p)
					continue
				}
				present := matchv1.NewMatchServiceClient(w.players[slices.Min(seeds)].conn)
				must.Answer(must.Answer(present.WatchMatch(w.Context(), &matchv1.WatchMatchRequest{Id: p.MatchId}))(w).Recv())(w)
			}
		}
		w.want("games in round 3", len(w.round(3)), 1)
		t := w.get()
		w.want("the withdrawal", t.Players[3].Withdrawal, "WITHDRAWAL_NO_SHOWS")
		w.want("by default", len(slices.DeleteFunc(t.Pairings, func(p *pairing) bool { return !p.ByDefault })), 2)
		// No one comes to the last game.
		if last := w.finished().Pairings[4]; last.Outcome != noResult || !last.ByDefault {
			w.Errorf("got %v, want no result by default", last)
		}
	})
}

func TestDrawsVoidGamesAnnulmentsAndCorrections(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 1, Komi: new(float32(0))}, 6)
		games := must.Answer(w.start())(w).Tournament.Pairings
		w.want("games", w.meetings(games), "0v3 1v4 2v5")
		sides := []matchv1.MatchServiceClient{
			matchv1.NewMatchServiceClient(w.users[games[0].BlackId].conn), matchv1.NewMatchServiceClient(w.users[games[0].WhiteId].conn),
		}
		for _, side := range sides {
			must.Answer(side.PlayMove(w.Context(), &matchv1.PlayMoveRequest{Id: games[0].MatchId, Point: "pass"}))(w)
		}
		marking := must.Answer(sides[0].Mark(w.Context(), &matchv1.MarkRequest{Id: games[0].MatchId}))(w).Match.Scoring.MarkingVersion
		for _, side := range sides {
			must.Answer(side.Confirm(w.Context(), &matchv1.ConfirmRequest{Id: games[0].MatchId, MarkingVersion: marking}))(w)
		}
		must.Answer(w.moderation().EndMatch(w.Context(), &lobbyv1.EndMatchRequest{Id: games[1].MatchId, Reason: "a test"}))(w)
		w.play(games[2])
		w.want("a draw, a void game and a win", w.scores(w.finished()), []float32{0.5, 0, 1, 0.5, 0, 0})

		must.Answer(w.moderation().AnnulMatch(w.Context(), &lobbyv1.AnnulMatchRequest{Id: games[2].MatchId, Reason: "a test"}))(w)
		annulled := w.await("the annulment", func(t *tournamentv1.Tournament) bool { return t.Pairings[2].Annulled })
		w.want("once annulled", w.scores(annulled), []float32{0.5, 0, 0, 0.5, 0, 0})
		w.want("once corrected", w.scores(must.Answer(w.correct(games[2], blackWins))(w).Tournament)[w.seed(games[2].BlackId)], 1)
		w.want("the correction taken back", must.Answer(w.correct(games[2], 0))(w).Tournament.Pairings[2].Outcome, noResult)
		refused(w.correct(&pairing{Round: 1, Board: 4}, blackWins))(w, apiv1.Reason_NOT_FOUND, "no board 4")
	})
}

func TestAKnockoutResultStandsOnceTheNextRoundHasBegun(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: knockout}, 4)
		games := must.Answer(w.start())(w).Tournament.Pairings
		refused(w.join(w.account("late")))(w, apiv1.Reason_WRONG_STATE, "no more entries")
		upset := whiteWins
		if w.seed(games[0].BlackId) == 3 {
			upset = blackWins
		}
		must.Answer(w.correct(games[0], upset))(w)
		must.Answer(w.correct(games[1], tournamentv1.Outcome_OUTCOME_DRAW))(w)
		w.want("the final", w.meetings(w.round(2)), "1v3")
		refused(w.correct(games[0], noResult))(w, apiv1.Reason_WRONG_STATE, "stands")
	})
}

func TestSuspendedAndDeletedAccounts(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 2, ManualRounds: true}, 4)
		must.Answer(w.start())(w)
		must.Answer(w.moderation().SuspendAccount(w.Context(), &lobbyv1.SuspendAccountRequest{Id: w.players[0].id, Reason: "a test"}))(w)
		t := must.Answer(w.director.StartRound(w.Context(), &tournamentv1.StartRoundRequest{Id: w.id, Round: 1}))(w).Tournament
		w.want("the suspended player", fmt.Sprint(t.Players[0].Withdrawal, t.Pairings[0].ByDefault, w.scores(t)), "WITHDRAWAL_SUSPENDED true [0 0 1 0]")
		// With its director gone, the tournament runs on by itself.
		for _, u := range []*user{w.players[1], w.director} {
			must.Answer(lobbyv1.NewAccountServiceClient(u.conn).DeleteAccount(w.Context(), &lobbyv1.DeleteAccountRequest{}))(w)
			// Deletions that are under way together may reach the tournament in any order.
			w.await("the player to be withdrawn", func(t *tournamentv1.Tournament) bool {
				return t.Players[1].Withdrawal == tournamentv1.Withdrawal_WITHDRAWAL_DELETED
			})
		}
		w.want("round 2", w.meetings(w.round(2)), "2v3")
		t = w.get()
		w.want("the deleted player", fmt.Sprint(t.Players[1].Withdrawal, w.scores(t)), "WITHDRAWAL_DELETED [0 0 1 1]")
		if text := t.String(); strings.Contains(text, "player1") || strings.Contains(text, `"director"`) {
			w.Errorf("a deleted account's name is still in %s", text)
		}
	})
}

func TestATournamentEndsWhenOnePlayerIsLeft(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 2}, 3)
		games := must.Answer(w.start())(w).Tournament.Pairings
		must.Answer(w.withdraw(w.players[1], ""))(w)
		must.Answer(w.withdraw(w.director, w.players[2].id))(w)
		w.play(games...)
		end := w.finished()
		w.want("the end", fmt.Sprint(end.State, end.Round, " ", end.EndCause), "STATE_FINISHED 1 Fewer than two players were left.")
	})
}

func TestAMatchWithBorrowedLabelsDoesNotCount(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: knockout}, 2)
		game := must.Answer(w.start())(w).Tournament.Pairings[0]
		lobby := lobbyv1.NewLobbyServiceClient(w.server.AsService())
		for _, labels := range []map[string]string{w.match(game).Arrangement.Labels, {"tournament": "another"}} {
			other := must.Answer(lobby.ArrangeMatch(w.Context(), &lobbyv1.ArrangeMatchRequest{BlackId: game.BlackId, WhiteId: game.WhiteId, Labels: labels}))(w)
			w.resign(&pairing{MatchId: other.Match.Id}, w.players[0].id)
		}
		time.Sleep(5 * time.Second)
		w.want("finished", w.get().Finished, false)
		w.play(game)
		w.want("scores", w.scores(w.finished()), []float32{1, 0})
	})
}
