package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

// gtpAnswers runs a script of commands, one a line, and returns the responses.
func gtpAnswers(t *testing.T, script string, args ...string) []string {
	t.Helper()
	var out strings.Builder
	if err := runGTP(t.Context(), args, strings.NewReader(script), &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(out.String()), "\n\n")
}

func TestGTPCountsAFinishedGame(t *testing.T) {
	script := "boardsize 9\ntime_settings 60 0 0\n"
	for row := 1; row <= 9; row++ {
		script += fmt.Sprintf("play b E%d\nplay w F%[1]d\n", row)
	}
	script += "play w B5\nplay b J9\nundo\nplay w pass\ntime_left b 30 0\ngenmove b\nfinal_status_list dead\nfinal_score\n"
	for counting, score := range map[string]string{"chinese": "= B+1.5", "japanese": "= B+3.5"} {
		answers := gtpAnswers(t, script, "--counting", counting)
		if got, want := answers[len(answers)-3:], []string{"= pass", "= B5", score}; !slices.Equal(got, want) {
			t.Errorf("%s: answers %q, want %q", counting, got, want)
		}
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

func TestGTPNamesTheSizesItPlays(t *testing.T) {
	answers := strings.Join(gtpAnswers(t, "boardsize 11\ngenmove b\n"), " ")
	if !strings.Contains(answers, "? the engine plays on 9×9, 13×13 and 19×19") {
		t.Errorf("answers %q", answers)
	}
}

func TestGTPRefusesBadArguments(t *testing.T) {
	for _, args := range [][]string{{"--level", "dan"}, {"--counting", "ing"}, {"--seed", "many"}, {"hard"}} {
		err := runGTP(t.Context(), args, strings.NewReader(""), io.Discard, io.Discard)
		if err == nil || !strings.Contains(err.Error(), args[len(args)-1]) {
			t.Errorf("%q gives %v", args, err)
		}
	}
}
