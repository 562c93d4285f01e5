package main

import (
	"context"
	"math"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// table holds the terms that all games share. They are counted by area.
type table struct {
	pool         *engine.Pool
	size, stones int
	decisive     float64
}

// play returns the second player's lead at the end of a game, and that end.
func (t *table) play(ctx context.Context, first, second string, seed uint64) (float64, *position.Position, error) {
	pos, err := t.start()
	if err != nil {
		return 0, nil, err
	}
	names, sign := [...]string{goban.Black: first, goban.White: second}, -1.0
	if t.stones == 0 && seed%2 == 1 {
		names[goban.Black], names[goban.White], sign = second, first, 1
	}
	var players [len(names)]player
	for _, c := range []goban.Color{goban.Black, goban.White} {
		if players[c], err = t.seat(ctx, names[c], &pos, seed); err != nil {
			return 0, nil, err
		}
		defer players[c].Close()
	}
	blackLead, err := t.playOut(ctx, &pos, players[:])
	return sign * blackLead, &pos, err
}

// start keeps the usual komi in a handicap game. White's first move then stands
// for Black's in an even game, and each stone after the first is a whole rank.
func (t *table) start() (position.Position, error) {
	var stones []goban.Point
	if t.stones > 0 {
		var err error
		if stones, err = goban.HandicapPoints(t.size, t.stones+1); err != nil {
			return position.Position{}, err
		}
	}
	pos, err := position.New(t.size, stones)
	pos.SetTerms(scoring.Chinese, scoring.Chinese.Komi(), 0)
	return pos, err
}

func (t *table) playOut(ctx context.Context, pos *position.Position, players []player) (blackLead float64, err error) {
	points, seen := t.size*t.size, map[uint64]bool{}
	for pos.Passes < 2 && pos.Moves < 3*points {
		if t.decisive > 0 && pos.Moves > points/3 && pos.Moves%10 == 0 {
			e, err := t.pool.Estimate(ctx, pos)
			if err != nil {
				return 0, err
			}
			if lead := float64(e.BlackLead); math.Abs(lead) >= t.decisive {
				return lead, nil
			}
		}
		seen[pos.Board.Hash()] = true
		move, err := players[pos.ToMove].move(ctx, pos, repetitions(pos, seen))
		if err == nil {
			err = pos.Play(move)
		}
		if err != nil {
			return 0, err
		}
	}
	judgement, err := t.pool.Judge(ctx, &pos.Board, false)
	if err != nil {
		return 0, err
	}
	score, err := scoring.Count(&pos.Board, judgement.Dead, scoring.Terms{Komi: pos.Komi})
	if err != nil {
		return 0, err
	}
	return score.Lead(), nil
}

// repetitions returns the moves that would bring back a board of the game.
func repetitions(pos *position.Position, seen map[uint64]bool) (points []goban.Point) {
	for _, p := range pos.Board.Stones(goban.Empty) {
		after := pos.Board
		if _, err := after.Play(pos.ToMove, p); err == nil && seen[after.Hash()] {
			points = append(points, p)
		}
	}
	return points
}
