package tourney_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/testrig/must"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
	"github.com/tengen-go/tengen/pkg/fault"
	"github.com/tengen-go/tengen/pkg/words"
	"github.com/tengen-go/tengen/services/tournament/internal/tourney"
)

const day, week = 24 * time.Hour, 7 * 24 * time.Hour

type (
	terms  = tournamentv1.CreateTournamentRequest
	update = tournamentv1.UpdateTournamentRequest
)

var epoch = time.Date(2030, 5, 1, 19, 0, 0, 0, time.UTC)

// event is a tournament on a clock that only the test moves. Its players are "a", "b"
// and so on, in the order of their seeds.
type event struct {
	*testing.T
	t   *tourney.Tournament
	now time.Time
}

func newEvent(t *testing.T, request *terms, ranks ...string) *event {
	request.Name = "League"
	e := &event{T: t, t: must.Answer(tourney.New("id", request, auth.Caller{ID: "director"}, epoch))(t), now: epoch}
	for _, rank := range ranks {
		e.join(rank)
	}
	return e
}

func (e *event) join(rank string) {
	e.Helper()
	e.do(e.t.Join(&lobbyv1.Account{Id: string(rune('a' + len(e.t.Players))), Rating: &lobbyv1.Rating{Rank: rank}}, false))
}

// do checks a command's answer, and takes the steps that follow.
func (e *event) do(err error) {
	e.Helper()
	must.Succeed(e, cmp.Or(err, e.t.Advance()))
}

// wait lets time pass, and wakes the tournament whenever it asks.
func (e *event) wait(length time.Duration) {
	e.Helper()
	for end := e.now.Add(length); e.now.Before(end); {
		waiting := e.t.Notices
		e.t.Outbox, e.t.Notices = nil, nil
		due, ok := e.t.Due()
		if e.t.Notices = waiting; ok && due.After(e.now) && due.Before(end) {
			e.now = due
		} else {
			e.now = end
		}
		e.t = tourney.At(e.t.Tournament, e.now)
		e.do(nil)
	}
}

func (e *event) view() *tournamentv1.Tournament { return e.t.View(auth.Caller{}, words.English) }

func (e *event) want(what string, got, want any) {
	e.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		e.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (e *event) refused(err error, text string) {
	e.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		e.Errorf("got %v, want %q", err, text)
	}
}

// told returns the kinds of the notices for an account since it was last asked.
func (e *event) told(id string) (kinds []string) {
	e.t.Notices = slices.DeleteFunc(e.t.Notices, func(n *lobbyv1.TournamentNotice) bool {
		if n.AccountId == id && n.Item.Kind != 0 {
			kinds = append(kinds, strings.TrimPrefix(n.Item.Kind.String(), "INBOX_KIND_TOURNAMENT_"))
		}
		return n.AccountId == id
	})
	return kinds
}

// decide has Black win each game that has no result.
func (e *event) decide() {
	e.Helper()
	for _, p := range e.view().Pairings {
		if p.Outcome == 0 {
			e.do(e.t.SetResult(&tournamentv1.SetResultRequest{Round: p.Round, Board: p.Board, Outcome: tournamentv1.Outcome_OUTCOME_BLACK_WINS}, ""))
		}
	}
}

// next spells the round that is paired: Black, White, any handicap, ! if it is fixed and
// the round of a game that it repeats.
func (e *event) next() string {
	var games []string
	for _, p := range e.view().NextPairings {
		game := p.BlackId + p.WhiteId + strings.Trim(fmt.Sprint(p.Handicap), "0")
		if p.Fixed {
			game += "!"
		}
		games = append(games, game+strings.TrimSuffix(fmt.Sprint("r", p.MetInRound), "r0"))
	}
	return strings.Join(games, " ")
}

// days returns the times of the rounds, in days from the epoch.
func (e *event) days() (days []float64) {
	for _, at := range e.view().RoundTimes {
		days = append(days, at.AsTime().Sub(epoch).Hours()/24)
	}
	return days
}

func onDays(days ...int) (times []*timestamppb.Timestamp) {
	for _, d := range days {
		times = append(times, timestamppb.New(epoch.AddDate(0, 0, d)))
	}
	return times
}

func TestAFixedPairingHasTheRulesHandicapAndStandsWhileBothAreIn(t *testing.T) {
	request := &terms{System: tournamentv1.System_SYSTEM_MCMAHON, Rounds: 3, ManualRounds: true, OverTheBoard: true, HandicapRule: &tournamentv1.HandicapRule{}}
	e := newEvent(t, request, "2d", "1d", "3k", "5k")
	e.do(e.t.Start())
	e.want("as paired", e.next(), "ba1 dc2")
	e.do(e.t.SetPairing(&tournamentv1.SetPairingRequest{Round: 1, BlackId: "a", WhiteId: "d"}))
	e.want("once fixed", e.next(), "da6! cb3")
	e.join("4k")
	e.join("4k")
	e.do(e.t.SetAbsences("b", []int32{1}))
	e.do(e.t.SetRank("d", "6k"))
	e.want("after others' entries and absences, and a new rank", e.next(), "da7! ec1")
	e.do(e.t.SetAbsences("d", []int32{1}))
	e.do(e.t.SetAbsences("d", nil))
	e.want("still fixed once one of the two was out", strings.Contains(e.next(), "!"), false)

	e.do(e.t.SetPairing(&tournamentv1.SetPairingRequest{Round: 1, BlackId: "a", WhiteId: "c", Even: true}))
	e.do(e.t.SetPairing(&tournamentv1.SetPairingRequest{Round: 1, BlackId: "e"}))
	e.do(e.t.SetRank("f", "5k"))
	e.want("an even game and a bye", fmt.Sprint(e.next(), " ", e.view().Byes[0].AccountId, e.view().Byes[0].Fixed), "ac! df1 etrue")
	e.do(e.t.SetAbsences("b", nil))
	e.want("byes with an even number", len(e.view().Byes), 0)
	e.do(e.t.StartRound(1))
	e.decide()
	e.do(e.t.SetPairing(&tournamentv1.SetPairingRequest{Round: 2, BlackId: "c", WhiteId: "a", Handicap: 2}))
	e.want("a repeat is marked", strings.Contains(e.next(), "ca2!r1"), true)
	e.do(e.t.SetPairing(&tournamentv1.SetPairingRequest{Round: 2, BlackId: "a", Unfix: true}))
	e.want("marks once it is given up", strings.ContainsAny(e.next(), "!r"), false)
}

func TestAWeeklyLeagueAndItsLaterTimes(t *testing.T) {
	request := &terms{System: tournamentv1.System_SYSTEM_ROUND_ROBIN, OverTheBoard: true, Schedule: onDays(1), RoundInterval: durationpb.New(week)}
	e := newEvent(t, request, "1k", "2k", "3k", "4k")
	e.want("as planned", fmt.Sprint(e.days(), e.view().StartClosesEntry), "[1 8 15] true")
	e.wait(day - time.Hour - time.Second)
	e.want("early", e.told("a"), "[]")
	e.wait(time.Minute)
	e.want("an hour before", e.told("a"), "[REMINDER]")
	e.wait(2 * time.Hour)
	e.decide()
	e.wait(day)
	e.want("rounds in its first days", e.view().Round, 1)

	// The time of a round that has begun is ignored.
	e.told("a")
	e.do(e.t.Update(&update{Schedule: onDays(0, 10)}, ""))
	e.want("put off", fmt.Sprint(e.days(), e.told("a")), "[1 10 17] [CHANGED]")
	e.wait(week)
	e.want("rounds by its old time", e.view().Round, 1)
	e.wait(2 * day)
	e.do(e.t.Update(&update{RoundInterval: durationpb.New(3 * day)}, ""))
	e.want("with a shorter interval", e.days(), "[1 10 13]")
	// Round 3 is now overdue, which keeps nothing else from changing.
	e.wait(week)
	e.told("a")
	e.do(e.t.Update(&update{Description: new("Hurry up")}, ""))
	e.want("told of a text", e.told("a"), "[]")
	e.refused(e.t.Update(&update{Schedule: onDays(1, 10, 14)}, ""), "schedule[2]: is in the past")
}

func TestRoundsBeyondTheScheduleKeepItsLastGap(t *testing.T) {
	e := newEvent(t, &terms{System: tournamentv1.System_SYSTEM_ROUND_ROBIN, DoubleRoundRobin: true, Schedule: onDays(1, 3, 10)}, "1k", "2k", "3k", "4k")
	e.do(e.t.Start())
	e.want("the rounds' days", e.days(), "[1 3 10 17 24 31]")
}

func TestWhoeverLeavesBeforeTheirFirstRoundHasNoPlace(t *testing.T) {
	e := newEvent(t, &terms{System: tournamentv1.System_SYSTEM_MCMAHON, Rounds: 2, ManualRounds: true, OverTheBoard: true}, "5d", "5d", "1k", "1k", "9k", "9k", "20k")
	e.do(e.t.Start())
	e.do(e.t.SetAbsences("b", []int32{1}))
	e.do(e.t.SetPairing(&tournamentv1.SetPairingRequest{Round: 1, BlackId: "f", WhiteId: "c"}))
	e.do(e.t.Withdraw("a", true))
	e.want("around the fixed game", e.next(), "fc! ed")
	e.do(e.t.StartRound(1))
	e.do(e.t.Withdraw("b", false))
	e.do(e.t.Withdraw("c", false))
	v := e.view()
	e.want("the round that has begun", v.Pairings[0].BlackId+v.Pairings[0].WhiteId+v.Byes[0].AccountId, "fcg")
	e.want("lines of the wall list", len(v.Standings), 5)

	e.decide()
	e.do(e.t.StartRound(2))
	e.decide()
	e.do(e.t.Update(&update{Location: new("DK, Aarhus")}, ""))
	e.want("a place given after the end", strings.Contains(string(e.t.EGF(auth.Caller{})), "PC[DK, Aarhus]"), true)
	e.refused(e.t.Update(&update{Rounds: new(int32(3))}, ""), "is over")
}

func TestADirectorCannotGiveOnePINTwice(t *testing.T) {
	e := newEvent(t, &terms{System: tournamentv1.System_SYSTEM_KNOCKOUT})
	add := func(name string) error {
		return e.t.AddPlayers([]*tournamentv1.NewEntry{{Name: name, Rank: "1k", Details: &tournamentv1.EntryDetails{FamilyName: "이", EgfPin: "12345678"}}})
	}
	e.do(add("First"))
	e.want("a Korean name has a capital", strings.Contains(string(e.t.EGF(auth.Caller{ID: "director"})), " I "), true)
	e.refused(add("Second"), "egfPin: is that of another player")
}

func TestADirectorIsWarnedInTimeToSaveATournament(t *testing.T) {
	request := &terms{System: tournamentv1.System_SYSTEM_MCMAHON, Rounds: 3, Bar: "1d", OverTheBoard: true, Schedule: onDays(1), RemindBefore: durationpb.New(2 * time.Hour)}
	e := newEvent(t, request, "1k", "2k", "3k")
	e.wait(day - 90*time.Minute)
	e.want("the director", e.told("director"), "[CANNOT_START]")
	e.do(e.t.Update(&update{System: tournamentv1.System_SYSTEM_ROUND_ROBIN.Enum(), RemindBefore: durationpb.New(0)}, ""))
	e.do(e.t.Update(&update{Komi: new(float32(0))}, ""))
	terms := e.view().Terms
	e.want("the new system's terms", fmt.Sprintf("%q %v %v %v", terms.Bar, terms.ByePoints, terms.MaxPlayers, terms.NoLateEntry), `"" 0 32 true`)
	e.want("zeros that were set", fmt.Sprint(terms.RemindBefore != nil, e.view().Options.Komi != nil), "true true")
	e.do(e.t.Update(&update{Clear: []string{"komi"}}, ""))
	e.wait(day)
	e.want("at its time", fmt.Sprint(e.view().State, e.view().Pairings[0].Komi, e.told("director")), "STATE_RUNNING 7.5 []")
}

func TestEveryFieldOfACreationCanBeUpdated(t *testing.T) {
	created, updated := (*terms)(nil).ProtoReflect().Descriptor().Fields(), (*update)(nil).ProtoReflect().Descriptor().Fields()
	for i := range created.Len() {
		field := created.Get(i)
		if twin := updated.ByName(field.Name()); twin == nil || twin.Kind() != field.Kind() || !twin.HasPresence() && !twin.IsList() && twin.Name() != "request_id" {
			t.Errorf("UpdateTournamentRequest lacks an optional %s", field.Name())
		}
	}
}

func TestWhatAWindowDoesWithEachPairOfPlayers(t *testing.T) {
	request := &terms{System: tournamentv1.System_SYSTEM_SWISS, Rounds: 3, StartWindow: durationpb.New(day)}
	e := newEvent(t, request, slices.Repeat([]string{"1k"}, 8)...)
	e.do(e.t.Start())
	ready := func(id string, leave bool) { e.do(e.t.SetReady(id, int(e.view().Round), leave)) }
	// The games are a with e, b with f, c with g and d with h.
	ready("a", false)
	ready("b", false)
	ready("b", true)
	e.want("told that the opponent came", e.told("f"), "[OPPONENT_READY]")
	ready("b", false)
	e.want("told again at once", e.told("f"), "[]")
	e.wait(16 * time.Minute)
	ready("f", false)
	e.want("matches, once the first had left", len(e.t.MatchesToMake()), 0)
	e.do(e.t.Withdraw("d", false))
	e.want("the opponent of one who withdrew", e.told("h"), "[NO_GAME]")
	e.refused(e.t.SetReady("d", 1, false), "No game of round 1")
	e.do(e.t.Update(&update{StartWindow: durationpb.New(2 * day)}, ""))
	e.wait(day)
	e.want("the round, in a longer window", e.view().Round, 1)
	e.wait(day)
	var results []string
	for _, p := range e.view().Pairings[:4] {
		winner := map[tournamentv1.Outcome]string{tournamentv1.Outcome_OUTCOME_BLACK_WINS: p.BlackId, tournamentv1.Outcome_OUTCOME_WHITE_WINS: p.WhiteId}[p.Outcome]
		results = append(results, fmt.Sprint(cmp.Or(winner, "none"), " ", p.ByDefault))
	}
	e.want("winners, and whether by default", strings.Join(results, ", "), "a true, none false, none true, h true")
	for id, want := range map[string]bool{"a": false, "e": true, "b": true, "f": true, "c": true} {
		e.want(id+" is told of a missed game", slices.Contains(e.told(id), "GAME_MISSED"), want)
	}

	e.wait(2 * day)
	for _, p := range e.view().Players {
		// The one with the bye missed only one window.
		twice := strings.ContainsAny(p.AccountId, "ceg") && p.AccountId != e.view().Byes[0].AccountId
		e.want(p.AccountId+" is out for two no-shows", p.Withdrawal == tournamentv1.Withdrawal_WITHDRAWAL_NO_SHOWS, twice)
	}
}

func TestASuspensionLongAfterAnAnnulmentChangesNothing(t *testing.T) {
	for wait, want := range map[time.Duration]string{day: "[]", 2 * week: "[b]"} {
		e := newEvent(t, &terms{System: tournamentv1.System_SYSTEM_KNOCKOUT}, "1k", "2k")
		e.do(e.t.Start())
		request := e.t.MatchesToMake()[0]
		m := &matchv1.Match{Id: "final", Arrangement: &matchv1.Arrangement{Labels: request.Labels}}
		e.t.Arranged(request, &lobbyv1.ArrangeMatchResponse{Match: m})
		m.Result, m.Annulled = &matchv1.Result{Winner: gamev1.Color_COLOR_BLACK}, true
		e.t.Record(tourney.Report{Match: m, Suspended: []string{"a"}})
		e.do(nil)
		e.wait(wait)
		e.t.Suspended("b")
		var winners []string
		for _, p := range e.view().Winners {
			winners = append(winners, p.AccountId)
		}
		e.want(fmt.Sprint("the winners, when the other is suspended after ", wait), winners, want)
	}
}

func TestMessagesKeepToARate(t *testing.T) {
	e := newEvent(t, &terms{System: tournamentv1.System_SYSTEM_KNOCKOUT}, "1k")
	for range 3 {
		for range 10 {
			e.do(e.t.Send("Hello", "director"))
		}
		e.want("one more", fault.ReasonOf(e.t.Send("Hello", "director")), apiv1.Reason_RATE_LIMITED)
		e.wait(day)
	}
	e.want("those kept, and the first's number", fmt.Sprint(len(e.view().Messages), e.view().Messages[0].Number), "20 11")
}
