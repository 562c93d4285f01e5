package main

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/cpurank"
)

// gtpAnswers runs a script of commands, one a line, and returns the responses.
func gtpAnswers(t *testing.T, script string, args ...string) []string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), append([]string{"gtp"}, args...), strings.NewReader(script), &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(out.String()), "\n\n")
}

func wallGame() string {
	script := "boardsize 9\ntime_settings 60 0 0\n"
	for row := 1; row <= 9; row++ {
		script += fmt.Sprintf("play b E%d\nplay w F%[1]d\n", row)
	}
	return script
}

func TestGTPCountsAFinishedGame(t *testing.T) {
	script := wallGame() + "play w A1\nplay b J9\nundo\nplay w pass\ntime_left b 30 0\ngenmove b\nfinal_status_list dead\nfinal_score\n"
	for counting, score := range map[string]string{"chinese": "= B+1.5", "japanese": "= B+3.5", "new_zealand": "= B+2"} {
		answers := gtpAnswers(t, script, "--counting", counting)
		if got, want := answers[len(answers)-3:], []string{"= pass", "= A1", score}; !slices.Equal(got, want) {
			t.Errorf("%s: answers %q, want %q", counting, got, want)
		}
	}
}

func TestGTPPlaysALevelAsItsRank(t *testing.T) {
	script := "boardsize 9\n" + strings.Repeat("genmove b\ngenmove w\n", 5)
	easy := gtpAnswers(t, script, "--level", "easy", "--seed", "1")
	if same := gtpAnswers(t, script, "--rank", cpurank.Easy.String(), "--seed", "1"); !slices.Equal(easy, same) {
		t.Errorf("easy plays %q, and its rank %q", easy, same)
	}
	if other := gtpAnswers(t, script, "--level", "easy", "--rank", "8k", "--seed", "1"); slices.Equal(easy, other) {
		t.Errorf("8k plays as easy does: %q", other)
	}
}

func TestGTPSeedRepeatsAHandicapGame(t *testing.T) {
	script := "boardsize 13\nfixed_handicap 3\n" + strings.Repeat("genmove w\ngenmove b\n", 5)
	first := gtpAnswers(t, script, "--level", "easy", "--seed", "1")
	if again := gtpAnswers(t, script, "--level", "easy", "--seed", "1"); !slices.Equal(first, again) {
		t.Errorf("one seed gave %q and %q", first, again)
	}
	if other := gtpAnswers(t, script, "--level", "easy", "--seed", "2"); slices.Equal(first, other) {
		t.Errorf("two seeds gave %q", first)
	}
	if all := strings.Join(first, " "); strings.Contains(all, "?") || strings.Contains(all, "pass") {
		t.Errorf("the game went %q", first)
	}
}

func TestGTPTakesJustTheSizesThatItPlays(t *testing.T) {
	for size := 2; size <= 20; size++ {
		answers := gtpAnswers(t, fmt.Sprintf("boardsize %d\ngenmove b\n", size), "--level", "easy")
		if refused := answers[0] == "? unacceptable size"; refused != (size < 5 || size > 19) || answers[1][0] != '=' {
			t.Errorf("%d lines: %q", size, answers)
		}
	}
}

func TestGTPCleanupCapturesTheDeadStonesAndThenPasses(t *testing.T) {
	script := wallGame() + "play w B5\nplay w C8\n" + strings.Repeat("play w pass\nkgs-genmove_cleanup b\n", 12) + "final_status_list dead\nfinal_score\n"
	answers := gtpAnswers(t, script, "--level", "easy")
	if got, want := answers[len(answers)-3:], []string{"= pass", "= ", "= B+1.5"}; !slices.Equal(got, want) {
		t.Errorf("answers %q, want them to end in %q", answers, want)
	}
}

func TestGTPAnalysisRunsUntilTheNextCommand(t *testing.T) {
	stdin, commands := io.Pipe()
	output, stdout := io.Pipe()
	go func() { _ = stdout.CloseWithError(run(t.Context(), []string{"gtp"}, stdin, stdout, io.Discard)) }()
	defer commands.Close()
	go func() { _, _ = io.WriteString(commands, "boardsize 9\n7 lz-analyze b 1 avoid b E5 1\n") }()

	info := regexp.MustCompile(`^(info move [A-J]\d visits \d+ winrate \d{1,4} prior \d{1,4} lcb \d{1,4} order \d+ pv( \w+)+ ?)+$`)
	var others []string
	reports := 0
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if !info.MatchString(lines.Text()) || strings.Contains(lines.Text(), "move E5") {
			others = append(others, lines.Text())
		} else if reports++; reports == 3 {
			go func() { _, _ = io.WriteString(commands, "8 name\nquit\n") }()
		}
		if len(others) > 8 {
			break
		}
	}
	if want := []string{"= ", "", "=7", "", "=8 Tengen", "", "= ", ""}; !slices.Equal(others, want) || reports < 3 {
		t.Errorf("got %d reports and %q, want %q", reports, others, want)
	}
}

// Lizzie numbers its commands, reads the number after the dot in the version's first
// word and wants 15 or more, and takes the move of lz-genmove_analyze from a line of its own.
func TestGTPAnswersAsLizzieExpects(t *testing.T) {
	answers := gtpAnswers(t, "1 name\n2 version\n3 boardsize 9\n4 komi 7.5\n5 time_settings 0 2 1\n6 lz-genmove_analyze B 10\n7 undo\n")
	var major, minor int
	if _, err := fmt.Sscanf(answers[1], "=2 %d.%d (tengen ", &major, &minor); err != nil || minor < 15 {
		t.Errorf("the version is %q: %v", answers[1], err)
	}
	if !regexp.MustCompile(`^=6 \ninfo move .* pv .*\nplay [A-J]\d$`).MatchString(answers[5]) || answers[6] != "=7" {
		t.Errorf("a move with analysis gives %q", answers[5:])
	}
}

func TestGTPRefusesBadArguments(t *testing.T) {
	for _, args := range [][]string{{"--level", "dan"}, {"--rank", "9p"}, {"--counting", "ing"}, {"--seed", "many"}, {"hard"}} {
		err := run(t.Context(), append([]string{"gtp"}, args...), strings.NewReader(""), io.Discard, io.Discard)
		if err == nil || !strings.Contains(err.Error(), args[len(args)-1]) {
			t.Errorf("%q gives %v", args, err)
		}
	}
}
