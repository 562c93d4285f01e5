package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
)

// player plays one game.
type player interface {
	NewGame(ctx context.Context, size int, komi float64) error
	Play(ctx context.Context, move goban.Move) error
	GenMove(ctx context.Context, color goban.Color) (goban.Point, error)
	Close()
	// cpuTime is known only after Close.
	cpuTime() time.Duration
}

func startPlayer(ctx context.Context, command string, seed int) (player, error) {
	if command == "random" {
		return &randomMover{rng: rand.New(rand.NewPCG(uint64(seed), 1))}, nil
	}
	return startEngine(ctx, command, seed)
}

// engine is a process. Each game has new ones, so that the system's account of
// their CPU time, start-up included, is that game's.
type engine struct {
	*gtp.Client
	cmd *exec.Cmd
}

func startEngine(ctx context.Context, command string, seed int) (*engine, error) {
	words := strings.Fields(strings.ReplaceAll(command, "{seed}", strconv.Itoa(seed)))
	if len(words) == 0 {
		return nil, errors.New("no command was given")
	}
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	client, err := gtp.Start(cmd)
	return &engine{client, cmd}, err
}

func (e *engine) cpuTime() time.Duration {
	return e.cmd.ProcessState.UserTime() + e.cmd.ProcessState.SystemTime()
}

// randomMover plays any legal point that its own stones do not surround.
type randomMover struct {
	board goban.Board
	rng   *rand.Rand
}

func (r *randomMover) NewGame(_ context.Context, size int, _ float64) (err error) {
	r.board, err = goban.New(size)
	return err
}

func (r *randomMover) Play(_ context.Context, move goban.Move) error {
	_, err := r.board.Play(move.Color, move.Point)
	return err
}

func (r *randomMover) GenMove(ctx context.Context, color goban.Color) (goban.Point, error) {
	points := slices.DeleteFunc(r.board.Stones(goban.Empty), func(p goban.Point) bool {
		for n := range r.board.Neighbors(p) {
			if r.board.At(n) != color {
				return !r.board.Legal(color, p)
			}
		}
		return true
	})
	move := goban.Move{Color: color, Point: goban.Pass}
	if len(points) > 0 {
		move.Point = points[r.rng.IntN(len(points))]
	}
	return move.Point, r.Play(ctx, move)
}

func (*randomMover) Close()                 {}
func (*randomMover) cpuTime() time.Duration { return 0 }
