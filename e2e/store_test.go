package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestAMissingDataFileIsReportedOnce(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	warnings := func() int {
		p := testenv.NewProcess(t, "all", testenv.Binary(t), []string{"serve", "--http", "127.0.0.1:0", "--data", data}, []string{})
		p.Start()
		p.Await("a start", func() bool { return strings.Contains(p.Output(), "is serving") })
		terminate(t, "all", p)
		return strings.Count(p.Output(), "the data file is missing")
	}
	first := warnings()
	must.Succeed(t, os.Remove(filepath.Join(data, "tengen.db")))
	if lost, next := warnings(), warnings(); first != 0 || lost != 1 || next != 0 {
		t.Errorf("%d warnings at the first start, %d without the file, and %d after", first, lost, next)
	}
}

func TestAFailedBackupSaysWhatToDo(t *testing.T) {
	t.Parallel()
	data, file := t.TempDir(), filepath.Join(t.TempDir(), "backup")
	url := testenv.StartFleet(t, testenv.Plan{Data: data}).URLs[0]
	secret := filepath.Join(t.TempDir(), "secret")
	must.Succeed(t, os.WriteFile(secret, []byte(testenv.Secret), 0o600))
	wantRefusal(t, "name the running server with --server", "backup", "--data", data, file)
	wantRefusal(t, "write it with http://", "backup", "--secret-file", secret, "--server", strings.TrimPrefix(url, "http://"), file)
	wantRefusal(t, "create "+file+"/in: no such file", "backup", "--secret-file", secret, "--server", url, file+"/in")
}

func TestAFullRedisIsNotReadyUntilItHasRoom(t *testing.T) {
	t.Parallel()
	d := startOnRedis(t)
	g := d.sitDown(t, nil)
	d.redis.Do("CONFIG", "SET", "maxmemory", "1")
	testenv.Eventually(t, "/readyz to answer 503", func() bool { return d.status("/readyz") == http.StatusServiceUnavailable })
	if status, _, answer := g.mover().try(t, "/v1/matches/"+g.GetId()+"/moves", once(body{"point": "A1"})); status != http.StatusServiceUnavailable {
		t.Errorf("a move got %d: %s", status, answer)
	}
	d.redis.Do("CONFIG", "SET", "maxmemory", "0")
	d.AwaitReady(t)
	g.finishWalls(t)
}
