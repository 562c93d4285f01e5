// Package gtp speaks version 2 of the Go Text Protocol from both ends: a
// [Client] drives an engine in a subprocess, and a [Server] makes an engine of
// anything that can choose a move.
package gtp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"
	"unicode"
)

// ErrStopped is wrapped by every error that leaves a [Client] unusable: the
// engine died, outlasted a context or was closed. Start another.
var ErrStopped = errors.New("the engine has stopped")

// RefusalError is an engine's failure response. The engine is still usable.
type RefusalError struct {
	Command string
	Message string
}

func (r *RefusalError) Error() string {
	return fmt.Sprintf("the engine refused %q: %s", r.Command, r.Message)
}

// quitGrace is how long an engine may take to exit by itself.
const quitGrace = time.Second

// Client is a running engine. It is safe for concurrent use; commands take turns.
type Client struct {
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout io.ReadCloser
	lines  *bufio.Scanner
	stderr tail

	turn    chan struct{} // holds a token while a command is in flight
	stopped chan struct{}
	stop    func() error // kills the engine, once, and returns how it ended
}

// Start runs an engine. The caller must [Client.Close] it. If cmd.Stderr is
// not set, the end of what the engine wrote there is quoted when it dies.
func Start(cmd *exec.Cmd) (*Client, error) {
	c := &Client{cmd: cmd, turn: make(chan struct{}, 1), stopped: make(chan struct{})}
	c.stop = sync.OnceValue(c.kill)
	if cmd.Stderr == nil {
		cmd.Stderr = &c.stderr
	}
	// An engine started by a script may leave a child holding its pipes.
	cmd.WaitDelay = 100 * time.Millisecond
	var err error
	if c.stdin, err = cmd.StdinPipe(); err != nil {
		return nil, fmt.Errorf("start the engine: %w", err)
	}
	if c.stdout, err = cmd.StdoutPipe(); err != nil {
		return nil, fmt.Errorf("start the engine: %w", err)
	}
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("start the engine: %w", err)
	}
	c.lines = bufio.NewScanner(c.stdout)
	c.lines.Buffer(nil, maxResponse)
	return c, nil
}

// Send runs one command, such as "genmove black", and returns the response
// without its "=". A failure response is a [*RefusalError].
//
// GTP cannot interrupt a command, so if ctx ends while the engine is at work
// the engine is killed, and the error wraps both [ErrStopped] and ctx's cause.
func (c *Client) Send(ctx context.Context, command string) (string, error) {
	if strings.TrimSpace(command) == "" || strings.ContainsFunc(command, breaksLine) {
		return "", fmt.Errorf("%q is not one GTP command", command)
	}
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
	select {
	case <-c.stopped:
		return "", ErrStopped
	default:
	}

	spare := context.AfterFunc(ctx, func() { _ = c.stop() })
	text, ok, err := c.exchange(command)
	switch {
	case !spare():
		_ = c.stop()
		return "", fmt.Errorf("%w during %q: %w", ErrStopped, command, context.Cause(ctx))
	case err != nil:
		exit := c.stop()
		return "", fmt.Errorf("%w during %q: %w (%s)", ErrStopped, command, err, c.lastWords(exit))
	case !ok:
		return "", &RefusalError{Command: command, Message: text}
	}
	return text, nil
}

func breaksLine(r rune) bool { return r == '#' || unicode.IsControl(r) }

func (c *Client) exchange(command string) (text string, ok bool, err error) {
	if _, err := io.WriteString(c.stdin, command+"\n"); err != nil {
		return "", false, err
	}
	return readResponse(c.lines)
}

func (c *Client) lastWords(exit error) string {
	words := "exit status 0"
	if exit != nil {
		words = exit.Error()
	}
	if said := c.stderr.String(); said != "" {
		words += fmt.Sprintf("; it wrote %q", said)
	}
	return words
}

// Close asks the engine to quit, kills it if it has not within a second, and
// waits until it is gone. It may be called more than once.
func (c *Client) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), quitGrace)
	defer cancel()
	if _, err := c.Send(ctx, "quit"); err == nil {
		// The engine may be saving its state; its output ends when it exits.
		defer context.AfterFunc(ctx, func() { _ = c.stop() })()
		_ = c.stdin.Close()
		_, _ = io.Copy(io.Discard, c.stdout)
	}
	_ = c.stop()
}

// kill also unblocks a command in flight, because Wait closes the pipes.
func (c *Client) kill() error {
	close(c.stopped)
	_ = c.cmd.Process.Kill()
	return c.cmd.Wait()
}
