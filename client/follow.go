package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/wire"
)

// follow reads the game's stream, resuming after the last checked entry whenever it breaks.
func (g *Game) follow() {
	answering, stopAnswering := context.WithCancel(g.life)
	defer stopAnswering()
	g.following.Go(func() { g.answerKeeperWhenNeeded(answering) })

	fromStart := false
	err := retry(g.life, func() error {
		query := url.Values{"after": {fmt.Sprint(g.State().Seq)}}
		if fromStart {
			query = nil
		}
		err := g.keeper.listen(g.life, request{path: gamePath(g.id, "/events"), query: query}, g.handle, nil)
		if g.isClosedForGood() && !failedCheck(err) {
			return nil
		}
		g.disconnected()
		fromStart = errors.Is(err, CursorExpired) && !fromStart
		switch {
		case fromStart: // the keeper is behind, which the first event of a new stream will show
			return temporary{error: err}
		case errors.Is(err, NotFound):
			err = cmp.Or(g.upload(g.life), error(temporary{error: err}))
		}
		// This address has been a keeper's, so a proxy's own page is a passing fault.
		if errors.As(err, new(proxyPage)) && !errors.As(err, new(temporary)) {
			return temporary{error: err}
		}
		return err
	})
	if err != nil {
		g.stop(err)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.announce()
}

// isClosedForGood reports whether the game is over and nothing more can happen on chain.
func (g *Game) isClosedForGood() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	status, chain := g.summary.Status, g.summary.Settlement.Status
	return g.head().Result != nil && (status == StatusLive || status == StatusFinished) && !g.keeperIsBehind && (chain == ChainNone || chain == ChainSettled)
}

func (g *Game) disconnected() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.summary.Status != "" {
		g.summary.Status = ""
		g.announce()
	}
}

func (g *Game) handle(e Event) error {
	switch {
	case e.Entry != nil:
		return g.handleEntry(e.Entry)
	case e.Game != nil:
		return g.handleSummary(e.Game)
	}
	g.keeper.sawTime(e.Clock.NowMs)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.clock = *e.Clock
	return nil
}

func (g *Game) handleEntry(e *Entry) error {
	g.mu.Lock()
	g.keeperIsBehind = g.keeperIsBehind && e.Seq < g.head().Seq
	err := g.catchEntryAfterTheEnd(e)
	g.mu.Unlock()
	if err != nil {
		return err
	}
	return g.receive(g.life, e.Entry)
}

// catchEntryAfterTheEnd stops the game with evidence if the referee has attested an entry, such as an
// invented Flag, on top of the game's last. It needs mu.
func (g *Game) catchEntryAfterTheEnd(e *Entry) error {
	end := g.head()
	if end.Result == nil || e.Seq != end.Seq+1 {
		return nil
	}
	claimed := *end
	claimed.Seq, claimed.Line, claimed.Clocks, claimed.Result = e.Seq, e.Line, e.Clocks, e.Result
	claimed.Transcript = e.Link(e.Line).After(end.Transcript)
	return g.convict(attest.FindContradiction(g.history, attest.SignedAttestation{Attestation: claimed.Attestation(), Signature: e.Attestation}))
}

func (g *Game) handleSummary(said *Summary) error {
	g.keeper.sawTime(said.NowMs)
	g.mu.Lock()
	g.summary, g.clock = *said, wire.Clock{Seq: said.Seq, Countdown: said.Countdown}
	forked := said.Seq <= g.head().Seq && said.Transcript != g.states[said.Seq].Transcript
	behind := said.Seq < g.head().Seq
	g.keeperIsBehind = behind
	if said.Status == StatusLive && !said.Held && said.Confirm == nil {
		g.markFollowed()
	}
	err := g.keepApprovals(said.Approvals)
	g.announce()
	g.mu.Unlock()
	if err != nil {
		return err
	}
	if forked {
		if err := g.reconcile(g.life); err != nil {
			return err
		}
	}
	if behind || forked || g.isAskedToConfirm(said) {
		g.needAnswer()
	}
	return nil
}
