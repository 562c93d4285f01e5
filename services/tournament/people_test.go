package tournament_test

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	feedv1 "github.com/tengen-go/tengen/pkg/api/tengen/feed/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/pkg/timecontrol"
)

var soren = &details{GivenName: "Søren", FamilyName: "Møller", Club: "Århus", Country: "dk", EgfPin: "12345678"}

// holds reports whether some text is anywhere in the store.
func (w *world) holds(text string) (found bool) {
	must.Do(w.server.Store.Dump(w.Context(), func(c store.Commit) error {
		values := [][]byte{c.Value}
		for _, log := range c.Appends {
			values = append(values, log.Entries...)
		}
		found = found || bytes.Contains(bytes.Join(values, nil), []byte(text))
		return nil
	}))
	return found
}

func TestAnEntrysDetailsAreForThePlayerAndTheDirectors(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 1}, 2)
		ann, other, ctx := w.account("ann"), w.players[0], w.Context()
		join := func(d *details) (*tournamentv1.TournamentResponse, error) {
			return ann.JoinTournament(ctx, &tournamentv1.JoinTournamentRequest{Id: w.id, Details: d})
		}
		refused(join(&details{Country: "Denmark"}))(w, apiv1.Reason_INVALID_ARGUMENT, "details.country")
		refused(join(&details{EgfPin: "123"}))(w, apiv1.Reason_INVALID_ARGUMENT, "eight digits")
		stream := w.follow(other)
		w.want("her own", must.Answer(join(soren))(w).OwnDetails.Country, "DK")
		must.Answer(w.start())(w)
		time.Sleep(time.Second)
		w.catchUp(stream)
		seenBy := func(u *user) string {
			read := must.Answer(u.GetTournament(ctx, &tournamentv1.GetTournamentRequest{Id: w.id}))(w)
			return read.String() + w.egf(u) + string(must.Answer(u.ExportWallList(ctx, &tournamentv1.ExportWallListRequest{Id: w.id}))(w).Data)
		}
		feed := must.Answer(feedv1.NewFeedServiceClient(w.server.AsService()).ReadFeed(ctx, &feedv1.ReadFeedRequest{}))(w)
		if seen := seenBy(other) + stream.known.String() + feed.String(); regexp.MustCompile("ller|rhus|Arhu|DK|12345678").MatchString(seen) {
			w.Errorf("others see %s", seen)
		}
		w.wantIn("the director's", seenBy(w.director), `"Møller"`, "Moller  Soren", "DK Arhu", "|12345678", "Møller,Søren,Århus,DK,12345678")
		export := must.Answer(lobbyv1.NewPlayerServiceClient(ann.conn).ExportOwnData(ctx, &lobbyv1.ExportOwnDataRequest{}))(w)
		w.want("her export", export.Data.Tournaments[0].Details["familyName"], "Møller")

		w.want("stored", w.holds("Møller"), true)
		w.delete(ann)
		w.await("the deletion", func(t *tournamentv1.Tournament) bool { return t.PlayerCount == 2 })
		w.want("stored after her deletion", w.holds("Møller") || w.holds("Århus") || w.holds("12345678"), false)
		again := &tournamentv1.SetEntryDetailsRequest{Id: w.id, AccountId: ann.id, Details: soren}
		refused(w.director.SetEntryDetails(ctx, again))(w, apiv1.Reason_INVALID_ARGUMENT, "has not entered")
	})
}

func TestAClubPairsItsEventOverTheBoard(t *testing.T) {
	inWorld(t, func(w *world) {
		clock := wire.TimeControl(timecontrol.Control{System: timecontrol.Fischer, Main: 45 * time.Minute, Increment: 15 * time.Second})
		w.open(&terms{System: mcMahon, Rounds: 3, BoardSize: 19, OverTheBoard: true, TimeControl: clock, Location: "DK, Århus"}, 1)
		add := &tournamentv1.AddEntriesRequest{Id: w.id}
		for i := range 11 {
			// The seeding alone would have each meet a clubmate.
			add.Players = append(add.Players, &tournamentv1.NewEntry{Name: fmt.Sprint("Иван ", i), Rank: "6k", Details: &details{Club: fmt.Sprint("club", i%6)}})
		}
		entries := must.Answer(w.director.AddEntries(w.Context(), add))(w).Tournament.Players
		refused(w.director.AddEntries(w.Context(), add))(w, apiv1.Reason_INVALID_ARGUMENT, "players[0].name: is that of another player")
		w.want("a name, as anyone sees it", fmt.Sprint(w.get().Players[1].Name, w.get().Players[1].NoAccount), "Иван 0true")
		clubs := map[string]string{}
		for _, e := range entries {
			clubs[e.AccountId] = e.Details.GetClub()
		}
		for _, p := range must.Answer(w.start())(w).Tournament.Pairings {
			if clubs[p.BlackId] == clubs[p.WhiteId] || p.MatchId != "" || !p.OverTheBoard {
				w.Errorf("round 1 has %v", p)
			}
		}
		w.wantIn("the one account's inbox", w.told(w.players[0]), "You play Иван ", `in round 1 of "Club night".`)
		for n := range int32(3) {
			for _, p := range w.round(n + 1) {
				result := &tournamentv1.SetResultRequest{Id: w.id, Round: p.Round, Board: p.Board, Outcome: blackWins, ByDefault: n == 2 && p.Board == 6}
				must.Answer(w.director.SetResult(w.Context(), result))(w)
			}
		}
		end := w.finished()
		w.want("the winner's wins, and whether a typed result is a correction", fmt.Sprint(end.Standings[0].Wins, end.Pairings[0].Corrected), "3 false")
		table := w.egf(w.director)
		w.wantIn("the table", table, "; CL[A]", "; PC[DK, Arhus]", "Ivan ")
		w.want("cells of games that were played", strings.Count(table, "/"), 2*17)

		erase := &tournamentv1.RemoveTournamentTextRequest{Id: w.id, PlayerNames: true}
		must.Answer(tournamentv1.NewTournamentServiceClient(w.server.AsService()).RemoveTournamentText(w.Context(), erase))(w)
		w.want("stored after a moderator's removal", w.holds("Иван") || w.holds("Århus") || w.holds("Club night"), false)
	})
}

func TestACoDirector(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 1, ManualRounds: true}, 2)
		ann, ctx := w.account("ann"), w.Context()
		must.Answer(w.director.SetEntryDetails(ctx, &tournamentv1.SetEntryDetailsRequest{Id: w.id, AccountId: w.players[0].id, Details: soren}))(w)
		stream := w.follow(ann)
		seesDetails := func() bool {
			stream.known = client.ApplyTournamentEvent(stream.known, must.Answer(stream.stream.Recv())(w))
			return stream.known.Players[0].Details != nil
		}
		refused(w.appoint(w.director, w.guest(), false))(w, apiv1.Reason_INVALID_ARGUMENT, "guest")
		must.Answer(w.appoint(w.director, ann, false))(w)
		w.want("her open stream has the details", seesDetails(), true)
		w.want("told", w.told(ann), `director made you a co-director of "Club night".`)
		refused(w.appoint(ann, w.players[0], false))(w, apiv1.Reason_PERMISSION_DENIED, "co-director")
		refused(ann.CancelTournament(ctx, &tournamentv1.CancelTournamentRequest{Id: w.id}))(w, apiv1.Reason_PERMISSION_DENIED, "co-director")
		must.Answer(w.update(ann, &update{Description: new("Her words")}))(w)
		must.Answer(w.send(ann, "Her message"))(w)

		must.Answer(w.appoint(w.director, ann, true))(w)
		for seesDetails() {
			if len(stream.known.CoDirectors) == 0 {
				w.Fatal("her stream has the details after her removal")
			}
		}
		refused(w.send(ann, "More"))(w, apiv1.Reason_PERMISSION_DENIED, "director")
		w.delete(ann)
		w.await("her words to go", func(t *tournamentv1.Tournament) bool { return t.Description == "" })
		w.want("her message, stored or told", fmt.Sprintf("%v %q", w.holds("Her message"), w.told(w.players[0])), `false ""`)

		must.Answer(w.appoint(w.director, w.players[1], false))(w)
		w.delete(w.director)
		after := w.await("the hand-over", func(t *tournamentv1.Tournament) bool { return t.DirectorId == w.players[1].id })
		w.want("after it", fmt.Sprint(after.State, len(after.CoDirectors), after.Terms.ManualRounds), "STATE_OPEN 0 true")
	})
}

func TestAnUpdateIsRefusedWithTheCause(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: swiss, Rounds: 1}, 2)
		must.Answer(w.join(w.guest()))(w)
		refused(w.update(w.director, &update{Rated: new(true)}))(w, apiv1.Reason_RATED_MATCH, "while the guest")
		refused(w.update(w.director, &update{MaxPlayers: new(int32(2))}))(w, apiv1.Reason_INVALID_ARGUMENT, "the 3 who have entered")
		refused(w.update(w.director, &update{Komi: new(float32(0.3))}))(w, apiv1.Reason_INVALID_ARGUMENT, "komi")
		refused(w.update(w.director, &update{Clear: []string{"colour"}}))(w, apiv1.Reason_INVALID_ARGUMENT, "not a field")
		must.Answer(w.moderation().SilenceAccount(w.Context(), &lobbyv1.SilenceAccountRequest{Id: w.director.id, Reason: "a test"}))(w)
		time.Sleep(2 * time.Second)
		refused(w.update(w.director, &update{Name: new("Rude")}))(w, apiv1.Reason_SILENCED, "")
		must.Answer(w.update(w.director, &update{BoardSize: new(int32(13))}))(w)
		game := must.Answer(w.start())(w).Tournament.Pairings[0]
		w.want("the games' board", w.match(game).BoardSize, 13)
		refused(w.update(w.director, &update{BoardSize: new(int32(9))}))(w, apiv1.Reason_WRONG_STATE, "boardSize: cannot change")
	})
}
