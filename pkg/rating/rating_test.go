package rating_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/tengen-go/tengen/pkg/rating"
)

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v within %v", what, got, want, within)
	}
}

// The figures are those of Glickman's "Example of the Glicko-2 system", which
// rounds at each step.
func TestGlickmansWorkedExample(t *testing.T) {
	got := rating.Rating{Value: 1500, Deviation: 200, Volatility: 0.06}.After(
		rating.Game{Opponent: rating.Rating{Value: 1400, Deviation: 30}, Score: 1},
		rating.Game{Opponent: rating.Rating{Value: 1550, Deviation: 100}, Score: 0},
		rating.Game{Opponent: rating.Rating{Value: 1700, Deviation: 300}, Score: 0},
	)
	near(t, "the value", got.Value, 1464.06, 0.01)
	near(t, "the deviation", got.Deviation, 151.52, 0.01)
	near(t, "the volatility", got.Volatility, 0.05999, 0.00001)
}

func TestAPeriodWithNoGamesOnlyWidensTheDeviation(t *testing.T) {
	got := rating.Rating{Value: 1700, Deviation: 200, Volatility: 0.06}.After()
	near(t, "the value", got.Value, 1700, 0)
	near(t, "the deviation", got.Deviation, 200.27, 0.01)
	if got := rating.New().After(); got != rating.New() {
		t.Errorf("a new player became %v", got)
	}
}

func TestAWinBeatsADrawBeatsALossAtAnyGap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	anyRating := func() rating.Rating {
		return rating.Rating{Value: random.Float64()*5000 - 1000, Deviation: 30 + random.Float64()*320, Volatility: 0.03 + random.Float64()*0.1}
	}
	for range 20_000 {
		player, opponent := anyRating(), anyRating()
		after := func(score float64) rating.Rating { return player.After(rating.Game{Opponent: opponent, Score: score}) }
		loss, draw, win := after(0), after(0.5), after(1)
		ordered := loss.Value < draw.Value && draw.Value < win.Value && loss.Value <= player.Value && player.Value <= win.Value
		sound := win.Deviation > 0 && win.Deviation <= 350 && win.Volatility > 0 && win.Volatility < 0.2
		if !ordered || !sound {
			t.Fatalf("%v against %v: a loss gives %v, a draw %v, a win %v", player, opponent, loss, draw, win)
		}
	}
}

func TestRanks(t *testing.T) {
	for value, want := range map[float64]string{
		-5000: "30k", -850: "29k", 100: "20k", 1500: "6k", 2049.9: "1k", 2050: "1d", 2149.9: "1d", 2150: "2d", 2900: "9d", 9000: "9d",
	} {
		if got := (rating.Rating{Value: value}).Rank(); got != want {
			t.Errorf("%v is %s, want %s", value, got, want)
		}
	}
}

func ExampleRating_After() {
	winner := rating.New().After(rating.Game{Opponent: rating.New(), Score: 1})
	fmt.Printf("%.0f ± %.0f, %s, provisional: %t\n", winner.Value, winner.Deviation, winner.Rank(), winner.Provisional())
	// Output: 1662 ± 290, 4k, provisional: true
}
