package tournament_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
)

func (w *world) annul(p *pairing) {
	w.Helper()
	must.Answer(w.moderation().AnnulMatch(w.Context(), &lobbyv1.AnnulMatchRequest{Id: p.MatchId, Reason: "a test"}))(w)
	w.await("the annulment", func(t *tournamentv1.Tournament) bool { return t.Pairings[len(t.Pairings)-1].Annulled })
}

func (w *world) suspend(u *user) {
	w.Helper()
	must.Answer(w.moderation().SuspendAccount(w.Context(), &lobbyv1.SuspendAccountRequest{Id: u.id, Reason: "a test"}))(w)
}

func TestASuspendedPlayerDoesNotWinByAnAnnulledFinal(t *testing.T) {
	for name, c := range map[string]struct {
		loser          int
		suspendedFirst bool
	}{"that they lost": {0, true}, "that they won, and was annulled first": {1, false}} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				w.open(&terms{System: knockout}, 2)
				final := must.Answer(w.start())(w).Tournament.Pairings[0]
				w.resign(final, w.players[c.loser].id)
				w.finished()
				if c.suspendedFirst {
					w.suspend(w.players[0])
					// The suspension has been heard of, and has changed nothing.
					time.Sleep(7 * time.Second)
				}
				if w.annul(final); !c.suspendedFirst {
					w.want("with no one suspended", w.get().Pairings[0].Advancement, "ADVANCEMENT_BETTER_SEED")
					w.suspend(w.players[0])
				}
				end := w.await("the reason", func(t *tournamentv1.Tournament) bool {
					return t.Pairings[0].Advancement == tournamentv1.Advancement_ADVANCEMENT_OPPONENT_SUSPENDED
				})
				w.want("who goes on, is first and wins", fmt.Sprint(w.seed(end.Pairings[0].GoesOnId), w.seed(end.Standings[0].AccountId), end.Winners[0].Name), "1 1player1")
				w.wantIn("the winner's inbox", w.told(w.players[1]), "you are in place 1.")
			})
		})
	}
}

func TestAPlayerWhoNeverCameDoesNotGoOn(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: knockout, NoShowAfter: durationpb.New(2 * time.Second)}, 4)
		games := must.Answer(w.start())(w).Tournament.Pairings
		// No one comes to the game of seeds 0 and 3, and only seed 2 to the other.
		present := matchv1.NewMatchServiceClient(w.players[2].conn)
		must.Answer(must.Answer(present.WatchMatch(w.Context(), &matchv1.WatchMatchRequest{Id: games[1].MatchId}))(w).Recv())(w)
		end := w.finished()
		w.want("the first game", fmt.Sprintf("%q %v", end.Pairings[0].GoesOnId, end.Pairings[0].Advancement), `"" ADVANCEMENT_NEITHER`)
		w.want("slots", fmt.Sprint(end.Pairings[0].Slot, end.Pairings[1].Slot, end.Byes[0].Slot), "1 2 1")
		w.want("the winner, and their seed", fmt.Sprint(end.Winners[0].Name, " ", end.Standings[0].Seed), "player2 3")
	})
}

func TestTheHandicapRuleGivesWhatAChallengeDoes(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 1, Rated: true, HandicapRule: &tournamentv1.HandicapRule{}}, 0)
		for _, rank := range []string{"1d", "5k"} {
			u := w.account("ranked" + rank)
			must.Answer(lobbyv1.NewAccountServiceClient(u.conn).SetStartingRank(w.Context(), &lobbyv1.SetStartingRankRequest{Rank: rank}))(w)
			must.Answer(w.join(u))(w)
			w.players = append(w.players, u)
		}
		game := must.Answer(w.start())(w).Tournament.Pairings[0]
		m := w.match(game)
		w.want("Black, the handicap and the komi", fmt.Sprint(w.seed(m.Black.Id), m.Handicap, m.Komi), "1 1 -2.5")
		request := &lobbyv1.CreateChallengeRequest{Opponent: &lobbyv1.CreateChallengeRequest_OpponentId{OpponentId: w.players[1].id}, BoardSize: 9, AutoHandicap: true}
		challenge := must.Answer(lobbyv1.NewChallengeServiceClient(w.players[0].conn).CreateChallenge(w.Context(), request))(w).GetChallenge()
		w.want("the pairing's terms", fmt.Sprint(game.Handicap, game.Komi), fmt.Sprint(challenge.GetHandicap(), challenge.GetKomi()))
	})
}

func TestACorrectedGameEndsAndMovesNoRating(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: roundRobin, DoubleRoundRobin: true, Rated: true}, 2)
		must.Answer(w.appoint(w.director, w.players[0], false))(w)
		game := must.Answer(w.start())(w).Tournament.Pairings[0]
		w.move(game, "C3", "G7", "C7", "G3")
		own := &tournamentv1.SetResultRequest{Id: w.id, Round: 1, Board: 1, Outcome: noResult}
		refused(w.players[0].SetResult(w.Context(), own))(w, apiv1.Reason_PERMISSION_DENIED, "their own rated game")

		after := must.Answer(w.correct(game, whiteWins))(w).Tournament
		w.want("the match", fmt.Sprint(w.match(game).Result.Text, " ", w.match(game).Result.Reason), "Void RESULT_REASON_DIRECTOR")
		w.want("the outcome, and the round", fmt.Sprint(after.Pairings[0].Outcome, after.Round), "OUTCOME_WHITE_WINS 2")
		w.wantIn("the inbox", w.told(w.players[1]), `The director set the result of your game with player0 in round 1 of "Club night".`)
		players := lobbyv1.NewPlayerServiceClient(w.players[1].conn)
		live := must.Answer(players.ListOwnMatches(w.Context(), &lobbyv1.ListOwnMatchesRequest{}))(w).Matches
		w.want("live games", fmt.Sprint(len(live), live[0].Id == after.Pairings[1].MatchId), "1 true")
		history := must.Answer(players.ListHistory(w.Context(), &lobbyv1.ListHistoryRequest{Id: w.players[1].id}))(w).Entries
		w.want("a rating from it", history[0].RatingAfter != nil, false)
	})
}

func TestAResultCorrectedAfterTheEndIsInTheFeedAndTheSgf(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: knockout}, 2)
		game := must.Answer(w.start())(w).Tournament.Pairings[0]
		w.resign(game, game.WhiteId)
		w.finished()
		sgf := func() string {
			return string(must.Answer(matchv1.NewMatchServiceClient(w.server.Conn()).ExportSgf(w.Context(), &matchv1.ExportSgfRequest{Id: game.MatchId}))(w).Data)
		}
		const note = "director corrected the result: White wins."
		must.Answer(w.correct(game, whiteWins))(w)
		w.wantIn("the match's record", sgf(), "EV[Club night]", "RO[1]", "RE[B+R]", note)
		all := must.Answer(w.director.ExportTournamentGames(w.Context(), &tournamentv1.ExportTournamentGamesRequest{Id: w.id}))(w)
		w.wantIn("the collection", string(all.Data), "EV[Club night]", note)
		w.wantIn("the new winner's inbox", w.told(w.users[game.WhiteId]), "you are in place 1.")
		w.wantIn("the feed", w.events(), " finished result_changed1")
		must.Answer(w.correct(game, 0))(w)
		w.want("a note once it is taken back", strings.Contains(sgf(), "director"), false)
	})
}

func TestTheEgfTableHasTheTrueTermsAndResults(t *testing.T) {
	inWorld(t, func(w *world) {
		clock := wire.TimeControl(timecontrol.Control{System: timecontrol.Absolute, Main: time.Hour})
		w.open(&terms{System: swiss, Rounds: 1, BoardSize: 19, Handicap: 4, TimeControl: clock}, 4)
		games := must.Answer(w.start())(w).Tournament.Pairings
		w.move(&pairing{MatchId: games[0].MatchId, BlackId: games[0].WhiteId}, "K10")
		w.play(games...)
		w.finished()
		table := w.egf(w.director)
		w.wantIn("the table", table, "; CL[D]", "; KM[0.5]", "; TM[60]", "/w4", "/b4", " 0+\n", " 0-\n")
		w.want("games that were played", strings.Count(table, "/"), 2)
	})
}
