package main

import (
	"context"
	"errors"
	"os/exec"
	"strconv"
	"strings"

	"github.com/tengen-go/tengen/internal/cpurank"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
	"github.com/tengen-go/tengen/services/bot/internal/position"
)

// player plays one game.
type player interface {
	// move is asked at each of the player's turns, with the opponent's move in pos.Recent.
	move(ctx context.Context, pos *position.Position, forbidden []goban.Point) (goban.Point, error)
	Close()
}

func (t *table) seat(ctx context.Context, name string, start *position.Position, seed uint64) (player, error) {
	own := &builtIn{pool: t.pool, seed: seed}
	var err error
	switch key, value, _ := strings.Cut(name, "="); {
	case strings.Contains(name, " "):
		return startProgram(ctx, strings.Fields(strings.ReplaceAll(name, "{seed}", strconv.FormatUint(seed+1, 10))), start)
	case key == "slack":
		own.level.Slack, err = strconv.ParseFloat(value, 64)
		own.level.SmallSlack = own.level.Slack
	case key == "visits":
		own.level.Visits, err = strconv.Atoi(value)
	default:
		var rank cpurank.Rank
		rank, err = cpurank.Parse(name)
		own.level = engine.LevelOf(rank)
	}
	return own, err
}

type builtIn struct {
	pool  *engine.Pool
	level engine.Level
	seed  uint64
}

func (b *builtIn) move(ctx context.Context, pos *position.Position, forbidden []goban.Point) (goban.Point, error) {
	return b.pool.Move(ctx, &engine.Turn{Position: *pos, Level: b.level, Seed: b.seed, Forbidden: forbidden})
}

func (*builtIn) Close() {}

// program is a GTP engine, which must be told not to resign.
type program struct{ *gtp.Client }

func startProgram(ctx context.Context, words []string, start *position.Position) (player, error) {
	if len(words) == 0 {
		return nil, errors.New("a player's command is blank")
	}
	client, err := gtp.Start(exec.CommandContext(ctx, words[0], words[1:]...))
	if err != nil {
		return nil, err
	}
	err = client.NewGame(ctx, start.Board.Size(), start.Komi)
	for _, stone := range start.Board.Stones(goban.Black) {
		if err == nil {
			err = client.Play(ctx, goban.Move{Color: goban.Black, Point: stone})
		}
	}
	if err != nil {
		client.Close()
		return nil, err
	}
	return program{client}, nil
}

func (p program) move(ctx context.Context, pos *position.Position, _ []goban.Point) (goban.Point, error) {
	if pos.Moves > 0 {
		if err := p.Play(ctx, goban.Move{Color: pos.ToMove.Opponent(), Point: pos.Recent[0]}); err != nil {
			return goban.NoPoint, err
		}
	}
	return p.GenMove(ctx, pos.ToMove)
}
