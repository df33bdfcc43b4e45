package game

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/tachiai-go/keeper/attest"
	"github.com/tachiai-go/keeper/internal/chain/onchain"
	"github.com/tachiai-go/keeper/internal/store"
	"github.com/tachiai-go/keeper/internal/wire"
	"github.com/tachiai-go/keeper/referee/internal/timeline"
	"github.com/tachiai-go/keeper/transcript"
)

// A fact is applied in two writes, [Adopt] and then [Conclude], so that the feed has a game that
// forced steps finished before it has the game settled. The game is held between them.
type (
	// Adopt takes in the entries that the chain showed.
	Adopt struct{ Seen onchain.Fact }
	// Conclude holds, releases or settles the game, and asks for the referee's answer to be signed.
	Conclude struct{ Seen onchain.Fact }
)

func (e Adopt) happen(d *draft) error {
	if !d.Exists() {
		return nil
	}
	return d.try(func() error { return d.adopt(e.Seen) })
}

func (e Conclude) happen(d *draft) error {
	if !d.Exists() {
		return nil
	}
	return d.try(func() error { return d.conclude(e.Seen) })
}

func (d *draft) outdated(seen onchain.Fact) bool {
	return seen.ConfirmedBlock < d.Doc.Chain.Seen.ConfirmedBlock
}

// adopt takes in the entries that the chain showed. It drops entries only if the history does not
// pass through the confirmed anchor.
func (d *draft) adopt(seen onchain.Fact) error {
	if d.outdated(seen) || len(seen.Anchor)+len(seen.Candidate) == 0 && seen.Declaration == nil {
		return nil
	}
	held, err := d.history()
	if err != nil {
		return err
	}
	if seen.Declaration != nil {
		d.checkDeclaration(held, *seen.Declaration)
	}
	shown := held
	for _, entries := range [][]transcript.Entry{seen.Candidate, seen.Anchor} {
		shown.Entries = entries
		if _, err := shown.Replay(); err != nil {
			d.change.Warnings = append(d.change.Warnings, "the chain's logs hold a history that does not replay: "+err.Error())
			d.rewrite = true
			return nil //nolint:nilerr // the rest of the fact still stands
		}
		d.compare(held, shown)
		if d.MayStamp() && slices.ContainsFunc(shown.Entries[sharedPrefix(held, shown):], isStamped) {
			d.freezeForLostWrites("the chain shows attestations that the store lacks")
		}
	}
	shared := sharedPrefix(held, shown)
	if shared == len(seen.Anchor) {
		return nil
	}
	d.doubtForcedSteps(held.Entries[shared:])
	d.hold(d.Now.Ms)
	return d.replace(held, shown)
}

// checkDeclaration compares a declared flag with the history held. The chain has checked its signature.
func (d *draft) checkDeclaration(held transcript.History, declared attest.SignedAttestation) {
	if declared.Attestation == d.State.Attestation() {
		return
	}
	if d.MayStamp() {
		d.freezeForLostWrites("the chain shows a declared flag that the store lacks")
	}
	e := attest.FindContradiction(held, declared)
	if e != nil && len(d.Doc.Evidence) == 0 {
		d.edit().Evidence = []attest.Evidence{*e}
		d.change.Warnings = append(d.change.Warnings, "referee "+d.Doc.Terms.Referee.Hex()+" has declared a flag that its own history contradicts")
	}
}

func isStamped(e transcript.Entry) bool { return e.Stamp != nil }
func isForced(e transcript.Entry) bool  { return e.Stamp == nil }

// doubtForcedSteps freezes a game if entries that the chain does not have include a forced step,
// which takes a reorg beyond the confirmations. To stamp on could be to stamp a seq a second time
// with the same count of forced steps.
func (d *draft) doubtForcedSteps(unanchored []transcript.Entry) {
	if (d.MayStamp() || d.Doc.LostWrites) && slices.ContainsFunc(unanchored, isForced) {
		d.freeze("a reorg removed a forced step that had been confirmed")
	}
}

func (d *draft) hold(sinceMs int64) {
	if d.Doc.HeldMs == 0 {
		d.edit().HeldMs = min(d.Now.Ms, sinceMs)
	}
}

// heldSince returns from when a state of the channel has kept the game from taking steps, or 0.
func (d *draft) heldSince(s wire.Settlement) int64 {
	beganMs := s.DeadlineMs - 1000*int64(d.Doc.Terms.ResponseWindowS)
	switch known := d.Doc.Chain.Settlement; {
	case s.Status == wire.Forced && known.Status == wire.Dispute && !known.Acknowledged:
		return min(beganMs, known.DeadlineMs)
	case s.Status == wire.Forced, s.Status == wire.Dispute && !d.Doc.Terms.Ranked():
		return beganMs
	case s.Overdue:
		return s.DeadlineMs
	}
	return 0
}

// conclude records a fact: it holds, releases or settles the game, and signs the referee's answer.
func (d *draft) conclude(seen onchain.Fact) error {
	if d.outdated(seen) {
		return nil
	}
	held, anchored, err := d.checkAnchor(seen)
	if err != nil {
		return err
	}
	was, wasResult := d.Doc.Chain, d.Result()
	final := seen.Confirmed.Status == wire.Settled && (anchored || was.settledAs(seen.Confirmed) || declares(seen))
	d.holdOrRelease(seen, anchored || final, final)

	doc := d.edit()
	seen.Anchor, seen.Candidate, seen.Declaration = nil, nil, nil
	shown := seen.Head
	if final {
		shown = seen.Confirmed
	} else if shown.Status == wire.Settled {
		shown = d.settling()
	}
	doc.Chain = ChainRecord{Settlement: shown, Seen: seen, HeldBlock: doc.Chain.HeldBlock, Told: was.Told}
	reverted := was.Status == wire.Settled && (doc.FinalMs == 0 || !was.settledAs(shown))
	if reverted {
		doc.FinalMs = 0
		d.report("reverted", *wasResult, was.Rated, "")
	}
	switch {
	case final && doc.FinalMs == 0:
		doc.FinalMs = d.Now.Ms
		d.reportSettled()
	case final:
	case reverted && (d.InPlay() || doc.LostWrites):
		d.freeze("a reorg removed a settlement that had been confirmed")
	case anchored:
		d.answer(seen, held)
	}
	d.reportUnsettled()
	return nil
}

// checkAnchor reports whether the history passes through the confirmed anchor. It returns the history
// too, unless the chain knows nothing of the game.
func (d *draft) checkAnchor(seen onchain.Fact) (held transcript.History, anchored bool, err error) {
	anchor := seen.Confirmed.Anchor
	if seen.Head.Anchor == nil && anchor == nil && d.State.Forced == 0 {
		return held, true, nil
	}
	held, err = d.history()
	switch {
	case err != nil:
		return held, false, err
	case anchor == nil:
		d.doubtForcedSteps(held.Entries)
	case passes(held, *anchor):
		d.doubtForcedSteps(held.Entries[anchor.Seq:])
	default:
		return held, false, nil
	}
	return held, true, nil
}

// declares reports whether the confirmed anchor is a declared flag, whose entries the chain never had.
func declares(seen onchain.Fact) bool {
	return seen.Declaration != nil && seen.Declaration.Attestation.Transcript == seen.Confirmed.Anchor.Transcript
}

// settledAs reports whether the record already holds that very settlement.
func (c ChainRecord) settledAs(s wire.Settlement) bool {
	return c.Status == wire.Settled && s.Status == wire.Settled && c.Rated == s.Rated &&
		reflect.DeepEqual(c.Result, s.Result) && reflect.DeepEqual(c.Anchor, s.Anchor)
}

// settling is what to show while the chain's last word may yet be taken back.
func (d *draft) settling() wire.Settlement {
	shown := d.Doc.Chain.Settlement
	if shown.Status == wire.Settled {
		shown = wire.Settlement{Status: wire.Active}
	}
	shown.Settling = true
	return shown
}

// holdOrRelease holds a game at first sight, and lets it go only once blocks that show it free are
// confirmed, so neither a reorg nor a lagging node can start its clock.
func (d *draft) holdOrRelease(seen onchain.Fact, anchored, final bool) {
	headMs, confirmedMs := d.heldSince(seen.Head), cmp.Or(d.heldSince(seen.Confirmed), d.missedDeadline(seen, d.Now.Ms))
	switch {
	case headMs != 0:
		d.edit().Chain.HeldBlock = seen.HeadBlock
		d.hold(headMs)
	case confirmedMs != 0:
		d.hold(confirmedMs)
	case !anchored:
		d.hold(d.Now.Ms)
	case d.Doc.HeldMs != 0 && (final || seen.ConfirmedBlock > d.Doc.Chain.HeldBlock):
		doc := d.edit()
		pause := store.Outage{FromMs: doc.HeldMs, ToMs: d.Now.Ms, GraceMs: d.ReconnectGrace.Milliseconds()}
		doc.Holds, doc.HeldMs, doc.ReadyMs = timeline.Outages(doc.Holds).With(pause), 0, d.Now.Ms
	}
}

// answersForChain reports whether the referee is ready to stamp the game, or has finished it.
func (g *Snapshot) answersForChain(now *timeline.Now) bool {
	return g.MayStamp() && !g.InDoubt(now) && (!g.InPlay() || !isStale(&g.Head, now))
}

// answer asks for the signature that keeps a game with this referee.
func (d *draft) answer(seen onchain.Fact, held transcript.History) {
	head, digests := seen.Head, d.State.Digests()
	confirmedForced := head.Status == wire.Forced && seen.Confirmed.Epoch == head.Epoch
	if confirmedForced && seen.Confirmed.Anchor.Transcript == d.State.Transcript {
		d.thaw(head.Epoch)
	}
	// In forced play a Flag lies past the anchor. It may have been stamped blind, and must not settle.
	flagged := d.State.Result != nil && d.State.Result.Reason == transcript.Time
	switch {
	case !d.answersForChain(&d.Now) || !d.hasKey():
	case head.Status == wire.Dispute && !head.Overdue && passes(held, head.Candidate.Position):
		d.change.Acknowledge = digests.Acknowledge(head.Epoch)
	case confirmedForced && !flagged:
		d.change.Reopen = digests.Reopen(head.Epoch, seen.Confirmed.Anchor.Transcript)
	}
}
