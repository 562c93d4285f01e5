package main

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
)

func TestOpeningsComeInPairs(t *testing.T) {
	if !slices.Equal(opening(19, 2), opening(19, 3)) || slices.Equal(opening(19, 1), opening(19, 2)) {
		t.Errorf("openings %v, %v and %v", opening(19, 1), opening(19, 2), opening(19, 3))
	}
}

func TestRunAlternatesColoursAndResumes(t *testing.T) {
	gnugo := testenv.Program(t, "gnugo") + " --mode gtp --level 0 --chinese-rules --seed {seed}"
	log := filepath.Join(t.TempDir(), "games.jsonl")
	arena := func(more ...string) (stdout, progress string, err error) {
		var out, errs strings.Builder
		err = run(t.Context(), append([]string{"--a", gnugo, "--b", "random", "--referee", gnugo, "--size", "7", "--log", log}, more...), &out, &errs)
		return out.String(), errs.String(), err
	}
	if _, progress, err := arena("--games", "1"); err != nil || !strings.HasPrefix(progress, "game 1 of 1, A as black: B+") {
		t.Fatalf("progress %q (error %v)", progress, err)
	}
	stdout, progress, err := arena("--games", "2")
	if err != nil || !strings.HasPrefix(progress, "game 2 of 2, A as white: W+") || !strings.Contains(stdout, "won 2 of 2") {
		t.Errorf("progress %q, summary %q (error %v)", progress, stdout, err)
	}
	if strings.Contains(stdout, "A: 0s") {
		t.Errorf("no CPU time was measured: %q", stdout)
	}
	if _, _, err := arena("--komi", "0.5"); err == nil || !strings.Contains(err.Error(), "another pairing") {
		t.Errorf("mixing pairings gives %v", err)
	}
}

func TestParallelGamesFillTheGapsOfAStoppedRun(t *testing.T) {
	m := match{
		pairing: pairing{A: "random", B: "random", Size: 7},
		games:   5, parallel: 3,
		referee: testenv.Program(t, "gnugo") + " --mode gtp --level 0 --chinese-rules",
		logPath: filepath.Join(t.TempDir(), "games.jsonl"),
		played:  []*game{{Number: 3, Result: "B+R"}, {Number: 1, Result: "B+R"}},
	}
	if err := m.complete(t.Context(), io.Discard); err != nil {
		t.Fatal(err)
	}
	logged, err := readLog(m.logPath, m.pairing)
	var numbers []int
	for _, g := range logged {
		numbers = append(numbers, g.Number)
	}
	if slices.Sort(numbers); err != nil || !slices.Equal(numbers, []int{0, 2, 4}) {
		t.Errorf("played the games %v (error %v)", numbers, err)
	}
}

func TestRunNamesAMissingReferee(t *testing.T) {
	err := run(t.Context(), []string{"--a", "random", "--b", "random"}, io.Discard, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "--referee") {
		t.Errorf("error %v", err)
	}
}

func TestOnlyAIsGivenTheMoveTime(t *testing.T) {
	gnugo, heard := testenv.Program(t, "gnugo")+" --mode gtp --level 0 --gtp-dump-commands ", filepath.Join(t.TempDir(), "heard")
	p := pairing{A: gnugo + heard + "A", B: gnugo + heard + "B", Size: 7, MoveTime: 20 * time.Millisecond}
	if _, err := play(t.Context(), p, 0); err != nil {
		t.Fatal(err)
	}
	for side, want := range map[string]bool{"A": true, "B": false} {
		commands, err := os.ReadFile(heard + side)
		if err != nil || strings.Contains(string(commands), "time_settings 0 20 1000") != want {
			t.Errorf("%s heard %q (error %v)", side, commands, err)
		}
	}
}
