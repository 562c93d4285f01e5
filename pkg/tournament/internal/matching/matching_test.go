package matching

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// bruteForce returns the least total cost, by trying every partner for the first
// vertex of every subset.
func bruteForce(costs [][]Cost) Cost {
	least := make([]Cost, 1<<len(costs))
	for set := uint(1); set < uint(len(least)); set++ {
		if bits.OnesCount(set)%2 != 0 {
			continue
		}
		u := bits.TrailingZeros(set)
		others := set &^ (1 << u)
		for left := others; left != 0; left &= left - 1 {
			v := bits.TrailingZeros(left)
			if total := costs[u][v].Plus(least[others&^(1<<v)]); left == others || total.Less(least[set]) {
				least[set] = total
			}
		}
	}
	return least[len(least)-1]
}

// randomCosts gives costs with many ties, with few, or those of points in small
// clusters, whose odd sizes make blossoms nest and come apart again.
func randomCosts(random *rand.Rand, n int) [][]Cost {
	spread, clustered := []int64{2, 5, 30, 1 << 40}[random.IntN(4)], random.IntN(2) == 0
	x, y, costs := make([]int64, n), make([]int64, n), make([][]Cost, n)
	for v := range n {
		x[v], y[v], costs[v] = random.Int64N(3)*40+random.Int64N(20), random.Int64N(2)*40+random.Int64N(20), make([]Cost, n)
		for u := range v {
			c := Cost{random.Int64N(spread) - spread/2, random.Int64N(spread) - spread/2}
			if clustered {
				c.Major = max(x[u]-x[v], x[v]-x[u]) + max(y[u]-y[v], y[v]-y[u])
			}
			costs[u][v], costs[v][u] = c, c
		}
	}
	return costs
}

func total(t *testing.T, costs [][]Cost, order []int) (sum Cost) {
	mate := Cheapest(len(costs), func(u, v int) Cost { return costs[order[u]][order[v]] })
	for u, v := range mate {
		if v == u || v == none || mate[v] != u {
			t.Fatalf("%v is not a perfect matching", mate)
		}
		if u < v {
			sum = sum.Plus(costs[order[u]][order[v]])
		}
	}
	return sum
}

func TestNoMatchingIsCheaper(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 4000 {
		costs := randomCosts(random, 2*(i%8))
		if got, want := total(t, costs, random.Perm(len(costs))), bruteForce(costs); got != want {
			t.Fatalf("case %d costs %v, and brute force finds %v: %v", i, got, want, costs)
		}
	}
}

func TestLargeGraphsCostTheSameInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 100 {
		costs := randomCosts(random, 20+2*(i%50))
		if a, b := total(t, costs, random.Perm(len(costs))), total(t, costs, random.Perm(len(costs))); a != b {
			t.Fatalf("case %d costs %v in one order and %v in another", i, a, b)
		}
	}
}
