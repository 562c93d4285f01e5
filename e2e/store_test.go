package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

// serveOnce starts a server, and stops it as soon as it is serving.
func serveOnce(t *testing.T, env []string, args ...string) {
	t.Helper()
	p := testenv.NewProcess(t, "all", testenv.Binary(t), append([]string{"serve", "--http", "127.0.0.1:0"}, args...), env)
	p.Start()
	p.Await("a start", func() bool { return strings.Contains(p.Output(), "is serving") })
	terminate(t, "all", p)
}

func TestAUsedDirectoryWithoutItsDataFileIsRefused(t *testing.T) {
	t.Parallel()
	for signs, env := range map[string][]string{"tengen.used secret": {}, "tengen.used": {"TENGEN_SECRET=" + testenv.Secret}} {
		data := t.TempDir()
		serveOnce(t, env, "--data", data)
		must.Succeed(t, os.Remove(filepath.Join(data, "tengen.db")))
		for sign := range strings.FieldsSeq(signs) {
			wantRefusal(t, "tengen.db is missing", "serve", "--http", "127.0.0.1:0", "--data", data)
			wantRefusal(t, "delete "+filepath.Join(data, sign), "serve", "--http", "127.0.0.1:0", "--data", data)
			must.Succeed(t, os.Remove(filepath.Join(data, sign)))
		}
		serveOnce(t, env, "--data", data)
	}
}

func TestAStockRedisIsRefusedButCanBeBackedUp(t *testing.T) {
	t.Parallel()
	redis, file := testenv.StartRedis(t, testenv.StockRedis), filepath.Join(t.TempDir(), "backup")
	serve := []string{"serve", "--http", "127.0.0.1:0", "--redis", redis.URL}
	wantRefusal(t, `set "appendonly yes"`, serve...)
	d := &deployment{Fleet: testenv.StartFleet(t, testenv.Plan{Redis: redis.URL + "?durability=none"})}
	d.guest(t)
	terminate(t, "all", d.Processes["all"])
	tengen(t, "backup", "--redis", redis.URL, file)
	wantRefusal(t, `"appendonly no"`, "restore", "--redis", redis.URL+"/1", file)

	redis.Kill()
	p := testenv.NewProcess(t, "all", testenv.Binary(t), serve, []string{})
	p.Start()
	p.Await("a start without Redis", func() bool { return strings.Contains(p.Output(), "is serving") })
	if redis.Start(); p.Wait() != 1 || !strings.Contains(p.Output(), `tengen: store: unavailable, as it could lose data`) {
		t.Errorf("once Redis was up, the server said %s", p.Output())
	}
}

func TestAnEmptiedRedisIsNoticedAndNotBackedUp(t *testing.T) {
	t.Parallel()
	d, file := startOnRedis(t), filepath.Join(t.TempDir(), "backup")
	g, p := d.sitDown(t, nil), d.Processes["all"]
	key := d.admin(t, "keys", "create", "league", "--scope", "feed")
	backup := []string{"backup", "--wait", "0s", "--server", d.URLs[0], "--secret-file", secretFile(t)}
	began := time.Now().Truncate(time.Second)
	tengen(t, append(backup, file)...)

	d.redis.Do("FLUSHALL")
	wantRefusal(t, "has been emptied", append(backup, file+"2")...)
	p.Await("an error in the log", func() bool { return regexp.MustCompile(`level=ERROR .*has been emptied`).MatchString(p.Output()) })
	if game, ready := d.status("/v1/matches/"+g.GetId()), d.status("/readyz"); game != http.StatusServiceUnavailable || ready != game || d.Metric("all", "tengen_store_unfit") != 1 {
		t.Errorf("the game gets %d, and /readyz %d", game, ready)
	}

	said := tengen(t, "restore", "--redis", d.redis.URL, file)
	taken, _ := time.Parse(time.RFC3339, regexp.MustCompile(`\d{4}-[\d:T-]+Z`).FindString(said))
	if taken.Before(began) || taken.After(time.Now()) || !strings.Contains(said, "league") || strings.Contains(said, key) {
		t.Errorf("the restore said %s", said)
	}
	terminate(t, "all", p)
	p.Start()
	d.AwaitReady(t)
	g.finishWalls(t)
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
