package scoring

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tengen-go/tengen/internal/testrig/testenv"
	"github.com/tengen-go/tengen/pkg/goban"
)

type recorded struct {
	ID            string
	Width, Height int
	Rows          []string
	Dead          [][2]int
	Territory     []string `json:"territory_rows"`
	Area          []string `json:"area_rows"`
}

func (r recorded) grid() *grid {
	cells := strings.Join(r.Rows, "")
	g := newGrid(r.Width, r.Height, func(i int) goban.Color { return goban.Color(strings.IndexByte(".XO", cells[i])) })
	for _, p := range r.Dead {
		g.dead.add(p[1]*r.Width + p[0])
	}
	return g
}

func (g *grid) draw(black, white set, symbols string) []string {
	cells := []byte(strings.Repeat(".", g.width*g.height))
	for side, owned := range []set{black, white} {
		for i := range owned.all() {
			cells[i] = symbols[side]
		}
	}
	var rows []string
	for row := range slices.Chunk(cells, g.width) {
		rows = append(rows, string(row))
	}
	return rows
}

func wantRows(t *testing.T, g *grid, got, want []string) {
	t.Helper()
	if slices.Equal(got, want) {
		return
	}
	stones := g.draw(g.live(goban.Black), g.live(goban.White), "XO")
	dead := g.draw(g.stones[goban.Black].and(g.dead), g.stones[goban.White].and(g.dead), "xo")
	report := "position (dead in lower case), got, want:\n"
	for y := range want {
		row := []byte(stones[y])
		for x := range row {
			row[x] = max(row[x], dead[y][x])
		}
		report += fmt.Sprintf("%s  %s  %s\n", row, got[y], want[y])
	}
	t.Error(report)
}

func TestHardPositionsCountAsRecorded(t *testing.T) {
	data, err := os.ReadFile(testenv.Data(t, "scoring/seki.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	count := 0
	for line := range strings.Lines(string(data)) {
		var r recorded
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatal(err)
		}
		count++
		t.Run(r.ID, func(t *testing.T) {
			g := r.grid()
			black, _ := g.territory(goban.Black)
			white, _ := g.territory(goban.White)
			wantRows(t, g, g.draw(black, white, "BW"), r.Territory)
			black, white = g.enclosed(goban.Black).or(g.live(goban.Black)), g.enclosed(goban.White).or(g.live(goban.White))
			wantRows(t, g, g.draw(black, white, "BW"), r.Area)
		})
	}
	if count != 91 {
		t.Errorf("read %d positions, want 91", count)
	}
}
