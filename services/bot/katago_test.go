//go:build unix

package bot_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/internal/testrig/testenv"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/services/bot"
)

// kataGoCommand runs the real program with the shipped settings, on boards up to 9×9.
// It is told to report from Black's side, as KataGo's own example has it.
func kataGoCommand(t *testing.T) []string {
	program, model := testenv.KataGo(t, "b6c96")
	return []string{
		program, "analysis", "-model", model, "-config", filepath.Join(testenv.Root(t), "deploy/katago.cfg"),
		"-override-config", "maxBoardSizeForNNBuffer=9,reportAnalysisWinratesAs=BLACK,nnRandomize=false",
	}
}

func wastedMove() *botv1.ReviewRequest {
	game := &botv1.ReviewRequest{Start: empty(9).GetPosition(), Terms: &gamev1.Terms{Komi: 7.5}}
	for i, point := range strings.Fields("E5 C5 D3 G5 A1 E7") {
		game.Moves = append(game.Moves, &gamev1.Move{Color: []gamev1.Color{black, white}[i%2], Point: point})
	}
	return game
}

func TestKataGoReviewsAndAnalyses(t *testing.T) {
	t.Parallel()
	client := serve(t, bot.Config{ReviewEngine: kataGoCommand(t), ReviewVisits: 16})
	checkAnalyses(t, client, "KataGo 1.")
	r := must.Answer(review(t, client, wastedMove()))(t)
	if wasted := r.GetMoves()[4]; !strings.HasPrefix(r.GetReview().GetEngine(), "KataGo 1.") || r.GetReview().GetMistakes()[0].GetMoveNumber() != 5 ||
		wasted.GetLoss() < 3 || len(wasted.GetLine()) < 4 || wasted.GetBlackLead() > -3 {
		t.Errorf("reviewed %v", r)
	}
	for _, rules := range []gamev1.Rules{gamev1.Rules_RULES_JAPANESE, gamev1.Rules_RULES_NEW_ZEALAND} {
		resumed := drawn(finished, black, &gamev1.Terms{Rules: rules, Komi: 0.5})
		resumed.Moves = slices.Repeat([]*gamev1.Move{{Color: black, Point: "pass"}, {Color: white, Point: "pass"}}, 2)
		r := must.Answer(review(t, client, resumed))(t).GetReview()
		if !strings.HasPrefix(r.GetEngine(), "KataGo") || math.Abs(float64(r.GetBlackLeads()[4])-6.5) > 2 {
			t.Errorf("under %v, four passes give %v", rules, r)
		}
	}
}

func TestKataGoIsRestartedAndTheBuiltInEngineServesMeanwhile(t *testing.T) {
	for name, signal := range map[string]syscall.Signal{"killed": syscall.SIGKILL, "stopped": syscall.SIGSTOP} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pidFile := filepath.Join(t.TempDir(), "pid")
			command := append([]string{"sh", "-c", `echo $$ > "$0"; exec "$@"`, pidFile}, kataGoCommand(t)...)
			client := serve(t, bot.Config{ReviewEngine: command, ReviewVisits: 4, ReviewPatience: 2 * time.Second})
			usesKataGo := func() bool {
				return strings.HasPrefix(analyse(t, client, drawn(koTaken, black, nil)).GetEngine(), "KataGo")
			}
			testenv.Eventually(t, "KataGo", usesKataGo)
			pid := must.Get(strconv.Atoi(strings.TrimSpace(string(must.Get(os.ReadFile(pidFile))))))

			game := wastedMove()
			game.Moves = append(game.Moves, &gamev1.Move{Color: black, Point: "G3"})
			stream := must.Answer(client.StreamReview(t.Context(), &botv1.StreamReviewRequest{Game: game}))(t)
			answer := must.Answer(stream.Recv())(t)
			must.Do(syscall.Kill(pid, signal))
			for answer.GetReview() == nil {
				answer = must.Answer(stream.Recv())(t)
			}
			if r := answer.GetReview(); r.GetEngine() != "Tengen" || r.GetMistakes()[0].GetMoveNumber() != 5 {
				t.Errorf("the review that it left unfinished is %v", r)
			}
			testenv.Eventually(t, "another KataGo", usesKataGo)
			if err := syscall.Kill(pid, 0); err == nil {
				t.Error("the first process is still there")
			}
		})
	}
}

func TestAWrongReviewEngineIsNamedAtTheStart(t *testing.T) {
	t.Parallel()
	good := kataGoCommand(t)
	for words, command := range map[string][]string{
		"not found":         {"no-such-katago", "analysis"},
		"no-such-net":       {good[0], "analysis", "-model", "no-such-net.bin.gz", "-config", good[5]},
		"no-such.cfg":       {good[0], "analysis", "-model", good[3], "-config", "no-such.cfg"},
		"`katago analysis`": {"sh", "-c", "read line; echo '? unknown command'; read line"},
	} {
		_, err := bot.New(bot.Config{ReviewEngine: command})
		_, cause, named := strings.Cut(fmt.Sprint(err), strconv.Quote(strings.Join(command, " ")))
		if !named || !strings.Contains(cause, words) {
			t.Errorf("got %v, want the command and %q", err, words)
		}
	}
}
