package bot_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	botv1 "github.com/tengen-go/tengen/pkg/api/tengen/bot/v1"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/services/bot"
)

// telltale is a move that the built-in engine never opens with.
const telltale = "A1"

// TestMain doubles as an outside engine, which answers genmove with the text of
// a file, or hangs or dies if that is what the file says.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "scripted-engine" {
		os.Exit(m.Run())
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		answer := []byte("=")
		if strings.HasPrefix(lines.Text(), "genmove") {
			answer, _ = os.ReadFile(os.Args[2])
		}
		switch string(answer) {
		case "hang":
			time.Sleep(time.Hour)
		case "die":
			os.Exit(3)
		}
		fmt.Printf("%s\n\n", answer)
	}
}

// scripted returns the command of an outside engine, and a way to set its answer.
func scripted(t *testing.T, first string) (command []string, say func(string)) {
	script := filepath.Join(t.TempDir(), "answer")
	say = func(answer string) {
		if err := os.WriteFile(script, []byte(answer), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	say(first)
	return []string{os.Args[0], "scripted-engine", script}, say
}

func easyMove(ctx context.Context, t *testing.T, client botv1.BotServiceClient) string {
	t.Helper()
	s := empty(9)
	s.Position.Board.Rows[4] = "....O...."
	reply, err := client.ChooseMove(ctx, &botv1.ChooseMoveRequest{
		Situation: s, Level: gamev1.CpuLevel_CPU_LEVEL_EASY, Forbidden: []string{"J9"},
	})
	if err != nil {
		t.Fatal(err)
	}
	return reply.GetPoint()
}

func TestBuiltInEngineCoversForAnOutsideOneUntilItRecovers(t *testing.T) {
	for _, failure := range []string{"hang", "die", "= E5", "= J9", "= T19", "= resign", "= banana", "? no"} {
		t.Run(failure, func(t *testing.T) {
			t.Parallel()
			command, say := scripted(t, "= "+telltale)
			client := serve(t, bot.Config{EasyEngine: command, EngineTimeout: time.Second})
			playing := func() bool { return easyMove(t.Context(), t, client) == telltale }
			testenv.Eventually(t, "the outside engine plays", playing)

			say(failure)
			move := easyMove(t.Context(), t, client)
			if p, _ := goban.ParsePoint(move); p.X() > 8 || p.Y() > 8 || slices.Contains([]string{"", telltale, "E5", "J9"}, move) {
				t.Errorf("the move is %q", move)
			}
			say("= " + telltale)
			testenv.Eventually(t, "the outside engine plays again", playing)
		})
	}
}

func TestHungEngineLeavesTimeToMoveBeforeTheCallersDeadline(t *testing.T) {
	command, _ := scripted(t, "hang")
	client := serve(t, bot.Config{EasyEngine: command, EngineTimeout: time.Hour})
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Second)
	defer cancel()
	if move := easyMove(ctx, t, client); move == "" {
		t.Error("no move")
	}
}

func TestOutsideEngineBacksOnlyItsLevel(t *testing.T) {
	command, _ := scripted(t, "= "+telltale)
	if move := easyMove(t.Context(), t, serve(t, bot.Config{HardEngine: command})); move == telltale {
		t.Error("the hard level's engine played an easy move")
	}
}

func TestMissingEngineIsRefusedAtTheStart(t *testing.T) {
	_, err := bot.New(bot.Config{HardEngine: []string{"no-such-engine"}})
	if err == nil || !strings.Contains(err.Error(), "hard") || !strings.Contains(err.Error(), "no-such-engine") {
		t.Errorf("error %v", err)
	}
}

func TestOutsideEngineMayTakeItsOwnGroupOnlyWhereTheRulesAllow(t *testing.T) {
	command, _ := scripted(t, "= B5")
	client := serve(t, bot.Config{EasyEngine: command, EngineTimeout: testenv.Patience})
	for _, rules := range []gamev1.Rules{gamev1.Rules_RULES_NEW_ZEALAND, gamev1.Rules_RULES_AGA} {
		s := situation([]string{"X.O..", "OO...", ".....", ".....", "....."})
		s.Terms.Rules = rules
		reply, err := client.ChooseMove(t.Context(), &botv1.ChooseMoveRequest{Situation: s, Level: gamev1.CpuLevel_CPU_LEVEL_EASY})
		if err != nil || (reply.GetPoint() == "B5") != (rules == gamev1.Rules_RULES_NEW_ZEALAND) {
			t.Errorf("%v: got %v (error %v)", rules, reply, err)
		}
	}
}
