// Package winrate says how sure a count of wins is, for the tools that play engines
// against each other.
package winrate

import "math"

// Interval returns the 95% Wilson score interval of the share of games won, in per cent.
func Interval(wins, games int) (low, high float64) {
	const z = 1.96
	k, n := float64(wins), float64(games)
	middle, half := k+z*z/2, z*math.Sqrt(k*(n-k)/n+z*z/4)
	return 100 * max(0, middle-half) / (n + z*z), 100 * (middle + half) / (n + z*z)
}
