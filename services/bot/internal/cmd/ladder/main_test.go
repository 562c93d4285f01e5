package main

import (
	"io"
	"strings"
	"testing"
)

func TestAMuchStrongerRankWinsWithEitherColour(t *testing.T) {
	var out strings.Builder
	err := run(t.Context(), []string{"--size", "9", "--games", "4", "25k", "visits=2"}, &out, io.Discard)
	if want := "visits=2 against 25k: won 4 of 4 (51 to 100%), lead +"; err != nil || !strings.HasPrefix(out.String(), want) {
		t.Errorf("prints %q (error %v), want %q", out.String(), err, want)
	}
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for args, want := range map[string]string{"12k": "two players", "12k 40k": `"40k"`, "12k slack=much": `"much"`, "--size 4 12k 9k": "4×4"} {
		if err := run(t.Context(), strings.Fields(args), io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want one with %s", args, err, want)
		}
	}
}
