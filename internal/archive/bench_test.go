package archive_test

import (
	"bytes"
	"crypto/rand"
	"flag"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tengen-go/tengen/internal/archive"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/store/redisstore"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/client"
	"github.com/tengen-go/tengen/services/match"
)

var (
	played   = flag.Int("played", 1000, "how many games the benchmark plays")
	archived = flag.Int("archived", 100_000, "to how many games it fills the archive with copies")
)

func TestMain(m *testing.M) { testenv.Main(m) }

// club is a real server, and the benchmark's own way to its store.
type club struct {
	*testing.B
	url     string
	redis   *testenv.RedisServer
	store   *archive.Store
	players []*client.Client
}

func (c club) check(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func BenchmarkArchive(b *testing.B) {
	postgres, c := testenv.StartPostgres(b), club{B: b, redis: testenv.StartRedis(b, "")}
	fleet := testenv.StartFleet(b, testenv.Plan{Redis: c.redis.URL, Env: []string{"TENGEN_ARCHIVE=" + postgres.URL}})
	first, err := redisstore.Open(b.Context(), c.redis.URL)
	c.check(err)
	c.url = fleet.URLs[0]
	c.store, err = archive.Open(b.Context(), first, archive.Config{URL: postgres.URL, Policy: match.ArchivePolicy()})
	c.check(err)
	defer c.store.Close()
	for i := range 8 {
		player, err := client.New(client.Config{Address: fleet.GRPC["all"]})
		c.check(err)
		defer player.Close()
		_, err = player.Accounts.CreateAccount(b.Context(), &lobbyv1.CreateAccountRequest{Name: "player" + strconv.Itoa(i), Password: "a long password"})
		c.check(err)
		c.players = append(c.players, player)
	}

	long, err := c.play(0, 250)
	c.check(err)
	var template store.Commit
	testenv.Eventually(b, "the long game to be packed", func() bool {
		template, err = first.Export(b.Context(), store.Key{Kind: "match", ID: long})
		c.check(err)
		description, err := match.ArchivePolicy().Describe(store.Entity{Version: template.Version, Value: template.Value})
		return err == nil && description != nil
	})
	hot, err := c.copyOf(template, false)
	c.check(err)

	c.archiveAll()
	empty := c.redisBytes()
	c.sideBySide(*played, func(i int) error {
		_, err := c.play(i, 4)
		return err
	})
	c.archiveAll()
	afterPlay := c.redisBytes()
	fmt.Printf("%d games played: %d bytes of Redis for each\n", *played, (afterPlay-empty) / *played)
	c.compare(*played, hot, long)

	if copies := *archived - *played; copies > 0 {
		for left := copies; left > 0; left -= 5000 {
			c.sideBySide(min(left, 5000), func(int) error {
				_, err := c.copyOf(template, true)
				return err
			})
			c.archiveAll()
		}
		fmt.Printf("%d copies, which are in no history: %d bytes of Redis for each\n", copies, (c.redisBytes()-afterPlay)/copies)
		c.compare(*archived, hot, long)
	}
}

func (c club) sideBySide(n int, do func(int) error) {
	var group errgroup.Group
	group.SetLimit(16)
	for i := range n {
		group.Go(func() error { return do(i) })
	}
	c.check(group.Wait())
}

// play plays a rated game in which Black fills the board from the bottom and White
// from the top, until White resigns.
func (c club) play(number, moves int) (string, error) {
	sides := []*client.Client{c.players[number%len(c.players)], c.players[(number+1)%len(c.players)]}
	created, err := sides[0].Lobby.CreateMatch(c.Context(), &lobbyv1.CreateMatchRequest{BoardSize: 19, Rated: true, Color: lobbyv1.Color_COLOR_BLACK})
	id := created.GetMatch().GetId()
	if err == nil {
		_, err = sides[1].Lobby.JoinMatch(c.Context(), &lobbyv1.JoinMatchRequest{Id: id})
	}
	for i := 0; err == nil && i < moves; i++ {
		row := []int{1 + i/2/19, 19 - i/2/19}[i%2]
		_, err = sides[i%2].Matches.PlayMove(c.Context(), &matchv1.PlayMoveRequest{Id: id, Point: fmt.Sprintf("%c%d", "ABCDEFGHJKLMNOPQRST"[i/2%19], row)})
	}
	if err == nil {
		_, err = sides[1].Matches.Resign(c.Context(), &matchv1.ResignRequest{Id: id})
	}
	return id, err
}

// copyOf stores a game under a new id. It stays in Redis unless it is queued.
func (c club) copyOf(game store.Commit, queued bool) (string, error) {
	id := strings.ToLower(rand.Text() + rand.Text())[:len(game.Key.ID)]
	game.Version, game.Key.ID, game.Value = 0, id, bytes.ReplaceAll(game.Value, []byte(game.Key.ID), []byte(id))
	if queued {
		game.Shared = []store.IndexChange{{Index: match.ArchivePolicy().Queue}}
	}
	return id, c.store.FirstTier.Commit(c.Context(), game)
}

func (c club) archiveAll() {
	for left := 1; left > 0; time.Sleep(10 * time.Millisecond) {
		c.check(c.store.MoveDue(c.Context()))
		var err error
		left, err = c.store.Count(c.Context(), match.ArchivePolicy().Queue)
		c.check(err)
	}
}

// redisBytes leaves out what expires: the feed, and keys with a time to live.
func (c club) redisBytes() (sum int) {
	redis := c.redis.Client()
	for _, name := range redis.Keys(c.Context(), "*").Val() {
		if !strings.Contains(name, ":feed") && redis.TTL(c.Context(), name).Val() < 0 {
			sum += int(redis.MemoryUsage(c.Context(), name, 0).Val())
		}
	}
	return sum
}

// compare reads the same game from each tier in turn, and prints the medians.
func (c club) compare(games int, hot, cold string) {
	for _, route := range []string{"", "/events?after=1", "/sgf"} {
		var times [2][]time.Duration
		for i := range 400 {
			start := time.Now()
			if status, body := testenv.Get(c.url + "/v1/matches/" + []string{hot, cold}[i%2] + route); status != http.StatusOK {
				c.Fatalf("%d %s", status, body)
			}
			times[i%2] = append(times[i%2], time.Since(start))
		}
		median := func(tier int) time.Duration { return slices.Sorted(slices.Values(times[tier]))[len(times[tier])/2] }
		fmt.Printf("%d games archived: GET /v1/matches/ID%s takes %v from Redis and %v from PostgreSQL, %.2f times as long\n",
			games, route, median(0), median(1), float64(median(1))/float64(median(0)))
	}
}
