package tournament_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
)

func TestEachSystemRunsToItsEnd(t *testing.T) {
	for name, c := range map[string]struct {
		terms   *terms
		players int
		rounds  int32
		scores  []float32
	}{
		"McMahon":            {&terms{System: mcMahon, Rounds: 2}, 4, 2, []float32{26, 25, 25, 24}},
		"Swiss":              {&terms{System: swiss, Rounds: 2}, 3, 2, []float32{2, 1, 1}},
		"round robin":        {&terms{System: roundRobin}, 3, 3, []float32{2, 1, 0}},
		"double round robin": {&terms{System: roundRobin, DoubleRoundRobin: true}, 2, 2, []float32{2, 0}},
		"knockout":           {&terms{System: knockout}, 5, 3, []float32{3, 2, 1, 1, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				w.open(c.terms, c.players)
				if started := must.Answer(w.start())(w).Tournament; started.Round != 1 || started.Pairings[0].MatchId == "" {
					w.Errorf("the answer to the start has no match: %v", started)
				}
				events := "created" + strings.Repeat(" joined", c.players)
				for n := range c.rounds {
					w.play(w.round(n + 1)...)
					events += fmt.Sprintf(" round_started%d round_finished%[1]d", n+1)
				}
				end := w.finished()
				w.want("scores", w.scores(end), c.scores)
				w.want("the winner", w.seed(end.Standings[0].AccountId), 0)
				w.want("the named winner", end.Winners[0].Name, "player0")
				w.want("events", w.events(), events+" finished")
			})
		})
	}
}

func TestRoundsKeepToTheirSchedule(t *testing.T) {
	inWorld(t, func(w *world) {
		first := time.Now().Add(5 * time.Second)
		second := first.Add(20 * time.Second)
		w.open(&terms{System: swiss, Rounds: 2, Schedule: []*timestamppb.Timestamp{timestamppb.New(first), timestamppb.New(second)}}, 4)
		for i, at := range []time.Time{first, second} {
			games := w.round(int32(i + 1))
			if late := w.match(games[0]).CreateTime.AsTime().Sub(at); late < 0 || late > time.Second {
				w.Errorf("round %d began %v after its time", i+1, late)
			}
			w.play(games...)
		}
		w.finished()
	})
}

func TestAScheduledStartWithTooFewPlayersCancels(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 3, Schedule: []*timestamppb.Timestamp{timestamppb.New(time.Now().Add(time.Second))}}, 3)
		if end := w.finished(); end.State != tournamentv1.State_STATE_CANCELLED || !strings.Contains(end.EndCause, "more rounds than opponents") {
			w.Errorf("got %v", end)
		}
		for _, u := range []*user{w.director, w.players[0]} {
			w.want("told", w.told(u), `"Club night" was cancelled. The tournament cannot start: `+
				"there are more rounds than opponents: 3 rounds need at least 4 players, and there are 3.")
		}
	})
}

func TestTheDirectorCorrectsAPairingBeforeItsRound(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 2, ManualRounds: true}, 5)
		w.want("as paired", w.meetings(must.Answer(w.start())(w).Tournament.NextPairings), "0v2 1v3")
		set := func(black, white int, handicap int32) (*tournamentv1.TournamentResponse, error) {
			request := &tournamentv1.SetPairingRequest{Id: w.id, Round: 1, BlackId: w.players[black].id, Handicap: handicap}
			if white >= 0 {
				request.WhiteId = w.players[white].id
			}
			return w.director.SetPairing(w.Context(), request)
		}
		for _, c := range []struct {
			black, white int
			want         string
			bye          int
		}{{1, 0, "0v1 2v3", 4}, {4, 2, "0v1 2v4", 3}, {0, -1, "1v3 2v4", 0}, {0, -1, "1v3 2v4", 0}, {1, 0, "0v1 2v4", 3}, {1, 0, "0v1 2v4", 3}} {
			t := must.Answer(set(c.black, c.white, 2))(w).Tournament
			w.want("as corrected", fmt.Sprint(w.meetings(t.NextPairings), w.seed(t.Byes[0].AccountId)), fmt.Sprint(c.want, c.bye))
		}
		refused(set(1, 1, 0))(w, apiv1.Reason_OWN_MATCH, "")
		time.Sleep(5 * time.Second)
		w.want("the round, until the director says", w.get().Round, 0)
		begin := func(round int32) (*tournamentv1.TournamentResponse, error) {
			return w.director.StartRound(w.Context(), &tournamentv1.StartRoundRequest{Id: w.id, Round: round})
		}
		games := must.Answer(begin(1))(w).Tournament.Pairings
		m := w.match(games[0])
		w.want("Black and the handicap", fmt.Sprint(w.seed(m.Black.Id), m.Handicap), "1 2")
		refused(set(0, 2, 0))(w, apiv1.Reason_WRONG_STATE, "already begun")
		refused(begin(2))(w, apiv1.Reason_WRONG_STATE, "not paired")
		w.play(games...)
		w.await("a second round", func(t *tournamentv1.Tournament) bool { return len(t.NextPairings) > 0 })
		w.want("the round after a repeated call", must.Answer(begin(1))(w).Tournament.Round, 1)
		must.Answer(w.withdraw(w.players[0], ""))(w)
		if got := w.meetings(must.Answer(begin(2))(w).Tournament.Pairings[2:]); strings.Contains(got, "0") || len(got) != len("1v2 3v4") {
			w.Errorf("after a withdrawal the round is %s", got)
		}
	})
}

func TestGamesHaveTheTournamentsOptions(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{
			System: mcMahon, Rounds: 1, Rules: gamev1.Rules_RULES_JAPANESE, Komi: new(float32(5)), Private: true, Rated: true, FreeHandicap: true,
			NoPauses: true, NoVacation: true, HandicapRule: &tournamentv1.HandicapRule{Correction: 1, ByScore: true}, Bar: "1D", BoardSize: 19,
		}, 4)
		w.setRanks("5d", "1d", "6k", "10k")
		games := must.Answer(w.start())(w).Tournament.Pairings
		for i, want := range []string{"0 5 false", "3 0.5 true"} {
			m := w.match(games[i])
			w.want("handicap, komi and free placement", fmt.Sprint(m.Handicap, m.Komi, m.FreeHandicap), want)
			w.want("the rest", fmt.Sprint(m.Rules, m.Private, m.Rated, m.NoPauses, m.NoVacation), "RULES_JAPANESE true true true true")
		}
		w.want("Black in the handicap game", w.seed(games[1].BlackId), 3)
		refused(w.director.SetEntryRank(w.Context(), &tournamentv1.SetEntryRankRequest{Id: w.id, AccountId: w.players[0].id, Rank: "1k"}))(w, apiv1.Reason_WRONG_STATE, "stands")
		if games[0].InviteCode == "" || w.get().Pairings[0].InviteCode != "" {
			w.Error("the invite code must be shown to the director alone")
		}
		export := &tournamentv1.ExportTournamentGamesRequest{Id: w.id}
		refused(w.players[0].ExportTournamentGames(w.Context(), export))(w, apiv1.Reason_PERMISSION_DENIED, "private")
		w.want("records", bytes.Count(must.Answer(w.director.ExportTournamentGames(w.Context(), export))(w).Data, []byte("GM[1]")), 2)
		w.play(games...)
		w.want("scores", w.scores(w.finished()), []float32{31, 30, 25, 20})
	})
}

func TestEveryMatchOptionCanBeAskedFor(t *testing.T) {
	fields := (*matchv1.Settings)(nil).ProtoReflect().Descriptor().Fields()
	for i := range fields.Len() {
		if name := fields.Get(i).Name(); name != "mode" && name != "cpu_follows" && (*terms)(nil).ProtoReflect().Descriptor().Fields().ByName(name) == nil {
			t.Errorf("CreateTournamentRequest lacks %s", name)
		}
	}
}

func TestAPlayerIsToldOfTheirPairingAndWatchersOfEachChange(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: knockout}, 2)
		own := must.Answer(lobbyv1.NewPlayerServiceClient(w.players[1].conn).WatchPlayer(w.Context(), &lobbyv1.WatchPlayerRequest{}))(w)
		watch := must.Answer(w.players[1].WatchTournament(w.Context(), &tournamentv1.WatchTournamentRequest{Id: w.id}))(w)
		must.Answer(own.Recv())(w)
		seen := must.Answer(watch.Recv())(w).GetSnapshot()
		w.want("players at first", seen.PlayerCount, 2)
		game := must.Answer(w.start())(w).Tournament.Pairings[0]
		for must.Answer(own.Recv())(w).GetStarted().GetId() != game.MatchId {
			continue
		}
		w.play(game)
		for !seen.Finished {
			next := must.Answer(watch.Recv())(w).GetSnapshot()
			if next.Version <= seen.Version {
				w.Errorf("version %d came after %d", next.Version, seen.Version)
			}
			seen = next
		}
		w.want("scores", w.scores(seen), []float32{1, 0})
		w.want("the match in the inbox, under the final place", w.inbox(w.players[1])[1].MatchId, game.MatchId)
		csv := must.Answer(w.director.ExportWallList(w.Context(), &tournamentv1.ExportWallListRequest{Id: w.id}))(w)
		egf := must.Answer(w.director.ExportEgfTable(w.Context(), &tournamentv1.ExportEgfTableRequest{Id: w.id}))(w)
		if !bytes.Contains(csv.Data, []byte("1,1,player0,6k,1,0,1,0,2+/")) || !bytes.Contains(egf.Data, []byte("; KM[7.5]")) {
			w.Errorf("the exports are\n%s\n%s", csv.Data, egf.Data)
		}
	})
}

func TestTheLargestTournament(t *testing.T) {
	testenv.LongOnly(t)
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 2}, 1000)
		refused(w.join(w.account("one-more")))(w, apiv1.Reason_LIMIT_REACHED, "full")
		must.Answer(w.start())(w)
		w.play(w.round(1)...)
		w.want("games in round 2", len(w.round(2)), 500)
		refused(w.director.ExportTournamentGames(w.Context(), &tournamentv1.ExportTournamentGamesRequest{Id: w.id}))(w, apiv1.Reason_LIMIT_REACHED, "round")
		games := must.Answer(w.director.ExportTournamentGames(w.Context(), &tournamentv1.ExportTournamentGamesRequest{Id: w.id, Round: 1}))(w)
		w.want("records of round 1", bytes.Count(games.Data, []byte("GM[1]")), 500)
	})
}
