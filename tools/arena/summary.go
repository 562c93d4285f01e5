package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/tengen-go/tengen/internal/winrate"
)

// winRate counts a draw as a game not won.
func winRate(games []*game) string {
	wins := 0
	for _, g := range games {
		if strings.HasPrefix(g.Result, letter(colorAt(g.Number))) {
			wins++
		}
	}
	low, high := winrate.Interval(wins, len(games))
	return fmt.Sprintf("A has won %d of %d: %.0f%% (95%% interval %.0f to %.0f%%)",
		wins, len(games), 100*float64(wins)/float64(len(games)), low, high)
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
