package bot_test

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/wire"
	"github.com/tengen-go/tengen/services/bot"
)

// Every game asks for its next move at once, which no 200 people would. The
// peak counts the clients too, since they share the process.
func TestTwoHundredGamesAtOnce(t *testing.T) {
	if os.Getenv("TENGEN_TEST_LONG") == "" {
		t.Skip("set TENGEN_TEST_LONG to run this")
	}
	client := serve(t, bot.Config{})
	var games sync.WaitGroup
	var slowest [200]time.Duration
	for game := range slowest {
		games.Go(func() {
			b, _ := goban.New([]int{9, 13, 19}[game%3])
			for turn, color := 0, goban.Black; turn < 30; turn, color = turn+1, color.Opponent() {
				start := time.Now()
				reply, err := client.ChooseMove(t.Context(), &botv1.ChooseMoveRequest{
					Situation: &botv1.Situation{Position: wire.Position(&b, color), MoveCount: int32(turn)},
					Level:     gamev1.CpuLevel(1 + game/3%3),
					Seed:      uint32(game),
				})
				slowest[game] = max(slowest[game], time.Since(start))
				p, _ := goban.ParsePoint(reply.GetPoint())
				if _, illegal := b.Play(color, p); err != nil || illegal != nil {
					t.Errorf("game %d: %v (error %v)", game, reply, err)
					return
				}
			}
		})
	}
	games.Wait()

	status, _ := os.ReadFile("/proc/self/status")
	peak := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status)
	if peak == nil {
		t.Skip("this system does not report peak memory")
	}
	kib, _ := strconv.Atoi(string(peak[1]))
	t.Logf("peak memory %d MiB; slowest move %v", kib>>10, slices.Max(slowest[:]))
	if kib >= 150<<10 {
		t.Error("want under 150 MiB")
	}
}
