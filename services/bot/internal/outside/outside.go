// Package outside keeps a GTP engine running in a subprocess, and asks it for
// moves. Whatever goes wrong there is an error here, for the caller to cover.
package outside

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/tengen-go/tengen/pkg/goban"
	"github.com/tengen-go/tengen/pkg/gtp"
	"github.com/tengen-go/tengen/services/bot/internal/engine"
)

const (
	// startTime is how long an engine may take to load before it first answers.
	startTime = 5 * time.Minute
	// An engine that fails is started again after a pause, which doubles from
	// the first to the longest until it gives a move.
	firstPause, longestPause = time.Second, time.Minute
)

// ErrDown reports an engine that has failed and is not yet running again.
var ErrDown = errors.New("the engine is being restarted")

// Engine is one process, which answers one turn at a time.
type Engine struct {
	command []string
	log     *slog.Logger
	// timeout is how long the engine has for a move once it is asked.
	timeout time.Duration
	stop    context.CancelFunc
	stopped chan struct{}
	asks    chan ask

	mu sync.Mutex
	// down is closed while turns should not wait for the engine.
	down chan struct{}
}

type ask struct {
	turn  *engine.Turn
	reply chan<- answer
}

type answer struct {
	move goban.Point
	err  error
}

// Start checks that the program exists and starts it in the background.
func Start(command []string, timeout time.Duration, log *slog.Logger) (*Engine, error) {
	if _, err := exec.LookPath(command[0]); err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	e := &Engine{
		command: command, log: log, timeout: timeout, stop: stop,
		stopped: make(chan struct{}), asks: make(chan ask), down: make(chan struct{}),
	}
	go e.supervise(ctx)
	return e, nil
}

// Close ends the process and waits until it is gone.
func (e *Engine) Close() {
	e.stop()
	<-e.stopped
}

// Move returns the engine's move, checked to be allowed. It waits no longer
// than the timeout, its place in the queue included.
func (e *Engine) Move(ctx context.Context, turn *engine.Turn) (goban.Point, error) {
	ctx, cancel := context.WithTimeout(ctx, e.timeout)
	defer cancel()
	e.mu.Lock()
	down := e.down
	e.mu.Unlock()
	reply := make(chan answer, 1)
	select {
	case e.asks <- ask{turn, reply}:
	case <-down:
		return goban.NoPoint, ErrDown
	case <-ctx.Done():
		return goban.NoPoint, fmt.Errorf("waiting for the engine: %w", ctx.Err())
	}
	select {
	case a := <-reply:
		return a.move, a.err
	case <-ctx.Done():
		return goban.NoPoint, fmt.Errorf("waiting for its move: %w", ctx.Err())
	}
}

func (e *Engine) setDown(down bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	select {
	case <-e.down:
		if !down {
			e.down = make(chan struct{})
		}
	default:
		if down {
			close(e.down)
		}
	}
}

func (e *Engine) supervise(ctx context.Context) {
	defer close(e.stopped)
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		moved, err := e.run(ctx)
		if ctx.Err() != nil {
			return
		}
		if moved {
			pause = firstPause
		}
		e.log.Error("the outside engine has stopped", "error", err, "restart_in", pause)
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

// run serves turns from one process until that fails, and reports whether it
// gave any move. A caller who gives up does not stop it: only the timeout does.
func (e *Engine) run(ctx context.Context) (moved bool, err error) {
	defer e.setDown(true)
	// Close ends the process, after asking it to quit.
	client, err := gtp.Start(exec.CommandContext(context.WithoutCancel(ctx), e.command[0], e.command[1:]...))
	if err != nil {
		return false, err
	}
	defer client.Close()
	starting, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	if _, err := client.Send(starting, "protocol_version"); err != nil {
		return false, err
	}
	e.setDown(false)
	for {
		select {
		case <-ctx.Done():
			return moved, ctx.Err()
		case a := <-e.asks:
			move, err := e.genMove(ctx, client, a.turn)
			a.reply <- answer{move, err}
			if errors.Is(err, gtp.ErrStopped) {
				return moved, err
			}
			moved = moved || err == nil
		}
	}
}

func (e *Engine) genMove(ctx context.Context, client *gtp.Client, turn *engine.Turn) (goban.Point, error) {
	ctx, cancel := context.WithTimeout(ctx, e.timeout)
	defer cancel()
	pos := &turn.Position
	if err := setUp(ctx, client, pos); err != nil {
		return goban.NoPoint, err
	}
	move, err := client.GenMove(ctx, pos.ToMove)
	switch {
	case errors.Is(err, gtp.ErrResign) && turn.MayResign:
		return engine.Resign, nil
	case err != nil:
		return goban.NoPoint, err
	case slices.Contains(turn.Forbidden, move):
		return goban.NoPoint, fmt.Errorf("it chose %v, which repeats a position", move)
	}
	after := *pos
	if err := after.Play(move); err != nil {
		return goban.NoPoint, fmt.Errorf("it chose %v: %w", move, err)
	}
	return move, nil
}
