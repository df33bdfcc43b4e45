package submitter

import (
	"context"
	"time"

	"github.com/tachiai-go/keeper/settle"
	"github.com/tachiai-go/keeper/transcript"
)

// An old game's logs can take many pages to find. Scans therefore run beside the rounds, a few at a
// time, and a round waits only briefly for one that it has just begun.
const (
	scanners    = 4
	scanWait    = 500 * time.Millisecond
	scanTimeout = time.Hour
)

// scan is one reading of a game's logs. Its record and err are set before done is closed.
type scan struct {
	done   chan struct{}
	cancel context.CancelFunc
	record settle.Record
	err    error
}

// abandon stops a scan, which may be nil.
func (s *scan) abandon() {
	if s != nil {
		s.cancel()
	}
}

// rebuild reads from the logs the histories that the chain has and the keeper lacks. While that is
// under way, f.scan is set.
func (t *term) rebuild(ctx context.Context, f *file, held transcript.History) error {
	anchored, best := f.confirmed.Anchor.On(held), f.head.Candidate
	if anchored {
		f.anchor = nil
	}
	var at settle.Game
	switch {
	case !anchored && f.anchor == nil:
		at = f.confirmed
	// Only a referee's signatures make a candidate worth reading: they may prove an equivocation.
	case best != nil && f.candidate == nil && held.Terms.Ranked() && !(settle.Anchor{Seq: best.Seq, Transcript: best.Transcript}).On(held):
		at = f.head
	default:
		f.scan.abandon()
		f.scan = nil
		return nil
	}
	if f.scan == nil {
		f.scan = t.beginScan(ctx, at)
	}
	s := f.scan
	select {
	case <-s.done:
	default:
		return nil
	}
	// The scan may have been begun for the other of the two, so its record is held against both.
	if f.scan = nil; s.err != nil {
		return s.err
	}
	if h := s.record.Anchor; !anchored && f.confirmed.Anchor.On(h) {
		f.anchor = h.Entries[:f.confirmed.Anchor.Seq]
	}
	if h := s.record.Candidate; h != nil && best != nil && (settle.Anchor{Seq: best.Seq, Transcript: best.Transcript}).On(*h) {
		f.candidate = h.Entries
	}
	return t.rebuild(ctx, f, held)
}

func (t *term) beginScan(round context.Context, at settle.Game) *scan {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(round), scanTimeout)
	s, wait := &scan{done: make(chan struct{}), cancel: cancel}, scanWait
	if len(t.scanning) == scanners {
		wait = 0
	}
	go func() {
		defer close(s.done)
		defer cancel()
		select {
		case t.scanning <- struct{}{}:
			s.record, s.err = t.channel.Rebuild(ctx, at)
			<-t.scanning
		case <-ctx.Done():
			s.err = ctx.Err()
		}
	}()
	select {
	case <-s.done:
	case <-time.After(wait):
	}
	return s
}
