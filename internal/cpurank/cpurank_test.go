package cpurank_test

import (
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/cpurank"
	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	"github.com/tengen-go/tengen/pkg/rating"
)

func TestRanksAreNamedAsPlayersRanksAre(t *testing.T) {
	for rank := cpurank.Weakest; rank <= cpurank.Strongest; rank++ {
		player, known := rating.OfRank(rank.String())
		parsed, err := cpurank.Parse(strings.ToUpper(rank.String()))
		if !known || err != nil || parsed != rank || cpurank.Nearest(player) != rank {
			t.Errorf("%v is read as %v (error %v), and a player of that rank gets %v", rank, parsed, err, cpurank.Nearest(player))
		}
	}
	for name, want := range map[string]cpurank.Rank{"30k": cpurank.Weakest, "9d": cpurank.Strongest} {
		if player, _ := rating.OfRank(name); cpurank.Nearest(player) != want {
			t.Errorf("a %s player gets %v", name, cpurank.Nearest(player))
		}
	}
}

func TestWhatIsNotOnTheScaleIsRefused(t *testing.T) {
	for _, text := range []string{"26k", "0k", "0d", "9d", "1p", "12", "k", "012k", "-1k", " 12k", "easy"} {
		if _, err := cpurank.Read("cpuRank", text, 0); err == nil || !strings.Contains(err.Error(), "from 25k to 1k") {
			t.Errorf("%q gives the error %v", text, err)
		}
	}
}

func TestALevelsRankIsNearestToThatLevel(t *testing.T) {
	for level := gamev1.CpuLevel_CPU_LEVEL_EASY; level <= gamev1.CpuLevel_CPU_LEVEL_HARD; level++ {
		if rank, err := cpurank.Read("cpuRank", "", level); err != nil || rank.Level() != level {
			t.Errorf("%v is %v, which is %v (error %v)", level, rank, rank.Level(), err)
		}
	}
}
