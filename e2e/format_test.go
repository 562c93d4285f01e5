package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/redisstore"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

var newFixture = flag.Bool("new-fixture", false, "store the fixture of the current format, which must not have one")

// fixture returns the directory that holds fillClub's data in a format: as a
// backup, as the embedded store's file and as a Redis snapshot. Once a format
// has been released, its fixture never changes.
func fixture(t *testing.T, format int) string {
	return filepath.Join(testenv.Root(t), "e2e", "testdata", "format"+strconv.Itoa(format))
}

func copyFile(t *testing.T, from, to string) {
	data, err := os.ReadFile(from)
	must.Succeed(t, err)
	must.Succeed(t, os.WriteFile(to, data, 0o600))
}

func storeFixture(t *testing.T, dir string) {
	must.Succeed(t, os.Mkdir(dir, 0o700))
	d := startOnRedis(t)
	fillClub(t, d)
	admin := d.redis.Client()
	testenv.Eventually(t, "a packed game", func() bool { return len(admin.Keys(t.Context(), "*:log:archive").Val()) == 1 })
	terminate(t, "all", d.Processes["all"])
	must.Succeed(t, admin.Save(t.Context()).Err())
	copyFile(t, filepath.Join(d.redis.Dir, "dump.rdb"), filepath.Join(dir, "dump.rdb"))
	tengen(t, "backup", "--redis", d.redis.URL, filepath.Join(dir, "backup"))
	tengen(t, "restore", "--data", dir, filepath.Join(dir, "backup"))
}

func TestEveryStoredFormatOpens(t *testing.T) {
	if *newFixture {
		storeFixture(t, fixture(t, store.Format))
	}
	t.Parallel()
	for format := 1; format <= store.Format; format++ {
		dir := fixture(t, format)
		for form, load := range map[string]func(*testing.T, *testenv.Plan){
			"backup": func(t *testing.T, plan *testenv.Plan) {
				tengen(t, "restore", "--data", plan.Data, filepath.Join(dir, "backup"))
			},
			"embedded": func(t *testing.T, plan *testenv.Plan) {
				copyFile(t, filepath.Join(dir, "tengen.db"), filepath.Join(plan.Data, "tengen.db"))
			},
			"redis": func(t *testing.T, plan *testenv.Plan) {
				server := testenv.StartRedis(t, testenv.StockRedis)
				server.Kill()
				copyFile(t, filepath.Join(dir, "dump.rdb"), filepath.Join(server.Dir, "dump.rdb"))
				server.Start()
				// This is the upgrade step for a Redis that had no log.
				server.Do("CONFIG", "SET", "appendonly", "yes", "appendfsync", "always")
				plan.Redis = server.URL
			},
		} {
			t.Run(filepath.Base(dir)+"/"+form, func(t *testing.T) {
				plan := testenv.Plan{Data: t.TempDir()}
				load(t, &plan)
				wantClub(t, &deployment{Fleet: testenv.StartFleet(t, plan)})
			})
		}
	}
}

func TestANewerFormatStopsTheServer(t *testing.T) {
	t.Parallel()
	server := testenv.StartRedis(t, "")
	s, err := redisstore.Open(t.Context(), server.URL)
	must.Succeed(t, err)
	must.Succeed(t, s.Commit(t.Context(), store.Commit{Key: store.Key{Kind: "store", ID: "state"}, Value: []byte{store.Format + 1}}))
	must.Succeed(t, s.Close())
	args := []string{"serve", "--http", "127.0.0.1:0", "--redis", server.URL}
	wantRefusal(t, "upgrade Tengen", args...)

	server.Kill()
	p := testenv.NewProcess(t, "all", testenv.Binary(t), args, []string{})
	p.Start()
	p.Await("a start without Redis", func() bool { return strings.Contains(p.Output(), "is serving") })
	if server.Start(); p.Wait() != 1 || !strings.Contains(p.Output(), "tengen: store: the data was written by a newer release") {
		t.Errorf("once Redis was up, the server said %s", p.Output())
	}
}
