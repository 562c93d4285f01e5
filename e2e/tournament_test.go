package e2e

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	tournamentv1 "github.com/tengen-go/tengen/pkg/api/tengen/tournament/v1"
)

const (
	congressRounds = 4
	// The bar is 1d and the floor 12k, as levels above 30k.
	congressBar, congressFloor = 30, 18
)

// congress is a McMahon tournament, and what the test itself knows of its players.
type congress struct {
	director, admin client
	path            string
	players         map[string]client
	start           map[string]float64
}

func (c *congress) post(t *testing.T, by client, verb string, content body) {
	t.Helper()
	by.call(t, c.path+verb, once(content), &tournamentv1.TournamentResponse{})
}

func (c *congress) await(t *testing.T, what string, wanted func(*tournamentv1.Tournament) bool) *tournamentv1.Tournament {
	t.Helper()
	var answer tournamentv1.TournamentResponse
	testenv.Eventually(t, what, func() bool {
		c.director.call(t, c.path, nil, &answer)
		return wanted(answer.GetTournament())
	})
	return answer.GetTournament()
}

func (c *congress) round(t *testing.T, n int32) []*tournamentv1.Pairing {
	t.Helper()
	all := c.await(t, fmt.Sprint("round ", n), func(event *tournamentv1.Tournament) bool { return event.GetRound() == n }).GetPairings()
	return slices.DeleteFunc(all, func(p *tournamentv1.Pairing) bool { return p.GetRound() != n })
}

// enter adds a player of a rank from 3d down, one stone weaker than the one before.
func (c *congress) enter(t *testing.T) client {
	t.Helper()
	n := len(c.players)
	player := c.director.account(t, fmt.Sprint("player", n))
	rank := fmt.Sprint(n-2, "k")
	if n < 3 {
		rank = fmt.Sprint(3-n, "d")
	}
	c.post(t, player, ":join", nil)
	c.post(t, c.director, ":setRank", body{"accountId": player.id, "rank": rank})
	c.players[player.id], c.start[player.id] = player, float64(max(min(32-n, congressBar), congressFloor))
	return player
}

// play has White resign on every third board, and Black on the others.
func (c *congress) play(t *testing.T, games []*tournamentv1.Pairing) {
	t.Helper()
	for _, p := range games {
		loser := p.GetBlackId()
		if (p.GetBoard()+p.GetRound())%3 == 0 {
			loser = p.GetWhiteId()
		}
		// On a slow machine a no-show may come first. The standings must follow either.
		testenv.Eventually(t, "the game to end", func() bool {
			c.players[loser].try(t, "/v1/matches/"+p.GetMatchId()+":resign", body{})
			return c.director.match(t, p.GetMatchId()).GetResult() != nil
		})
	}
}

// whileDown kills a service, does something without it, and starts it again.
func (c *congress) whileDown(service string, meanwhile func()) {
	process := c.director.Processes[service]
	process.Kill()
	meanwhile()
	process.Start()
	c.director.AwaitUp(process)
}

func TestAMcMahonSurvivesItsServicesBeingKilled(t *testing.T) {
	t.Parallel()
	d := startWithRedis(t, testenv.Plan{Apart: true})
	d.faulty = true
	keys := exec.Command(testenv.Binary(t), "admin", "keys", "create", "referee", "--scope", "admin", "--server", d.URLs[0])
	keys.Env = []string{"TENGEN_SECRET=" + testenv.Secret}
	key, err := keys.Output()
	must.Succeed(t, err)
	c := &congress{
		director: d.account(t, "director"), admin: client{deployment: d, token: strings.TrimSpace(string(key))},
		players: map[string]client{}, start: map[string]float64{},
	}
	var made tournamentv1.TournamentResponse
	c.director.call(t, "/v1/tournaments", once(body{
		"name": "Congress", "system": "SYSTEM_MCMAHON", "rounds": congressRounds, "boardSize": 9, "bar": "1d", "floor": "12k",
		"handicapRule": body{"correction": 1, "byScore": true},
		"timeControl":  body{"none": body{}}, "noShowAfter": "5s",
	}), &made)
	c.path = "/v1/tournaments/" + made.GetTournament().GetId()
	for range 16 {
		c.enter(t)
	}
	c.post(t, c.director, ":start", nil)

	// On the top board of round 1, no one comes, and Black is the first to be missed.
	games := c.round(t, 1)
	late := c.enter(t)
	c.whileDown("tournament", func() { c.play(t, games[1:]) })

	games = c.round(t, 2)
	leaver := games[1].GetBlackId()
	c.whileDown("feed", func() {
		c.post(t, c.players[leaver], ":withdraw", nil)
		c.play(t, games)
	})

	games = c.round(t, 3)
	annulled := games[2]
	c.whileDown("lobby", func() { c.play(t, games) })
	c.admin.call(t, "/v1/admin/matches/"+annulled.GetMatchId()+":annul", once(body{"reason": "outside help"}), &matchv1.MatchResponse{})

	c.play(t, c.round(t, 4))
	end := c.await(t, "the end, and the annulment", func(event *tournamentv1.Tournament) bool {
		return event.GetFinished() && slices.ContainsFunc(event.GetPairings(), (*tournamentv1.Pairing).GetAnnulled)
	})

	var played lobbyv1.ListMatchesResponse
	c.admin.call(t, "/v1/matches:arranged?pageSize=100&label=tournament%3D"+end.GetId(), nil, &played)
	sheet := c.scoreSheet(t, played.GetMatches(), end.GetByes())
	if len(played.GetMatches()) != len(end.GetPairings()) || len(end.GetPairings()) != 8*congressRounds || len(end.GetStandings()) != 17 {
		t.Fatalf("%d matches were made for %v", len(played.GetMatches()), end)
	}
	if first := end.GetPairings()[0]; !first.GetByDefault() || first.GetOutcome() != tournamentv1.Outcome_OUTCOME_WHITE_WINS {
		t.Errorf("the no-show gave %v", first)
	}
	if sheet.games[late.id][0] != nil || sheet.games[leaver][2] != nil || sheet.games[leaver][3] != nil {
		t.Errorf("the late entrant played %v, and the player who withdrew %v", sheet.games[late.id], sheet.games[leaver])
	}
	for _, s := range end.GetStandings() {
		id := s.GetAccountId()
		if got, want := fmt.Sprint(s.GetScore(), s.GetSos(), s.GetSosos()), fmt.Sprint(sheet.score(id), sheet.sos(id), sheet.sosos(id)); got != want {
			t.Errorf("place %d has the score, SOS and SOSOS %s, and the games give %s", s.GetPlace(), got, want)
		}
	}
}

// scoreSheet works standings out from the matches themselves, without pkg/tournament.
type scoreSheet struct {
	start map[string]float64
	games map[string]*[congressRounds]*matchv1.Match
	byes  map[string]int
}

func (c *congress) scoreSheet(t *testing.T, matches []*matchv1.Match, byes []*tournamentv1.Bye) scoreSheet {
	sheet := scoreSheet{c.start, map[string]*[congressRounds]*matchv1.Match{}, map[string]int{}}
	for id := range c.players {
		sheet.games[id] = new([congressRounds]*matchv1.Match)
	}
	for _, m := range matches {
		round := m.GetArrangement().GetLabels()["round"][0] - '1'
		for _, id := range []string{m.GetBlack().GetId(), m.GetWhite().GetId()} {
			if sheet.games[id][round] != nil {
				t.Fatalf("%s has two games in round %d", id, round+1)
			}
			sheet.games[id][round] = m
		}
	}
	for _, bye := range byes {
		sheet.byes[bye.GetAccountId()]++
	}
	return sheet
}

// seatOf returns a player's colour and opponent, and the handicap as it counts for them in SOS.
func seatOf(m *matchv1.Match, id string) (color gamev1.Color, opponent string, handicap float64) {
	if m.GetBlack().GetId() == id {
		return gamev1.Color_COLOR_BLACK, m.GetWhite().GetId(), -float64(m.GetHandicap())
	}
	return gamev1.Color_COLOR_WHITE, m.GetBlack().GetId(), float64(m.GetHandicap())
}

func (s scoreSheet) score(id string) float64 {
	wins, withoutGame := 0, 0
	for _, m := range s.games[id] {
		if color, _, _ := seatOf(m, id); m == nil {
			withoutGame++
		} else if !m.GetAnnulled() && m.GetResult().GetWinner() == color {
			wins++
		}
	}
	absences := withoutGame - s.byes[id]
	return s.start[id] + float64(wins+s.byes[id]+absences/2)
}

func (s scoreSheet) sos(id string) (sum float64) {
	for _, m := range s.games[id] {
		if _, opponent, handicap := seatOf(m, id); m == nil || m.GetAnnulled() {
			sum += s.start[id]
		} else {
			sum += s.score(opponent) + handicap
		}
	}
	return sum
}

func (s scoreSheet) sosos(id string) (sum float64) {
	for _, m := range s.games[id] {
		if _, opponent, _ := seatOf(m, id); m == nil || m.GetAnnulled() {
			sum += s.start[id] * congressRounds
		} else {
			sum += s.sos(opponent)
		}
	}
	return sum
}
