package peerclock

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

const (
	// maxBacklog is what may wait to be written to one link. All the records of the longest game fit.
	maxBacklog = 1 << 20
	// lastWriteTime is how long a link may take over the last frames of a game.
	lastWriteTime = time.Second
)

// Session plays one seat of one game. It is safe for concurrent use.
//
// A game has one session on each device. It cannot be resumed in another: the two would sign
// different records under one number, which forfeits the game.
type Session struct {
	// ctx ends with the session.
	ctx  context.Context
	stop context.CancelCauseFunc

	// mu orders every reading of the clock with the signature and the sending that follow it.
	mu      sync.Mutex
	device  *device
	started time.Time
	timer   *time.Timer
	changed chan struct{}
	done    bool
}

// View is a game at one instant, for a screen or an engine.
type View struct {
	Verdict Verdict
	State   transcript.State
	// Due says that the game waits for this device's step.
	Due bool
	// Running is the seat whose clock runs, with Left until it is out of time. It is Empty during
	// a first turn, while a step is on its way, and after the end.
	Running goban.Color
	Left    time.Duration
	// Done says that the session has ended, and that its report is complete.
	Done bool
}

// errFinished is the cause of a session that ended with its game.
var errFinished = errors.New("the game has ended")

// NewSession seats a key in a game whose terms both wallets have signed. They must have a clock and
// no referee. The game starts with the first link, and the session lasts until it ends or ctx does.
func NewSession(ctx context.Context, d transcript.Domain, t transcript.Terms, sigs transcript.Signatures, key attest.Signer) (*Session, error) {
	g, err := verifyTerms(d, t, sigs)
	if err != nil {
		return nil, err
	}
	s := &Session{changed: make(chan struct{})}
	s.device, err = newDevice(ctx, g, key)
	if err != nil {
		return nil, err
	}
	s.ctx, s.stop = context.WithCancelCause(ctx)
	context.AfterFunc(s.ctx, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.finish()
	})
	return s, nil
}

// do calls act with the time, under the lock. It then resets the timer and wakes any watchers.
func (s *Session) do(act func(now int64) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return transcript.GameOver.Errorf("the session is over: %w", context.Cause(s.ctx))
	}
	d, before, now := s.device, s.device.replay, s.nowMs()
	err := act(now)
	if d.finished(now) {
		d.leave(now)
		s.stop(errFinished)
		s.finish()
		return err
	}
	if s.timer != nil {
		s.timer.Reset(time.Duration(d.wakeMs()-now) * time.Millisecond)
	}
	if d.replay != before {
		close(s.changed)
		s.changed = make(chan struct{})
	}
	return err
}

func (s *Session) nowMs() int64 {
	if s.started.IsZero() {
		return 0
	}
	return time.Since(s.started).Milliseconds()
}

func (s *Session) tick() {
	_ = s.do(func(now int64) error { s.device.tick(now); return nil }) // a session that is over has nothing due
}

func (s *Session) finish() {
	if s.timer != nil {
		s.timer.Stop()
	}
	if !s.done {
		s.done = true
		close(s.changed)
	}
}

// Serve carries the game over a link until the link fails or the session ends, and closes the
// link. It returns nil if the session has ended. Call it once for each link, at any time, from a
// goroutine of its own. Closing a link must interrupt its Read and Write, as with a net.Conn.
func (s *Session) Serve(conn io.ReadWriteCloser) error {
	ctx, fail := context.WithCancelCause(s.ctx)
	defer fail(nil)
	out := &backlog{ready: make(chan struct{}, 1), fail: fail}
	l := &link{send: out.push}
	_ = s.do(func(now int64) error { // on an error ctx is done, and the rest falls through
		if s.started.IsZero() {
			s.started, s.timer = time.Now(), time.AfterFunc(pingEveryMs*time.Millisecond, s.tick)
		}
		s.device.attach(now, l)
		return nil
	})

	var workers sync.WaitGroup
	written := make(chan struct{})
	workers.Go(func() { fail(out.drain(ctx, conn)); close(written) })
	workers.Go(func() { fail(s.read(conn, l)) })
	<-ctx.Done()
	if errors.Is(context.Cause(ctx), errFinished) {
		select {
		case <-written:
		case <-time.After(lastWriteTime):
		}
	}
	conn.Close()
	workers.Wait()
	_ = s.do(func(now int64) error { s.device.detach(now, l); return nil })
	if s.ctx.Err() != nil {
		return nil
	}
	return fmt.Errorf("peer link: %w", context.Cause(ctx))
}

func (s *Session) read(conn io.Reader, l *link) error {
	for in := bufio.NewReader(conn); ; {
		f, err := readFrame(in)
		if err == nil {
			err = s.do(func(now int64) error { return s.device.receive(now, l, f) })
		}
		if err != nil {
			return err
		}
	}
}

// Play signs a step of this device's seat and sends it. A refused step changes nothing, and its
// error has a [transcript.Code].
func (s *Session) Play(step transcript.Step) error {
	return s.do(func(now int64) error { return s.device.play(now, step) })
}

// Watch returns the game as it stands, and a channel that is closed when it may have changed.
func (s *Session) Watch() (View, <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	d, p := s.device, s.device.replay
	v := View{Verdict: p.verdict(), State: *p.state, Due: d.due() && !s.done, Done: s.done}
	if running := p.turns.running; running != goban.Empty && p.end == nil && !s.done {
		left := p.turns.deadlineMs - s.nowMs()
		if running != d.seat {
			left -= p.transit.floors.lead(running)
		}
		v.Running, v.Left = running, time.Duration(max(0, left))*time.Millisecond
	}
	return v, s.changed
}

// Report returns all that this device holds of the game. It may be called at any time.
func (s *Session) Report() Report {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.device.replay.report()
}

// Err returns why the session ended before its game did: its context's error, or its signer's.
func (s *Session) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if cause := context.Cause(s.ctx); !errors.Is(cause, errFinished) {
		return cause
	}
	return s.device.err
}

// backlog buffers frames for one link, so that a stalled write does not hold the session's lock.
type backlog struct {
	ready chan struct{}
	fail  func(error)
	mu    sync.Mutex
	bytes []byte
}

func (b *backlog) push(f frame) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.bytes) > maxBacklog {
		b.fail(errors.New("the other end has stopped reading"))
		return
	}
	b.bytes = f.appendTo(b.bytes)
	select {
	case b.ready <- struct{}{}:
	default:
	}
}

// drain writes frames until ctx ends, and then those that are left.
func (b *backlog) drain(ctx context.Context, w io.Writer) error {
	for last := false; !last; {
		select {
		case <-ctx.Done():
			last = true
		case <-b.ready:
		}
		b.mu.Lock()
		bytes := b.bytes
		b.bytes = nil
		b.mu.Unlock()
		if len(bytes) == 0 {
			continue
		}
		if _, err := w.Write(bytes); err != nil {
			return err
		}
	}
	return ctx.Err()
}
