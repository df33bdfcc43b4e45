package client

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/internal/anchor"
	"github.com/tachiai-go/keeper/transcript"
)

// receive takes an entry from the stream or from the answer to a step. One that does not simply
// follow may come after a gap or a cut, which the keeper's whole history then has to show.
func (g *Game) receive(ctx context.Context, e transcript.Entry) error {
	g.mu.Lock()
	misfit := g.extend(e)
	g.mu.Unlock()
	if misfit == nil || g.Err() != nil {
		return misfit
	}
	if err := g.reconcile(ctx); err != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if e.Seq > g.head().Seq && len(g.cut) == 0 {
		return g.fail(untrue(&transcript.EntryError{Seq: e.Seq, Err: misfit}))
	}
	return nil
}

// extend appends e if it is sound and next, and ignores a repeat. It needs mu.
func (g *Game) extend(e transcript.Entry) error {
	if e.Seq == 0 || e.Seq > g.head().Seq+1 {
		return errors.New("it does not follow the entries before it")
	}
	if g.holds(e) {
		return nil
	}
	next, err := g.keeper.verifier.Entry(g.states[e.Seq-1], e)
	if err != nil {
		return err
	}
	if e.Seq <= g.head().Seq {
		twin := g.history
		twin.Entries = append(slices.Clone(twin.Entries[:e.Seq-1]), e)
		if err := g.compare(twin, g.history); err != nil {
			return err
		}
		return errors.New("it replaces an entry")
	}
	if needsChain(g.history.Terms, e) {
		return errors.New("it has no stamp")
	}
	g.history.Entries, g.states = append(g.history.Entries, e), append(g.states, next)
	g.markFollowed() // a keeper in doubt adds no entry
	return g.advanced()
}

// holds reports whether e has the step and stamp of the entry held at its seq. It needs mu.
func (g *Game) holds(e transcript.Entry) bool {
	if e.Seq == 0 || e.Seq > g.head().Seq {
		return false
	}
	before := &g.states[e.Seq-1]
	line, err := e.Step.Line(before.Line, before.Board.Size())
	return err == nil && e.Link(line).After(before.Transcript) == g.states[e.Seq].Transcript
}

// reconcile downloads the keeper's history and merges it.
func (g *Game) reconcile(ctx context.Context) error {
	h, err := g.keeper.anchoredHistory(ctx, g.id)
	if err == nil {
		err = g.mergeKeepers(ctx, h)
	}
	if failedCheck(err) {
		return g.fail(err)
	}
	return err
}

// errCasualCut means that a history replaces steps of a casual game. Those have no stamps, so only a
// dispute tells that from a take-back.
var errCasualCut = errors.New("it replaced steps of this casual game, with no dispute on chain")

// mergeKeepers merges a history that came from the keeper.
func (g *Game) mergeKeepers(ctx context.Context, h transcript.History) error {
	if err := g.merge(h, false); !errors.Is(err, errCasualCut) {
		return err
	}
	if err := g.keeper.checkCasualCut(ctx, g.id, g.History(), h); err != nil {
		return err
	}
	return g.merge(h, true)
}

// merge takes what h adds to the history held. Where the two part, h wins only by forced play or, in
// a casual game, if the caller has found it disputed.
func (g *Game) merge(h transcript.History, disputed bool) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	shared := 0
	for shared < len(h.Entries) && int(h.Entries[shared].Seq) == shared+1 && g.holds(h.Entries[shared]) {
		shared++
	}
	if shared == len(h.Entries) {
		return g.keepApprovals(h.Approvals)
	}
	parts := shared < len(g.history.Entries)
	if parts && !h.Terms.Ranked() && !disputed {
		return errCasualCut
	}
	if parts {
		if err := g.compare(h, g.history); err != nil {
			return err
		}
		if h.Entries[shared].Stamp != nil && g.wasCutOff(h) {
			return nil // the keeper has gone back to before forced play, and will learn of it from the chain
		}
		if h.Entries[shared].Stamp != nil {
			return g.fail(untrue(fmt.Errorf("it replaced entry %d, and not by forced play", shared+1)))
		}
	}
	states := slices.Clone(g.states[:shared+1])
	for _, e := range h.Entries[shared:] {
		next, err := g.keeper.verifier.Entry(states[len(states)-1], e)
		if err != nil {
			return g.fail(untrue(&transcript.EntryError{Seq: uint32(len(states)), Err: err}))
		}
		states = append(states, next)
	}
	if parts {
		g.cut, g.history.Approvals, g.approval = append(g.cut, g.history), transcript.Approvals{}, nil
		g.savedAs = "" // so the journal keeps the branch
	}
	g.states, g.history.Entries = states, slices.Concat(g.history.Entries[:shared], h.Entries[shared:])
	g.addApprovals(h.Approvals)
	return g.advanced()
}

// wasCutOff reports whether h is all or part of a branch that forced play has replaced. It needs mu.
func (g *Game) wasCutOff(h transcript.History) bool {
	end, err := h.Replay()
	return err == nil && slices.ContainsFunc(g.cut, func(old transcript.History) bool { return anchor.On(old, end.Seq, end.Transcript) })
}

// advanced saves new entries, looks for equivocation, and approves a result. It needs mu.
func (g *Game) advanced() error {
	g.seenAt = time.Now()
	defer g.announce()
	if err := g.save(); err != nil {
		return err
	}
	for _, old := range g.cut {
		if err := g.compare(g.history, old); err != nil {
			return err
		}
	}
	g.approveIfOwed()
	return nil
}

// compare stops the game if the referee attested both histories, and neither continues the other.
func (g *Game) compare(theirs, ours transcript.History) error {
	return g.convict(attest.FindEquivocation(ours, theirs))
}

// convict stops the game with the evidence, unless that is nil.
func (g *Game) convict(evidence *attest.Evidence) error {
	if evidence == nil {
		return nil
	}
	var err error = &EquivocationError{evidence}
	if journal := g.keeper.guard.journal; journal != "" {
		err = errors.Join(err, journal.create(g.id, "evidence", evidence))
	}
	return g.fail(err)
}

func (g *Game) fail(err error) error {
	g.stop(err)
	return err
}

// keepApprovals adds the sound ones to the history, and saves it if any is new. It needs mu.
func (g *Game) keepApprovals(a transcript.Approvals) error {
	if !g.addApprovals(a) {
		return nil
	}
	return g.save()
}

func (g *Game) addApprovals(a transcript.Approvals) (added bool) {
	for _, seat := range []goban.Color{goban.Black, goban.White} {
		sig, held := *a.Of(seat), g.history.Approvals.Of(seat)
		if len(sig) > 0 && len(*held) == 0 && g.keeper.verifier.Approval(*g.head(), seat, sig) == nil {
			*held, added = sig, true
		}
	}
	return added
}
