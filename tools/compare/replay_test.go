package compare

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tengen-go/tengen/internal/testrig/must"
	"github.com/tengen-go/tengen/pkg/goban"
)

// The benchmark of pkg/goban has the whole corpus, and GNU Go.
func BenchmarkReplayBesideSabaki(b *testing.B) {
	games, moves := proGames(b, 2), 0
	var input []map[string]any
	for _, g := range games {
		var stones [][3]int
		for i, p := range g.Moves {
			if p != goban.Pass {
				stones = append(stones, [3]int{1 - i%2*2, p.X(), p.Y()})
			}
		}
		input, moves = append(input, map[string]any{"size": g.Size, "moves": stones}), moves+len(stones)
	}
	node, script := peerScript(b, "replay.cjs")
	peer := exec.CommandContext(b.Context(), node, script)
	peer.Stdin = bytes.NewReader(must.Get(json.Marshal(input)))
	theirs := must.Get(strconv.ParseFloat(strings.TrimSpace(string(must.Get(peer.Output()))), 64))

	const rounds = 100
	var board goban.Board
	start := time.Now()
	for range rounds {
		for _, g := range games {
			must.Do(g.Replay(&board))
		}
	}
	report(b, map[string]float64{"Mmoves/s-goban": float64(rounds*moves) / time.Since(start).Seconds() / 1e6, "Mmoves/s-sabaki": theirs / 1e6})
}
