package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
)

// game is a finished game, and a line of the log.
type game struct {
	pairing
	Number int `json:"number"`
	// Result is as in SGF: B+3.5, W+R, or 0 for a draw.
	Result string        `json:"result"`
	Moves  []goban.Point `json:"moves"`
	// Efforts are A's and then B's.
	Efforts [2]effort `json:"efforts"`
}

type effort struct {
	Moves int           `json:"moves"`
	CPU   time.Duration `json:"cpuNanos"`
	// Slowest is by the wall clock.
	Slowest time.Duration `json:"slowestNanos"`
}

// colorAt gives the mover of a turn, and also A's colour in a game, both from 0.
func colorAt(turn int) goban.Color { return [...]goban.Color{goban.Black, goban.White}[turn%2] }

func letter(c goban.Color) string { return strings.ToUpper(c.String()[:1]) }

// opening returns random stones on the third and fourth lines: one for each
// side on a small board and two on a large one. Games come in pairs with the
// same opening and opposite colours, so an unfair one favours neither engine.
func opening(size, number int) (moves []goban.Point) {
	var points []goban.Point
	for x := range size {
		for y := range size {
			if line := 1 + min(x, y, size-1-x, size-1-y); line == 3 || line == 4 {
				points = append(points, goban.Pt(x, y))
			}
		}
	}
	for _, i := range rand.New(rand.NewPCG(uint64(number/2), 0)).Perm(len(points))[:2+size/13*2] {
		moves = append(moves, points[i])
	}
	return moves
}

// play leaves the result empty unless a player resigns.
func play(ctx context.Context, p pairing, number int) (*game, error) {
	g := &game{pairing: p, Number: number, Moves: opening(p.Size, number)}
	var players [2]player
	for i, command := range []string{p.A, p.B} {
		started, err := startPlayer(ctx, command, number+1)
		if err == nil {
			defer started.Close()
			err = g.tell(ctx, started)
		}
		if err != nil {
			return nil, fmt.Errorf("%c: %w", 'A'+i, err)
		}
		players[i] = started
	}
	if a, ok := players[0].(*engine); ok && p.MoveTime > 0 {
		// GTP counts in seconds, so a thousand moves share the period.
		if _, err := a.Send(ctx, fmt.Sprintf("time_settings 0 %d 1000", p.MoveTime.Milliseconds())); err != nil {
			return nil, fmt.Errorf("setting A's time: %w", err)
		}
	}
	if err := g.playOut(ctx, players); err != nil {
		return nil, err
	}
	for i, p := range players {
		p.Close()
		g.Efforts[i].CPU = p.cpuTime()
	}
	return g, nil
}

// score has the referee decide a game that has no result.
func (g *game) score(ctx context.Context, referee *engine) error {
	if g.Result != "" {
		return nil
	}
	err := g.tell(ctx, referee)
	if err == nil {
		g.Result, err = referee.Send(ctx, "final_score")
	}
	if err != nil {
		return fmt.Errorf("the referee: %w", err)
	}
	if g.Result != "0" && !strings.HasPrefix(g.Result, "B+") && !strings.HasPrefix(g.Result, "W+") {
		return fmt.Errorf("the referee's score %q cannot be read", g.Result)
	}
	return nil
}

// tell gives a player the game so far.
func (g *game) tell(ctx context.Context, p player) error {
	if err := p.NewGame(ctx, g.Size, g.Komi); err != nil {
		return err
	}
	for turn, point := range g.Moves {
		if err := p.Play(ctx, goban.Move{Color: colorAt(turn), Point: point}); err != nil {
			return err
		}
	}
	return nil
}

// playOut plays until two passes, a resignation or the server's own move limit.
func (g *game) playOut(ctx context.Context, players [2]player) error {
	for turn := len(g.Moves); turn < max(400, 3*g.Size*g.Size); turn++ {
		mover, color, start := (turn+g.Number)%2, colorAt(turn), time.Now()
		point, err := players[mover].GenMove(ctx, color)
		g.Efforts[mover].Moves++
		g.Efforts[mover].Slowest = max(g.Efforts[mover].Slowest, time.Since(start))
		if errors.Is(err, gtp.ErrResign) {
			g.Result = letter(color.Opponent()) + "+R"
			return nil
		}
		if err == nil {
			err = players[1-mover].Play(ctx, goban.Move{Color: color, Point: point})
		}
		if err != nil {
			return fmt.Errorf("move %d, by %c: %w", turn+1, 'A'+mover, err)
		}
		g.Moves = append(g.Moves, point)
		if point == goban.Pass && g.Moves[turn-1] == goban.Pass {
			return nil
		}
	}
	return nil
}
