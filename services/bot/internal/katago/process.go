package katago

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tengen-go/tengen/pkg/words"
)

// longestLine is far more than an answer about a 19×19 board takes.
const longestLine = 4 << 20

// Process is one run of KataGo, which may work on several queries at once.
type Process struct {
	// Name has its version, as in "KataGo 1.16.4".
	Name string
	PID  int

	patience time.Duration
	// life ends, with the cause, when the process is of no more use. That kills it.
	life context.Context //nolint:containedctx // It is the process's own, and no call's.
	end  context.CancelCauseFunc
	// gone is closed once the process has been reaped, and stderr is complete.
	gone     chan struct{}
	stderr   tail
	queries  chan any
	answered atomic.Bool

	mu     sync.Mutex
	lastID int
	// owed has the queries with no reply yet, whether or not their callers still wait.
	owed map[string]chan<- *reply
	// watchdog runs while anything is owed, and starts again with each reply.
	watchdog *time.Timer
	silence  time.Duration
}

// startProcess returns once KataGo has loaded its net and said its version.
func startProcess(ctx context.Context, config Config) (*Process, error) {
	life, end := context.WithCancelCause(ctx)
	p := &Process{
		patience: config.Patience, silence: loadTime, life: life, end: end,
		gone: make(chan struct{}), queries: make(chan any), owed: map[string]chan<- *reply{},
	}
	p.watchdog = time.AfterFunc(loadTime, func() { end(errors.New("it hangs, and was killed")) })
	if err := p.run(config.Command); err != nil {
		p.watchdog.Stop()
		end(err)
		return nil, err
	}
	version, err := p.ask(ctx, map[string]any{"action": "query_version"})
	if err != nil {
		end(err)
		return nil, p.wait()
	}
	p.Name = "KataGo " + words.Clip(version.Version, 20)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.silence = config.Patience
	return p, nil
}

func (p *Process) run(command []string) error {
	cmd := exec.CommandContext(p.life, command[0], command[1:]...)
	cmd.Stderr, cmd.WaitDelay = &p.stderr, time.Second
	isolate(cmd)
	input, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	output, written := io.Pipe()
	cmd.Stdout = written
	if err := cmd.Start(); err != nil {
		return err
	}
	p.PID = cmd.Process.Pid
	lowerPriority(p.PID)
	go p.write(input)
	go func() {
		defer output.Close()
		if err := p.read(output); err != nil {
			p.end(err)
		}
	}()
	go func() {
		defer close(p.gone)
		_ = cmd.Wait() // Its state says more than its error.
		_ = written.Close()
		p.end(fmt.Errorf("it ended with %v", cmd.ProcessState))
	}()
	return nil
}

// wait returns why the process ended, with its last words.
func (p *Process) wait() error {
	<-p.gone
	p.watchdog.Stop()
	if said := bytes.TrimSpace(p.stderr); len(said) > 0 {
		return fmt.Errorf("%w; its last words: %s", context.Cause(p.life), said)
	}
	return context.Cause(p.life)
}

// write is the only one to block on a process that has stopped reading.
func (p *Process) write(input io.Writer) {
	for encoder := json.NewEncoder(input); ; {
		select {
		case query := <-p.queries:
			_ = encoder.Encode(query) //nolint:errchkjson // The process's end or the watchdog tells of a failure.
		case <-p.life.Done():
			return
		}
	}
}

func (p *Process) read(output io.Reader) error {
	lines := bufio.NewScanner(output)
	lines.Buffer(nil, longestLine)
	for lines.Scan() {
		r := &reply{}
		if err := json.Unmarshal(lines.Bytes(), r); err != nil {
			return fmt.Errorf("it said %q, which is not the protocol of `katago analysis`", words.Clip(lines.Text(), 100))
		}
		// A warning comes before the reply, and a request to stop is echoed.
		if r.Warning == "" && r.Action != "terminate" {
			p.deliver(r)
		}
	}
	return lines.Err()
}

func (p *Process) deliver(r *reply) {
	p.mu.Lock()
	defer p.mu.Unlock()
	caller, found := p.owed[r.ID]
	if !found {
		return
	}
	caller <- r
	if delete(p.owed, r.ID); len(p.owed) == 0 {
		p.watchdog.Stop()
	} else {
		p.watchdog.Reset(p.silence)
	}
}

// ask gives a query its id, and waits for the reply.
func (p *Process) ask(ctx context.Context, query map[string]any) (*reply, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	replies := make(chan *reply, 1)
	p.mu.Lock()
	p.lastID++
	id := strconv.Itoa(p.lastID)
	if p.owed[id] = replies; len(p.owed) == 1 {
		p.watchdog.Reset(p.silence)
	}
	p.mu.Unlock()
	query["id"] = id

	// What is owed must be sent, even if the caller has left by then.
	answered := make(chan struct{})
	go func() {
		p.send(query)
		select {
		case <-ctx.Done():
			p.send(map[string]any{"id": "stop " + id, "action": "terminate", "terminateId": id})
		case <-answered:
		case <-p.life.Done():
		}
	}()
	select {
	case r := <-replies:
		close(answered)
		if r.Error != "" {
			return nil, fmt.Errorf("KataGo refused the field %q: %s", r.Field, r.Error)
		}
		return r, nil
	case <-p.life.Done():
		return nil, ErrDown
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (p *Process) send(query any) {
	select {
	case p.queries <- query:
	case <-p.life.Done():
	}
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	const most = 400
	*t = append(*t, data...)
	if extra := len(*t) - most; extra > 0 {
		// It begins at a line's start, unless one line is too long for it.
		extra += bytes.IndexByte((*t)[extra:len(*t)-1], '\n') + 1
		*t = append((*t)[:0], (*t)[extra:]...)
	}
	return len(data), nil
}
