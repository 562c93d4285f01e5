package rankrange_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tengen-go/tengen/internal/rankrange"
	lobbyv1 "github.com/tengen-go/tengen/pkg/api/tengen/lobby/v1"
)

func TestLimitsAreReadOrTheirFaultIsNamed(t *testing.T) {
	for _, c := range []struct{ min, max, want string }{
		{" 10K", "1d ", "{10k 1d}"},
		{"5k", "5k", "{5k 5k}"},
		{"", "30k", "{ 30k}"},
		{"31k", "", "minRank: must be from 30k to 1k, or from 1d to 9d"},
		{"", "1p", "maxRank: must be from 30k to 1k, or from 1d to 9d"},
		{"1k", "2k", "minRank: must be no stronger than the upper limit, 2k"},
	} {
		r, err := rankrange.Read(&lobbyv1.CreateMatchRequest{MinRank: c.min, MaxRank: c.max})
		got := fmt.Sprint(r)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q to %q: got %s, want %s", c.min, c.max, got, c.want)
		}
	}
}

func TestARangeAdmitsItsEndsAndNoGuest(t *testing.T) {
	for _, c := range []struct{ min, max, rank, want string }{
		{"", "", "", "<nil>"},
		{"2k", "1d", "2k?", "<nil>"},
		{"2k", "1d", "1d", "<nil>"},
		{"2k", "1d", "3k?", "Only players ranked 2k to 1d may join, and your rank is 3k."},
		{"2k", "2k", "1k", "Only players ranked 2k may join, and your rank is 1k."},
		{"", "1d", "2d", "Only players ranked 1d or weaker may join, and your rank is 2d."},
		{"30k", "", "", "Only players ranked 30k or stronger may join, and a guest has no rank; make an account first."},
	} {
		if got := fmt.Sprint(rankrange.Range{Min: c.min, Max: c.max}.Check(c.rank)); got != c.want {
			t.Errorf("%q in %q to %q: got %s, want %s", c.rank, c.min, c.max, got, c.want)
		}
	}
	if got := (rankrange.Range{Min: "2k", Max: "2d"}).Ranks(); !slices.Equal(got, []string{"2k", "1k", "1d", "2d"}) {
		t.Errorf("the ranks from 2k to 2d are %v", got)
	}
}
