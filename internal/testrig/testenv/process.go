package testenv

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"
)

// Process is a program that a test starts, perhaps many times. It is killed when
// the test ends, and the end of its output is logged if the test failed.
type Process struct {
	tb              testing.TB
	name, path, dir string
	args, env       []string
	output          lockedBuffer

	cmd    *exec.Cmd
	exited chan struct{}
}

// NewProcess describes a process without starting it. A nil env is the test's own.
func NewProcess(tb testing.TB, name, path string, args, env []string) *Process {
	p := &Process{tb: tb, name: name, path: path, dir: tb.TempDir(), args: args, env: env}
	tb.Cleanup(func() {
		p.Kill()
		if tb.Failed() {
			lines := strings.SplitAfter(p.Output(), "\n")
			tb.Logf("the output of %s ends:\n%s", name, strings.Join(lines[max(0, len(lines)-20):], ""))
		}
	})
	return p
}

// Start starts the process, which must not be running.
func (p *Process) Start() {
	p.tb.Helper()
	cmd, exited := exec.Command(p.path, p.args...), make(chan struct{})
	cmd.Env, cmd.Dir, cmd.Stdout, cmd.Stderr = p.env, p.dir, &p.output, &p.output
	// A child that outlives the process must not keep Wait waiting for its output.
	cmd.WaitDelay = time.Second
	if err := cmd.Start(); err != nil {
		p.tb.Fatalf("start %s: %v", p.name, err)
	}
	p.cmd, p.exited = cmd, exited
	go func() {
		_ = cmd.Wait()
		close(exited)
	}()
}

// Signal sends the running process a signal.
func (p *Process) Signal(signal os.Signal) {
	p.tb.Helper()
	if err := p.cmd.Process.Signal(signal); err != nil {
		p.tb.Fatalf("signal %s: %v", p.name, err)
	}
}

// PID returns the id of the running process.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Kill ends the process at once, as a crash would.
func (p *Process) Kill() {
	if p.cmd != nil {
		_ = p.cmd.Process.Kill()
		<-p.exited
	}
}

// Wait waits for the process to end by itself, and returns its exit code.
func (p *Process) Wait() int {
	p.tb.Helper()
	select {
	case <-p.exited:
	case <-time.After(Patience):
		p.tb.Fatalf("%s has not ended after %v", p.name, Patience)
	}
	return p.cmd.ProcessState.ExitCode()
}

// Await is [Eventually], but gives up as soon as the process has ended.
func (p *Process) Await(what string, done func() bool) {
	p.tb.Helper()
	Eventually(p.tb, what+" from "+p.name, func() bool {
		select {
		case <-p.exited:
			p.tb.Fatalf("%s ended (%v) before %s", p.name, p.cmd.ProcessState, what)
		default:
		}
		return done()
	})
}

// Output returns all that the process has written, on both of its streams.
func (p *Process) Output() string { return p.output.String() }

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
