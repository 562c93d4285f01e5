// Package katago keeps KataGo's analysis engine running in a subprocess, and asks it
// about positions. Whatever goes wrong there is an error here, for the caller to cover.
package katago

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"
)

const (
	// A wrong command fails within firstWait. One that is still loading by then, as
	// when it tunes itself to a GPU, has until loadTime while the server starts without it.
	firstWait, loadTime = 10 * time.Second, 30 * time.Minute
	// A process that fails is started again after a pause, which doubles from the
	// first to the longest until one gives an answer.
	firstPause, longestPause = time.Second, time.Minute
)

// ErrDown reports that KataGo has failed or is loading.
var ErrDown = errors.New("KataGo is not running")

// Config says how to run KataGo.
type Config struct {
	// Command is the program, followed by its arguments.
	Command []string
	// Patience is how long it may owe an answer and say nothing before it is taken
	// to hang. No search is given more than a third of that.
	Patience time.Duration
	Logger   *slog.Logger
}

// Engine is KataGo, through however many processes that takes. It is safe for concurrent use.
type Engine struct {
	config Config
	// running is nil while no process is ready.
	running atomic.Pointer[Process]
	stop    context.CancelFunc
	stopped chan struct{}
}

// Start runs the command, and fails if it ends or does not speak the analysis
// protocol. The caller must [Engine.Close] the result.
func Start(config Config) (*Engine, error) {
	ctx, stop := context.WithCancel(context.Background())
	e := &Engine{config: config, stop: stop, stopped: make(chan struct{})}
	first := make(chan error, 1)
	go e.supervise(ctx, first)
	select {
	case err := <-first:
		if err != nil {
			e.Close()
			return nil, err
		}
	case <-time.After(firstWait):
		config.Logger.Info("KataGo is still loading, and the built-in engine serves meanwhile")
	}
	return e, nil
}

// Close ends the process and waits until it is gone.
func (e *Engine) Close() {
	e.stop()
	<-e.stopped
}

// Running returns the process that is ready for questions, or nil. A nil Engine has none.
func (e *Engine) Running() *Process {
	if e == nil {
		return nil
	}
	if p := e.running.Load(); p != nil && p.life.Err() == nil {
		return p
	}
	return nil
}

// supervise keeps a process running until ctx ends, and tells first how the first one began.
func (e *Engine) supervise(ctx context.Context, first chan<- error) {
	defer close(e.stopped)
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		p, err := startProcess(ctx, e.config)
		e.running.Store(p)
		if first != nil {
			first <- err
			first = nil
		}
		if err == nil {
			e.config.Logger.InfoContext(ctx, "KataGo is ready", "engine", p.Name, "pid", p.PID)
			if err = p.wait(); p.answered.Load() {
				pause = firstPause
			}
			if ctx.Err() == nil {
				e.config.Logger.ErrorContext(ctx, "KataGo has stopped, and the built-in engine serves meanwhile", "error", err, "restart_in", pause)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		if p == nil {
			e.config.Logger.ErrorContext(ctx, "KataGo did not start, and is tried again", "error", err)
		}
	}
}
