package winrate

import (
	"math"
	"testing"
)

func TestInterval(t *testing.T) {
	for _, c := range []struct {
		wins, games int
		low, high   float64
	}{{50, 100, 40.38, 59.62}, {0, 10, 0, 27.75}, {40, 40, 91.24, 100}} {
		if low, high := Interval(c.wins, c.games); math.Abs(low-c.low) > 0.01 || math.Abs(high-c.high) > 0.01 {
			t.Errorf("%d of %d gives %v to %v", c.wins, c.games, low, high)
		}
	}
}
