package attest

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/tachiai-go/keeper/goban"
	"github.com/tachiai-go/keeper/transcript"
)

// Verify checks every signature, rule and clock of a history and returns the state after it.
// A bad entry gives a [*transcript.EntryError], and the state before that entry.
func Verify(h transcript.History) (transcript.State, error) { return Verifier{}.History(h) }

// Verifier checks a game piece by piece. The zero Verifier is the strict one that [Verify] uses.
type Verifier struct {
	// Wallet, if set, decides on a wallet's signature of the terms that is not its ECDSA signature.
	// Only a chain can check a contract wallet's signature (ERC-1271).
	Wallet func(wallet common.Address, game common.Hash, sig transcript.Signature) error
	// Standing, if set, decides on an envelope that is in order except that the grant's signature is
	// not the wallet's ECDSA signature of digest. The channel accepts it if digest is registered, or
	// if the signature passes ERC-1271. If Standing is nil, Wallet is given the whole envelope.
	Standing func(game common.Hash, grant Grant, digest common.Hash) error
	// Sparse accepts a history as the chain's logs hold it, with no more than each seat's last
	// signature and the last attestation. The hash chains make those cover the rest.
	Sparse bool
}

// Terms checks the terms and their signatures, and returns the game before its first entry.
func (v Verifier) Terms(d transcript.Domain, t transcript.Terms, sigs transcript.Signatures) (transcript.State, error) {
	s, err := transcript.NewState(d, t)
	if err != nil {
		return s, err
	}
	if err := v.wallet(d, &s, goban.Black, sigs.Black); err != nil {
		return s, err
	}
	if err := v.wallet(d, &s, goban.White, sigs.White); err != nil {
		return s, err
	}
	switch {
	case t.Rated() && !SignedBy(t.Matchmaker, s.ID, sigs.Matchmaker):
		return s, transcript.BadSignature.Errorf("signatures.matchmaker is not %v's signature of game %v", t.Matchmaker, s.ID)
	case !t.Rated() && len(sigs.Matchmaker) > 0:
		return s, transcript.BadSignature.Errorf("the terms name no matchmaker: leave signatures.matchmaker out")
	}
	return s, nil
}

// Seat checks the terms and one seat's signature of them, while the other is still to come.
func (v Verifier) Seat(d transcript.Domain, t transcript.Terms, seat goban.Color, sig transcript.Signature) error {
	s, err := transcript.NewState(d, t)
	if err != nil {
		return err
	}
	return v.wallet(d, &s, seat, sig)
}

func (v Verifier) wallet(d transcript.Domain, s *transcript.State, seat goban.Color, sig transcript.Signature) error {
	if IsEnvelope(sig) {
		return v.envelope(d, s, seat, sig)
	}
	wallet := s.Terms.Player(seat).Wallet
	switch {
	case SignedBy(wallet, s.ID, sig):
		return nil
	case v.Wallet != nil:
		return v.Wallet(wallet, s.ID, sig)
	}
	return transcript.BadSignature.Errorf("signatures.%v is not wallet %v's signature of game %v: sign these terms, in this domain", seat, wallet, s.ID)
}

func (v Verifier) envelope(d transcript.Domain, s *transcript.State, seat goban.Color, sig transcript.Signature) error {
	grant, keySignature := openEnvelope(s.Terms, seat, sig)
	if err := grant.Covers(s.Terms, seat); err != nil {
		return err
	}
	digest := d.StandingKey(grant.StandingKey)
	switch {
	case !SignedBy(grant.Key, s.ID, keySignature):
		return transcript.BadSignature.Errorf("the envelope in signatures.%v lacks key %v's signature of game %v: sign these terms, in this domain", seat, grant.Key, s.ID)
	case SignedBy(grant.Wallet, digest, grant.Signature):
		return nil
	case v.Standing != nil:
		return v.Standing(s.ID, grant, digest)
	case v.Wallet != nil:
		return v.Wallet(grant.Wallet, s.ID, sig)
	}
	return transcript.BadSignature.Errorf("the envelope in signatures.%v lacks wallet %v's signature of standing key %v for host %v, in this domain", seat, grant.Wallet, grant.Key, grant.Host)
}

// Entry applies e to s and checks its signature and its attestation. On an error it returns s.
func (v Verifier) Entry(s transcript.State, e transcript.Entry) (transcript.State, error) {
	next, err := s.Apply(e)
	if err != nil {
		return s, err
	}
	digests, key := next.Digests(), s.Terms.Player(e.Step.Seat).Key
	switch {
	case len(e.Signature) == 0 && (v.Sparse || !e.Step.Kind.ByPlayer()):
	case !e.Step.Kind.ByPlayer():
		return s, transcript.BadSignature.Errorf("a %v step has no player's signature", e.Step.Kind)
	case !SignedBy(key, digests.Step(next.Line), e.Signature):
		return s, transcript.BadSignature.Errorf("%v's key %v did not sign this step on this line", e.Step.Seat, key)
	}
	switch {
	case len(e.Attestation) == 0 && (v.Sparse || e.Stamp == nil):
	case e.Stamp == nil:
		return s, transcript.BadAttestation.Errorf("an entry with no stamp has no attestation")
	case !SignedBy(s.Terms.Referee, digests.Attestation(next.Attestation()), e.Attestation):
		return s, transcript.BadAttestation.Errorf("referee %v did not attest this entry with this stamp", s.Terms.Referee)
	}
	return next, nil
}

// Approval checks a seat's approval of the result of s.
func (Verifier) Approval(s transcript.State, seat goban.Color, sig transcript.Signature) error {
	if s.Result == nil {
		return transcript.WrongPhase.Errorf("the game has no result to approve")
	}
	key := s.Terms.Player(seat).Key
	if !SignedBy(key, s.Digests().Approval(s.Line, s.Result.Winner, s.Result.Reason), sig) {
		return transcript.BadSignature.Errorf("%v's key %v did not approve %s on line %v", seat, key, s.Result.Text, s.Line)
	}
	return nil
}

// History checks all of h, as [Verify] does.
func (v Verifier) History(h transcript.History) (transcript.State, error) {
	if h.Version != transcript.Version {
		return transcript.State{}, transcript.BadRequest.Errorf("the history has format version %d, not %d", h.Version, transcript.Version)
	}
	s, err := v.Terms(h.Domain, h.Terms, h.Signatures)
	if err != nil {
		return s, err
	}
	// The last step of each seat, and the last stamp, must be signed even in a sparse history.
	var lastStep [goban.White + 1]int
	lastStamp := -1
	for i, e := range h.Entries {
		lastStep[min(e.Step.Seat, goban.White)] = i
		if e.Stamp != nil {
			lastStamp = i
		}
	}
	for i, e := range h.Entries {
		needsSignature := e.Step.Kind.ByPlayer() && i == lastStep[min(e.Step.Seat, goban.White)] && len(e.Signature) == 0
		needsAttestation := i == lastStamp && len(e.Attestation) == 0
		check := Verifier{Sparse: v.Sparse && !needsSignature && !needsAttestation}
		s, err = check.Entry(s, e)
		if err != nil {
			return s, &transcript.EntryError{Seq: uint32(i + 1), Err: err}
		}
	}
	for _, seat := range []goban.Color{goban.Black, goban.White} {
		if sig := *h.Approvals.Of(seat); len(sig) > 0 {
			if err := v.Approval(s, seat, sig); err != nil {
				return s, err
			}
		}
	}
	return s, nil
}
