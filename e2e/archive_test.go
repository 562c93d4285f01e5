package e2e

import (
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/tengen-go/tengen/internal/auth"
	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestArchivedGamesAreReadAndChangedAsBefore(t *testing.T) {
	t.Parallel()
	redis, postgres := testenv.StartRedis(t, ""), testenv.StartPostgres(t)
	start := func(env ...string) *deployment {
		return &deployment{Fleet: testenv.StartFleet(t, testenv.Plan{Redis: redis.URL, Env: env})}
	}
	inRedis := func(id string) bool { return len(redis.Client().Keys(t.Context(), "*:record:*:"+id+"*").Val()) > 0 }
	awaitResults := func(columns string, want ...string) {
		t.Helper()
		testenv.Eventually(t, "the results "+strings.Join(want, ", "), func() bool {
			return slices.Equal(testenv.SQL(t, postgres.URL, "SELECT "+columns+" FROM results ORDER BY finish_time"), want)
		})
	}

	d := start()
	ann, bo := d.account(t, "ann"), d.account(t, "bo")
	id := ann.create(t, body{"boardSize": 9, "color": "COLOR_BLACK", "rated": true}).GetId()
	g := &table{ann, bo, bo.act(t, id, ":join", nil)}
	bo.act(t, id, "/messages", body{"text": "よろしく"})
	g.finishWalls(t)
	short := ann.beat(t, bo)
	testenv.Eventually(t, "the histories", func() bool { return len(wholeHistory(t, ann)) == 2 })
	// Stored times are whole milliseconds, and the time of the answer is finer.
	now := regexp.MustCompile(`"serverTime": ?"[^"]*"|[\d:T-]+\.\d{6,}Z`)
	readAll := func() (answers []string) {
		for _, route := range []string{"", "/messages", "/log", "/events?after=1", "/position?moveNumber=5", "/picture", "/sgf"} {
			status, _, answer := ann.at(d).try(t, "/v1/matches/"+id+route, nil)
			if answers = append(answers, now.ReplaceAllString(string(answer), "")); status != http.StatusOK {
				t.Fatalf("%s: %d %s", route, status, answer)
			}
		}
		return answers
	}
	before := readAll()

	terminate(t, "all", d.Processes["all"])
	d = start("TENGEN_ARCHIVE="+postgres.URL, "TENGEN_ARCHIVE_AFTER=0s")
	ann, bo = ann.at(d), bo.at(d)
	testenv.Eventually(t, "the games to move", func() bool { return !inRedis(id) && !inRedis(short) })
	if after := readAll(); !slices.Equal(after, before) {
		t.Errorf("the game read as\n%q\nand now as\n%q", before, after)
	}
	awaitResults("black_name, white_name, board_size, komi, rated, winner, result, moves", "ann|bo|9|7.5|t|black|B+1.5|20", "ann|bo|9|7.5|t|black|B+R|4")
	wantRefusal(t, "--archive", "backup", "--redis", redis.URL, filepath.Join(t.TempDir(), "backup"))

	postgres.Kill()
	if status, _, answer := ann.try(t, "/v1/matches/"+id, nil); status != http.StatusServiceUnavailable || d.status("/readyz") != http.StatusOK || d.status("/v1/matches/none") != http.StatusNotFound {
		t.Errorf("with PostgreSQL down, an old game gets %d %s, or another call fails", status, answer)
	}
	wantRefusal(t, "the archive at", "backup", "--wait", "0s", "--server", d.URLs[0], "--secret-file", secretFile(t), filepath.Join(t.TempDir(), "backup"))
	ann.beat(t, bo)
	postgres.Start()
	d.faulty = true

	authority, err := auth.New(testenv.Secret)
	must.Succeed(t, err)
	client{d, "", authority.ServiceToken()}.call(t, "/v1/admin/matches/"+short+":annul", body{"reason": "a test"}, &structpb.Struct{})
	bo.call(t, "/v1/me:delete", body{"password": password, "removeChat": true}, &structpb.Struct{})
	awaitResults("white_id IS NULL, white_name, annulled", "t|Deleted account|f", "t|Deleted account|t", "t|Deleted account|f")
	testenv.Eventually(t, "the chat to be erased", func() bool { return !strings.Contains(readAll()[1], "よろしく") })

	terminate(t, "all", d.Processes["all"])
	wantRefusal(t, "--archive", "serve", "--redis", redis.URL, "--data", t.TempDir(), "--http", "127.0.0.1:0")
	d = start("TENGEN_ARCHIVE="+postgres.URL, "TENGEN_GAME_RETENTION=1s")
	awaitResults("match_id")
	testenv.Eventually(t, "the game to be gone", func() bool { return d.status("/v1/matches/"+id) == http.StatusNotFound })
}
