package e2e

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/boltstore"
	"github.com/tengen-go/tengen/internal/store/redisstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// A leftover has the released server store something, and returns the check that
// this server has it whole and goes on from it.
type leftover func(t *testing.T, d *deployment) (goOn func(*testing.T))

// The ticket is first to be checked and last to be made, since it lasts only 30 s.
var leftovers = []struct {
	name  string
	leave leftover
}{
	{"ticket", leaveATicket},
	{"lists", leaveListedMatches},
	{"play", leaveAGameInPlay},
	{"counting", leaveAGameInCounting},
	{"resumed", leaveAResumedGame},
	{"solo", leaveAGameWithTheCPU},
	{"challenge", leaveAChallenge},
	{"logins", leaveLogins},
	{"club", leaveAClub},
}

// fromEachRelease runs a test with the binary of each release.
func fromEachRelease(t *testing.T, test func(t *testing.T, released string)) {
	t.Parallel()
	t.Run("first", func(t *testing.T) {
		testenv.LongOnly(t)
		t.Parallel()
		test(t, testenv.Released(t, testenv.FirstRelease))
	})
	t.Run("latest", func(t *testing.T) {
		t.Parallel()
		test(t, testenv.Released(t, testenv.LatestRelease(t)))
	})
}

func TestTheReleasesDataOpensAndPlaysOn(t *testing.T) { fromEachRelease(t, openReleasedData) }

func openReleasedData(t *testing.T, released string) {
	for _, way := range []string{"embedded", "crash", "redis", "backup"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			current := testenv.Binary(t)
			plan := testenv.Plan{Binary: released, Data: t.TempDir()}
			if way == "redis" {
				plan.Redis = testenv.Redis(t)
			}
			d := &deployment{Fleet: testenv.StartFleet(t, plan)}
			checks := map[string]func(*testing.T){}
			for _, l := range slices.Backward(leftovers) {
				checks[l.name] = l.leave(t, d)
			}
			// A game is packed 5 s after its end, which only a stopped server's file shows.
			testenv.Eventually(t, "a packed game", func() bool {
				return d.Metric("all", `tengen_rpcs_total{method="ControlService/Wake"`) > 0 && stopIfPacked(t, d, plan)
			})
			if way == "crash" {
				// What it stores last is then only in its journal, if it has one.
				d.Processes["all"].Start()
				d.AwaitReady(t)
				checks["play"] = leaveAGameInPlay(t, d)
				d.Processes["all"].Kill()
			}
			if way == "backup" {
				file := filepath.Join(t.TempDir(), "backup")
				run(t, released, "backup", "--data", plan.Data, file)
				plan.Data = t.TempDir()
				run(t, current, "restore", "--data", plan.Data, file)
			}

			plan.Binary = current
			d.Fleet = testenv.StartFleet(t, plan)
			for _, l := range leftovers {
				t.Run(l.name, checks[l.name])
			}
			terminate(t, "all", d.Processes["all"])
			wantTheReleaseToRefuse(t, released, plan)
		})
	}
}

func TestARunningDeploymentUpgradesFromTheRelease(t *testing.T) { fromEachRelease(t, upgradeRunning) }

// upgradeRunning does what docs/upgrading.md says, with the six commands that every release has.
func upgradeRunning(t *testing.T, released string) {
	current, installed := testenv.Binary(t), filepath.Join(t.TempDir(), "tengen")
	must.Succeed(t, os.Symlink(released, installed))
	d := startWithRedis(t, testenv.Plan{Binary: installed, Apart: true, Services: testenv.CoreServices()})
	fillClub(t, d)
	g := d.sitDown(t, nil)
	w := d.stranger().watch(t, g.GetId())
	g.play(t, walls()[:6]...)
	d.faulty = true

	for name, p := range d.Processes {
		terminate(t, name, p)
	}
	run(t, installed, "backup", "--redis", d.redis.URL, filepath.Join(t.TempDir(), "before-upgrade.backup"))
	must.Succeed(t, errors.Join(os.Remove(installed), os.Symlink(current, installed)))
	for _, p := range d.Processes {
		p.Start()
	}
	d.AwaitReady(t)

	g.finishWalls(t)
	w.wantWhole(t, g.Match, append(walls(), "pass", "pass"))
	wantClub(t, d)
	status, _, answer := client{deployment: d, token: d.admin(t, "keys", "create", "late", "--scope", "feed")}.try(t, "/v1/feed", nil)
	if status != http.StatusNotImplemented || !strings.Contains(string(answer), "NOT_CONFIGURED") {
		t.Errorf("with no feed service, the feed answers %d %s", status, answer)
	}
}

// stopIfPacked stops the server, and starts it again unless a game is packed.
func stopIfPacked(t *testing.T, d *deployment, plan testenv.Plan) (packed bool) {
	terminate(t, "all", d.Processes["all"])
	var s store.Store
	var err error
	if plan.Redis != "" {
		s, err = redisstore.Open(t.Context(), plan.Redis)
	} else {
		s, err = boltstore.Open(filepath.Join(plan.Data, "tengen.db"))
	}
	must.Succeed(t, err)
	must.Succeed(t, s.Dump(t.Context(), func(c store.Commit) error {
		packed = packed || slices.ContainsFunc(c.Appends, func(a store.Append) bool { return a.Log == "archive" })
		return nil
	}))
	if must.Succeed(t, s.Close()); !packed {
		d.Processes["all"].Start()
		d.AwaitReady(t)
	}
	return packed
}

func wantTheReleaseToRefuse(t *testing.T, released string, plan testenv.Plan) {
	file, where := filepath.Join(t.TempDir(), "backup"), []string{"--data", plan.Data, "--redis", plan.Redis}
	tengen(t, append([]string{"backup", file}, where...)...)
	for _, args := range [][]string{
		append([]string{"serve", "--http", "127.0.0.1:0"}, where...),
		append([]string{"backup", file + "2"}, where...),
		{"restore", "--data", t.TempDir(), file},
	} {
		wantRefusalBy(t, released, "upgrade Tengen", args...)
	}
}

func leaveAClub(t *testing.T, d *deployment) func(*testing.T) {
	fillClub(t, d)
	return func(t *testing.T) { wantClub(t, d) }
}

// wantUnchanged compares what a match's players care about with how it was left. The
// clocks and the version change, since the upgrade is an outage that is given back.
func (g *table) wantUnchanged(t *testing.T) {
	t.Helper()
	essence := func(m *matchv1.Match) *matchv1.Match {
		return &matchv1.Match{
			Phase: m.GetPhase(), Rules: m.GetRules(), Komi: m.GetKomi(), KoRule: m.GetKoRule(), Rated: m.GetRated(),
			Board: m.GetBoard(), ToMove: m.GetToMove(), MoveCount: m.GetMoveCount(), TimeControl: m.GetTimeControl(), Score: m.GetScore(),
			Black: m.GetBlack(), White: m.GetWhite(), UndoRequest: m.GetUndoRequest(),
			Scoring: &matchv1.Scoring{
				DeadStones: m.GetScoring().GetDeadStones(), MarkingVersion: m.GetScoring().GetMarkingVersion(),
				BlackConfirmed: m.GetScoring().GetBlackConfirmed(), ResumptionsLeft: m.GetScoring().GetResumptionsLeft(),
			},
		}
	}
	if now := g.black.match(t, g.GetId()); !proto.Equal(essence(now), essence(g.Match)) {
		t.Fatalf("the match was left as\n%v\nand is now\n%v", g.Match, now)
	}
}

func leaveAGameInPlay(t *testing.T, d *deployment) func(*testing.T) {
	g := d.sitDown(t, body{"koRule": "KO_RULE_POSITIONAL_SUPERKO", "private": false})
	g.play(t, walls()[:4]...)
	move := once(body{"point": walls()[4]})
	g.Match = g.black.act(t, g.GetId(), "/moves", move)
	return func(t *testing.T) {
		// The answer to that move may have been lost in the upgrade.
		g.black.act(t, g.GetId(), "/moves", move)
		g.wantUnchanged(t)
		g.finishWalls(t)
		d.stranger().watch(t, g.GetId()).wantWhole(t, g.Match, append(walls(), "pass", "pass"))
	}
}

// toCounting plays the walls under Japanese rules, with a white stone on B5 that is dead.
func toCounting(t *testing.T, d *deployment) *table {
	g := d.sitDown(t, body{"rules": "RULES_JAPANESE", "komi": 8.5})
	g.play(t, append(walls(), "pass", "B5", "pass", "pass")...)
	return g
}

// agree marks stones dead, has Black confirm, and returns White's confirmation.
func (g *table) agree(t *testing.T, dead ...string) body {
	marked := g.black.act(t, g.GetId(), ":mark", body{"deadStones": append([]string{}, dead...)})
	marking := body{"markingVersion": marked.GetScoring().GetMarkingVersion()}
	g.Match = g.black.act(t, g.GetId(), ":confirm", marking)
	return marking
}

func leaveAGameInCounting(t *testing.T, d *deployment) func(*testing.T) {
	g := toCounting(t, d)
	confirmation := g.agree(t, "B5")
	return func(t *testing.T) {
		g.wantUnchanged(t)
		wantResult(t, g.white.act(t, g.GetId(), ":confirm", confirmation).GetResult(), "B+1.5")
	}
}

func leaveAResumedGame(t *testing.T, d *deployment) func(*testing.T) {
	g := toCounting(t, d)
	g.Match = g.white.act(t, g.GetId(), ":resume", nil)
	return func(t *testing.T) {
		g.wantUnchanged(t)
		g.play(t, "pass", "pass")
		wantResult(t, g.white.act(t, g.GetId(), ":confirm", g.agree(t, "B5")).GetResult(), "B+1.5")
	}
}

func leaveAGameWithTheCPU(t *testing.T, d *deployment) func(*testing.T) {
	player := d.guest(t)
	id := player.create(t, body{"mode": "MODE_SOLO", "boardSize": 9, "color": "COLOR_BLACK", "cpuLevel": "CPU_LEVEL_EASY"}).GetId()
	exchange := func(t *testing.T, point string) {
		moves := player.act(t, id, "/moves", body{"point": point}).GetMoveCount()
		player.await(t, id, "the CPU's answer", func(m *matchv1.Match) bool { return m.GetMoveCount() > moves-moves%2+1 })
	}
	exchange(t, "E5")
	return func(t *testing.T) { exchange(t, "pass") }
}

func leaveListedMatches(t *testing.T, d *deployment) func(*testing.T) {
	host, open := d.account(t, "host"), ""
	speeds := map[string]body{"BLITZ": {"absolute": body{"main": "600s"}}, "LIVE": perTurn("300s"), "CORRESPONDENCE": perTurn("86400s"), "UNTIMED": {"none": body{}}}
	filters := []string{"", "rated=true", "rated=false", "rated=true&boardSize=13&rules=RULES_JAPANESE&speed=SPEED_LIVE"}
	for _, size := range []int{9, 13, 19} {
		for _, rules := range []string{"RULES_CHINESE", "RULES_JAPANESE"} {
			for speed, control := range speeds {
				open = host.create(t, body{"boardSize": size, "rules": rules, "timeControl": control, "rated": size == 13 && speed == "LIVE"}).GetId()
				filters = append(filters, fmt.Sprint("boardSize=", size), "rules="+rules, "speed=SPEED_"+speed)
			}
		}
	}
	filters = append(slices.Compact(slices.Sorted(slices.Values(filters))), "inProgress=true", "inProgress=true&rules=RULES_JAPANESE")
	before := map[string][]string{}
	for _, filter := range filters {
		if before[filter] = d.stranger().listed(t, filter); len(before[filter]) == 0 {
			t.Fatalf("the release lists nothing under %q", filter)
		}
	}
	return func(t *testing.T) {
		known := slices.Concat(slices.Collect(maps.Values(before))...)
		for _, filter := range filters {
			got := slices.DeleteFunc(d.stranger().listed(t, filter), func(id string) bool { return !slices.Contains(known, id) })
			if !slices.Equal(got, before[filter]) {
				t.Errorf("under %q the list was %v, and is now %v", filter, before[filter], got)
			}
		}
		for _, rules := range []string{"RULES_AGA", "RULES_KOREAN", "RULES_NEW_ZEALAND"} {
			if got := d.stranger().listed(t, "rules="+rules); len(got) > 0 {
				t.Errorf("the release's matches %v are listed under %s", got, rules)
			}
		}
		d.guest(t).act(t, open, ":join", nil)
		if slices.Contains(d.stranger().listed(t, ""), open) || !slices.Contains(d.stranger().listed(t, "inProgress=true"), open) {
			t.Errorf("%s has begun, and did not move to the list of games in progress", open)
		}
	}
}

// listed returns the ids in the lobby's list under a filter, read in small pages.
func (c client) listed(t *testing.T, filter string) (ids []string) {
	var page lobbyv1.ListMatchesResponse
	for first := true; first || page.GetNextPageToken() != ""; first = false {
		c.call(t, strings.TrimSuffix("/v1/lobby/matches?pageSize=5&pageToken="+page.GetNextPageToken()+"&"+filter, "&"), nil, &page)
		for _, m := range page.GetMatches() {
			ids = append(ids, m.GetId())
		}
	}
	return ids
}

func leaveAChallenge(t *testing.T, d *deployment) func(*testing.T) {
	challenger, opponent := d.guest(t), d.guest(t)
	var made lobbyv1.ChallengeResponse
	challenger.call(t, "/v1/challenges", once(body{
		"opponentId": opponent.id, "boardSize": 13, "rules": "RULES_JAPANESE", "handicap": 3, "komi": 2.5, "color": "COLOR_WHITE",
		"koRule": "KO_RULE_SITUATIONAL_SUPERKO", "private": true, "timeControl": perTurn("90s"),
	}), &made)
	return func(t *testing.T) {
		var waiting lobbyv1.ListChallengesResponse
		if opponent.call(t, "/v1/challenges", nil, &waiting); len(waiting.GetIncoming()) != 1 {
			t.Errorf("the challenges are %v", &waiting)
		}
		var accepted lobbyv1.ChallengeResponse
		opponent.call(t, "/v1/challenges/"+made.GetChallenge().GetId()+":accept", once(nil), &accepted)
		g, c := tableOf(t, accepted.GetChallenge().GetMatchId(), challenger, opponent), made.GetChallenge()
		if g.white.id != challenger.id || g.GetBoardSize() != 13 || g.GetRules() != c.GetRules() || g.GetHandicap() != 3 || g.GetKomi() != 2.5 ||
			g.GetKoRule() != c.GetKoRule() || !g.GetPrivate() || !proto.Equal(g.GetTimeControl(), c.GetTimeControl()) {
			t.Errorf("the challenge %v gave the match %v", c, g.Match)
		}
		g.play(t, "G7")
	}
}

func leaveATicket(t *testing.T, d *deployment) func(*testing.T) {
	waiting, wish := d.guest(t), body{"boardSize": 13, "rules": "RULES_JAPANESE", "speed": "SPEED_CORRESPONDENCE"}
	var ticket lobbyv1.TicketResponse
	waiting.call(t, "/v1/tickets", once(wish), &ticket)
	return func(t *testing.T) {
		newcomer := d.guest(t)
		newcomer.call(t, "/v1/tickets", once(wish), &lobbyv1.TicketResponse{})
		testenv.Eventually(t, "a pairing", func() bool {
			waiting.call(t, "/v1/tickets/"+ticket.GetTicket().GetId(), nil, &ticket)
			return ticket.GetTicket().GetState() != lobbyv1.TicketState_TICKET_STATE_WAITING
		})
		if ticket.GetTicket().GetMatchId() == "" {
			t.Fatalf("the ticket is %v", &ticket)
		}
		g := tableOf(t, ticket.GetTicket().GetMatchId(), waiting, newcomer)
		if g.play(t, "G7"); g.GetBoardSize() != 13 || g.GetRules() != ticket.GetTicket().GetRules() {
			t.Errorf("the ticket %v gave the match %v", &ticket, g.Match)
		}
	}
}

func leaveLogins(t *testing.T, d *deployment) func(*testing.T) {
	var member, guest lobbyv1.Session
	d.stranger().call(t, "/v1/accounts", body{"name": "Zoë", "password": password, "bot": true}, &member)
	d.stranger().call(t, "/v1/sessions:guest", body{}, &guest)
	var token lobbyv1.CreateApiTokenResponse
	client{d, "", member.GetAccessToken()}.call(t, "/v1/me/apiTokens", body{"label": "engine", "password": password}, &token)
	return func(t *testing.T) {
		for way, c := range map[string]struct {
			login client
			want  *lobbyv1.Account
		}{
			"an access token":         {client{d, "", member.GetAccessToken()}, member.GetAccount()},
			"a refresh token":         {d.logIn(t, "/v1/sessions:refresh", body{"refreshToken": member.GetRefreshToken()}), member.GetAccount()},
			"a password":              {d.logIn(t, "/v1/sessions", body{"name": "zoë", "password": password}), member.GetAccount()},
			"an API token":            {d.logIn(t, "/v1/sessions:exchange", body{"apiToken": token.GetSecret()}), member.GetAccount()},
			"a guest's refresh token": {d.logIn(t, "/v1/sessions:refresh", body{"refreshToken": guest.GetRefreshToken()}), guest.GetAccount()},
		} {
			var own lobbyv1.AccountResponse
			c.login.call(t, "/v1/me", nil, &own)
			if got := own.GetAccount(); got.GetId() != c.want.GetId() || got.GetName() != c.want.GetName() ||
				got.GetGuest() != c.want.GetGuest() || got.GetBot() != c.want.GetBot() {
				t.Errorf("%s logs in as %v, want %v", way, got, c.want)
			}
		}
		// The release's names are indexed for searches and look-alikes just after the start.
		testenv.Eventually(t, "a search to find the account", func() bool {
			_, _, answer := client{d, "", member.GetAccessToken()}.try(t, "/v1/accounts:search?prefix=zo", nil)
			return strings.Contains(string(answer), member.GetAccount().GetId())
		})
		for _, name := range []string{"Zoë", "Z\u043eë"} {
			d.stranger().wantRefused(t, "/v1/accounts", body{"name": name, "password": password}, "NAME_TAKEN")
		}
	}
}
