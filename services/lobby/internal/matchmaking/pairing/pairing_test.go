package pairing_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/tengen-go/tengen/services/lobby/internal/matchmaking/pairing"
)

var now = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

func waited(id string, rating int, d time.Duration) pairing.Seeker {
	return pairing.Seeker{ID: id, Rating: rating, Since: now.Add(-d)}
}

func TestTheRangeWidens(t *testing.T) {
	for d, want := range map[time.Duration]int{-time.Minute: 100, 0: 100, 1500 * time.Millisecond: 120, 20 * time.Second: 500, 9000 * time.Hour: 5000} {
		if got := waited("ann", 1500, d).Range(now); got != want {
			t.Errorf("after %v the range is %d, want %d", d, got, want)
		}
	}
}

func TestTheNearestAndThenTheLongestWaitingComeFirst(t *testing.T) {
	ann := waited("ann", 1500, 10*time.Second)
	var got []string
	for _, opponent := range pairing.Opponents(ann, []pairing.Seeker{
		waited("at the edge", 1200, time.Minute),
		waited("beyond her range", 1801, time.Minute),
		waited("whose range she is beyond", 1650, 0),
		waited("near and new", 1550, 0),
		waited("near and patient", 1450, time.Minute),
		waited("equal", 1500, 0),
		ann,
	}, now) {
		got = append(got, opponent.ID)
	}
	if want := []string{"equal", "near and patient", "near and new", "at the edge"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSuitingIsMutualAndLasts(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	suits := func(a, b pairing.Seeker, at time.Time) bool {
		return len(pairing.Opponents(a, []pairing.Seeker{b}, at)) == 1
	}
	for range 5000 {
		a := waited("a", random.IntN(3000), time.Duration(random.Int64N(int64(time.Minute))))
		b := waited("b", random.IntN(3000), time.Duration(random.Int64N(int64(time.Minute))))
		if suits(a, b, now) != suits(b, a, now) || suits(a, b, now) && !suits(a, b, now.Add(time.Second)) || !suits(a, b, now.Add(3*time.Minute)) {
			t.Fatalf("%v and %v", a, b)
		}
	}
}
