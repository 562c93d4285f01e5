package e2e

import (
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

// tengen runs a command that must succeed, and returns its output.
func tengen(t *testing.T, args ...string) string {
	t.Helper()
	return run(t, testenv.Binary(t), args...)
}

func wantRefusal(t *testing.T, cause string, args ...string) {
	t.Helper()
	wantRefusalBy(t, testenv.Binary(t), cause, args...)
}

// fillClub has ann beat bo in a rated game that is long enough to be packed, and
// leaves a private game of theirs unfinished.
func fillClub(t *testing.T, d *deployment) {
	ann, bo := d.account(t, "ann"), d.account(t, "bo")
	start := func(options body) *table {
		options["boardSize"], options["color"], options["logLevel"] = 9, "COLOR_BLACK", "LOG_LEVEL_DETAILED"
		m := ann.create(t, options)
		return &table{ann, bo, bo.act(t, m.GetId(), ":join", body{"inviteCode": m.GetYou().GetInviteCode()})}
	}
	g := start(body{"rated": true})
	g.play(t, walls()...)
	ann.act(t, g.GetId(), "/notes", body{"text": "a wall each"})
	bo.act(t, g.GetId(), "/messages", body{"text": "よろしく"})
	g.play(t, "D1", "G1", "D2", "G2", "D3", "G3", "D4", "G4")
	g.count(t)
	start(body{"private": true, "timeControl": body{"none": body{}}}).play(t, walls()[:7]...)
}

// wantClub checks all that fillClub stored, and finishes the second game.
func wantClub(t *testing.T, d *deployment) {
	t.Helper()
	ann, bo := d.logIn(t, "/v1/sessions", body{"name": "ann", "password": password}), d.logIn(t, "/v1/sessions", body{"name": "bo", "password": password})
	var history lobbyv1.ListHistoryResponse
	testenv.Eventually(t, "a history", func() bool {
		bo.call(t, "/v1/accounts/"+ann.id+"/history", nil, &history)
		return len(history.GetEntries()) > 0
	})
	rated := history.GetEntries()[0]
	if wantResult(t, rated.GetMatch().GetResult(), "B+1.5"); len(history.GetEntries()) != 1 || int(rated.GetRatingAfter().GetValue()) != 1662 {
		t.Errorf("the history is %v", &history)
	}
	d.stranger().watch(t, rated.GetMatch().GetId()).wantWhole(t, rated.GetMatch(), append(walls(), "D1", "G1", "D2", "G2", "D3", "G3", "D4", "G4", "pass", "pass"))
	for route, text := range map[string]string{"/log": "a wall each", "/sgf": "よろしく"} {
		if status, _, answer := ann.try(t, "/v1/matches/"+rated.GetMatch().GetId()+route, nil); status != http.StatusOK || !strings.Contains(string(answer), text) {
			t.Errorf("%s lacks %q: %d %s", route, text, status, answer)
		}
	}
	var own lobbyv1.ListOwnMatchesResponse
	if ann.call(t, "/v1/me/matches", nil, &own); len(own.GetMatches()) != 1 || own.GetMatches()[0].GetMoveCount() != 7 {
		t.Fatalf("the unfinished matches are %v", &own)
	}
	tableOf(t, own.GetMatches()[0].GetId(), ann, bo).finishWalls(t)
}

func TestABackupMovesAClubToRedisAndBack(t *testing.T) {
	t.Parallel()
	redis, data, dir := testenv.Redis(t), t.TempDir(), t.TempDir()
	first, second, damaged := filepath.Join(dir, "first"), filepath.Join(dir, "second"), filepath.Join(dir, "damaged")
	d := &deployment{Fleet: testenv.StartFleet(t, testenv.Plan{Data: data})}
	fillClub(t, d)
	wantRefusal(t, "in use by another process", "backup", "--data", data, first)
	terminate(t, "all", d.Processes["all"])
	if output := tengen(t, "backup", "--data", data, first); !strings.Contains(output, "Copying item 1") {
		t.Errorf("no progress is shown: %s", output)
	}
	gone, pipe, err := os.Pipe()
	must.Succeed(t, errors.Join(err, gone.Close()))
	defer pipe.Close()
	var said strings.Builder
	piped := exec.CommandContext(t.Context(), testenv.Binary(t), "backup", "--data", data, "-")
	if piped.Stdout, piped.Stderr = pipe, &said; piped.Run() == nil || !strings.Contains(said.String(), "no whole backup") {
		t.Errorf("into a pipe with no reader, the backup said %q", &said)
	}
	wantRefusal(t, "exists", "backup", "--data", data, first)
	wantRefusal(t, "--data or --redis", "backup", "--data", filepath.Join(dir, "nowhere"), second)
	wantRefusal(t, "already holds data", "restore", "--data", data, first)

	file, err := os.ReadFile(first)
	must.Succeed(t, err)
	must.Succeed(t, os.WriteFile(damaged, file[:len(file)-1], 0o600))
	wantRefusal(t, "damaged", "restore", "--redis", redis, damaged)
	wantRefusal(t, "empty", "backup", "--redis", redis, second)

	tengen(t, "restore", "--redis", redis, first)
	tengen(t, "backup", "--redis", redis, second)
	wantClub(t, &deployment{Fleet: testenv.StartFleet(t, testenv.Plan{Redis: redis})})
	data = t.TempDir()
	tengen(t, "restore", "--data", data, second)
	wantClub(t, &deployment{Fleet: testenv.StartFleet(t, testenv.Plan{Data: data})})
}
