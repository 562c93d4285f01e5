package e2e

import (
	"maps"
	"strconv"
	"testing"

	gamev1 "github.com/tengen-go/tengen/pkg/api/tengen/game/v1"
	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
)

// table is two people at a match.
type table struct {
	black, white client
	// Match is the latest answer that either had.
	*matchv1.Match
}

// sitDown starts a 9×9 match between two new guests, unless options say otherwise.
func (d *deployment) sitDown(t *testing.T, options body) *table {
	t.Helper()
	black, white := d.guest(t), d.guest(t)
	all := body{"boardSize": 9, "color": "COLOR_BLACK"}
	maps.Copy(all, options)
	return &table{black, white, white.act(t, black.create(t, all).GetId(), ":join", nil)}
}

// tableOf seats two players of a match that has begun.
func tableOf(t *testing.T, id string, one, other client) *table {
	t.Helper()
	m := one.match(t, id)
	if m.GetBlack().GetId() != one.id {
		one, other = other, one
	}
	if m.GetBlack().GetId() != one.id || m.GetWhite().GetId() != other.id {
		t.Fatalf("want the players %s and %s in %v", one.id, other.id, m)
	}
	return &table{one, other, m}
}

func (g *table) mover() client {
	if g.GetToMove() == gamev1.Color_COLOR_BLACK {
		return g.black
	}
	return g.white
}

func (g *table) play(t *testing.T, points ...string) {
	t.Helper()
	for _, point := range points {
		number := g.GetMoveCount() + 1
		g.Match = g.mover().act(t, g.GetId(), "/moves", body{"point": point, "moveNumber": number})
		if g.GetMoveCount() != number {
			t.Fatalf("after move %d, the match is %v", number, g.Match)
		}
	}
}

// walls returns the moves that fill column E for Black and column F for White.
func walls() []string {
	var moves []string
	for row := 1; row <= 9; row++ {
		moves = append(moves, "E"+strconv.Itoa(row), "F"+strconv.Itoa(row))
	}
	return moves
}

// finishWalls plays what is left of walls, and counts: 45 to 36 and komi.
func (g *table) finishWalls(t *testing.T) {
	t.Helper()
	g.play(t, walls()[g.GetMoveCount():]...)
	g.count(t)
}

// count ends a game whose walls are whole.
func (g *table) count(t *testing.T) {
	t.Helper()
	g.play(t, "pass", "pass")
	marking := body{"markingVersion": g.black.act(t, g.GetId(), ":mark", body{"deadStones": []string{}}).GetScoring().GetMarkingVersion()}
	g.black.act(t, g.GetId(), ":confirm", marking)
	g.Match = g.white.act(t, g.GetId(), ":confirm", marking)
	wantResult(t, g.GetResult(), "B+1.5")
}

func wantResult(t *testing.T, got *matchv1.Result, want string) {
	t.Helper()
	if got.GetText() != want {
		t.Fatalf("the result is {%v}, want %s", got, want)
	}
}

func perTurn(limit string) body { return body{"perTurn": body{"limit": limit}} }
