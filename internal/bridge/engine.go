package bridge

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	matchv1 "github.com/tengen-go/tengen/pkg/api/tengen/match/v1"
	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/pkg/scoring"
	"github.com/tengen-go/tengen/pkg/wire"
)

// An engine that takes longer than these is stuck. The first allows for one that
// tunes itself on its first start, and the last is well inside counting's limit.
const (
	longestStart     = 10 * time.Minute
	longestThought   = time.Hour
	longestJudgement = time.Minute
)

// engine is a process that is started when needed, and again if it dies.
type engine struct {
	command []string
	process *gtp.Client
	// known are the moves on its board, if inStep.
	known    []goban.Move
	inStep   bool
	failures int // to give a move, in a row
}

func startEngine(command []string, rules scoring.Rules) (*gtp.Client, error) {
	args := make([]string, len(command))
	for i, arg := range command {
		args[i] = strings.ReplaceAll(arg, "{rules}", strings.ToLower(rules.String()))
	}
	return gtp.Start(exec.Command(args[0], args[1:]...)) //nolint:noctx // the gtp.Client ends the process
}

// probe checks that an engine runs, and returns the board sizes that it takes.
func probe(ctx context.Context, command []string, sizes []int) ([]int, error) {
	ctx, cancel := context.WithTimeout(ctx, longestStart)
	defer cancel()
	process, err := startEngine(command, scoring.Chinese)
	if err != nil {
		return nil, err
	}
	defer process.Close()
	var taken []int
	for _, size := range sizes {
		if err := process.NewGame(ctx, size, scoring.Chinese.Komi()); err == nil {
			taken = append(taken, size)
		} else if !refused(err) {
			return nil, err
		}
	}
	if len(taken) == 0 {
		return nil, fmt.Errorf("the engine plays on none of the board sizes %v", sizes)
	}
	return taken, nil
}

func refused(err error) bool {
	_, ok := errors.AsType[*gtp.RefusalError](err)
	return ok
}

func (e *engine) close() {
	if e.process != nil {
		e.process.Close()
	}
	e.process, e.inStep = nil, false
}

// offer sends a command that an engine is free not to know.
func (e *engine) offer(ctx context.Context, command string) error {
	if _, err := e.process.Send(ctx, command); !refused(err) {
		return err
	}
	return nil
}

func (e *engine) chooseMove(ctx context.Context, m *matchv1.Match, h *history) (goban.Point, error) {
	ctx, cancel := context.WithTimeout(ctx, longestThought)
	defer cancel()
	move, asked := goban.Move{Color: wire.ReadColor(m.GetToMove())}, time.Now()
	err := e.follow(ctx, m, h)
	if command := timeLeft(m, time.Since(asked)); err == nil && command != "" {
		err = e.offer(ctx, command)
	}
	if err == nil {
		// Under area counting it costs nothing to settle a dispute by capturing.
		move.Point, err = e.generate(ctx, move.Color, h.resumed && rulesOf(m) == scoring.Chinese)
	}
	switch {
	case err == nil:
		e.known, e.failures = append(e.known, move), 0
	case !errors.Is(err, gtp.ErrResign):
		e.failures++
		e.close()
	}
	return move.Point, err
}

func (e *engine) generate(ctx context.Context, color goban.Color, captureDead bool) (goban.Point, error) {
	if captureDead {
		answer, _ := e.process.Send(ctx, "kgs-genmove_cleanup "+color.String()) // genmove reports an engine that has died
		if point, err := goban.ParsePoint(answer); err == nil {
			return point, nil
		}
	}
	return e.process.GenMove(ctx, color)
}

func (e *engine) deadStones(ctx context.Context, m *matchv1.Match, h *history) (dead []goban.Point, err error) {
	ctx, cancel := context.WithTimeout(ctx, longestJudgement)
	defer cancel()
	if err = e.follow(ctx, m, h); err == nil {
		dead, err = e.process.Points(ctx, "final_status_list dead")
	}
	if errors.Is(err, gtp.ErrStopped) {
		e.close()
	}
	return dead, err
}

// follow brings the engine's board to the match's. Whatever is not a plain
// continuation is replayed from the start, so an engine needs no undo.
func (e *engine) follow(ctx context.Context, m *matchv1.Match, h *history) (err error) {
	if e.process == nil {
		if e.process, err = startEngine(e.command, rulesOf(m)); err != nil {
			return err
		}
	}
	if !e.inStep || len(e.known) > len(h.moves) || !slices.Equal(e.known, h.moves[:len(e.known)]) {
		e.known, err = nil, e.setUp(ctx, m, &h.start)
	}
	if err == nil {
		err = e.play(ctx, h.moves[len(e.known):])
	}
	if e.known, e.inStep = slices.Clone(h.moves), err == nil; !refused(err) {
		return err
	}
	// Its own rules forbid a move that was played, so it gets just the stones.
	board, err := wire.ReadBoard(m.GetBoard())
	if err != nil {
		return err
	}
	return e.setUp(ctx, m, &board)
}

func (e *engine) setUp(ctx context.Context, m *matchv1.Match, board *goban.Board) error {
	// The rules come first, because some engines reset the komi with them.
	if err := e.offer(ctx, "kgs-rules "+strings.ToLower(rulesOf(m).String())); err != nil {
		return err
	}
	if err := e.process.NewGame(ctx, board.Size(), float64(m.GetKomi())); err != nil {
		return err
	}
	if command := timeSettings(m.GetTimeControl()); command != "" {
		if err := e.offer(ctx, command); err != nil {
			return err
		}
	}
	black, white := board.Stones(goban.Black), board.Stones(goban.White)
	if len(black) >= 2 && len(black) == int(m.GetHandicap()) && len(white) == 0 {
		if _, err := e.process.Send(ctx, "set_free_handicap "+strings.Join(wire.Points(black), " ")); !refused(err) {
			return err
		}
	}
	// In whatever order the stones of a legal position go down, none is captured.
	var stones []goban.Move
	for _, p := range slices.Concat(black, white) {
		stones = append(stones, goban.Move{Color: board.At(p), Point: p})
	}
	return e.play(ctx, stones)
}

func (e *engine) play(ctx context.Context, moves []goban.Move) error {
	for _, move := range moves {
		if err := e.process.Play(ctx, move); err != nil {
			return err
		}
	}
	return nil
}
