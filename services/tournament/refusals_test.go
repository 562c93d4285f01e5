package tournament_test

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/wire"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/timecontrol"
)

func TestATournamentThatCannotWorkIsRefusedWithTheCause(t *testing.T) {
	inWorld(t, func(w *world) {
		in := func(hours ...int) (schedule []*timestamppb.Timestamp) {
			for _, h := range hours {
				schedule = append(schedule, timestamppb.New(time.Now().Add(time.Duration(h)*time.Hour)))
			}
			return schedule
		}
		hourEach := wire.TimeControl(timecontrol.Control{System: timecontrol.Absolute, Main: time.Hour})
		for cause, request := range map[string]*terms{
			"name: must be one line":          {Name: "a\nb", System: knockout},
			"system: must be":                 {Rounds: 3},
			"rounds: must be from 1 to 32":    {System: swiss},
			"4 players can play at most 3":    {System: swiss, Rounds: 4, MaxPlayers: 4},
			"always an odd number":            {System: roundRobin, Rounds: 4},
			"maxPlayers: must be from 2 to":   {System: roundRobin, MaxPlayers: 33},
			"bar: must be a rank":             {System: mcMahon, Rounds: 3, Bar: "10d"},
			"bar: is for McMahon":             {System: swiss, Rounds: 3, Bar: "1d"},
			"floor: must not be above":        {System: mcMahon, Rounds: 3, Bar: "5k", Floor: "1d"},
			"byePoints: must be":              {System: swiss, Rounds: 3, ByePoints: new(float32(2))},
			"schedule[0]: is in the past":     {System: swiss, Rounds: 2, Schedule: in(-1, 1)},
			"schedule[1]: must come after":    {System: swiss, Rounds: 2, Schedule: in(2, 1)},
			"has 2 times for 3 rounds":        {System: swiss, Rounds: 3, Schedule: in(1, 2)},
			"leaves round 1 only 1 hour,":     {System: swiss, Rounds: 2, Schedule: in(1, 2), TimeControl: hourEach},
			"cannot go with manualRounds":     {System: knockout, Schedule: in(1), ManualRounds: true},
			"roundBreak: must be":             {System: knockout, RoundBreak: durationpb.New(-time.Second)},
			"noShowAfter: must be":            {System: knockout, NoShowAfter: durationpb.New(0)},
			"boardSize":                       {System: knockout, BoardSize: 20},
			"komi: must be":                   {System: knockout, Komi: new(float32(0.3))},
			"no standard points for 9 stones": {System: knockout, BoardSize: 6, Handicap: 9},
			"roundInterval: leaves round 1":   {System: roundRobin, RoundInterval: durationpb.New(time.Hour), TimeControl: hourEach},
			"to start their games":            {System: roundRobin, RoundInterval: durationpb.New(time.Hour), StartWindow: durationpb.New(2 * time.Hour)},
			"roundInterval: cannot go with":   {System: roundRobin, RoundInterval: durationpb.New(time.Hour), ManualRounds: true},
			"overTheBoard: cannot go with":    {System: knockout, OverTheBoard: true, Rated: true},
			"is for a round robin only":       {System: knockout, DoubleRoundRobin: true},
			"twice an odd number":             {System: roundRobin, DoubleRoundRobin: true, Rounds: 4},
			"must be from 2 to 16":            {System: roundRobin, DoubleRoundRobin: true, MaxPlayers: 17},
			"minRank: must be no stronger":    {System: knockout, MinRank: "1d", MaxRank: "5k"},
			"location: must be one line":      {System: knockout, Location: "a\nb"},
			"timeControl":                     {System: knockout, TimeControl: wire.TimeControl(timecontrol.Control{System: timecontrol.Absolute})},
		} {
			request.Name = cmp.Or(request.Name, "Club night")
			refused(w.director.CreateTournament(w.Context(), request))(w, apiv1.Reason_INVALID_ARGUMENT, cause)
		}
		refused(w.director.CreateTournament(w.Context(), &terms{Name: "x", System: knockout, Rated: true, BoardSize: 7}))(w, apiv1.Reason_RATED_MATCH, "")
		refused(w.guest().CreateTournament(w.Context(), &terms{Name: "x", System: knockout}))(w, apiv1.Reason_ACCOUNT_REQUIRED, "")

		w.open(&terms{System: swiss, Rounds: 3}, 1)
		refused(w.start())(w, apiv1.Reason_WRONG_STATE, "at least 2 players")
		w.enter()
		refused(w.start())(w, apiv1.Reason_WRONG_STATE, "more rounds than opponents")
	})
}

func TestWhoMayEnter(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: knockout, InvitationOnly: true, Rated: true, MaxPlayers: 2}, 0)
		ann, ben, cho, guest := w.account("ann"), w.account("ben"), w.account("cho"), w.guest()
		invite := func(users ...*user) {
			for _, u := range users {
				must.Answer(w.director.InviteToTournament(w.Context(), &tournamentv1.InviteToTournamentRequest{Id: w.id, AccountId: u.id}))(w)
			}
		}
		refused(w.join(ann))(w, apiv1.Reason_PERMISSION_DENIED, "by invitation")
		invite(ann, ben, cho, guest)
		own := must.Answer(cho.ListTournaments(w.Context(), &tournamentv1.ListTournamentsRequest{AccountId: cho.id}))(w)
		w.want("the tournaments of someone invited", len(own.Tournaments), 1)
		refused(w.join(guest))(w, apiv1.Reason_RATED_MATCH, "")
		refused(w.director.JoinTournament(w.Context(), &tournamentv1.JoinTournamentRequest{Id: w.id, AccountId: ann.id}))(w, apiv1.Reason_PERMISSION_DENIED, "by themselves")
		for _, u := range []*user{ann, ann, ben} {
			must.Answer(w.join(u))(w)
		}
		refused(w.join(cho))(w, apiv1.Reason_LIMIT_REACHED, "full")
		must.Answer(w.withdraw(w.director, ben.id))(w)
		refused(w.join(ben))(w, apiv1.Reason_PERMISSION_DENIED, "removed you")
		invite(ben)
		w.want("players", must.Answer(w.join(ben))(w).Tournament.PlayerCount, 2)
	})
}

func TestRankLimitsBindAllButTheInvited(t *testing.T) {
	inWorld(t, func(w *world) {
		w.open(&terms{System: knockout, MinRank: "10K", MaxRank: "6k"}, 1)
		refused(w.join(w.guest()))(w, apiv1.Reason_RANK_OUT_OF_RANGE, "a guest has no rank")
		must.Answer(w.update(w.director, &update{MaxRank: new("7k")}))(w)
		ann := w.account("ann")
		refused(w.join(ann))(w, apiv1.Reason_RANK_OUT_OF_RANGE, "10k to 7k may join, and your rank is 6k")
		w.invite(ann)
		w.want("players, with the one from before", must.Answer(w.join(ann))(w).Tournament.PlayerCount, 2)
	})
}

func TestOnlyTheDirectorDirects(t *testing.T) {
	inWorld(t, func(w *world) {
		key := func(name string) *user {
			request := &lobbyv1.CreateKeyRequest{Name: name, Scopes: []apiv1.Scope{apiv1.Scope_SCOPE_MATCHES}}
			return w.withToken(name, must.Answer(lobbyv1.NewKeyServiceClient(w.server.AsService()).CreateKey(w.Context(), request))(w).GetSecret())
		}
		w.director = key("site")
		w.open(&terms{System: swiss, Rounds: 1}, 2)
		ctx, other := w.Context(), w.players[1].id
		for _, u := range []*user{w.players[0], key("another site")} {
			for _, check := range []func(*world, apiv1.Reason, string){
				refused(u.StartTournament(ctx, &tournamentv1.StartTournamentRequest{Id: w.id})),
				refused(u.StartRound(ctx, &tournamentv1.StartRoundRequest{Id: w.id, Round: 1})),
				refused(u.CancelTournament(ctx, &tournamentv1.CancelTournamentRequest{Id: w.id})),
				refused(u.JoinTournament(ctx, &tournamentv1.JoinTournamentRequest{Id: w.id, AccountId: other})),
				refused(w.withdraw(u, other)),
				refused(u.SetAbsences(ctx, &tournamentv1.SetAbsencesRequest{Id: w.id, AccountId: other})),
				refused(u.InviteToTournament(ctx, &tournamentv1.InviteToTournamentRequest{Id: w.id, AccountId: other})),
				refused(u.SetEntryRank(ctx, &tournamentv1.SetEntryRankRequest{Id: w.id, AccountId: other, Rank: "1d"})),
				refused(u.SetPairing(ctx, &tournamentv1.SetPairingRequest{Id: w.id, Round: 1, BlackId: other})),
				refused(u.SetResult(ctx, &tournamentv1.SetResultRequest{Id: w.id, Round: 1, Board: 1})),
			} {
				check(w, apiv1.Reason_PERMISSION_DENIED, "director")
			}
		}
		entered := must.Answer(w.director.JoinTournament(ctx, &tournamentv1.JoinTournamentRequest{Id: w.id, AccountId: w.account("member").id}))(w)
		w.want("players, with the one that the key entered", entered.Tournament.PlayerCount, 3)
		must.Answer(w.director.CancelTournament(ctx, &tournamentv1.CancelTournamentRequest{Id: w.id}))(w)
		refused(w.start())(w, apiv1.Reason_WRONG_STATE, "cancelled")
		w.want("listed", len(must.Answer(w.director.ListTournaments(ctx, &tournamentv1.ListTournamentsRequest{}))(w).Tournaments), 0)
	})
}

func TestARetryChangesNothing(t *testing.T) {
	inWorld(t, func(w *world) {
		request := &terms{System: knockout, RequestId: "one"}
		w.open(request, 0)
		w.want("the id", must.Answer(w.director.CreateTournament(w.Context(), request))(w).Tournament.Id, w.id)
		request.Name = "Another"
		refused(w.director.CreateTournament(w.Context(), request))(w, apiv1.Reason_REQUEST_ID_REUSED, "")
		ann, join := w.account("ann"), &tournamentv1.JoinTournamentRequest{Id: w.id, RequestId: "one"}
		must.Answer(ann.JoinTournament(w.Context(), join))(w)
		must.Answer(w.withdraw(ann, ""))(w)
		w.want("players after a late retry", must.Answer(ann.JoinTournament(w.Context(), join))(w).Tournament.PlayerCount, 0)
	})
}

func TestAnAccountDirectsOnlySoMany(t *testing.T) {
	inWorld(t, func(w *world) {
		for range 20 {
			// The pause keeps within the rate of new offers.
			time.Sleep(3 * time.Second)
			w.open(&terms{System: knockout}, 0)
		}
		refused(w.director.CreateTournament(w.Context(), &terms{Name: "x", System: knockout}))(w, apiv1.Reason_LIMIT_REACHED, "20")
		first := must.Answer(w.director.ListTournaments(w.Context(), &tournamentv1.ListTournamentsRequest{PageSize: 15}))(w)
		second := must.Answer(w.director.ListTournaments(w.Context(), &tournamentv1.ListTournamentsRequest{PageToken: first.NextPageToken}))(w)
		w.want("the newest, and the rest", fmt.Sprint(first.Tournaments[0].Id == w.id, len(second.Tournaments)), "true 5")
		must.Answer(w.director.CancelTournament(w.Context(), &tournamentv1.CancelTournamentRequest{Id: w.id}))(w)
		w.open(&terms{System: knockout}, 0)
	}, func(c *servertest.Config) { c.RateLimit = true })
}
