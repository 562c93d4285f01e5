package e2e

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

func secretFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "secret")
	must.Succeed(t, os.WriteFile(path, []byte(testenv.Secret), 0o600))
	return path
}

func (c client) at(d *deployment) client { return client{d, c.id, c.token} }

// beat plays a short rated game, which the other resigns.
func (c client) beat(t *testing.T, other client) string {
	id := c.create(t, body{"boardSize": 9, "color": "COLOR_BLACK", "rated": true}).GetId()
	(&table{c, other, other.act(t, id, ":join", nil)}).play(t, walls()[:4]...)
	wantResult(t, other.act(t, id, ":resign", nil).GetResult(), "B+R")
	return id
}

// wholeHistory returns a player's games, the first first.
func wholeHistory(t *testing.T, player client) (entries []*lobbyv1.HistoryEntry) {
	for token, first := "", true; first || token != ""; first = false {
		var page lobbyv1.ListHistoryResponse
		player.call(t, "/v1/accounts/"+player.id+"/history?pageSize=100&pageToken="+token, nil, &page)
		entries, token = append(entries, page.GetEntries()...), page.GetNextPageToken()
	}
	slices.Reverse(entries)
	return entries
}

// endAll ends the matches that were under way, and waits until they are recorded.
func endAll(t *testing.T, players []client) {
	for _, player := range players {
		testenv.Eventually(t, "the results to be recorded", func() bool {
			var own lobbyv1.ListOwnMatchesResponse
			player.call(t, "/v1/me/matches", nil, &own)
			for _, m := range own.GetMatches() {
				route := ":resign"
				if m.GetBlack() == nil || m.GetWhite() == nil {
					route = ":cancel"
				}
				player.try(t, "/v1/matches/"+m.GetId()+route, once(nil))
			}
			return len(own.GetMatches()) == 0
		})
	}
}

// wantRatingsToAgree checks that each game is in both its players' histories once,
// and that each rating is where its history leads. It returns the games.
func wantRatingsToAgree(t *testing.T, players []client) map[string]int {
	t.Helper()
	var games map[string]int
	var problem string
	defer func() {
		if problem != "" {
			t.Error(problem)
		}
	}()
	testenv.Eventually(t, "ratings that agree with the histories", func() bool {
		games, problem = map[string]int{}, ""
		for _, player := range players {
			var rating *lobbyv1.Rating
			for _, e := range wholeHistory(t, player) {
				if games[e.GetMatch().GetId()]++; e.GetRatingAfter() == nil {
					continue
				} else if rating != nil && !proto.Equal(rating, e.GetRatingBefore()) {
					t.Fatalf("a game begins at {%v}, and the one before ended at {%v}", e.GetRatingBefore(), rating)
				}
				rating = e.GetRatingAfter()
			}
			var now lobbyv1.AccountResponse
			if player.call(t, "/v1/accounts/"+player.id, nil, &now); !proto.Equal(now.GetAccount().GetRating(), rating) {
				problem = fmt.Sprintf("a rating is {%v}, and its history ends at {%v}", now.GetAccount().GetRating(), rating)
			}
		}
		for id, count := range games {
			if count != 2 {
				problem = fmt.Sprintf("game %s is in %d histories", id, count)
			}
		}
		return problem == ""
	})
	return games
}

func TestABackupTakenWhileGamesFinish(t *testing.T) {
	t.Parallel()
	for name, plan := range map[string]func(*testing.T) testenv.Plan{
		"embedded": func(t *testing.T) testenv.Plan { return testenv.Plan{Data: t.TempDir()} },
		"redis with an archive": func(t *testing.T) testenv.Plan {
			return testenv.Plan{Redis: testenv.Redis(t), Env: []string{"TENGEN_ARCHIVE=" + testenv.StartPostgres(t).URL, "TENGEN_ARCHIVE_AFTER=0s"}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			backUpUnderLoad(t, plan)
		})
	}
}

func backUpUnderLoad(t *testing.T, plan func(*testing.T) testenv.Plan) {
	d, file := &deployment{Fleet: testenv.StartFleet(t, plan(t))}, filepath.Join(t.TempDir(), "backup")
	live := d.sitDown(t, body{"timeControl": body{"none": body{}}})
	live.play(t, walls()[:7]...)
	players := []client{d.account(t, "ann"), d.account(t, "bo"), d.account(t, "cy"), d.account(t, "di")}
	var done sync.Map
	var count atomic.Int32
	var stop atomic.Bool
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop.Store(true)
	for i := range 2 * len(players) {
		playing.Go(func() {
			for !stop.Load() {
				done.Store(players[i%4].beat(t, players[(i+1+i/4)%4]), true)
				count.Add(1)
			}
		})
	}
	testenv.Eventually(t, "games to finish", func() bool { return count.Load() >= 40 })
	var before []string
	for id := range done.Range {
		before = append(before, id.(string))
	}
	if output := tengen(t, "backup", "--server", d.URLs[0], "--secret-file", secretFile(t), file); !strings.Contains(output, "Copying item 1") {
		t.Errorf("no progress is shown: %s", output)
	}
	stop.Store(true)
	playing.Wait()
	d.Processes["all"].Kill()

	target := plan(t)
	args := []string{"restore", "--data", target.Data, "--redis", target.Redis, file}
	if len(target.Env) > 0 {
		args = append(args, "--archive", strings.TrimPrefix(target.Env[0], "TENGEN_ARCHIVE="), "--archive-after", "0s")
	}
	tengen(t, args...)
	d = &deployment{Fleet: testenv.StartFleet(t, target)}
	for i := range players {
		players[i] = players[i].at(d)
	}
	for _, id := range before {
		wantResult(t, d.stranger().match(t, id).GetResult(), "B+R")
	}
	endAll(t, players)
	games := wantRatingsToAgree(t, players)
	if slices.ContainsFunc(before, func(id string) bool { return games[id] == 0 }) {
		t.Errorf("the histories have %v, and lack some of %v", games, before)
	}
	tableOf(t, live.GetId(), live.black.at(d), live.white.at(d)).finishWalls(t)
}

// runScript runs the shell block under a heading of docs/backups.md.
func runScript(t *testing.T, heading string, env ...string) (string, error) {
	ctx, cancel := context.WithTimeout(t.Context(), 3*testenv.Patience)
	defer cancel()
	shell := exec.CommandContext(ctx, testenv.Program(t, "sh"), "-c", testenv.Example(t, "docs/backups.md", heading, "sh"))
	shell.Env, shell.WaitDelay = append(env, "PATH="+filepath.Dir(testenv.Binary(t))+":"+os.Getenv("PATH"), "TMPDIR="+t.TempDir()), time.Second
	output, err := shell.CombinedOutput()
	return string(output), err
}

func TestTheNightlyJobAndTheRestoreDrill(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "curl")
	d, dir, secret := startEmbedded(t), t.TempDir(), secretFile(t)
	ann := d.account(t, "ann")
	game := ann.beat(t, d.account(t, "bo"))
	key := func(scope string) string {
		output, err := exec.CommandContext(t.Context(), testenv.Binary(t), "admin", "keys", "create", scope, "--scope", scope, "--server", d.URLs[0], "--secret-file", secret).Output()
		must.Succeed(t, err)
		return strings.TrimSpace(string(output))
	}
	var old []string
	earlier := filepath.Join(t.TempDir(), "backup")
	tengen(t, "backup", "--server", d.URLs[0], "--secret-file", secret, earlier)
	for day := range 14 {
		old = append(old, filepath.Join(dir, fmt.Sprintf("tengen-200001%02dT000000.backup", day+1)))
		copyFile(t, earlier, old[day])
	}
	nightly := func(key string) (output string, files []string, err error) {
		output, err = runScript(t, "A nightly job", "TENGEN_KEY="+key, "TENGEN_SERVER="+d.URLs[0], "BACKUPS="+dir)
		files, _ = filepath.Glob(filepath.Join(dir, "*"))
		return output, files, err
	}

	if status, _, _ := ann.try(t, "/v1/admin/backup", nil); status != http.StatusForbidden {
		t.Errorf("a player's call for a backup got %d", status)
	}
	if output, files, err := nightly(key("moderate")); err == nil || !strings.Contains(output, `"backup"`) || !slices.Equal(files, old) {
		t.Fatalf("with a lesser key the job left %q (%v):\n%s", files, err, output)
	}
	if output, files, err := nightly(key("backup")); err != nil || len(files) != 14 || !slices.Equal(files[:13], old[1:]) {
		t.Fatalf("the job left %q (%v):\n%s", files, err, output)
	}
	output, err := runScript(t, "A restore drill", "BACKUPS="+dir, "GAME="+game, "DRILL_ADDRESS="+testenv.FreeAddr(t))
	if err != nil || !strings.Contains(output, "RE[B+R]") {
		t.Errorf("the drill ended (%v) without the game:\n%s", err, output)
	}

	// The store is lost, and the server starts on an empty one.
	d = startEmbedded(t)
	d.guest(t)
	if output, files, err := nightly(key("backup")); err != nil || len(files) != 15 {
		t.Errorf("on a new store the job left %q (%v):\n%s", files, err, output)
	}
	wantRefusal(t, "different stores", "restore", "--check-only", dir)
}
