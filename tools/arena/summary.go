package main

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// wilson returns the 95% Wilson score interval of a proportion.
func wilson(wins, games int) (low, high float64) {
	const z = 1.96
	k, n := float64(wins), float64(games)
	middle, half := k+z*z/2, z*math.Sqrt(k*(n-k)/n+z*z/4)
	return max(0, middle-half) / (n + z*z), (middle + half) / (n + z*z)
}

// winRate counts a draw as a game not won.
func winRate(games []*game) string {
	wins := 0
	for _, g := range games {
		if strings.HasPrefix(g.Result, letter(colorAt(g.Number))) {
			wins++
		}
	}
	low, high := wilson(wins, len(games))
	return fmt.Sprintf("A has won %d of %d: %.0f%% (95%% interval %.0f to %.0f%%)",
		wins, len(games), 100*float64(wins)/float64(len(games)), 100*low, 100*high)
}

func summary(games []*game) string {
	if len(games) == 0 {
		return "No games.\n"
	}
	var text strings.Builder
	text.WriteString(winRate(games) + "\n")
	var totals [2]effort
	for i := range totals {
		total := &totals[i]
		for _, g := range games {
			total.Moves += g.Efforts[i].Moves
			total.CPU += g.Efforts[i].CPU
			total.Slowest = max(total.Slowest, g.Efforts[i].Slowest)
		}
		fmt.Fprintf(&text, "%c: %v of CPU a move, slowest move %v\n", 'A'+i,
			(total.CPU / time.Duration(max(1, total.Moves))).Round(100*time.Microsecond), total.Slowest.Round(time.Millisecond))
	}
	if totals[1].CPU > 0 {
		fmt.Fprintf(&text, "A used %.3f of B's CPU time\n", totals[0].CPU.Seconds()/totals[1].CPU.Seconds())
	}
	return text.String()
}
