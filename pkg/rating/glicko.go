// Package rating estimates a player's strength with Mark Glickman's Glicko-2
// system, and names it as a kyu or dan rank.
package rating

import "math"

// Rating is an estimate of strength, on the scale where a new player has 1500.
type Rating struct {
	Value float64
	// Deviation is the standard deviation of Value.
	Deviation float64
	// Volatility is how much the player's strength is expected to wander.
	Volatility float64
}

// Game is one result of the player who is being rated.
type Game struct {
	// Opponent is the other player's rating before the game.
	Opponent Rating
	// Score is 1 for a win, 0.5 for a draw and 0 for a loss.
	Score float64
}

const (
	newValue      = 1500
	newDeviation  = 350
	newVolatility = 0.06

	// scale is the number of rating points in one unit of Glicko-2's own scale.
	scale = 173.7178
	// tau bounds how fast volatility changes.
	tau = 0.5
	// tolerance ends the search for the new volatility.
	tolerance = 1e-6
	// Beyond this gap a result's variance would round to zero.
	widestGap = 20
)

// New returns the rating of a player who has played no game.
func New() Rating { return Rating{newValue, newDeviation, newVolatility} }

// After returns the rating after one rating period with these games. With none,
// only the deviation grows. It never grows beyond a new player's.
func (r Rating) After(games ...Game) Rating {
	phi := r.Deviation / scale
	if len(games) == 0 {
		r.Deviation = min(scale*math.Hypot(phi, r.Volatility), newDeviation)
		return r
	}
	var information, surprise float64
	for _, game := range games {
		opponentPhi := game.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*opponentPhi*opponentPhi/(math.Pi*math.Pi))
		gap := min(max(weight*(r.Value-game.Opponent.Value)/scale, -widestGap), widestGap)
		expected := 1 / (1 + math.Exp(-gap))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (game.Score - expected)
	}
	sigma := volatility(r.Volatility, phi*phi+1/information, surprise/information)
	variance := 1 / (1/(phi*phi+sigma*sigma) + information)
	return Rating{
		Value:      r.Value + scale*variance*surprise,
		Deviation:  min(scale*math.Sqrt(variance), newDeviation),
		Volatility: sigma,
	}
}

// volatility returns the volatility that best explains an improvement of delta
// with the given variance. It finds the root by the Illinois method.
func volatility(sigma, variance, delta float64) float64 {
	prior := math.Log(sigma * sigma)
	f := func(x float64) float64 {
		total := variance + math.Exp(x)
		return math.Exp(x)*(delta*delta-total)/(2*total*total) - (x-prior)/(tau*tau)
	}
	a, b := prior, prior-tau
	if delta*delta > variance {
		b = math.Log(delta*delta - variance)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

// Without returns the rating less one earlier period, which took it from before to
// after: the points that it moved, and the certainty that it added. The periods
// since are not rated anew.
func (r Rating) Without(before, after Rating) Rating {
	precision := func(r Rating) float64 { return 1 / (r.Deviation * r.Deviation) }
	r.Value -= after.Value - before.Value
	r.Deviation = 1 / math.Sqrt(max(precision(r)-max(precision(after)-precision(before), 0), precision(New())))
	return r
}
