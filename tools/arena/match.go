package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// pairing is what all the games of a run have in common.
type pairing struct {
	A    string  `json:"a"`
	B    string  `json:"b"`
	Size int     `json:"size"`
	Komi float64 `json:"komi"`
	// MoveTime, if positive, is the time that A is given for each move.
	MoveTime time.Duration `json:"moveNanos,omitempty"`
}

// match is a run of games, numbered from 0.
type match struct {
	pairing
	games, parallel  int
	referee, logPath string
	// played is in the order of finishing, so a stopped run can leave gaps.
	played []*game
}

// complete plays the games that are missing.
func (m *match) complete(ctx context.Context, progress io.Writer) error {
	var missing []int
	for number := range m.games {
		if !slices.ContainsFunc(m.played, func(g *game) bool { return g.Number == number }) {
			missing = append(missing, number)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	referee, err := startEngine(ctx, m.referee, 0)
	if err != nil {
		return fmt.Errorf("--referee: %w", err)
	}
	defer referee.Close()

	var oneAtATime sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	finish := func(g *game) error {
		oneAtATime.Lock()
		defer oneAtATime.Unlock()
		if err := g.score(ctx, referee); err != nil {
			return err
		}
		m.played = append(m.played, g)
		fmt.Fprintf(progress, "game %d of %d, A as %v: %s. %s\n", len(m.played), m.games, colorAt(g.Number), g.Result, winRate(m.played))
		return appendLog(m.logPath, g)
	}
	group.SetLimit(m.parallel)
	for _, number := range missing {
		group.Go(func() error {
			g, err := play(ctx, m.pairing, number)
			if err == nil {
				err = finish(g)
			}
			if err != nil {
				return fmt.Errorf("game %d: %w", number+1, err)
			}
			return nil
		})
	}
	return group.Wait()
}
