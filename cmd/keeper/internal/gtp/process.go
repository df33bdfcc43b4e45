package gtp

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tachiai-go/keeper/client/bot"
)

// quitWait is how long an engine gets to exit by itself before it is killed.
const quitWait = 2 * time.Second

// Options adjust how an engine is run. The zero value is usable.
type Options struct {
	// Timeout bounds each command but a move on a clock, which has until its flag falls. 0 is 2 minutes.
	Timeout time.Duration
	// Log gets every command and reply, and the engine's standard error.
	Log io.Writer
}

// process is a running engine, and takes one command at a time.
type process struct {
	Options
	name    string
	cmd     *exec.Cmd
	input   io.WriteCloser
	output  *io.PipeReader
	replies chan reply
	// broken says why replies was closed.
	broken error
	exited chan struct{}
	// unanswered counts the commands that have had no reply, including those that timed out.
	unanswered int
	aside      tail
}

// launch runs a program, with no shell. Errors call it by the given name.
func launch(name string, words []string, o Options) (*process, error) {
	o.Timeout, o.Log = cmp.Or(o.Timeout, 2*time.Minute), cmp.Or(o.Log, io.Discard)
	p := &process{Options: o, name: name, cmd: exec.Command(words[0], words[1:]...), replies: make(chan reply), exited: make(chan struct{})}
	// These variables may hold keys, which an engine must not see.
	p.cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "KEEPER_") })
	var stdout *io.PipeWriter
	p.output, stdout = io.Pipe()
	aside := io.MultiWriter(&p.aside, o.Log)
	p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = stdout, aside, time.Second
	var err error
	p.input, err = p.cmd.StdinPipe()
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		return nil, p.fault("did not start: %w", err)
	}
	go func() {
		_ = p.cmd.Wait() // ProcessState holds the outcome
		stdout.CloseWithError(fmt.Errorf("ended (%v)", p.cmd.ProcessState))
		close(p.exited)
	}()
	go p.read(newReplies(p.output, func(line string) { fmt.Fprintln(aside, line) }))
	return p, nil
}

func (p *process) read(from replies) {
	defer close(p.replies)
	for {
		r, err := from.next()
		if err != nil {
			p.broken = err
			return
		}
		p.replies <- r
	}
}

// ask sends a command. A refusal is a reply, not an error. A timeout of 0 leaves the limit to ctx.
func (p *process) ask(ctx context.Context, timeout time.Duration, command string) (reply, error) {
	var expired <-chan time.Time
	if timeout > 0 {
		expired = time.After(timeout)
	}
	fmt.Fprintf(p.Log, "%s <- %s\n", p.name, command)
	_, _ = io.WriteString(p.input, command+"\n") // an engine that has gone shows below, with its exit status
	p.unanswered++
	for {
		select {
		case r, open := <-p.replies:
			if !open && ctx.Err() != nil {
				return r, context.Cause(ctx) // a terminal's interrupt reaches the engine too
			} else if !open {
				return r, p.fault("%w before it answered %q%s", p.broken, command, p.aside.lastLine())
			}
			fmt.Fprintf(p.Log, "%s -> %s %s\n", p.name, map[bool]string{true: "=", false: "?"}[r.ok], r.text)
			p.unanswered--
			if p.unanswered == 0 {
				return r, nil
			}
		case <-expired:
			return reply{}, p.fault("did not answer %q within %v%s", command, timeout, p.aside.lastLine())
		case <-ctx.Done():
			if errors.Is(context.Cause(ctx), bot.ErrFlagged) {
				return reply{}, p.fault("did not answer %q before its flag fell%s", command, p.aside.lastLine())
			}
			return reply{}, context.Cause(ctx)
		}
	}
}

// tell sends commands that must succeed.
func (p *process) tell(ctx context.Context, commands ...string) error {
	for _, command := range commands {
		r, err := p.ask(ctx, p.Timeout, command)
		if err != nil {
			return err
		}
		if !r.ok {
			return p.fault("refused %q: %.200q", command, r.text)
		}
	}
	return nil
}

func (p *process) fault(format string, args ...any) error {
	return fmt.Errorf("engine %q %w", p.name, fmt.Errorf(format, args...))
}

func (p *process) stop() {
	_, _ = io.WriteString(p.input, "quit\n")
	p.input.Close()
	defer time.AfterFunc(quitWait, func() { _ = p.cmd.Process.Kill(); p.output.Close() }).Stop()
	for range p.replies { //nolint:revive // a reply that nobody takes would block the engine
	}
	p.output.Close()
	<-p.exited
}

// tail keeps the end of what an engine writes outside its replies.
type tail struct {
	mu   sync.Mutex
	text []byte
}

func (t *tail) Write(b []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, b...)
	t.text = t.text[max(0, len(t.text)-300):]
	return len(b), nil
}

func (t *tail) lastLine() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	if text := bytes.TrimSpace(t.text); len(text) > 0 {
		return fmt.Sprintf("; it last wrote %q", text[bytes.LastIndexByte(text, '\n')+1:])
	}
	return ""
}
